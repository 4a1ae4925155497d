// A hang glider and its pilot in 3D, in metres from the point that the pilot hangs from.

import { Mesh, OWN_COLOUR } from "#viewer/scene/solids.js";

/** The span for which the wing is drawn. */
export const SPAN = 10;
/** From the feet of a standing pilot to the hang point. */
export const HANG_HEIGHT = 1.9;

const [TUBE, SUIT, WHITE] = ["#c9ced6", "#232a35", "#f4f6f9"];

/** From the keel to a tip: how far out, where the leading and trailing edges are, and how high. */
const STATIONS = [
  [0, 1.6, -0.85, 0],
  [1.2, 1.05, -0.8, 0.06],
  [2.6, 0.42, -1, 0.08],
  [3.5, 0.02, -1.17, 0.05],
  [4.5, -0.45, -1.35, 0],
  [5, -1.05, -1.42, 0.03],
];

export const WING = new Mesh();
for (const side of [-1, 1]) {
  const ribs = STATIONS.map(([out, nose, tail, high]) => [
    [nose, side * out, high],
    [0.74 * nose + 0.26 * tail, side * out, high + 0.075 * (nose - tail)],
    // The trailing edge twists up towards the tip.
    [tail, side * out, high + 0.04 * out],
  ]);
  ribs.slice(1).forEach((outer, i) => {
    const inner = ribs[i];
    WING.face(WHITE, [inner[0], outer[0], outer[1], inner[1]]);
    WING.face(i === 2 ? WHITE : OWN_COLOUR, [inner[1], outer[1], outer[2], inner[2]]);
    WING.rod(WHITE, inner[0], outer[0], 0.04);
  });
  WING.rod(TUBE, [0.1, 0, 0], [0.45, 0.7 * side, -1.5], 0.025);
  WING.rod(TUBE, [0.45, 0.7 * side, -1.5], [0.2, 2.6 * side, 0.05], 0.007);
  WING.rod(TUBE, [0.45, 0.7 * side, -1.5], [1.55, 0, 0], 0.007);
}
WING.rod(TUBE, [0.45, -0.7, -1.5], [0.45, 0.7, -1.5], 0.025).rod(
  TUBE,
  [1.6, 0, -0.02],
  [-1.8, 0, -0.02],
  0.035,
);

export const PRONE_PILOT = new Mesh()
  .rod(SUIT, [0, 0, 0], [0, 0, -1.1], 0.015)
  .loft(
    SUIT,
    ...[
      [0.6, 0.17],
      [0.3, 0.24],
      [-0.4, 0.2],
      [-1.35, 0.07],
    ].map(([ahead, girth]) =>
      [
        [-1, 0],
        [-0.6, 0.7],
        [0.6, 0.7],
        [1, 0],
        [0.6, -0.7],
        [-0.6, -0.7],
      ].map(([left, up]) => [ahead, left * girth, up * girth - 1.2]),
    ),
  )
  .rod(WHITE, [0.6, 0, -1.15], [0.86, 0, -1.13], 0.13, 6);

export const STANDING_PILOT = new Mesh()
  .rod(SUIT, [0, 0, -1.1], [0.05, 0, -0.45], 0.21, 6)
  .rod(WHITE, [0.07, 0, -0.42], [0.07, 0, -0.18], 0.13, 6);

for (const side of [-1, 1]) {
  PRONE_PILOT.rod(OWN_COLOUR, [0.45, 0.22 * side, -1.2], [0.45, 0.42 * side, -1.5], 0.055);
  STANDING_PILOT.rod(SUIT, [0, 0.1 * side, -1.05], [0, 0.16 * side, -HANG_HEIGHT], 0.1);
  STANDING_PILOT.rod(OWN_COLOUR, [0.05, 0.2 * side, -0.52], [0.3, 0.42 * side, -0.9], 0.055);
}
