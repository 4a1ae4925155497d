// The whole scene in a corner, with a dot for each vehicle. A tap moves the camera there.

import { Surface } from "#viewer/dom.js";
import { pixelOf } from "#viewer/map/gestures.js";
import { drawMarkers } from "#viewer/map/tags.js";

/** @import { Camera } from "#viewer/map/camera.js" */
/** @import { Scenery } from "#viewer/map/stage.js" */
/** @import { Bounds, Point } from "#viewer/maths.js" */
/** @import { Player } from "#viewer/player.js" */
/** @import { Subject } from "#viewer/stream/recording.js" */

const MARGIN = 10;

export class Minimap {
  #player;
  #bounds;
  #camera;
  #backdrop;
  #surface;

  /**
   * @param {Player} player
   * @param {Bounds} bounds
   * @param {Camera} camera
   * @param {Scenery} backdrop
   */
  constructor(player, bounds, camera, backdrop) {
    this.#player = player;
    this.#bounds = bounds;
    this.#camera = camera;
    this.#backdrop = backdrop;
    this.#surface = new Surface("minimap", player.refresh);
    this.#surface.canvas.addEventListener("click", (event) => {
      const [pixel, { middle }, { width, height }] = [pixelOf(event), bounds, this.#surface];
      const [east, north] = [pixel.x - width / 2, height / 2 - pixel.y];
      camera.lookAt({ x: middle.x + east / this.#scale, y: middle.y + north / this.#scale });
    });
  }

  /** @param {Subject[]} subjects */
  draw(subjects) {
    if (!this.#surface.isShown) return;
    const [context, origin] = [this.#surface.begin(), this.#toScreen({ x: 0, y: 0 })];
    context.transform(this.#scale, 0, 0, -this.#scale, origin.x, origin.y);
    this.#backdrop.paint(context, this.#bounds, this.#scale);
    this.#surface.inPixels();
    if (this.#player.view === "free") {
      const { x, y } = this.#toScreen(this.#camera.shot);
      Object.assign(context, { strokeStyle: "#ffffff", lineWidth: 2 });
      context.strokeRect(x - 8, y - 6, 16, 12);
    }
    const seen = subjects.map((subject) => ({ subject, pixel: this.#toScreen(subject.pose) }));
    const isCrowded = this.#surface.width < 160 || subjects.length > 40;
    drawMarkers(context, seen, this.#player.chosen, isCrowded ? 2 : 3.5);
  }

  get #scale() {
    const { width, height } = this.#surface;
    return this.#bounds.scaleToFit(width - 2 * MARGIN, height - 2 * MARGIN);
  }

  /** @param {Point} point */
  #toScreen({ x, y }) {
    const [{ middle }, { width, height }, scale] = [this.#bounds, this.#surface, this.#scale];
    return { x: width / 2 + (x - middle.x) * scale, y: height / 2 - (y - middle.y) * scale };
  }
}
