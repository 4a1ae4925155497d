// The race from end to end, with a mark for each event. It is laid over a slider, which the
// keyboard and screen readers use.

import { FONT, Surface, find, setAttribute, setText } from "#viewer/dom.js";
import { clock } from "#viewer/figures.js";
import { pixelOf } from "#viewer/map/gestures.js";
import { clamp, distanceBetween } from "#viewer/maths.js";
import { LANE_OF, describe, involves, markedEvents } from "#viewer/panels/events.js";
import { say } from "#viewer/words.js";

/** @import { Point } from "#viewer/maths.js" */
/** @import { Player } from "#viewer/player.js" */
/** @import { Happening } from "#viewer/stream/types.js" */

/** The height of each lane's middle, in pixels from the top. Flags are on the bar itself. */
const LANES = {
  pass: { y: 8, colour: "#5cc8ff", shape: "M-1-5h2v10h-2Z" },
  incident: { y: 21, colour: "#ff5a4d", shape: "M0-5l5 5-5 5-5-5Z" },
  stop: { y: 21, colour: "#c9a2ff", shape: "M-3.5-3.5h7v7h-7Z" },
  flag: { y: 36, colour: "#f2f5f9", shape: "M-1-6h2v12h-2Z" },
};
/** @type {Record<string, string>} */
const FLAG_COLOURS = { yellow: "#ffd23f", green: "#4ade80", chequered: "#f2f5f9" };
const BAR = LANES.flag.y;
/** How many pixels from a mark a pointer may be. */
const REACH = 7;

export class Timeline {
  #player;
  #surface;
  #slider = find("seek", HTMLInputElement);
  #tip = find("tip");
  /** @type {{ event: Happening, lane: keyof LANES, at: Point }[]} */
  #marks = [];
  /** What the canvas shows. */
  #shown = "";

  /** @param {Player} player */
  constructor(player) {
    this.#player = player;
    this.#surface = new Surface("marks", player.refresh);
    this.#slider.addEventListener("input", () => player.seek(this.#slider.valueAsNumber));
    const { canvas } = this.#surface;
    listenForScrubbing(canvas, player, (pixel) => {
      const event = this.#eventAt(pixel);
      if (event) player.show(event);
      return event !== undefined;
    });
    canvas.addEventListener("pointermove", (event) => this.#showTip(event));
    canvas.addEventListener("pointerleave", () => (this.#tip.hidden = true));
  }

  /** @param {{ time: number }} moment */
  draw({ time }) {
    const { recording, chosen } = this.#player;
    setAttribute(this.#slider, "max", recording.duration);
    setAttribute(this.#slider, "aria-valuetext", clock(time));
    this.#slider.valueAsNumber = time;
    setText(find("time"), clock(time, 1));
    setText(find("duration"), clock(recording.duration));
    find("playhead").style.translate = `${this.#xOf(time)}px`;

    const shown = `${this.#surface.shape} ${recording.duration} ${chosen}`;
    if (shown === this.#shown || !this.#surface.isShown) return;
    this.#shown = shown;
    const context = this.#surface.begin();
    this.#drawBar(context);
    this.#drawLaps(context);
    this.#drawMarks(context);
  }

  /** @param {number} time */
  #xOf(time) {
    return (time / (this.#player.recording.duration || 1)) * this.#surface.width;
  }

  /**
   * The bar is yellow under a yellow flag, and blue in the rain.
   * @param {CanvasRenderingContext2D} context
   */
  #drawBar(context) {
    const { recording } = this.#player;
    const { width } = this.#surface;
    for (let x = 0; x < width; x++) {
      const { flag, wetness } = recording.conditionsAt(
        recording.frameAt((x / width) * recording.duration),
      );
      const isYellow = flag === "yellow" || flag === "restart";
      context.fillStyle = isYellow ? FLAG_COLOURS.yellow : wetness > 0 ? "#3f78b8" : "#3a4555";
      context.fillRect(x, BAR - 3, 1.5, 6);
    }
  }

  /** @param {CanvasRenderingContext2D} context */
  #drawLaps(context) {
    const { events, header } = this.#player.recording;
    context.font = `600 10px ${FONT}`;
    let labelled = -Infinity;
    for (const { kind, value = 0, time } of events) {
      const x = this.#xOf(time);
      if (kind !== "leader_lap" || x < labelled + 28 || value === header.laps) continue;
      labelled = x;
      context.fillStyle = "#93a1b3";
      context.fillRect(x, BAR - 3, 1, 17);
      context.fillText(say("timeline.lap", { lap: value + 1 }), x + 4, BAR + 14);
    }
  }

  /** @param {CanvasRenderingContext2D} context */
  #drawMarks(context) {
    const { recording, chosen } = this.#player;
    this.#marks = markedEvents(recording).map((event) => {
      const lane = LANE_OF[event.kind] ?? "flag";
      return { event, lane, at: { x: this.#xOf(event.time), y: LANES[lane].y } };
    });
    for (const isOwn of [false, true]) {
      for (const { event, lane, at } of this.#marks) {
        if ((lane === "flag" || involves(event, chosen)) !== isOwn) continue;
        context.globalAlpha = isOwn ? 1 : lane === "incident" ? 0.55 : 0.3;
        context.fillStyle = FLAG_COLOURS[event.kind] ?? LANES[lane].colour;
        this.#surface.inPixels().translate(at.x, at.y);
        context.fill(new Path2D(LANES[lane].shape));
      }
    }
    context.globalAlpha = 1;
  }

  /** @param {Point} pixel */
  #eventAt(pixel) {
    const near = this.#marks.filter(({ at }) => distanceBetween(at, pixel) <= REACH);
    return near.sort((a, b) => distanceBetween(a.at, pixel) - distanceBetween(b.at, pixel))[0]
      ?.event;
  }

  /** @param {PointerEvent} pointer */
  #showTip(pointer) {
    const { recording } = this.#player;
    const { width } = this.#surface;
    const x = clamp(pointer.offsetX, 0, width);
    const event = pointer.buttons ? undefined : this.#eventAt(pixelOf(pointer));
    const words = event
      ? `${clock(event.time)} · ${describe(recording, event)}`
      : clock((x / width) * recording.duration);
    setText(this.#tip, words);
    this.#tip.hidden = false;
    this.#tip.style.translate = `${clamp(x - this.#tip.offsetWidth / 2, 0, width - this.#tip.offsetWidth)}px`;
  }
}

/**
 * Makes a press or a drag on an element that spans the race go to that time.
 * @param {HTMLElement} element
 * @param {Player} player
 * @param {(pixel: Point) => boolean} claim Is told of a press first, and may take it.
 */
export function listenForScrubbing(element, player, claim) {
  /** @param {PointerEvent} event */
  const scrub = (event) =>
    player.seek((event.offsetX / element.clientWidth) * player.recording.duration);
  /** @type {number | undefined} */
  let claimedAt;
  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    element.setPointerCapture(event.pointerId);
    claimedAt = claim(pixelOf(event)) ? event.offsetX : undefined;
    if (claimedAt === undefined) scrub(event);
  });
  element.addEventListener("pointermove", (event) => {
    if (!element.hasPointerCapture(event.pointerId)) return;
    if (claimedAt !== undefined && Math.abs(event.offsetX - claimedAt) < REACH) return;
    claimedAt = undefined;
    scrub(event);
  });
}
