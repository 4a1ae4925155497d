// The values that JavaScript has its own idiom for.

/** @import { Ground, HeightMap, Status } from "./generated.js" */

/** @typedef {[number, number, number]} Vec3 A point or a direction, in the game's own axes. */
/** @typedef {ArrayLike<number> | { x: number, y: number, z: number }} Vec3Like */

/** @typedef {boolean | number | string} Value That of a setting. Numbers are in SI units. */

/**
 * A height map, or a function that casts a ray down from a point. It returns the first ground that
 * the ray meets, or only its height, or null.
 * @typedef {HeightMap | ((from: Vec3) => Ground | number | null | undefined)} Terrain
 */

/**
 * Which way is up in a game, which hand its axes follow, and how long its unit is.
 * @typedef {object} AxesDef
 * @property {boolean} [yUp] Otherwise z is up.
 * @property {boolean} [leftHanded]
 * @property {number} [unit] In metres. The default is 1.
 */

/** The axes of the usual engines. For another unit: `{ ...Axes.Y_UP_RIGHT_HANDED, unit: 0.01 }`. */
export const Axes = Object.freeze({
  /** As in three.js, PlayCanvas and glTF. */
  Y_UP_RIGHT_HANDED: Object.freeze({ yUp: true, leftHanded: false }),
  /** As in Babylon.js. */
  Y_UP_LEFT_HANDED: Object.freeze({ yUp: true, leftHanded: true }),
  /** As on a map: x east, y north. */
  Z_UP_RIGHT_HANDED: Object.freeze({ yUp: false, leftHanded: false }),
  /** As on a canvas, whose y runs down the screen. */
  Z_UP_LEFT_HANDED: Object.freeze({ yUp: false, leftHanded: true }),
});

/** Why a call was refused. It has changed nothing. */
export class SparringError extends Error {
  /**
   * @param {Status} status
   * @param {string} message The place and the cause.
   */
  constructor(status, message) {
    super(message);
    this.name = "SparringError";
    /** What a program can tell errors apart by. */
    this.status = status;
  }
}
