// Each car's position through the race, on the same scale of time as the timeline.

import { FONT, Surface, find, strokeLine } from "#viewer/dom.js";
import { listenForScrubbing } from "#viewer/panels/timeline.js";
import { nameOf } from "#viewer/words.js";

/** @import { Point } from "#viewer/maths.js" */
/** @import { Player } from "#viewer/player.js" */
/** @import { Moment } from "#viewer/race/state.js" */

/** Pixels from one reading of the order to the next. A change of place slopes over this many. */
const STEP = 6;
const MARGIN = 8;
/** The least height of a row that has a label of its own. */
const LABEL_HEIGHT = 10;

export class Chart {
  #player;
  #lines;
  #places;
  #names;
  /** @type {number[][]} Each vehicle's position at each step. */
  #positions = [];
  #rows = 1;
  /** What the canvases show. */
  #shown = "";

  /** @param {Player} player */
  constructor(player) {
    this.#player = player;
    this.#lines = new Surface("chart-lines", player.refresh);
    this.#places = new Surface("chart-places", player.refresh);
    this.#names = new Surface("chart-names", player.refresh);
    listenForScrubbing(this.#lines.canvas, player, ({ x, y }) => {
      this.#chooseAt(Math.round(x / STEP), y);
      return false;
    });
    this.#names.canvas.addEventListener("click", (event) => this.#chooseAt(-1, event.offsetY));
  }

  /** @param {Moment} moment */
  draw({ time }) {
    if (!this.#lines.isShown) return;
    const { recording, chosen } = this.#player;
    find("chart-cursor").style.translate = `${(time / recording.duration) * this.#lines.width}px`;
    const shown = `${this.#lines.shape} ${this.#names.shape} ${recording.duration} ${chosen}`;
    if (shown === this.#shown) return;
    this.#shown = shown;
    this.#readPositions();
    this.#drawLines();
    this.#drawLabels();
  }

  #readPositions() {
    const { recording } = this.#player;
    const steps = Math.ceil(this.#lines.width / STEP);
    this.#positions = recording.vehicles.map(() => []);
    for (let step = 0; step <= steps; step++) {
      const frame = recording.frameAt(((step * STEP) / this.#lines.width) * recording.duration);
      this.#positions.forEach((line, vehicle) =>
        line.push(recording.read("position", vehicle, frame)),
      );
    }
    this.#rows = Math.max(1, ...this.#positions.map((line) => Math.max(...line)));
  }

  get #rowHeight() {
    return (this.#lines.height - 2 * MARGIN) / this.#rows;
  }

  /** @param {number} position */
  #yOf(position) {
    return MARGIN + (position - 0.5) * this.#rowHeight;
  }

  #drawLines() {
    const { recording, chosen } = this.#player;
    const context = this.#lines.begin();
    /** @type {Point[][]} */
    const lines = this.#positions.map((line) =>
      line.flatMap((position, step) =>
        position ? [{ x: step * STEP, y: this.#yOf(position) }] : [],
      ),
    );
    context.globalAlpha = this.#rows > 40 ? 0.3 : 0.62;
    lines.forEach((line, vehicle) =>
      strokeLine(context, line, this.#rows > 40 ? 1 : 1.6, recording.vehicles[vehicle].colour),
    );
    context.globalAlpha = 1;
    strokeLine(context, lines[chosen], 7, "#10151c");
    strokeLine(context, lines[chosen], 3.5, recording.vehicles[chosen].colour);
  }

  /** Places stand on the left, and names on the right where each car ends up. */
  #drawLabels() {
    const { recording, chosen } = this.#player;
    const [places, names] = [this.#places.begin(), this.#names.begin()];
    const every =
      [1, 2, 5, 10, 20, 50].find((rows) => rows * this.#rowHeight >= LABEL_HEIGHT) ?? 100;
    const font = `600 ${this.#rowHeight < 13 ? 10 : 11}px ${FONT}`;
    Object.assign(places, {
      font,
      textBaseline: "middle",
      textAlign: "right",
      fillStyle: "#93a1b3",
    });
    Object.assign(names, { font, textBaseline: "middle" });
    for (let position = every; position <= this.#rows; position += every) {
      places.fillText(String(position), this.#places.width - 2, this.#yOf(position));
    }
    recording.vehicles.forEach((vehicle, index) => {
      const position = this.#positions[index].at(-1);
      if (!position || (every > 1 && index !== chosen)) return;
      names.fillStyle = vehicle.colour;
      names.fillText(nameOf(vehicle), 0, this.#yOf(position));
    });
  }

  /**
   * @param {number} step
   * @param {number} y
   */
  #chooseAt(step, y) {
    const position = Math.ceil((y - MARGIN) / this.#rowHeight);
    const vehicle = this.#positions.findIndex((line) => position > 0 && line.at(step) === position);
    if (vehicle >= 0) this.#player.choose(vehicle);
  }
}
