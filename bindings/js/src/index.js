// Sparring: computer opponents for racing and flying games.

import { attach } from "./memory.js";
import { rayCast } from "./terrain.js";

export * from "./generated.js";
export * from "./values.js";

/** For `init`: the larger module, in which a race or a sky can be saved and restored. */
export const WITH_SAVES = new URL("./sparring-with-saves.wasm", import.meta.url);

/** @type {Promise<void> | undefined} */
let loading;

/**
 * Loads the engine. Await it before anything else; calling it again does nothing more.
 * @param {string | URL | BufferSource | WebAssembly.Module} [source] Where `sparring.wasm` is, or
 *   its content, if it is not beside this file.
 * @returns {Promise<void>}
 */
export function init(source = new URL("./sparring.wasm", import.meta.url)) {
  loading ??= load(source).catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

/** @param {string | URL | BufferSource | WebAssembly.Module} source */
async function load(source) {
  const content = typeof source === "string" || source instanceof URL ? await read(source) : source;
  const module =
    content instanceof WebAssembly.Module ? content : await WebAssembly.compile(content);
  attach(await WebAssembly.instantiate(module, { sparring: { ray_cast: rayCast } }));
}

/** @param {string | URL} place @returns {Promise<BufferSource>} */
async function read(place) {
  if (String(place).startsWith("file:")) {
    // Named by a variable, so that a bundler for browsers does not look for it.
    const files = "node:fs/promises";
    return (await import(/* webpackIgnore: true */ /* @vite-ignore */ files)).readFile(
      new URL(place),
    );
  }
  const response = await fetch(place);
  if (!response.ok) throw new Error(`cannot load ${place}: HTTP status ${response.status}`);
  return response.arrayBuffer();
}
