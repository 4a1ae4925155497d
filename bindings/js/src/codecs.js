// How each kind of value lies in the memory of the C interface, whose pointers have 32 bits.

import { allocate, memory, span } from "./memory.js";
import { handleOf, adopt } from "./objects.js";
import { SparringError } from "./values.js";

/**
 * @typedef {object} Codec
 * @property {number} size
 * @property {number} align
 * @property {(at: number, value: any, name: string) => void} write Writes zeros for `undefined`.
 * @property {(at: number) => any} read
 * @property {(value: any, name: string, slots: unknown[]) => void} [pass] Without it, by a pointer.
 * @property {(at: number) => void} [prepare] Readies a place for a result.
 * @property {Codec} [item] Of a result that comes in a buffer.
 * @property {(at: number, count: number) => any} [unpack] Reads that buffer.
 * @property {Codec} [present] Of a result that may be absent.
 */

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

/**
 * @param {string} name
 * @param {string} wanted
 * @param {unknown} found
 * @returns {never}
 */
function refuse(name, wanted, found) {
  const shown = Object(found) === found ? `this ${typeof found}` : String(found).slice(0, 40);
  throw new SparringError("input", `\`${name}\` must be ${wanted}, not ${shown}`);
}

/** Stands in for a direction in which a kind of value never goes. */
function oneWay() {
  throw new SparringError("bug", "this value does not cross the boundary that way");
}

/**
 * A value that is passed as it is stored.
 * @param {number} size
 * @param {(value: any, name: string) => any} check Returns what is stored.
 * @param {(at: number, stored: any) => void} store
 * @param {(at: number) => any} read
 * @param {unknown} [zero]
 * @returns {Codec}
 */
function scalar(size, check, store, read, zero = 0) {
  return {
    size,
    align: size,
    write: (at, value, name) => store(at, value === undefined ? zero : check(value, name)),
    pass: (value, name, slots) => void slots.push(check(value, name)),
    read,
  };
}

/** @type {(value: any, name: string) => number} */
const number = (value, name) =>
  typeof value === "number" ? value : refuse(name, "a number", value);
/** @type {(at: number, stored: number) => void} */
const storeU32 = (at, stored) => memory().setUint32(at, stored, true);
/** @type {(at: number, stored: bigint) => void} */
const storeU64 = (at, stored) => memory().setBigUint64(at, stored, true);

export const bool = scalar(
  1,
  (value, name) => (typeof value === "boolean" ? +value : refuse(name, "true or false", value)),
  (at, stored) => memory().setUint8(at, stored),
  (at) => memory().getUint8(at) !== 0,
);

export const f32 = scalar(4, number, (at, stored) => memory().setFloat32(at, stored, true), oneWay);

export const f64 = scalar(
  8,
  number,
  (at, stored) => memory().setFloat64(at, stored, true),
  (at) => memory().getFloat64(at, true),
);

export const u32 = scalar(
  4,
  (value, name) => (number(value, name) >>> 0 === value ? value : refuse(name, "a count", value)),
  storeU32,
  (at) => memory().getUint32(at, true),
);

/** An id is under 2^53, and is read as a plain number. */
export const u64 = scalar(
  8,
  (value, name) =>
    (Number.isSafeInteger(value) || typeof value === "bigint") && value >= 0 && value < 2 ** 64
      ? BigInt(value)
      : refuse(name, "a whole number that is not negative", value),
  storeU64,
  (at) => u32.read(at) + u32.read(at + 4) * 2 ** 32,
  0n,
);

export const id = u64;

/** @param {Function} kind */
export function object(kind) {
  /** @type {(value: any, name: string) => bigint} */
  const check = (value, name) =>
    value instanceof kind ? handleOf(value) : refuse(name, `a ${kind.name}`, value);
  return scalar(8, check, storeU64, (at) => adopt(kind, id.read(at)), 0n);
}

/** @param {string[]} all In the order of their numbers. */
export function words(all) {
  /** @type {(value: any, name: string) => number} */
  const check = (value, name) =>
    all.includes(value) ? all.indexOf(value) : refuse(name, `one of ${all.join(", ")}`, value);
  return scalar(4, check, storeU32, (at) => all[u32.read(at)]);
}

/** @param {number} count @returns {Codec} */
function vector(count) {
  return {
    size: 8 * count,
    align: 8,
    write(at, value, name) {
      const parts = value?.x === undefined ? value : [value.x, value.y, value.z];
      if (parts !== undefined && parts?.length !== count) refuse(name, `${count} numbers`, value);
      const view = memory();
      for (let index = 0; index < count; index++) {
        view.setFloat64(at + 8 * index, parts ? number(parts[index], name) : 0, true);
      }
    },
    read(at) {
      const parts = [];
      for (let index = 0; index < count; index++) parts.push(f64.read(at + 8 * index));
      return parts;
    },
  };
}

export const [vec2, vec3, vec4] = [vector(2), vector(3), vector(4)];

/** @param {Uint8Array} content */
function copyIn(content) {
  const at = allocate(content.length);
  span(at, content.length).set(content);
  return at;
}

/** @param {number} at Of text that ends with a zero. */
export function textAt(at) {
  return decoder.decode(span(at, span(at, Infinity).indexOf(0)));
}

/**
 * Accents are composed here, since the module has no tables for comparing names without that.
 * @type {(value: any, name: string) => number}
 */
const textIn = (value, name) =>
  typeof value === "string" && !value.includes("\0")
    ? copyIn(encoder.encode(`${value.normalize()}\0`))
    : refuse(name, "text without a zero in it", value);

export const word = scalar(4, textIn, storeU32, (at) => textAt(u32.read(at)));

/** @type {Codec} */
export const text = {
  ...word,
  write: (at, value, name) => word.write(at, value ?? "", name),
  item: bool,
  unpack: textAt,
};

/** @type {Codec} */
export const bytes = {
  ...scalar(4, oneWay, oneWay, oneWay),
  pass(value, name, slots) {
    if (!(value instanceof Uint8Array)) refuse(name, "a Uint8Array", value);
    slots.push(copyIn(value), value.length);
  },
  item: bool,
  unpack: (at, count) => span(at, count).slice(),
};

/** @param {Codec} item @returns {Codec} A pointer and a count. */
export function list(item) {
  /** @type {(items: any, name: string) => number} */
  const copy = (items, name) => {
    if (typeof items !== "object" || !(items?.length >= 0)) refuse(name, "a list", items);
    const first = allocate(items.length * item.size);
    for (let index = 0; index < items.length; index++) {
      item.write(first + index * item.size, items[index] ?? null, name);
    }
    return first;
  };
  return {
    size: 8,
    align: 4,
    write(at, items = [], name) {
      storeU32(at, copy(items, name));
      storeU32(at + 4, items.length);
    },
    pass: (items, name, slots) => void slots.push(copy(items, name), items.length),
    read: oneWay,
    item,
    unpack: (first, length) => Array.from({ length }, (_, at) => item.read(first + at * item.size)),
  };
}

/** @param {Codec} present @returns {Codec} A value, and then whether it counts. */
export function optional(present) {
  return {
    size: present.size + 1,
    align: present.align,
    write(at, value, name) {
      present.write(at, value ?? undefined, name);
      bool.write(at + present.size, value !== undefined && value !== null, name);
    },
    read: (at) => (bool.read(at + present.size) ? present.read(at) : null),
    present,
  };
}

/**
 * Puts a value in scratch memory.
 * @param {Codec} codec
 * @param {unknown} value
 * @param {string} name
 */
export function place(codec, value, name) {
  const at = allocate(codec.size);
  codec.write(at, value ?? null, name);
  return at;
}

/** @param {Codec} present @returns {Codec} A pointer that may be null. */
export function pointer(present) {
  return {
    ...u32,
    write: (at, value, name) => storeU32(at, value ? place(present, value, name) : 0),
    present,
  };
}

/**
 * A struct, laid out as C does it.
 * @param {boolean} hasSize Whether it begins with its size.
 * @param {[name: string, codec: Codec, fallback?: unknown][]} declared
 * @returns {Codec}
 */
export function record(hasSize, declared) {
  let [end, align] = hasSize ? [4, 4] : [0, 1];
  const fields = declared.map(([name, codec, fallback]) => {
    const offset = Math.ceil(end / codec.align) * codec.align;
    [end, align] = [offset + codec.size, Math.max(align, codec.align)];
    return { name, codec, fallback, offset };
  });
  const size = Math.ceil(end / align) * align;
  const template = Object.fromEntries(fields.map(({ name }) => [name, null]));
  /** @param {number} at */
  const prepare = (at) => void (hasSize && storeU32(at, size));
  return {
    size,
    align,
    prepare,
    write(at, value = {}, whole) {
      if (typeof value !== "object" || value === null) refuse(whole, "an object", value);
      prepare(at);
      for (const { name, codec, fallback, offset } of fields) {
        codec.write(at + offset, value[name] ?? fallback, name);
      }
    },
    read(at) {
      const value = { ...template };
      for (const { name, codec, offset } of fields) value[name] = codec.read(at + offset);
      return value;
    },
  };
}

/**
 * A record of which each `kind` has only some of the fields.
 * @param {Codec} all
 * @param {Record<string, string[]>} fieldsOf
 * @returns {Codec}
 */
export function variants(all, fieldsOf) {
  /** @param {number} at */
  const read = (at) => {
    const value = all.read(at);
    return Object.fromEntries(["kind", ...fieldsOf[value.kind]].map((name) => [name, value[name]]));
  };
  return { ...all, read };
}

export const axes = record(false, [
  ["yUp", bool],
  ["leftHanded", bool],
  ["unit", f64, 1],
]);

const valueParts = record(false, [
  ["number", f64],
  ["word", word],
  ["isSwitch", bool],
]);

/** @type {Codec} */
export const setting = {
  ...valueParts,
  write(at, given, name) {
    const isSwitch = typeof given === "boolean";
    const parts =
      typeof given === "string"
        ? { word: given }
        : { number: isSwitch ? +given : number(given, name), isSwitch };
    valueParts.write(at, parts, name);
  },
  read(at) {
    if (u32.read(at + 8) !== 0) return word.read(at + 8);
    return bool.read(at + 12) ? f64.read(at) !== 0 : f64.read(at);
  },
};
