// The whole course in a corner, with a dot for each car. A tap moves the camera there.

import { Surface, strokeLine } from "#viewer/dom.js";
import { across } from "#viewer/map/course.js";
import { pixelOf } from "#viewer/map/gestures.js";
import { drawMarkers } from "#viewer/map/tags.js";

/** @import { Camera } from "#viewer/map/camera.js" */
/** @import { Course } from "#viewer/map/course.js" */
/** @import { Point } from "#viewer/maths.js" */
/** @import { Player } from "#viewer/player.js" */
/** @import { Car } from "#viewer/stream/recording.js" */

const MARGIN = 10;
/** More would not show at this size. */
const MOST_POINTS = 400;

export class Minimap {
  #player;
  #course;
  #camera;
  #surface;
  #outlines;

  /**
   * @param {Player} player
   * @param {Course} course
   * @param {Camera} camera
   */
  constructor(player, course, camera) {
    this.#player = player;
    this.#course = course;
    this.#camera = camera;
    this.#surface = new Surface("minimap", player.refresh);
    this.#outlines = course.ribbons.map((ribbon) =>
      Array.from({ length: MOST_POINTS + 1 }, (_, i) =>
        ribbon.at((i / MOST_POINTS) * ribbon.length),
      ),
    );
    this.#surface.canvas.addEventListener("click", (event) => {
      const [pixel, { middle }, { width, height }] = [pixelOf(event), course.bounds, this.#surface];
      const [east, north] = [pixel.x - width / 2, height / 2 - pixel.y];
      camera.lookAt({ x: middle.x + east / this.#scale, y: middle.y + north / this.#scale });
    });
  }

  /** @param {Car[]} cars */
  draw(cars) {
    if (!this.#surface.isShown) return;
    const context = this.#surface.begin();
    const isSmall = this.#surface.width < 160;
    for (const outline of this.#outlines) {
      strokeLine(context, outline.map(this.#toScreen), isSmall ? 2 : 3, "#8593a6");
    }
    const ends = [-6, 6].map((pixels) => across(this.#course.main.at(0), pixels / this.#scale));
    strokeLine(context, ends.map(this.#toScreen), 2, "#ffffff");
    if (this.#player.view === "free") {
      const { x, y } = this.#toScreen(this.#camera.shot);
      context.strokeRect(x - 8, y - 6, 16, 12);
    }
    const seen = cars.map((car) => ({ car, pixel: this.#toScreen(car.pose) }));
    drawMarkers(context, seen, this.#player.chosen, isSmall || cars.length > 40 ? 2 : 3.5);
  }

  get #scale() {
    const { width, height } = this.#surface;
    return this.#course.bounds.scaleToFit(width - 2 * MARGIN, height - 2 * MARGIN);
  }

  /** @param {Point} point */
  #toScreen = ({ x, y }) => {
    const [{ middle }, { width, height }, scale] = [
      this.#course.bounds,
      this.#surface,
      this.#scale,
    ];
    return { x: width / 2 + (x - middle.x) * scale, y: height / 2 - (y - middle.y) * scale };
  };
}
