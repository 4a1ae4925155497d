// What stays in WebAssembly's memory, behind a handle.

import { wasm } from "./memory.js";

const HANDLE = Symbol("handle");

/** @type {FinalizationRegistry<[destructor: string, handle: bigint]>} */
const forgotten = new FinalizationRegistry(([destructor, handle]) => wasm()[destructor](handle));

/** The collector frees one in time, but cannot see how large it is: `destroy` does it at once. */
export class NativeObject {
  /** @param {number} handle */
  constructor(handle) {
    /** @internal */
    this[HANDLE] = BigInt(handle);
    forgotten.register(this, [destructorOf(this), this[HANDLE]], this);
  }

  /** Frees it. What was made from it lives on, and using it again is an error. */
  destroy() {
    // The library refuses while it is busy with the object, and the collector then frees it.
    if (wasm()[destructorOf(this)](this[HANDLE]) === 0) forgotten.unregister(this);
  }
}

/** @param {NativeObject} object @returns {string} */
function destructorOf(object) {
  return Reflect.get(object.constructor, "destructor");
}

/** @internal @param {any} object @returns {bigint} */
export function handleOf(object) {
  return object[HANDLE];
}

/**
 * An object of a class for a handle that the library has returned.
 * @internal
 * @param {Function} kind
 * @param {number} handle
 */
export function adopt(kind, handle) {
  return Reflect.construct(NativeObject, [handle], kind);
}
