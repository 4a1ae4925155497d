// A stream that comes a frame or two at a time, for as long as somebody plays.

import { wrapAngle } from "#viewer/maths.js";
import { decodeAll } from "#viewer/stream/packet.js";
import { Recording } from "#viewer/stream/recording.js";

/** @import { Packet } from "#viewer/stream/packet.js" */
/** @import { Shape } from "#viewer/stream/recording.js" */

/** @typedef {Record<string, Float32Array | undefined>} Columns */

/**
 * @typedef {object} Frame
 * @property {Columns} vehicles
 * @property {Columns} conditions
 * @property {string[]} words
 * @property {number} row Its place among the `rows` frames of its chunk.
 * @property {number} rows
 */

/** So many of the latest frames are kept whole, which is more than any trace shows. */
const RECENT_FRAMES = 900;
/** Of older ones, one stands for so many, so that hours of play take little memory. */
const THINNING = 300;
/** The way ahead is guessed from the last so many seconds. */
const BASELINE = 0.3;

export class LiveRecording extends Recording {
  /** The time that is being shown. A camera that looks beyond it is given a guess. */
  now = 0;
  /** @type {string[]} Why each bot does what it does, where another program flies it. */
  reasons = [];
  /** @type {Frame[]} */
  #frames = [];
  /** @type {Record<string, Shape[] | undefined>} Only the latest are kept. */
  #shapes = {};

  /** @param {Packet} packet */
  add({ message, body }) {
    if (message.type === "results") this.results = message;
    if (message.type !== "chunk") return;
    /** @type {(columns: object) => Columns} */
    const unpack = (columns) => decodeAll(body, /** @type {any} */ (columns));
    const kinds = Object.entries(message.shapes ?? {});
    if (message.shape_times?.length)
      this.#shapes = Object.fromEntries(
        kinds.map(([kind, all]) => [kind, firstShapes(unpack(all))]),
      );
    const shared = {
      vehicles: unpack(message.vehicles),
      conditions: unpack(message.conditions),
      words: message.words,
      rows: message.times.length,
    };
    message.times.forEach((time, row) => {
      this.times.push(time);
      this.#forget(this.#frames.push({ ...shared, row }));
    });
    if (message.events.length === 0) return;
    this.events.push(...message.events);
    this.events.sort((a, b) => a.time - b.time);
  }

  /** @type {Recording["read"]} */
  read(channel, vehicle, frame) {
    const { vehicles, row, rows } = this.#frames[frame];
    return vehicles[channel]?.[vehicle * rows + row] ?? 0;
  }

  /** @type {Recording["readWord"]} */
  readWord(channel, vehicle, frame) {
    if (channel === "reason" && vehicle in this.reasons) return this.reasons[vehicle];
    return this.#frames[frame].words[this.read(channel, vehicle, frame)];
  }

  /** @type {Recording["conditionsAt"]} */
  conditionsAt(frame) {
    const { conditions, words, row } = this.#frames[frame];
    const [phase, flag, lights, wetness] = ["phase", "flag", "lights", "wetness"].map(
      (name) => conditions[name]?.[row] ?? 0,
    );
    return { phase: words[phase], flag: words[flag], lights, wetness };
  }

  /** @type {Recording["shapesAt"]} */
  shapesAt(kind) {
    const latest = this.#shapes[kind] ?? [];
    return { before: latest, after: latest, share: 0 };
  }

  /** @type {Recording["poseAt"]} */
  poseAt(vehicle, time) {
    if (time <= this.now) return super.poseAt(vehicle, time);
    const [was, is] = [this.now - BASELINE, this.now].map((when) => super.poseAt(vehicle, when));
    const ahead = (time - this.now) / BASELINE;
    return {
      x: is.x + (is.x - was.x) * ahead,
      y: is.y + (is.y - was.y) * ahead,
      z: is.z + (is.z - was.z) * ahead,
      heading: is.heading + wrapAngle(is.heading - was.heading) * Math.min(ahead, 1),
    };
  }

  /** @param {number} count How many frames there now are. */
  #forget(count) {
    const [frames, old] = [this.#frames, count - RECENT_FRAMES];
    if (old > 0) frames[old] = frames[old - (old % THINNING)];
  }
}

/**
 * The shapes of the first frame of a chunk that has any.
 * @param {Columns} columns
 * @returns {Shape[]}
 */
function firstShapes(columns) {
  const named = Object.entries(columns);
  const rows = [...(columns.frame ?? [])].flatMap((frame, row) =>
    frame === columns.frame?.[0] ? [row] : [],
  );
  return rows.map((row) => Object.fromEntries(named.map(([name, all]) => [name, all?.[row] ?? 0])));
}
