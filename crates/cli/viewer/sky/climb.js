// The colours that stand for a rate of climb, on the map, the barogram and the key.

import { find, make } from "#viewer/dom.js";
import { clamp } from "#viewer/maths.js";
import { say } from "#viewer/words.js";

/** @import { Point } from "#viewer/maths.js" */

/** A colour for each whole m/s, from the strongest sink up. */
const COLOURS = [
  "#4a6cf7",
  "#4c9bff",
  "#8fd3ff",
  "#eef2f0",
  "#ffe45c",
  "#ffa53d",
  "#ff6347",
  "#ff2e7e",
];
const STRONGEST_SINK = -3;

/** @param {number} climb */
export function colourOfClimb(climb) {
  return COLOURS[clamp(Math.round(climb) - STRONGEST_SINK, 0, COLOURS.length - 1)];
}

/**
 * As `+1.5`.
 * @param {number} climb
 */
export function signed(climb) {
  const size = Math.abs(climb).toFixed(1);
  return `${Number(size) === 0 ? "" : climb < 0 ? "−" : "+"}${size}`;
}

/**
 * Draws a line through `points`, coloured by the climb at each.
 * @param {CanvasRenderingContext2D} context
 * @param {(Point & { climb: number })[]} points
 * @param {number} width
 */
export function strokeByClimb(context, points, width) {
  const paths = new Map(COLOURS.map((colour) => [colour, new Path2D()]));
  let last;
  for (let i = 1; i < points.length; i++) {
    const path = paths.get(colourOfClimb(points[i].climb));
    if (path !== last) path?.moveTo(points[i - 1].x, points[i - 1].y);
    path?.lineTo(points[i].x, points[i].y);
    last = path;
  }
  Object.assign(context, { lineWidth: width, lineCap: "round" });
  for (const [colour, path] of paths) {
    context.strokeStyle = colour;
    context.stroke(path);
  }
  context.lineCap = "butt";
}

export function fillClimbKey() {
  const swatches = COLOURS.map((colour) => {
    const swatch = make("i", "");
    swatch.style.background = colour;
    return swatch;
  });
  const strongest = STRONGEST_SINK + COLOURS.length - 1;
  find("climb-key").append(
    `−${-STRONGEST_SINK}`,
    make("p", "", ...swatches),
    `+${strongest} ${say("unit.mps")}`,
  );
}
