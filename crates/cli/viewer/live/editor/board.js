// An editor's map: a canvas that pans and zooms, with a road and its line on it.

import { Surface, strokeLine } from "#viewer/dom.js";
import { Camera } from "#viewer/map/camera.js";
import { listenForGestures } from "#viewer/map/gestures.js";
import { Bounds } from "#viewer/maths.js";
import { colourOfSpeed } from "#viewer/offroad/plans.js";

/** @import { Point } from "#viewer/maths.js" */
/** @import { Player } from "#viewer/player.js" */

/** @typedef {{ left: Point, right: Point, line: Point, speed: number }} Cut */
/** @typedef {[number[], number[], number[], number]} SentCut */

export class Board {
  #surface;
  #paint;
  #framing;
  #isDue = false;
  /** All that a camera needs of a player that follows nothing. */
  #watcher = {
    view: "track",
    chosen: 0,
    set: (/** @type {object} */ changes) => void Object.assign(this.#watcher, changes).refresh(),
    refresh: () => this.refresh(),
  };

  /**
   * @param {string} id
   * @param {number} size The length of a car.
   * @param {(context: CanvasRenderingContext2D, sight: Bounds) => void} paint Given metres.
   * @param {(pixel: Point) => void} onTap
   */
  constructor(id, size, paint, onTap) {
    this.#surface = new Surface(id, () => this.refresh());
    this.canvas = this.#surface.canvas;
    this.#paint = paint;
    this.#framing = { bounds: new Bounds().hold({ x: 0, y: 0 }, size), size, window: [] };
    const watcher = /** @type {Player} */ (/** @type {unknown} */ (this.#watcher));
    this.camera = new Camera(watcher, this.#framing);
    listenForGestures(this.canvas, this.camera, onTap);
  }

  /** Metres in a pixel. */
  get pixel() {
    return 1 / this.camera.shot.scale;
  }

  /**
   * Shows all of these points.
   * @param {Point[]} points
   * @param {number} margin
   */
  frame(points, margin) {
    if (points.length === 0) return;
    this.#framing.bounds = points.reduce((all, point) => all.hold(point, margin), new Bounds());
    this.#watcher.set({ view: "track" });
  }

  refresh() {
    if (this.#isDue) return;
    this.#isDue = true;
    requestAnimationFrame(() => {
      this.#isDue = false;
      const [surface, { camera }] = [this.#surface, this];
      if (!surface.isShown) return;
      camera.clearing = new DOMRect(0, 0, surface.width, surface.height);
      camera.update(Infinity);
      const context = surface.begin();
      camera.enter(context);
      this.#paint(context, camera.sight(surface));
    });
  }

  /**
   * Squares of a round size, to judge lengths by.
   * @param {CanvasRenderingContext2D} context
   * @param {Bounds} sight
   */
  drawGrid(context, { west, east, south, north }) {
    const step = 10 ** Math.ceil(Math.log10(25 * this.pixel));
    context.fillStyle = "#ffffff10";
    for (let x = step * Math.ceil(west / step); x < east; x += step)
      context.fillRect(x, south, this.pixel, north - south);
    for (let y = step * Math.ceil(south / step); y < north; y += step)
      context.fillRect(west, y, east - west, this.pixel);
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Cut[]} cuts
   * @param {[fill: string, left: string, right: string]} colours
   */
  drawRoad(context, cuts, [fill, ...edges]) {
    const sides = [cuts.map((cut) => cut.left), cuts.map((cut) => cut.right)];
    context.beginPath();
    for (const { x, y } of [...sides[0], ...sides[1].toReversed()]) context.lineTo(x, y);
    context.fillStyle = fill;
    context.fill();
    sides.forEach((side, i) => strokeLine(context, side, 1.5 * this.pixel, edges[i]));
  }

  /**
   * From red where it is slow to blue where it is fast.
   * @param {CanvasRenderingContext2D} context
   * @param {Cut[]} cuts
   */
  drawLine(context, cuts) {
    const speeds = cuts.map((cut) => cut.speed);
    const [least, most] = [Math.min(...speeds), Math.max(...speeds)];
    context.lineCap = "round";
    cuts.slice(1).forEach(({ line, speed }, i) => {
      const colour = colourOfSpeed((speed - least) / (most - least || 1));
      strokeLine(context, [cuts[i].line, line], 2.5 * this.pixel, colour);
    });
  }
}

/**
 * @param {SentCut[]} sent
 * @param {boolean} closed
 * @returns {Cut[]}
 */
export function cutsOf(sent, closed) {
  /** @param {number[]} pair */
  const point = ([x, y]) => ({ x, y });
  return [...sent, ...sent.slice(0, Number(closed))].map(([left, right, line, speed]) => {
    return { left: point(left), right: point(right), line: point(line), speed };
  });
}
