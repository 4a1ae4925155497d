// The shape of the course, as the map needs it.

import { Bounds, beside, clamp, distanceBetween, lerp, modulo, wrapAngle } from "#viewer/maths.js";
import { decodeAll } from "#viewer/stream/packet.js";

/** @import { Point } from "#viewer/maths.js" */
/** @import { Recording } from "#viewer/stream/recording.js" */
/** @import * as Stream from "#viewer/stream/types.js" */

/**
 * A cut across a ribbon. Its edges and walls are offsets to the left of its spine.
 * @typedef {Record<Stream.RibbonChannel | "distance", number>} Cut
 */

/** @typedef {{ ribbon: Ribbon, from: number, to: number }} Stretch */

/** The length of a full-size car, for which the scenery's sizes are given. */
const CAR_LENGTH = 4.7;
/** Long shapes are cut into pieces of this many samples, so that most can be left undrawn. */
const PIECE = 16;

export class Ribbon {
  /**
   * @param {Stream.Ribbon} ribbon
   * @param {Uint8Array} body
   */
  constructor({ closed, spacing, samples }, body) {
    const columns = Object.entries(decodeAll(body, samples));
    this.closed = closed;
    this.spacing = spacing;
    this.cuts = Array.from({ length: samples.x.count }, (_, index) => {
      const values = Object.fromEntries(columns.map(([name, column]) => [name, column[index]]));
      return /** @type {Cut} */ ({ ...values, distance: index * spacing });
    });
    this.length = spacing * (this.cuts.length - (closed ? 0 : 1));
  }

  /**
   * The cut at any distance. A closed ribbon wraps round, and an open one runs straight on.
   * @param {number} distance
   * @returns {Cut}
   */
  at(distance) {
    const within = this.closed ? modulo(distance, this.length) : clamp(distance, 0, this.length);
    const index = Math.min(Math.floor(within / this.spacing), this.cuts.length - 1);
    const [a, b] = [this.cuts[index], this.cuts[(index + 1) % this.cuts.length]];
    const share = within / this.spacing - index;
    const heading = a.heading + wrapAngle(b.heading - a.heading) * share;
    const spine = { x: lerp(a.x, b.x, share), y: lerp(a.y, b.y, share), heading };
    const [left, right] = [lerp(a.left, b.left, share), lerp(a.right, b.right, share)];
    const position = beside(spine, this.closed ? 0 : distance - within, 0);
    return { ...a, ...position, heading, left, right, distance };
  }

  /**
   * The cuts from one distance to another, in pieces that share their ends.
   * @param {number} from
   * @param {number} to
   */
  *pieces(from, to) {
    const steps = Math.max(1, Math.ceil((to - from) / this.spacing - 1e-6));
    for (let first = 0; first < steps; first += PIECE) {
      const length = Math.min(PIECE, steps - first) + 1;
      yield Array.from({ length }, (_, i) => this.at(lerp(from, to, (first + i) / steps)));
    }
  }

  /**
   * Whether a distance on this ribbon is within a stretch, which may run past the start line.
   * @param {Stretch} stretch
   * @param {number} distance
   */
  isWithin({ ribbon, from, to }, distance) {
    const past = this.closed ? modulo(distance - from, this.length) : distance - from;
    return ribbon === this && past >= 0 && past <= to - from;
  }
}

export class Course {
  bounds = new Bounds();
  /** @type {Map<number, { ribbon: Ribbon, cut: Cut }[]>} */
  #cells = new Map();
  #cellSize = 0;

  /** @param {Recording} recording */
  constructor({ header, headerBody, vehicles }) {
    this.plan = header.course;
    this.ribbons = this.plan.ribbons.map((ribbon) => new Ribbon(ribbon, headerBody));
    this.main = this.ribbons[0];
    this.whole = this.ribbons.map((ribbon) => ({ ribbon, from: 0, to: ribbon.length }));
    this.line = decodeAll(headerBody, this.plan.line);
    const lane = this.plan.pit_lane;
    this.pitLane = lane && { ...lane, ...decodeAll(headerBody, lane.samples) };
    this.carLength = Math.max(...vehicles.map(({ length }) => length));
    /** What a metre of full-size scenery measures here. */
    this.unit = Math.max(this.carLength / CAR_LENGTH, 0.01);

    const places = this.ribbons.flatMap((ribbon) => ribbon.cuts.map((cut) => ({ ribbon, cut })));
    for (const { cut } of places) {
      this.bounds.hold(cut, reachOf(cut));
      this.#cellSize = Math.max(this.#cellSize, reachOf(cut) + 16 * this.unit);
    }
    for (const place of places) {
      const key = this.#cellOf(place.cut, 0, 0);
      if (!this.#cells.get(key)?.push(place)) this.#cells.set(key, [place]);
    }
    this.bridges = this.#findBridges();
  }

  /**
   * Whether a circle of up to 16 units is outside every wall.
   * @param {Point} centre
   * @param {number} radius
   * @param {Ribbon} [ignored]
   */
  isClear(centre, radius, ignored) {
    return this.near(centre).every(({ ribbon, cut }) => {
      if (ribbon === ignored) return true;
      const middle = across(cut, (cut.wall_left + cut.wall_right) / 2);
      return distanceBetween(centre, middle) > radius + (cut.wall_left - cut.wall_right) / 2;
    });
  }

  /**
   * Every cut whose walls come near a point, and some more.
   * @param {Point} point
   */
  near(point) {
    const around = [-1, 0, 1];
    return around.flatMap((east) =>
      around.flatMap((north) => this.#cells.get(this.#cellOf(point, east, north)) ?? []),
    );
  }

  /**
   * @param {Point} point
   * @param {number} east
   * @param {number} north
   */
  #cellOf({ x, y }, east, north) {
    return (
      (Math.floor(x / this.#cellSize) + east) * 2 ** 20 + Math.floor(y / this.#cellSize) + north
    );
  }

  /** Where the main ribbon passes over itself: the higher leg, or on level ground the later. */
  #findBridges() {
    const { main } = this;
    /** @type {Stretch[]} */
    const bridges = [];
    for (const cut of main.cuts) {
      if (bridges.some((bridge) => main.isWithin(bridge, cut.distance))) continue;
      const below = this.near(cut).find(({ ribbon, cut: other }) => {
        const isLower =
          Math.abs(cut.z - other.z) > this.unit ? other.z < cut.z : other.distance < cut.distance;
        return (
          ribbon === main &&
          isLower &&
          distanceBetween(cut, other) < 2 * main.spacing &&
          this.#cross(cut, other)
        );
      })?.cut;
      if (!below) continue;
      // At an angle a, the roads overlap for (lower half-width + upper half-width * cos a) / sin a.
      const angle = cut.heading - below.heading;
      const overlap = reachOf(below) + ((cut.left - cut.right) / 2) * Math.abs(Math.cos(angle));
      const half = overlap / Math.max(Math.abs(Math.sin(angle)), 0.2) + 3 * this.unit;
      bridges.push({ ribbon: main, from: cut.distance - half, to: cut.distance + half });
    }
    return bridges;
  }

  /**
   * Whether the spine's steps from two cuts, which are not neighbours, cross.
   * @param {Cut} a
   * @param {Cut} b
   */
  #cross(a, b) {
    const { main } = this;
    /** @type {(cut: Cut, other: Cut) => boolean} */
    const straddles = (cut, other) => {
      const ends = [-0.1, 1.1].map((steps) => main.at(other.distance + steps * main.spacing));
      return offsetOf(cut, ends[0]) * offsetOf(cut, ends[1]) < 0;
    };
    const apart = Math.abs(a.distance - b.distance);
    const nearest = main.closed ? Math.min(apart, main.length - apart) : apart;
    return nearest > 8 * main.spacing && straddles(a, b) && straddles(b, a);
  }
}

/** @type {(cut: Cut) => number} From the spine to the farther wall. */
const reachOf = (cut) => Math.max(cut.wall_left, -cut.wall_right);

/** @type {(cut: Cut, point: Point) => number} How far a point is to the left of a cut's spine. */
const offsetOf = ({ x, y, heading }, point) =>
  (point.y - y) * Math.cos(heading) - (point.x - x) * Math.sin(heading);

/**
 * The pose at an offset from a cut's spine.
 * @param {Cut} cut
 * @param {number} offset
 */
export function across(cut, offset) {
  return { ...beside(cut, 0, offset), heading: cut.heading };
}
