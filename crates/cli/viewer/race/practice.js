// The learning curve: each car's lap times in the practice before the race.

import { FONT, Surface, fillCircle, find, setText, strokeLine } from "#viewer/dom.js";
import { clock } from "#viewer/figures.js";
import { lerp } from "#viewer/maths.js";
import { say } from "#viewer/words.js";

/** @import { Player } from "#viewer/player.js" */
/** @import { Practice as Laps } from "#viewer/stream/types.js" */

/** Pixels for the times on the left, and round the rest. */
const [GUTTER, MARGIN] = [40, 6];

export class Practice {
  #player;
  #surface;
  #all;
  #range;
  /** What the canvas shows. */
  #shown = "";

  /** @param {Player} player */
  constructor(player) {
    this.#player = player;
    this.#surface = new Surface("learning", player.refresh);
    this.#all = player.recording.header.practice ?? [];
    find("practice").hidden = find("practice-tab").hidden = this.#all.length === 0;
    // A lap with a crash in it would flatten all the others, so it is held at the top instead.
    const times = this.#all.flatMap(cleanTimes);
    const least = Math.min(...times);
    this.#range = { least, most: Math.max(...times, 1.01 * least) };
  }

  draw() {
    const { chosen, recording } = this.#player;
    const shown = `${this.#surface.shape} ${chosen}`;
    if (!this.#surface.isShown || shown === this.#shown) return;
    this.#shown = shown;
    const context = this.#surface.begin();
    this.#drawScale(context);
    for (const laps of this.#all) {
      const { colour } = recording.vehicles[laps.vehicle];
      strokeLine(context, this.#pointsOf(laps), 1, `${colour}60`);
    }
    const own = this.#all.find(({ vehicle }) => vehicle === chosen);
    setText(find("practice-gain"), own ? summary(own) : "");
    if (!own) return;
    const points = this.#pointsOf(own);
    strokeLine(context, points, 2.5, recording.vehicles[chosen].colour);
    for (const point of points.filter((_, lap) => !own.clean[lap])) {
      fillCircle(context, point, 4.5, "#10151c");
      fillCircle(context, point, 3, "#ff5a4d");
    }
  }

  /** @param {CanvasRenderingContext2D} context */
  #drawScale(context) {
    Object.assign(context, { font: `600 10px ${FONT}`, textBaseline: "middle" });
    for (const share of [0, 0.5, 1]) {
      const time = lerp(this.#range.least, this.#range.most, share);
      const y = this.#yOf(time);
      context.fillStyle = "#93a1b3";
      context.fillText(clock(time, 1), 0, y);
      context.fillStyle = "#ffffff17";
      context.fillRect(GUTTER, y, this.#surface.width - GUTTER, 1);
    }
  }

  /** @param {Laps} laps */
  #pointsOf({ times }) {
    const last = Math.max(1, ...this.#all.map((laps) => laps.times.length - 1));
    const right = this.#surface.width - MARGIN;
    return times.map((time, lap) => ({ x: lerp(GUTTER, right, lap / last), y: this.#yOf(time) }));
  }

  /** @param {number} time */
  #yOf(time) {
    const { least, most } = this.#range;
    const share = Math.min(Math.max((time - least) / (most - least), 0), 1);
    return lerp(this.#surface.height - MARGIN, MARGIN, share);
  }
}

/**
 * The times of the clean laps, or of all if none was.
 * @param {Laps} laps
 */
function cleanTimes({ times, clean }) {
  return clean.includes(true) ? times.filter((_, lap) => clean[lap]) : times;
}

/** @param {Laps} laps */
function summary(laps) {
  const times = cleanTimes(laps);
  const [first, best] = [times[0], Math.min(...times)].map((time) => clock(time, 1));
  return say("practice.gain", { first, best, laps: laps.times.length });
}
