// Lines, bands and chequers that follow a ribbon.

import { beside, clamp } from "#viewer/maths.js";
import { across } from "#viewer/race/course.js";

/** @import { Layer } from "#viewer/map/layer.js" */
/** @import { Cut, Stretch } from "#viewer/race/course.js" */

/** @typedef {(cut: Cut) => number} Offset */

/**
 * @param {Layer} layer
 * @param {Stretch} stretch
 * @param {Offset} offset
 */
export function addLine(layer, { ribbon, from, to }, offset) {
  for (const cuts of ribbon.pieces(from, to))
    layer.add(cuts.map((cut) => across(cut, offset(cut))));
}

/**
 * @param {Layer} layer
 * @param {Stretch} stretch
 * @param {Offset} right
 * @param {Offset} left
 */
export function addBand(layer, { ribbon, from, to }, right, left) {
  for (const cuts of ribbon.pieces(from, to)) {
    const [out, back] = [right, left].map((offset) => cuts.map((cut) => across(cut, offset(cut))));
    layer.add([...out, ...back.reverse()]);
  }
}

/**
 * A start or finish line, of squares of about this `size`.
 * @param {[Layer, Layer]} layers Of the light squares and the dark ones.
 * @param {Cut} cut
 * @param {number} size
 */
export function addChequers(layers, cut, size) {
  const count = clamp(Math.round((cut.left - cut.right) / size), 6, 40);
  const side = (cut.left - cut.right) / count;
  for (let square = 0; square < 3 * count; square++) {
    const [row, column] = [square % 3, Math.floor(square / 3)];
    const centre = beside(cut, (row - 1) * side, cut.right + (column + 0.5) * side);
    layers[(row + column) % 2].addRectangle({ ...centre, heading: cut.heading }, side, side);
  }
}
