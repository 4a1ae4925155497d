// Draws a sketch over what the program made of it.

import { fillCircle, strokeLine } from "#viewer/dom.js";
import { beside } from "#viewer/maths.js";

/** @import { Sketch } from "#viewer/live/editor/sketch.js" */
/** @import { Point } from "#viewer/maths.js" */

const COLOURS = { faster: "#5cc8ff", slower: "#ff9f43", checkpoint: "#ffd23f", ink: "#10151c" };

/**
 * @param {CanvasRenderingContext2D} context In metres.
 * @param {Sketch} sketch
 * @param {{ chosen: number, pixel: number, isDraft: boolean }} look
 */
export function drawSketch(context, { handles, closed }, { chosen, pixel, isDraft }) {
  /** @param {number} i */
  const at = (i) => (closed ? handles.at(i % handles.length) : handles[i]);
  if (isDraft) {
    context.setLineDash([5 * pixel, 5 * pixel]);
    strokeLine(context, [...handles, ...handles.slice(0, Number(closed))], pixel, "#ffffffb0");
    context.setLineDash([]);
  }
  handles.forEach((handle, i) => {
    const [before, after] = [at(i - 1) ?? handle, at(i + 1) ?? handle];
    const pose = { ...handle, heading: Math.atan2(after.y - before.y, after.x - before.x) };
    const reach = handle.width / 2 + 9 * pixel;
    const gate = [beside(pose, 0, reach), beside(pose, 0, -reach)];
    if (handle.boost !== 1) {
      const colour = handle.boost > 1 ? COLOURS.faster : COLOURS.slower;
      strokeLine(context, [handle, after], 2 * reach, `${colour}50`);
    }
    if (handle.checkpoint) strokeLine(context, gate, 3 * pixel, COLOURS.checkpoint);
    if (i > 0) return;
    strokeLine(context, gate, 4 * pixel, "#ffffff");
    const arrow = [
      [14, 6],
      [22, 0],
      [14, -6],
    ].map(([x, y]) => beside(pose, x * pixel, y * pixel));
    strokeLine(context, arrow, 3 * pixel, "#ffffff");
  });
  handles.forEach((handle, i) => {
    const radius = (i === chosen ? 7 : 4) * pixel;
    fillCircle(context, handle, radius + 1.5 * pixel, COLOURS.ink);
    fillCircle(context, handle, radius, i === chosen ? COLOURS.checkpoint : "#f2f5f9");
  });
}

/**
 * Where the trial lap went wrong.
 * @param {CanvasRenderingContext2D} context In metres.
 * @param {Point[]} spots
 * @param {number} pixel
 */
export function drawTrouble(context, spots, pixel) {
  for (const spot of spots) fillCircle(context, spot, 14 * pixel, "#ff5a4d80");
}
