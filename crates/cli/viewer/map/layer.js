// Shapes of one colour, kept in tiles so that only those in sight are drawn.

import { Bounds, TAU, beside } from "#viewer/maths.js";

/** @import { Point } from "#viewer/maths.js" */

/**
 * How a layer is drawn. Lengths are in the course's units.
 * @typedef {object} Ink
 * @property {string} colour
 * @property {number} [width] Of a line. Without it, shapes are filled.
 * @property {number} [pixels] The least width of a line on the screen.
 * @property {number} [from] The pixels per unit below which the layer is too fine to show.
 * @property {number} [until] The pixels per unit above which it is not needed.
 */

/** The pixels per unit from which the course is drawn in detail, and not as a diagram. */
export const DETAIL = 1.2;

/** The side of a tile, in units. */
const TILE = 24;

export class Layer {
  /** @type {Map<string, { path: Path2D, bounds: Bounds }>} */
  #tiles = new Map();
  #ink;
  #unit;

  /**
   * @param {Ink} ink
   * @param {number} unit
   */
  constructor(ink, unit) {
    this.#ink = ink;
    this.#unit = unit;
  }

  /**
   * Adds a line or an outline. Outlines must run anticlockwise, or overlaps would cancel.
   * @param {Point[]} points
   */
  add(points) {
    const { path, bounds } = this.#tileAt(points[0]);
    path.moveTo(points[0].x, points[0].y);
    for (const point of points) {
      path.lineTo(point.x, point.y);
      bounds.hold(point);
    }
  }

  /**
   * @param {Point & { heading: number }} middle
   * @param {number} length
   * @param {number} width
   */
  addRectangle(middle, length, width) {
    const corners = [
      [-1, -1],
      [1, -1],
      [1, 1],
      [-1, 1],
      [-1, -1],
    ];
    this.add(
      corners.map(([ahead, left]) => beside(middle, (ahead * length) / 2, (left * width) / 2)),
    );
  }

  /**
   * @param {Point} centre
   * @param {number} radius
   */
  addCircle(centre, radius) {
    const { path, bounds } = this.#tileAt(centre);
    path.moveTo(centre.x + radius, centre.y);
    path.arc(centre.x, centre.y, radius, 0, TAU);
    bounds.hold(centre, radius);
  }

  /**
   * @param {CanvasRenderingContext2D} context In metres.
   * @param {Bounds} sight
   * @param {number} scale Pixels per metre.
   */
  paint(context, sight, scale) {
    const { colour, width, pixels = 0, from = 0, until = Infinity } = this.#ink;
    if (scale * this.#unit < from || scale * this.#unit > until) return;
    // As one path, the pieces show no seams.
    const visible = new Path2D();
    for (const { path, bounds } of this.#tiles.values())
      if (bounds.meets(sight)) visible.addPath(path);
    if (width === undefined) {
      context.fillStyle = colour;
      context.fill(visible);
    } else {
      context.strokeStyle = colour;
      context.lineWidth = Math.max(width * this.#unit, pixels / scale);
      context.stroke(visible);
    }
  }

  /** @param {Point} point */
  #tileAt({ x, y }) {
    const key = [x, y].map((metres) => Math.floor(metres / (TILE * this.#unit))).join();
    const tile = this.#tiles.get(key) ?? { path: new Path2D(), bounds: new Bounds() };
    this.#tiles.set(key, tile);
    return tile;
  }
}

/**
 * A layer for each ink. They are painted in the order in which they are written.
 * @template {string} Name
 * @param {Record<Name, Ink>} inks
 * @param {number} unit
 */
export function layersOf(inks, unit) {
  const entries = Object.entries(inks).map(([name, ink]) => [name, new Layer(ink, unit)]);
  return /** @type {Record<Name, Layer>} */ (Object.fromEntries(entries));
}
