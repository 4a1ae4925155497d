// Which part of the world is on the screen, and how it gets from one view to the next.

import { Bounds, beside, clamp, lerp, wrapAngle } from "#viewer/maths.js";

/** @import { Point } from "#viewer/maths.js" */
/** @import { Player } from "#viewer/player.js" */

/**
 * @typedef {object} Shot
 * @property {number} x The point of the world that is in the middle of the clearing.
 * @property {number} y
 * @property {number} scale Pixels per metre.
 * @property {number} turn The direction of the world that runs to the right.
 */

/**
 * @typedef {object} Framing
 * @property {Bounds} bounds What the view of the whole shows.
 * @property {number} size The metres that a twentieth of the view spans while it follows.
 * @property {number[]} window The seconds from now over which a vehicle's way is averaged.
 */

const GLIDE_SECONDS = 0.7;
/** Pixels round the whole track. */
const MARGIN = 28;

export class Camera {
  /** @type {Shot} */
  shot = { x: 0, y: 0, scale: 1, turn: 0 };
  /** The part of the canvas that no panel covers. */
  clearing = new DOMRect(0, 0, 1, 1);
  #player;
  #framing;
  #zoom = 1;
  #subject = "";
  /** @type {Shot} */
  #glideFrom = this.shot;
  #glided = 1;

  /**
   * @param {Player} player
   * @param {Framing} framing
   */
  constructor(player, framing) {
    this.#player = player;
    this.#framing = framing;
  }

  /** @param {number} seconds Since the last update. */
  update(seconds) {
    const { view, chosen } = this.#player;
    const subject = `${view} ${chosen}`;
    if (subject !== this.#subject) {
      const cut = !this.#subject || matchMedia("(prefers-reduced-motion: reduce)").matches;
      [this.#subject, this.#glideFrom, this.#glided] = [subject, this.shot, cut ? 1 : 0];
    }
    if (view === "free") return;
    this.#glided = Math.min(1, this.#glided + seconds / GLIDE_SECONDS);
    const wanted = view === "track" ? this.#wholeTrack() : this.#following(view === "chase");
    this.shot = this.#glided < 1 ? blend(this.#glideFrom, wanted, this.#glided) : wanted;
    if (this.#glided < 1) this.#player.refresh();
  }

  /** @param {Point} pixels */
  pan(pixels) {
    const middle = this.#middle;
    this.lookAt(this.toWorld({ x: middle.x - pixels.x, y: middle.y - pixels.y }));
  }

  /** @param {Point} point */
  lookAt({ x, y }) {
    this.shot = { ...this.shot, x, y };
    this.#player.set({ view: "free" });
  }

  /**
   * Zooms about a pixel, or about the vehicle if it is following one.
   * @param {number} factor
   * @param {Point} pixel
   */
  zoomBy(factor, pixel = this.#middle) {
    const closest = 400 / this.#framing.size;
    const scale = clamp(this.shot.scale * factor, 0.5 * this.#wholeTrack().scale, closest);
    const [anchor, change] = [this.toWorld(pixel), scale / this.shot.scale];
    const { x, y } = this.shot;
    this.shot = { ...this.shot, scale };
    if (["follow", "chase"].includes(this.#player.view)) this.#zoom *= change;
    else this.lookAt({ x: lerp(anchor.x, x, 1 / change), y: lerp(anchor.y, y, 1 / change) });
    this.#player.refresh();
  }

  /** @param {Point} point */
  toScreen(point) {
    const { x, y, scale, turn } = this.shot;
    const turned = beside({ x: 0, y: 0, heading: -turn }, point.x - x, point.y - y);
    return { x: this.#middle.x + turned.x * scale, y: this.#middle.y - turned.y * scale };
  }

  /** @param {Point} pixel */
  toWorld(pixel) {
    const { x, y, scale, turn } = this.shot;
    const [right, up] = [pixel.x - this.#middle.x, this.#middle.y - pixel.y];
    return beside({ x, y, heading: turn }, right / scale, up / scale);
  }

  /**
   * Makes a context that is in pixels draw in metres of the world.
   * @param {CanvasRenderingContext2D} context
   */
  enter(context) {
    const { x, y, scale, turn } = this.shot;
    context.translate(this.#middle.x, this.#middle.y);
    context.scale(scale, -scale);
    context.rotate(-turn);
    context.translate(-x, -y);
  }

  /**
   * The part of the world that a canvas of this size shows, and a little more.
   * @param {{ width: number, height: number }} size
   */
  sight({ width, height }) {
    const sight = new Bounds();
    const margin = this.#framing.size + 12 / this.shot.scale;
    for (const x of [0, width])
      for (const y of [0, height]) sight.hold(this.toWorld({ x, y }), margin);
    return sight;
  }

  get #middle() {
    const { x, y, width, height } = this.clearing;
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** @returns {Shot} */
  #wholeTrack() {
    const { width, height } = this.clearing;
    const scale = this.#framing.bounds.scaleToFit(
      Math.max(width - 2 * MARGIN, 1),
      Math.max(height - 4 * MARGIN, 1),
    );
    return { ...this.#framing.bounds.middle, scale, turn: 0 };
  }

  /**
   * It depends on the time alone, so it is as steady when scrubbing as when playing.
   * @param {boolean} noseUp
   * @returns {Shot}
   */
  #following(noseUp) {
    const { recording, chosen, time, zoom } = this.#player;
    const poses = this.#framing.window.map((lead) => recording.poseAt(chosen, time + lead));
    /** @param {(pose: typeof poses[0]) => number} of */
    const mean = (of) => poses.reduce((sum, pose) => sum + of(pose), 0) / poses.length;
    const heading = Math.atan2(
      mean((pose) => Math.sin(pose.heading)),
      mean((pose) => Math.cos(pose.heading)),
    );

    const room = Math.min(this.clearing.width, this.clearing.height);
    const scale = (zoom * this.#zoom * clamp(room / 20, 26, 60)) / this.#framing.size;
    const now = recording.poseAt(chosen, time);
    const lead = { x: mean((pose) => pose.x) - now.x, y: mean((pose) => pose.y) - now.y };
    // However close the zoom, the vehicle stays well inside the clearing.
    const share = 1 / Math.hypot(1, (Math.hypot(lead.x, lead.y) * scale) / (0.25 * room));
    const turn = noseUp ? heading - Math.PI / 2 : 0;
    return { x: now.x + lead.x * share, y: now.y + lead.y * share, scale, turn };
  }
}

/**
 * @param {Shot} from
 * @param {Shot} to
 * @param {number} progress
 * @returns {Shot}
 */
function blend(from, to, progress) {
  const share = progress * progress * (3 - 2 * progress);
  const scale = from.scale * (to.scale / from.scale) ** share;
  // Moving in step with the width of the view keeps the closer shot's subject on the screen.
  const widening = 1 / to.scale - 1 / from.scale;
  const moved = Math.abs(widening * scale) > 0.01 ? (1 / scale - 1 / from.scale) / widening : share;
  const turn = from.turn + wrapAngle(to.turn - from.turn) * share;
  return { x: lerp(from.x, to.x, moved), y: lerp(from.y, to.y, moved), scale, turn };
}
