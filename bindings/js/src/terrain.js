// A terrain as an argument: a height map, or a function that WebAssembly calls back.

import * as c from "./codecs.js";
import { wasm } from "./memory.js";

/** @import { Codec } from "./codecs.js" */

/** @type {(from: number, ground: number) => boolean} */
let answer = () => false;
/** @type {unknown[]} An exception must not unwind WebAssembly, so it waits here. */
const thrown = [];

/**
 * What the module imports.
 * @param {number} _context
 * @param {number} from
 * @param {number} ground
 */
export function rayCast(_context, from, ground) {
  const outer = answer;
  try {
    return thrown.length === 0 && outer(from >>> 0, ground >>> 0);
  } catch (error) {
    thrown.push(error);
    return false;
  } finally {
    answer = outer;
  }
}

/** What the game's function threw during the call that has just returned, in a list. */
export function takeThrown() {
  return thrown.length > 0 ? thrown.splice(0) : undefined;
}

/**
 * @param {Codec} heightMap
 * @param {Codec} ground
 * @returns {Codec}
 */
export function terrain(heightMap, ground) {
  const parts = c.record(false, [
    ["terrain", heightMap],
    ["rayCast", c.u32],
    ["context", c.u32],
  ]);
  /** @type {Codec["write"]} */
  const write = (at, given, name) => {
    if (typeof given !== "function") return parts.write(at, { terrain: given ?? false }, name);
    answer = (from, into) => {
      const found = given(c.vec3.read(from)) ?? null;
      if (found === null) return false;
      ground.write(into, typeof found === "number" ? { height: found } : found, "ground");
      return true;
    };
    return parts.write(at, { rayCast: wasm().sparring_imported_ray_cast() }, name);
  };
  return { ...parts, write };
}
