// The two canvases of a map and the camera over them. The ground's canvas changes only when the
// camera moves; all that moves is drawn on the other.

import { Surface, find } from "#viewer/dom.js";
import { Camera } from "#viewer/map/camera.js";
import { listenForGestures } from "#viewer/map/gestures.js";
import { Bounds, distanceBetween } from "#viewer/maths.js";

/** @import { Framing } from "#viewer/map/camera.js" */
/** @import { Seen } from "#viewer/map/tags.js" */
/** @import { Point } from "#viewer/maths.js" */
/** @import { Player } from "#viewer/player.js" */
/** @import { Subject } from "#viewer/stream/recording.js" */

/**
 * Something that lies still. It is given a context in metres and the pixels per metre, and returns
 * true if it has drawn only a draft and wants to be asked again.
 * @typedef {{ paint(context: CanvasRenderingContext2D, sight: Bounds, scale: number): boolean | void }
 * } Scenery
 */

/** A tap this many pixels from a vehicle chooses it. */
const TAP_REACH = 36;

export class Stage {
  /** The part of the world that the canvases show. */
  sight = new Bounds();
  #player;
  #ground;
  #clearing = find("clearing");
  /** What the ground's canvas shows. */
  #groundShown = "";
  /** @type {Seen[]} */
  #seen = [];

  /**
   * @param {Player} player
   * @param {Framing} framing
   */
  constructor(player, framing) {
    this.#player = player;
    this.camera = new Camera(player, framing);
    this.#ground = new Surface("ground", this.#measure);
    this.action = new Surface("action", this.#measure);
    new ResizeObserver(this.#measure).observe(this.#clearing);
    listenForGestures(this.action.canvas, this.camera, this.#chooseAt);
  }

  /** Pixels per metre. */
  get scale() {
    return this.camera.shot.scale;
  }

  /**
   * Moves the camera, and returns those of `subjects` that are now in sight.
   * @template {Subject} Kind
   * @param {Kind[]} subjects
   * @param {number} seconds
   */
  look(subjects, seconds) {
    this.camera.update(seconds);
    this.sight = this.camera.sight(this.action);
    const seen = subjects
      .filter(({ pose }) => this.sight.touches(pose, 0))
      .map((subject) => ({ subject, pixel: this.camera.toScreen(subject.pose) }));
    this.#seen = seen;
    return seen;
  }

  /**
   * Paints the ground, unless the camera and the overlays are as they were.
   * @param {Scenery[]} layers
   */
  paintGround(layers) {
    const shown = JSON.stringify([
      this.sight,
      this.camera.shot,
      this.#ground.shape,
      this.#player.overlays,
    ]);
    if (shown === this.#groundShown) return;
    const context = this.#ground.begin();
    this.camera.enter(context);
    const isDraft = this.paint(context, layers);
    this.#groundShown = isDraft ? "" : shown;
    if (isDraft) this.#player.refresh();
  }

  /** Wipes the canvas of what moves, and returns its context, in metres. */
  beginAction() {
    const context = this.action.begin();
    this.camera.enter(context);
    return context;
  }

  /**
   * Returns whether any layer drew only a draft.
   * @param {CanvasRenderingContext2D} context In metres.
   * @param {Scenery[]} layers
   */
  paint(context, layers) {
    return layers.map((layer) => layer.paint(context, this.sight, this.scale)).includes(true);
  }

  #measure = () => {
    const canvas = this.action.canvas.getBoundingClientRect();
    const { x, y, width, height } = this.#clearing.getBoundingClientRect();
    this.camera.clearing = new DOMRect(x - canvas.x, y - canvas.y, width, height);
    this.#player.refresh();
  };

  /** @param {Point} tapped */
  #chooseAt = (tapped) => {
    /** @param {Seen} seen */
    const away = ({ subject, pixel }) =>
      distanceBetween(pixel, tapped) - (this.scale * subject.vehicle.length) / 4;
    const [nearest] = this.#seen.toSorted((a, b) => away(a) - away(b));
    if (nearest && away(nearest) < TAP_REACH) this.#player.choose(nearest.subject.index);
  };
}
