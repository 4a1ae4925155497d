// Every flight from take-off to landing, kept unpacked: tracks and the barogram need all of it.

import { countUpTo } from "#viewer/maths.js";

/** @import { Recording } from "#viewer/stream/recording.js" */

/** @typedef {{ time: number, x: number, y: number, z: number, climb: number }} Fix */

/** A live stream has far more frames than a track needs. In seconds. */
const CLOSEST_FIXES = 0.5;

export class Flights {
  #recording;
  /** @type {Fix[][][]} For each glider, each of its flights. */
  #flights;
  #framesRead = 0;

  /** @param {Recording} recording */
  constructor(recording) {
    this.#recording = recording;
    this.#flights = recording.vehicles.map(() => []);
  }

  /**
   * A glider's flights, as far as they have arrived.
   * @param {number} glider
   */
  of(glider) {
    this.#catchUp();
    return this.#flights[glider];
  }

  /**
   * The parts of a glider's flights between two times.
   * @param {number} glider
   * @param {number} from
   * @param {number} to
   */
  between(glider, from, to) {
    /** @type {(fixes: Fix[], time: number) => number} */
    const upTo = (fixes, time) => countUpTo(fixes, time, (fix) => fix.time);
    const parts = this.of(glider).map((fixes) => fixes.slice(upTo(fixes, from), upTo(fixes, to)));
    return parts.filter((fixes) => fixes.length > 0);
  }

  #catchUp() {
    const recording = this.#recording;
    for (; this.#framesRead < recording.times.length; this.#framesRead++) {
      const frame = this.#framesRead;
      this.#flights.forEach((flights, glider) => {
        /** @param {number} then */
        const flew = (then) => then >= 0 && recording.readWord("status", glider, then) === "flying";
        if (!flew(frame)) return;
        if (!flew(frame - 1) || flights.length === 0) flights.push([]);
        const last = flights[flights.length - 1].at(-1);
        if (last && recording.times[frame] - last.time < CLOSEST_FIXES) return;
        flights[flights.length - 1].push({
          time: recording.times[frame],
          x: recording.read("x", glider, frame),
          y: recording.read("y", glider, frame),
          z: recording.read("z", glider, frame),
          climb: recording.read("climb", glider, frame),
        });
      });
    }
  }
}

/**
 * Puts a point on the curve between each fix and the next, so that a circle is round.
 * @param {Fix[]} fixes
 */
export function rounded(fixes) {
  return fixes.flatMap((fix, i) => {
    const [before, after, beyond] = [fixes[i - 1], fixes[i + 1], fixes[i + 2]];
    // The last step is only part of a frame long.
    if (!before || !fixes[i + 3]) return [fix];
    /** @param {"x" | "y" | "z"} axis */
    const between = (axis) => (9 * (fix[axis] + after[axis]) - before[axis] - beyond[axis]) / 16;
    return [fix, { ...after, x: between("x"), y: between("y"), z: between("z") }];
  });
}
