// Small arithmetic that the viewer shares.

export const TAU = 2 * Math.PI;

/** @typedef {{ x: number, y: number }} Point */

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/** @type {(from: number, to: number, share: number) => number} */
export const lerp = (from, to, share) => from + (to - from) * share;

/** @type {(angle: number) => number} The same direction, from -π to π. */
export const wrapAngle = (angle) => angle - TAU * Math.round(angle / TAU);

/** @type {(value: number, period: number) => number} From 0 up to `period`. */
export const modulo = (value, period) => value - period * Math.floor(value / period);

/** @type {(a: Point, b: Point) => number} */
export const distanceBetween = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/**
 * The point so far ahead of a pose, and so far to its left.
 * @param {Point & { heading: number }} pose
 * @param {number} ahead
 * @param {number} left
 */
export function beside({ x, y, heading }, ahead, left) {
  const [cos, sin] = [Math.cos(heading), Math.sin(heading)];
  return { x: x + ahead * cos - left * sin, y: y + ahead * sin + left * cos };
}

/**
 * How many of the sorted `items` have a key that is not above `most`.
 * @template Item
 * @param {Item[]} items
 * @param {number} most
 * @param {(item: Item) => number} keyOf
 */
export function countUpTo(items, most, keyOf) {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (keyOf(items[middle]) <= most) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * A number from 0 to 1 that looks random, and is always the same for the same whole numbers.
 * @param {number} a
 * @param {number} b
 * @param {number} salt
 */
export function scatter(a, b, salt) {
  let bits = Math.imul(a, 0x27d4eb2f) ^ Math.imul(b, 0x165667b1) ^ Math.imul(salt, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/** A rectangle that grows to hold what it is given. */
export class Bounds {
  west = Infinity;
  east = -Infinity;
  south = Infinity;
  north = -Infinity;

  /**
   * @param {Point} point
   * @param {number} radius
   */
  hold({ x, y }, radius = 0) {
    this.west = Math.min(this.west, x - radius);
    this.east = Math.max(this.east, x + radius);
    this.south = Math.min(this.south, y - radius);
    this.north = Math.max(this.north, y + radius);
    return this;
  }

  get middle() {
    return { x: (this.west + this.east) / 2, y: (this.south + this.north) / 2 };
  }

  /**
   * The pixels per metre at which it just fits a rectangle.
   * @param {number} width
   * @param {number} height
   */
  scaleToFit(width, height) {
    return Math.min(width / (this.east - this.west), height / (this.north - this.south));
  }

  /**
   * @param {Point} point
   * @param {number} margin
   */
  touches({ x, y }, margin) {
    return (
      x + margin >= this.west &&
      x - margin <= this.east &&
      y + margin >= this.south &&
      y - margin <= this.north
    );
  }

  /** @param {Bounds} other */
  meets({ west, east, south, north }) {
    return west <= this.east && east >= this.west && south <= this.north && north >= this.south;
  }
}
