// The learning curve: the lap times of the practice before the race.

import { FONT, Surface, fillCircle, find, setText, strokeLine } from "#viewer/dom.js";
import { clock } from "#viewer/figures.js";
import { clamp, lerp } from "#viewer/maths.js";
import { say } from "#viewer/words.js";

/** @import { Player } from "#viewer/player.js" */

/** Pixels for the times on the left, and round the rest. */
const [GUTTER, MARGIN] = [42, 6];

export class Practice {
  #surface;
  #laps;
  #range;
  /** What the canvas shows. */
  #shown = "";

  /** @param {Player} player */
  constructor(player) {
    const laps = player.recording.header.practice ?? [];
    const clean = laps.filter((lap) => lap.clean);
    // A lap with a crash in it would flatten all the others, so it is held at the top instead.
    const times = (clean.length > 0 ? clean : laps).map(({ time }) => time);
    const least = Math.min(...times);
    this.#surface = new Surface("learning", player.refresh);
    this.#laps = laps;
    this.#range = { least, most: Math.max(...times, 1.01 * least) };
    find("practice").hidden = find("practice-tab").hidden = laps.length === 0;
    if (laps.length === 0) return;
    const [first, best] = [times[0], least].map((time) => clock(time, 1));
    setText(find("practice-gain"), say("practice.gain", { first, best, laps: laps.length }));
  }

  draw() {
    const { isShown, shape, width } = this.#surface;
    if (!isShown || shape === this.#shown) return;
    this.#shown = shape;
    const context = this.#surface.begin();
    this.#drawScale(context);
    const points = this.#laps.map(({ time, clean }, lap, { length }) => {
      const x = lerp(GUTTER, width - MARGIN, lap / Math.max(length - 1, 1));
      return { x, y: this.#yOf(time), clean };
    });
    strokeLine(
      context,
      points.filter(({ clean }) => clean),
      2,
      "#5cc8ff",
    );
    for (const point of points)
      fillCircle(context, point, 2.5, point.clean ? "#5cc8ff" : "#ff5a4d");
  }

  /** @param {CanvasRenderingContext2D} context */
  #drawScale(context) {
    Object.assign(context, { font: `600 10px ${FONT}`, textBaseline: "middle" });
    for (const share of [0, 0.5, 1]) {
      const time = lerp(this.#range.least, this.#range.most, share);
      const y = Math.round(this.#yOf(time));
      context.fillStyle = "#93a1b3";
      context.fillText(clock(time, 1), 0, y);
      context.fillStyle = "#ffffff17";
      context.fillRect(GUTTER, y, this.#surface.width - GUTTER, 1);
    }
  }

  /** @param {number} time */
  #yOf(time) {
    const { least, most } = this.#range;
    return lerp(
      this.#surface.height - MARGIN,
      MARGIN,
      clamp((time - least) / (most - least), 0, 1),
    );
  }
}
