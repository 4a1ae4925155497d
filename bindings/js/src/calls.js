// Calling the C interface: arguments in, a status checked, a result out.

import * as c from "./codecs.js";
import { allocate, scoped, wasm } from "./memory.js";
import { takeThrown } from "./terrain.js";
import { SparringError } from "./values.js";

/** @import { Codec } from "./codecs.js" */
/** @import { Status } from "./generated.js" */

/** How many items a buffer has room for at the first try. */
const FIRST_CAPACITY = 64;

/**
 * Returns `bind`, which makes a JavaScript function of one of the C interface.
 * @param {Status[]} statuses In the order of their numbers.
 */
export function binder(statuses) {
  /**
   * @param {string} symbol
   * @param {Record<string, Codec>} declared Its arguments.
   * @param {Codec} [result]
   * @returns {(...values: any[]) => any}
   */
  return (symbol, declared, result) => {
    const [names, codecs] = [Object.keys(declared), Object.values(declared)];
    /** @param {unknown[]} slots @returns {boolean} Whether the result fitted. */
    const invoke = (slots) => {
      const exported = wasm()[symbol];
      if (!exported) throw new Error("to save or restore, begin with `await init(WITH_SAVES)`");
      const status = statuses[exported(...slots)];
      const thrown = takeThrown();
      if (thrown) throw thrown[0];
      if (status === "ok" || status === "short_buffer") return status === "ok";
      const text = c.textAt(wasm().sparring_last_error() >>> 0);
      throw new SparringError(status, text.slice(`${symbol}: `.length));
    };
    /** @param {any[]} values */
    const call = (values) => {
      /** @type {unknown[]} */
      const slots = [];
      for (let index = 0; index < codecs.length; index++) {
        const codec = codecs[index];
        if (codec.pass) codec.pass(values[index], names[index], slots);
        else slots.push(c.place(codec, values[index], names[index]));
      }
      return result ? fetchResult(result, slots, invoke) : void invoke(slots);
    };
    return (...values) => scoped(call, values);
  };
}

/**
 * @param {Codec} result
 * @param {unknown[]} slots
 * @param {(slots: unknown[]) => boolean} invoke
 */
function fetchResult(result, slots, invoke) {
  const { item, unpack, present } = result;
  if (item && unpack) {
    const count = allocate(c.u32.size);
    for (let capacity = FIRST_CAPACITY; ; capacity = c.u32.read(count)) {
      const first = room(item, capacity);
      if (invoke([...slots, first, capacity, count])) return unpack(first, c.u32.read(count));
    }
  }
  const at = room(present ?? result, 1);
  const found = present && allocate(c.bool.size);
  if (found) slots.push(at, found);
  else slots.push(at);
  invoke(slots);
  return found && !c.bool.read(found) ? null : (present ?? result).read(at);
}

/** @param {Codec} codec @param {number} count */
function room(codec, count) {
  const at = allocate(codec.size * count);
  codec.prepare?.(at);
  return at;
}
