// The pieces of a layout, on a wooden floor.

import { FONT } from "#viewer/dom.js";
import { layersOf } from "#viewer/map/layer.js";
import { beside, modulo, scatter } from "#viewer/maths.js";
import { addBand, addChequers, addLine } from "#viewer/race/shapes.js";

/** @import { Scenery } from "#viewer/map/stage.js" */
/** @import { Course } from "#viewer/race/course.js" */
/** @import { Layout } from "#viewer/stream/types.js" */

// Widths are in metres, since the pieces are always the same size.
const INKS = {
  shadow: { colour: "#0000002e", width: 0.022 },
  sheet: { colour: "#23262c" },
  joints: { colour: "#ffffff30", width: 0.002, pixels: 1 },
  // As on the real pieces, where the colours show the driving direction.
  leftEdge: { colour: "#2f7fe0" },
  rightEdge: { colour: "#e0413c" },
  darkSquares: { colour: "#14171c" },
  lightSquares: { colour: "#e9edf2" },
};
const EDGE = 0.009;
const BOARD = { length: 1.3, width: 0.16, colours: ["#5c4837", "#604b39", "#584534", "#644f3c"] };

/**
 * @param {Course} course
 * @param {Layout} layout
 * @returns {Scenery[]}
 */
export function layoutScenery({ main, whole: [lap] }, { pieces }) {
  const layers = layersOf(INKS, 1);
  addLine(layers.shadow, lap, (cut) => cut.left);
  addLine(layers.shadow, lap, (cut) => cut.right);
  addBand(
    layers.sheet,
    lap,
    (cut) => cut.right,
    (cut) => cut.left,
  );
  addBand(
    layers.leftEdge,
    lap,
    (cut) => cut.left - EDGE,
    (cut) => cut.left,
  );
  addBand(
    layers.rightEdge,
    lap,
    (cut) => cut.right,
    (cut) => cut.right + EDGE,
  );
  for (const joint of pieces) {
    const { left, right } = main.at(joint.from);
    layers.joints.add([-0.5, 0.5].map((share) => beside(joint, 0, share * (left - right))));
  }
  addChequers([layers.lightSquares, layers.darkSquares], { ...main.at(0), ...pieces[0] }, 0.016);

  const labels = pieces.map(({ letter, from }, i) => {
    const to = pieces[(i + 1) % pieces.length].from;
    return { letter, ...main.at(from + (modulo(to - from, main.length) || main.length) / 2) };
  });
  return [
    { paint: paintFloor },
    ...Object.values(layers),
    { paint: (context) => paintLetters(context, labels) },
  ];
}

/** @type {Scenery["paint"]} */
function paintFloor(context, { west, east, south, north }, scale) {
  const { length, width, colours } = BOARD;
  const gap = Math.max(0.002, 1 / scale);
  for (let row = Math.floor(south / width); row * width < north; row++) {
    const shift = length * scatter(row, 0, 1);
    for (let board = Math.floor((west - shift) / length); board * length + shift < east; board++) {
      context.fillStyle = colours[Math.floor(scatter(row, board, 2) * colours.length)];
      context.fillRect(board * length + shift, row * width, length - gap, width - gap);
    }
  }
}

/**
 * Each piece's letter in the layout's code.
 * @param {CanvasRenderingContext2D} context In metres.
 * @param {{ letter: string, x: number, y: number }[]} labels
 */
function paintLetters(context, labels) {
  context.save();
  // A font cannot be a fraction of a pixel high, so these are drawn in millimetres.
  context.scale(0.001, -0.001);
  Object.assign(context, {
    font: `800 80px ${FONT}`,
    textAlign: "center",
    textBaseline: "middle",
    fillStyle: "#ffffff14",
  });
  for (const { letter, x, y } of labels) context.fillText(letter, 1000 * x, -1000 * y);
  context.restore();
}
