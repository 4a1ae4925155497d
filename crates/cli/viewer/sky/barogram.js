// Each glider's altitude through the day, on the timeline's scale. The chosen one's is coloured by
// climb, with the ground that it flew over below it, and its modes below that.

import { FONT, Surface, find, strokeLine } from "#viewer/dom.js";
import { lerp } from "#viewer/maths.js";
import { listenForScrubbing } from "#viewer/panels/timeline.js";
import { strokeByClimb } from "#viewer/sky/climb.js";
import { MODE_COLOURS, colourOfMode } from "#viewer/sky/modes.js";
import { say } from "#viewer/words.js";

/** @import { Player } from "#viewer/player.js" */
/** @import { Flights } from "#viewer/sky/flights.js" */

const MARGIN = 10;
/** The height of the strip of modes. */
const STRIP = 9;
/** The least height of a line of text. */
const LINE = 15;

export class Barogram {
  #player;
  #flights;
  #lines;
  #scale;
  #key;
  #range = { lowest: 0, highest: 1 };
  /** What the canvases show. */
  #shown = "";

  /**
   * @param {Player} player
   * @param {Flights} flights
   */
  constructor(player, flights) {
    this.#player = player;
    this.#flights = flights;
    this.#lines = new Surface("chart-lines", player.refresh);
    this.#scale = new Surface("chart-places", player.refresh);
    this.#key = new Surface("chart-names", player.refresh);
    listenForScrubbing(this.#lines.canvas, player, () => false);
  }

  /** @param {{ time: number }} moment */
  draw({ time }) {
    if (!this.#lines.isShown) return;
    const { recording, chosen } = this.#player;
    find("chart-cursor").style.translate = `${this.#xOf(time)}px`;
    const shown = `${this.#lines.shape} ${this.#key.shape} ${recording.duration} ${chosen}`;
    if (shown === this.#shown) return;
    this.#shown = shown;

    const columns = this.#readColumns();
    const highest = recording.vehicles
      .flatMap((_, glider) => this.#flights.of(glider).flat())
      .reduce((most, { z }) => Math.max(most, z), 100);
    this.#range = { lowest: Math.min(0, ...columns.map(({ ground }) => ground)) - 50, highest };
    const context = this.#lines.begin();
    this.#drawScale(context);
    this.#drawGround(context, columns);
    this.#drawFlights(context);
    this.#drawKey(new Set(columns.map(({ mode }) => mode)));
  }

  /** The ground under the chosen glider, and its mode, at each pixel. */
  #readColumns() {
    const { recording, chosen } = this.#player;
    const { width } = this.#lines;
    return Array.from({ length: Math.ceil(width) + 1 }, (_, x) => {
      const frame = recording.frameAt((x / width) * recording.duration);
      const ground =
        recording.read("z", chosen, frame) - recording.read("clearance", chosen, frame);
      const isFlying = recording.readWord("status", chosen, frame) === "flying";
      return { x, ground, mode: isFlying ? recording.readWord("activity", chosen, frame) : "" };
    });
  }

  /** @param {CanvasRenderingContext2D} context */
  #drawScale(context) {
    const datum = this.#player.recording.header.origin[2];
    const { lowest, highest } = this.#range;
    const labels = Object.assign(this.#scale.begin(), {
      font: `600 10px ${FONT}`,
      textBaseline: "middle",
      textAlign: "right",
      fillStyle: "#93a1b3",
    });
    const step =
      [50, 100, 250, 500, 1000].find((metres) => this.#yOf(0) - this.#yOf(metres) > 1.5 * LINE) ??
      2000;
    context.fillStyle = "#ffffff12";
    for (
      let value = Math.ceil((lowest + datum) / step) * step;
      value < highest + datum;
      value += step
    ) {
      const y = Math.round(this.#yOf(value - datum));
      context.fillRect(0, y, this.#lines.width, 1);
      labels.fillText(
        this.#scale.width > 60 ? say("unit.m", { value }) : String(value),
        this.#scale.width,
        y,
      );
    }
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {{ x: number, ground: number, mode: string }[]} columns
   */
  #drawGround(context, columns) {
    const floor = this.#yOf(this.#range.lowest);
    strokeLine(
      context,
      columns.map(({ x, ground }) => ({ x, y: this.#yOf(ground) })),
      1.5,
      "#6f7f62",
    );
    context.lineTo(this.#lines.width, floor);
    context.lineTo(0, floor);
    context.fillStyle = "#2f3d30";
    context.fill();
    for (const { x, mode } of columns.filter((column) => column.mode)) {
      context.fillStyle = colourOfMode(mode);
      context.fillRect(x, floor + 3, 1, STRIP);
    }
  }

  /** @param {CanvasRenderingContext2D} context */
  #drawFlights(context) {
    const { recording, chosen } = this.#player;
    const stride = Math.ceil(recording.times.length / this.#lines.width);
    /** @param {number} glider */
    const linesOf = (glider) =>
      this.#flights
        .of(glider)
        .map((fixes) =>
          fixes
            .filter((_, i) => i % stride === 0 || i === fixes.length - 1)
            .map(({ time, z, climb }) => ({ x: this.#xOf(time), y: this.#yOf(z), climb })),
        );
    for (const line of [...recording.vehicles.keys()].flatMap(linesOf))
      strokeLine(context, line, 1, "#ffffff21");
    for (const line of linesOf(chosen)) strokeByClimb(context, line, 2.25);
  }

  /** @param {Set<string>} flown */
  #drawKey(flown) {
    const context = Object.assign(this.#key.begin(), {
      font: `600 11px ${FONT}`,
      textBaseline: "middle",
    });
    const modes = Object.keys(MODE_COLOURS).filter((mode) => flown.has(mode));
    modes.forEach((mode, i) => {
      const y = this.#key.height - MARGIN - (modes.length - 1 - i) * LINE;
      context.fillStyle = colourOfMode(mode);
      context.fillRect(0, y - 4, 8, 8);
      context.fillStyle = "#93a1b3";
      context.fillText(say(`mode.${mode}`), 13, y);
    });
  }

  /** @param {number} time */
  #xOf(time) {
    return (time / (this.#player.recording.duration || 1)) * this.#lines.width;
  }

  /** @param {number} z */
  #yOf(z) {
    const { lowest, highest } = this.#range;
    return lerp(this.#lines.height - STRIP - 8, MARGIN, (z - lowest) / (highest - lowest));
  }
}
