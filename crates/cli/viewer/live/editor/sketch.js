// The geometry of a sketch: a route as a few handles.

import { clamp, distanceBetween, lerp } from "#viewer/maths.js";

/** @import { Point } from "#viewer/maths.js" */

/** @typedef {Point & { z: number, width: number, checkpoint: boolean, boost: number }} Handle */
/** @typedef {{ name: string, closed: boolean, handles: Handle[] }} Sketch */

/** More would not fit in a message. */
export const MOST_HANDLES = 400;

/**
 * The index of the point that is nearest to `to`.
 * @param {Point[]} points
 * @param {Point} to
 */
export function nearest(points, to) {
  const distances = points.map((point) => distanceBetween(point, to));
  return distances.indexOf(Math.min(...distances));
}

/**
 * Adds a handle where it lengthens the route the least, and returns its index.
 * @param {Sketch} sketch
 * @param {Point} point
 */
export function insert({ handles, closed }, point) {
  const detours = handles.map((from, i) => {
    const to = handles[i + 1] ?? (closed ? handles[0] : point);
    return distanceBetween(from, point) + distanceBetween(point, to) - distanceBetween(from, to);
  });
  const index = detours.indexOf(Math.min(...detours)) + 1;
  const [before, after] = [handles[index - 1], handles[index] ?? handles[index - 1]];
  const [z, width] = [lerp(before.z, after.z, 0.5), lerp(before.width, after.width, 0.5)];
  handles.splice(index, 0, { ...before, ...point, z, width, checkpoint: false });
  return index;
}

/**
 * The handles for a stroke of the hand. It is a circuit if it ends near where it began.
 * @param {Point[]} stroke
 * @param {number} width
 * @param {number} pixel Metres in a pixel: the hand shakes by a few.
 */
export function fromStroke(stroke, width, pixel) {
  const gap = distanceBetween(stroke[0], stroke[stroke.length - 1]);
  const closed = gap < Math.max(3 * width, 40 * pixel);
  const least = Math.max(2 * width, 12 * pixel);
  /** @type {Point[]} */
  const points = [];
  for (const point of simplified(stroke, Math.max(0.4 * width, 3 * pixel))) {
    const last = points.at(-1);
    const isAtStart = closed && points.length > 2 && distanceBetween(point, points[0]) < least;
    if (!isAtStart && (!last || distanceBetween(point, last) >= least)) points.push(point);
  }
  const handles = points.map((point) => ({ ...point, z: 0, width, checkpoint: false, boost: 1 }));
  return { closed, handles: handles.slice(0, MOST_HANDLES) };
}

/**
 * Douglas and Peucker's: keeps the point that is furthest from the chord, and then each half's.
 * @param {Point[]} points
 * @param {number} tolerance
 * @returns {Point[]}
 */
function simplified(points, tolerance) {
  const [from, to] = [points[0], points[points.length - 1]];
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const offsets = points.map(({ x, y }) => {
    const share = clamp(((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy || 1), 0, 1);
    return Math.hypot(x - from.x - share * dx, y - from.y - share * dy);
  });
  const furthest = offsets.indexOf(Math.max(...offsets));
  if (offsets[furthest] <= tolerance) return [from, to];
  const halves = [points.slice(0, furthest + 1), points.slice(furthest)];
  return halves.flatMap((half, i) => simplified(half, tolerance).slice(i));
}
