// All that has arrived of a stream, and what it says of any time in it.

import { clamp, countUpTo, lerp, wrapAngle } from "#viewer/maths.js";
import { decode } from "#viewer/stream/packet.js";

/** @import { Packet } from "#viewer/stream/packet.js" */
/** @import * as Stream from "#viewer/stream/types.js" */

/** The version of the stream that this viewer reads. */
export const VERSION = 1;

/** The bits of a vehicle's `signals` channel. */
export const Signal = { HEAD: 1, HAZARD: 2, REVERSE: 4, SLIDING: 8, MOVED: 16, BLUE_FLAG: 32 };

/** Chunks stay packed but for this many, so memory does not grow with a race's length. */
const UNPACKED_CHUNKS = 6;

/** @typedef {{ x: number, y: number, z: number, heading: number }} Pose */
/** @typedef {Record<string, number>} Shape One row of something that is not a vehicle. */

/**
 * What every world knows of a vehicle at one time.
 * @typedef {object} Subject
 * @property {number} index
 * @property {Stream.Vehicle} vehicle
 * @property {Pose} pose
 * @property {number} position Its place in the order, from 1, or 0 if it is not ranked.
 */

/**
 * @typedef {object} Chunk
 * @property {Stream.Chunk} message
 * @property {Uint8Array} body
 * @property {number} first The number of its first frame.
 * @property {Map<Stream.Column, Float32Array>} unpacked
 */

export class Recording {
  /** @type {number[]} The time of each frame. */
  times = [];
  /** @type {Stream.Happening[]} In order of time. */
  events = [];
  /** @type {Stream.Results | undefined} */
  results;
  /** @type {number[]} The time of each frame that has shapes. */
  #shapeTimes = [];
  /** @type {Chunk[]} The chunk that holds each frame. */
  #chunks = [];
  /** @type {Chunk[]} */
  #unpacked = [];

  /**
   * @param {Stream.Header} header
   * @param {Uint8Array} body The header's columns.
   */
  constructor(header, body) {
    this.header = header;
    this.headerBody = body;
    this.vehicles = header.vehicles;
  }

  get duration() {
    return this.times.at(-1) ?? 0;
  }

  /**
   * Takes the next packet, and passes over one of a type that it does not know.
   * @param {Packet} packet
   */
  add({ message, body }) {
    if (message.type === "results") this.results = message;
    if (message.type !== "chunk") return;
    const chunk = { message, body, first: this.times.length, unpacked: new Map() };
    for (const time of message.times) {
      this.times.push(time);
      this.#chunks.push(chunk);
    }
    this.#shapeTimes.push(...(message.shape_times ?? []));
    // A pass is only reported once it has held, so it may belong before events that came earlier.
    for (const event of message.events) this.events.splice(this.#eventsUpTo(event.time), 0, event);
  }

  /**
   * The last frame that is not after `time`.
   * @param {number} time
   */
  frameAt(time) {
    return Math.max(0, countUpTo(this.times, time, (frameTime) => frameTime) - 1);
  }

  /**
   * The events after `from`, up to `to`.
   * @param {number} from
   * @param {number} to
   */
  eventsBetween(from, to) {
    return this.events.slice(this.#eventsUpTo(from), this.#eventsUpTo(to));
  }

  /**
   * One number of one vehicle. A channel that the stream lacks reads as 0.
   * @param {Stream.VehicleChannel} channel
   * @param {number} vehicle
   * @param {number} frame
   */
  read(channel, vehicle, frame) {
    const chunk = this.#chunks[frame];
    return this.#value(chunk, chunk.message.vehicles[channel], vehicle, frame);
  }

  /**
   * The name of a state of one vehicle. A channel that the stream lacks reads as empty.
   * @param {Stream.VehicleChannel} channel
   * @param {number} vehicle
   * @param {number} frame
   */
  readWord(channel, vehicle, frame) {
    return this.#chunks[frame].message.words[this.read(channel, vehicle, frame)];
  }

  /**
   * Where a vehicle is, on a smooth curve through its frames.
   * @param {number} vehicle
   * @param {number} time
   * @returns {Pose}
   */
  poseAt(vehicle, time) {
    const from = this.frameAt(time);
    const to = this.#neighbour(vehicle, from, 1);
    const frames = [this.#neighbour(vehicle, from, -1), from, to, this.#neighbour(vehicle, to, 1)];
    const times = frames.map((frame) => this.times[frame]);
    /** @param {Stream.VehicleChannel} channel */
    const values = (channel) => frames.map((frame) => this.read(channel, vehicle, frame));
    const headings = values("heading").map((angle, _, all) => all[1] + wrapAngle(angle - all[1]));
    return {
      x: hermite(times, values("x"), time),
      y: hermite(times, values("y"), time),
      z: hermite(times, values("z"), time),
      heading: hermite(times, headings, time),
    };
  }

  /**
   * A vehicle at one time, and ways to read its channels then.
   * @param {number} index
   * @param {number} time
   */
  sample(index, time) {
    const frame = this.frameAt(time);
    const next = this.#neighbour(index, frame, 1);
    const share = shareOf(time, this.times[frame], this.times[next]);
    /** @type {(channel: Stream.VehicleChannel) => number} As it was in the last frame. */
    const held = (channel) => this.read(channel, index, frame);
    /** @type {(channel: Stream.VehicleChannel) => number} As it will be in the next. */
    const coming = (channel) => this.read(channel, index, next);
    /** @type {(channel: Stream.VehicleChannel) => number} */
    const eased = (channel) => lerp(held(channel), coming(channel), share);
    /** @type {(channel: Stream.VehicleChannel) => string} */
    const word = (channel) => this.readWord(channel, index, frame);
    const [vehicle, pose] = [this.vehicles[index], this.poseAt(index, time)];
    const subject = { index, vehicle, pose, position: held("position") };
    return { subject, held, coming, eased, word, share };
  }

  /**
   * The vehicles in order of position, or all of them as entered in a world that ranks none.
   * @param {number} time
   */
  orderAt(time) {
    const frame = this.frameAt(time);
    const positions = this.vehicles.map((_, index) => this.read("position", index, frame));
    const ranked = [...positions.keys()].filter((index) => positions[index] > 0);
    if (ranked.length === 0) return [...positions.keys()];
    return ranked.sort((a, b) => positions[a] - positions[b]);
  }

  /** @param {number} frame */
  conditionsAt(frame) {
    const chunk = this.#chunks[frame];
    const { conditions, words } = chunk.message;
    /** @param {Stream.Condition} channel */
    const held = (channel) => this.#value(chunk, conditions[channel], 0, frame);
    const [phase, flag] = [words[held("phase")], words[held("flag")]];
    return { phase, flag, lights: held("lights"), wetness: held("wetness") };
  }

  /**
   * The shapes of one kind that were last sent, those that come next, and how far it is between.
   * @param {Stream.ShapeKind} kind
   * @param {number} time
   */
  shapesAt(kind, time) {
    const sent = countUpTo(this.#shapeTimes, time, (then) => then);
    const from = this.#shapeTimes[sent - 1] ?? 0;
    const to = this.#shapeTimes[sent] ?? from;
    const [before, after] = [from, to].map((then) => this.#shapesOf(kind, this.frameAt(then)));
    return { before, after, share: shareOf(time, from, to) };
  }

  /**
   * @param {Stream.ShapeKind} kind
   * @param {number} frame
   * @returns {Shape[]}
   */
  #shapesOf(kind, frame) {
    const chunk = this.#chunks[frame];
    const columns = chunk?.message.shapes?.[kind];
    if (!columns) return [];
    const named = Object.entries(columns).map(([name, column]) => ({
      name,
      values: this.#numbers(chunk, column),
    }));
    const frames = this.#numbers(chunk, columns.frame);
    const shapes = [];
    const wanted = frame - chunk.first;
    for (let row = frames.indexOf(wanted); row >= 0 && frames[row] === wanted; row++) {
      shapes.push(Object.fromEntries(named.map(({ name, values }) => [name, values[row]])));
    }
    return shapes;
  }

  /** @param {number} time */
  #eventsUpTo(time) {
    return countUpTo(this.events, time, (event) => event.time);
  }

  /**
   * The frame before or after; or `frame` itself at an end, or if the vehicle was put elsewhere.
   * @param {number} vehicle
   * @param {number} frame
   * @param {1 | -1} direction
   */
  #neighbour(vehicle, frame, direction) {
    const other = clamp(frame + direction, 0, this.times.length - 1);
    return this.read("signals", vehicle, Math.max(frame, other)) & Signal.MOVED ? frame : other;
  }

  /**
   * @param {Chunk} chunk
   * @param {Stream.Column | undefined} column
   * @param {number} row
   * @param {number} frame
   */
  #value(chunk, column, row, frame) {
    if (!column) return 0;
    return this.#numbers(chunk, column)[row * chunk.message.times.length + frame - chunk.first];
  }

  /**
   * @param {Chunk} chunk
   * @param {Stream.Column} column
   */
  #numbers(chunk, column) {
    const known = chunk.unpacked.get(column);
    if (known) return known;
    if (chunk.unpacked.size === 0 && this.#unpacked.push(chunk) > UNPACKED_CHUNKS) {
      this.#unpacked.shift()?.unpacked.clear();
    }
    const values = decode(chunk.body, column);
    chunk.unpacked.set(column, values);
    return values;
  }
}

/**
 * @param {number} time
 * @param {number} from
 * @param {number} to
 */
function shareOf(time, from, to) {
  return to > from ? clamp((time - from) / (to - from), 0, 1) : 0;
}

/**
 * The cubic between the middle two of four points whose slope at each is that of the chord
 * between its neighbours. With even steps it is exact for constant acceleration.
 * @param {number[]} times
 * @param {number[]} values
 * @param {number} time
 */
function hermite([t0, t1, t2, t3], [v0, v1, v2, v3], time) {
  if (t2 <= t1) return v1;
  const s = shareOf(time, t1, t2);
  const leaving = ((v2 - v0) / (t2 - t0)) * (t2 - t1) - (v2 - v1);
  const arriving = ((v3 - v1) / (t3 - t1)) * (t2 - t1) - (v2 - v1);
  return lerp(v1, v2, s) + s * (1 - s) * lerp(leaving, -arriving, s);
}
