// The WebAssembly instance, and scratch memory in it for the arguments of a call.

/** Enough for any one frame's call. Larger values get memory of their own. */
const SCRATCH_BYTES = 1 << 16;

/** @type {Record<string, any> | undefined} */
let exported;
let view = new DataView(new ArrayBuffer(0));
let bytes = new Uint8Array(0);
let [top, limit] = [0, 0];
/** @type {[at: number, size: number][]} */
const large = [];

/** @param {WebAssembly.Instance} instance */
export function attach(instance) {
  exported = instance.exports;
  top = exported.sparring_allocate(SCRATCH_BYTES) >>> 0;
  limit = top + SCRATCH_BYTES;
}

/** The functions of the C interface. */
export function wasm() {
  if (!exported) throw new Error("Sparring is not loaded yet: `await init()` first");
  return exported;
}

/** The memory. Ask anew after each call and each allocation, since it moves when it grows. */
export function memory() {
  if (bytes.length === 0) {
    bytes = new Uint8Array(wasm().memory.buffer);
    view = new DataView(bytes.buffer);
  }
  return view;
}

/**
 * Part of the memory, not a copy.
 * @param {number} at
 * @param {number} count
 */
export function span(at, count) {
  memory();
  return bytes.subarray(at, at + count);
}

/**
 * Memory that lasts until the call ends.
 * @param {number} size
 */
export function allocate(size) {
  const at = top;
  if (size < limit - at - 8) {
    top += (size + 7) & ~7;
    return at;
  }
  const own = size < 2 ** 31 ? wasm().sparring_allocate(size) >>> 0 : 0;
  if (own === 0) throw new RangeError(`there is no room for ${size} bytes`);
  large.push([own, size]);
  return own;
}

/**
 * Runs a call, and frees what it allocated. Calls nest when a terrain is asked.
 * @template T
 * @param {(values: any[]) => T} call
 * @param {any[]} values
 */
export function scoped(call, values) {
  const [outerTop, outerCount] = [top, large.length];
  try {
    return call(values);
  } finally {
    top = outerTop;
    while (large.length > outerCount) wasm().sparring_release(...(large.pop() ?? []));
  }
}
