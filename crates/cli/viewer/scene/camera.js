// The camera in 3D: it chases the chosen vehicle, or goes round it as the person drags.

import { clamp } from "#viewer/maths.js";
import { along, axesOf, dot, listed, raised } from "#viewer/scene/vectors.js";

/** @import { Heights } from "#viewer/map/heights.js" */
/** @import { Point } from "#viewer/maths.js" */
/** @import { Player } from "#viewer/player.js" */
/** @import { Vector } from "#viewer/scene/vectors.js" */

/**
 * @typedef {object} Chase
 * @property {number} distance Behind the vehicle.
 * @property {number} dip How far the camera looks down, in radians.
 * @property {number} lag The seconds over which it follows a turn.
 * @property {number} visibility The distance at which haze hides most of the view.
 */

/** The tangent of half the usual field of view, which is 60° from top to bottom. */
const USUAL_SPREAD = Math.tan(Math.PI / 6);
const RADIANS_PER_PIXEL = 0.006;
/** The camera stays this far above the ground. */
const HEADROOM = 1.5;

export class SceneCamera {
  eye = { x: 0, y: 0, z: 0 };
  /** What it looks at. */
  target = this.eye;
  /** How much larger things look than at the usual field of view. */
  magnification = 1;
  /** @type {import("#viewer/scene/gl.js").Uniforms} */
  uniforms = {};
  #player;
  #heights;
  #chase;
  #heading = 0;
  #dip = 0;
  #distance;
  /** @type {Vector | undefined} What a free camera looks at once it has left its vehicle. */
  #pivot;
  #chosen = -1;
  #isSliding = false;
  #axes = axesOf(0, 0, 0);
  /** The pixel that it looks at, and the pixels in a tangent of 1. */
  #screen = { x: 0, y: 0, focal: 1 };

  /**
   * @param {Player} player
   * @param {Heights} heights
   * @param {Chase} chase
   */
  constructor(player, heights, chase) {
    this.#player = player;
    this.#heights = heights;
    this.#chase = chase;
    this.#distance = chase.distance;
    addEventListener("pointerdown", (event) => (this.#isSliding = event.shiftKey));
  }

  /**
   * @param {Vector} subject Where the chosen vehicle is.
   * @param {DOMRect} canvas
   * @param {DOMRect} clearing The part of the page that no panel covers.
   */
  update(subject, canvas, clearing) {
    const { view, chosen } = this.#player;
    if (view === "chase" || this.#chosen < 0)
      [this.#heading, this.#dip] = [this.#course(), this.#chase.dip];
    if (view === "chase" || chosen !== this.#chosen) this.#pivot = undefined;
    this.#chosen = chosen;
    this.target = this.#pivot ?? subject;
    this.#axes = axesOf(this.#heading, -this.#clearDip(), 0);
    this.eye = along(this.target, this.#axes.ahead, -this.#distance);

    // A tall, narrow view is widened, so that it shows as much from side to side as a square one.
    this.magnification = Math.min(1, canvas.width / canvas.height);
    const focal = (this.magnification * canvas.height) / (2 * USUAL_SPREAD);
    const x = clearing.x + clearing.width / 2 - canvas.x;
    const y = clearing.y + 0.56 * clearing.height - canvas.y;
    this.#screen = { x, y, focal };
    const { left, up, ahead } = this.#axes;
    const { width, height } = canvas;
    this.uniforms = {
      eye: listed(this.eye),
      axes: [...listed(left).map((part) => -part), ...listed(up), ...listed(ahead)],
      lens: [(2 * focal) / width, (2 * focal) / height, (2 * x) / width - 1, 1 - (2 * y) / height],
      depths: [clamp(this.#distance / 20, 0.3, 20), 8 * this.#chase.visibility],
      pixels: [width, height],
      visibility: this.#chase.visibility + 3 * this.#distance,
    };
  }

  /**
   * Where a point is on the canvas, and how far ahead of the camera.
   * @param {Vector} point
   */
  toScreen(point) {
    const [way, { left, up, ahead }, { x, y, focal }] = [
      along(point, this.eye, -1),
      this.#axes,
      this.#screen,
    ];
    const depth = dot(way, ahead);
    return {
      x: x - (focal * dot(way, left)) / depth,
      y: y - (focal * dot(way, up)) / depth,
      depth,
    };
  }

  /** @param {Point} pixels */
  pan({ x, y }) {
    if (this.#isSliding) {
      const { left, ahead } = axesOf(this.#heading, 0, 0);
      const metres = (2 * this.#distance) / this.#screen.focal;
      const moved = along(along(this.#pivot ?? this.target, left, x * metres), ahead, y * metres);
      this.#pivot = { ...moved, z: Math.max(moved.z, this.#heights.at(moved) + HEADROOM) };
    } else {
      this.#heading -= x * RADIANS_PER_PIXEL;
      this.#dip = clamp(this.#dip + y * RADIANS_PER_PIXEL, -0.6, 1.5);
    }
    this.#player.set({ view: "orbit" });
  }

  /** @param {number} factor */
  zoomBy(factor) {
    const { distance, visibility } = this.#chase;
    this.#distance = clamp(this.#distance / factor, distance / 3, visibility / 3);
    this.#player.refresh();
  }

  /** The way that the vehicle has lately been heading. It depends on the time alone. */
  #course() {
    const { recording, chosen, time } = this.#player;
    let [east, north] = [0, 0];
    for (let share = 0; share <= 1; share += 0.125) {
      const { heading } = recording.poseAt(chosen, time - share * this.#chase.lag);
      east += Math.cos(heading);
      north += Math.sin(heading);
    }
    return Math.atan2(north, east);
  }

  /** The dip that is wanted, or more if the ground would be in the way. */
  #clearDip() {
    const back = axesOf(this.#heading + Math.PI, 0, 0).ahead;
    let dip = this.#dip;
    for (let share = 0.25; share <= 1; share += 0.125) {
      const reach = share * this.#distance;
      const ground = this.#heights.at(along(this.target, back, reach));
      dip = Math.max(dip, Math.atan2(ground - raised(this.target, -share * HEADROOM).z, reach));
    }
    return dip;
  }
}
