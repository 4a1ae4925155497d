// Points and directions in space.

/** @typedef {{ x: number, y: number, z: number }} Vector */

/** @type {(from: Vector, direction: Vector, times: number) => Vector} */
export const along = (from, direction, times) => ({
  x: from.x + direction.x * times,
  y: from.y + direction.y * times,
  z: from.z + direction.z * times,
});

/** @type {(a: Vector, b: Vector) => number} */
export const dot = (a, b) => a.x * b.x + a.y * b.y + a.z * b.z;

/** @type {(a: Vector, b: Vector) => number} */
export const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z);

/** @type {(point: Vector, metres: number) => Vector} */
export const raised = ({ x, y, z }, metres) => ({ x, y, z: z + metres });

/** @type {(vector: Vector) => number[]} */
export const listed = ({ x, y, z }) => [x, y, z];

/**
 * The axes of a body with its nose raised by `pitch`, leaning to the left by `roll`.
 * @param {number} heading
 * @param {number} pitch
 * @param {number} roll
 */
export function axesOf(heading, pitch, roll) {
  const [east, north] = [Math.cos(heading), Math.sin(heading)];
  const [level, rise] = [Math.cos(pitch), Math.sin(pitch)];
  const left = { x: -north, y: east, z: 0 };
  const up = { x: -east * rise, y: -north * rise, z: level };
  /** @type {(a: Vector, b: Vector, angle: number) => Vector} */
  const turned = (a, b, angle) =>
    along(along({ x: 0, y: 0, z: 0 }, a, Math.cos(angle)), b, Math.sin(angle));
  return {
    ahead: { x: east * level, y: north * level, z: rise },
    left: turned(left, up, -roll),
    up: turned(up, left, roll),
  };
}

/**
 * Red, green, blue and opacity from 0 to 1.
 * @param {string} colour As `#rrggbb` or `#rrggbbaa`.
 */
export function rgba(colour) {
  return [1, 3, 5, 7].map((at) => parseInt(colour.slice(at, at + 2) || "ff", 16) / 255);
}
