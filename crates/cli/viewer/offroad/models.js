// A buggy, rocks and scrub in 3D. The buggy is 1 long, and stands on the origin.

import { TAU, lerp, scatter } from "#viewer/maths.js";
import { Mesh, OWN_COLOUR } from "#viewer/scene/solids.js";

/** @import { Vector } from "#viewer/scene/vectors.js" */

const [FRAME, TYRE, WHITE] = ["#262b33", "#17191d", "#f4f6f9"];
export const WHEEL_RADIUS = 0.108;

/** @type {(ahead: number, half: number, low: number, high: number) => number[][]} */
const section = (ahead, half, low, high) => [
  [ahead, -0.85 * half, low],
  [ahead, 0.85 * half, low],
  [ahead, half, lerp(low, high, 0.7)],
  [ahead, 0.7 * half, high],
  [ahead, -0.7 * half, high],
  [ahead, -half, lerp(low, high, 0.7)],
];

export const BODY = new Mesh()
  .loft(
    OWN_COLOUR,
    section(0.49, 0.08, 0.13, 0.17),
    section(0.17, 0.16, 0.08, 0.235),
    section(-0.2, 0.175, 0.08, 0.22),
    section(-0.44, 0.12, 0.13, 0.21),
  )
  .loft(OWN_COLOUR, section(0.05, 0.125, 0.365, 0.38), section(-0.19, 0.125, 0.37, 0.39))
  .loft(FRAME, section(-0.22, 0.09, 0.2, 0.29), section(-0.42, 0.08, 0.2, 0.25))
  .rod(WHITE, [0.06, -0.1, 0.39], [0.06, 0.1, 0.39], 0.013)
  .rod(FRAME, [-0.08, 0, 0.2], [-0.09, 0, 0.28], 0.055)
  .rod(WHITE, [-0.08, 0, 0.285], [-0.08, 0, 0.345], 0.036, 6)
  .rod(FRAME, [0.31, -0.2, WHEEL_RADIUS], [0.31, 0.2, WHEEL_RADIUS], 0.014)
  .rod(FRAME, [-0.32, -0.2, WHEEL_RADIUS], [-0.32, 0.2, WHEEL_RADIUS], 0.018);

export const BRAKE_LIGHTS = new Mesh();
for (const side of [-1, 1]) {
  BODY.rod(FRAME, [0.18, 0.14 * side, 0.22], [0.05, 0.115 * side, 0.37], 0.011)
    .rod(FRAME, [-0.2, 0.16 * side, 0.2], [-0.18, 0.115 * side, 0.37], 0.011)
    .rod(FRAME, [-0.44, 0.1 * side, 0.2], [-0.19, 0.115 * side, 0.37], 0.011)
    .rod("#ffd23f", [-0.32, 0.19 * side, 0.12], [-0.29, 0.13 * side, 0.27], 0.013);
  BRAKE_LIGHTS.rod(OWN_COLOUR, [-0.445, 0.045 * side, 0.185], [-0.445, 0.11 * side, 0.185], 0.018);
}

export const WHEEL = new Mesh()
  .rod(TYRE, [0, -0.042, 0], [0, 0.042, 0], WHEEL_RADIUS, 14)
  .rod("#aeb6c2", [0, -0.045, 0], [0, 0.045, 0], 0.052, 7);

/**
 * Adds a rock or a bush.
 * @param {Mesh} mesh
 * @param {string} colour
 * @param {Vector & { radius: number }} lump
 * @param {number} seed
 */
export function addLump(mesh, colour, { x, y, z, radius }, seed) {
  /** @type {(girth: number, height: number) => number[][]} */
  const outline = (girth, height) =>
    Array.from({ length: 6 }, (_, corner) => {
      const angle = (TAU * (corner + 0.7 * scatter(seed, corner, 1))) / 6;
      const [out, up] = [2, 3].map(
        (salt) => radius * lerp(0.85, 1.15, scatter(seed, corner, salt + 10 * girth)),
      );
      return [
        x + girth * out * Math.cos(angle),
        y + girth * out * Math.sin(angle),
        z + height * up,
      ];
    });
  mesh.loft(colour, outline(0.9, -0.5), outline(1, 0.45), outline(0.5, 0.95));
}
