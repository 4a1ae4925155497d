// A player that keeps to the end of a stream that is still being made.

import { clamp, distanceBetween } from "#viewer/maths.js";
import { Player } from "#viewer/player.js";

/** @import { LiveRecording } from "#viewer/live/recording.js" */

/** The picture is this many seconds behind the latest frame on average, to have one to move to. */
const DELAY = 0.03;
/** It makes up a smaller error with this time constant, and a larger one at once. */
const [EASING, JUMP] = [0.4, 0.3];
/** The map shows twice as far at this many car lengths a second, and at most so many times. */
const [HALVING_SPEED, WIDEST] = [10, 2.4];

export class LivePlayer extends Player {
  /** @param {LiveRecording} recording */
  constructor(recording) {
    super(recording);
    this.recording = recording;
  }

  /** @param {number} seconds */
  advance(seconds) {
    const { duration, results } = this.recording;
    const error = duration - DELAY - (this.time + seconds);
    const correction = Math.abs(error) > JUMP ? error : error * Math.min(seconds / EASING, 1);
    const isRunning = this.playing && !results;
    const time = isRunning
      ? clamp(this.time + seconds + correction, this.time, duration)
      : duration;
    if (time !== this.time) this.refresh();
    this.time = this.recording.now = time;
    this.zoom = this.#zoomForSpeed();
  }

  /** A driver needs to see further ahead the faster they go. */
  #zoomForSpeed() {
    const { recording, chosen, time } = this;
    if (recording.header.world === "sky") return 1;
    const [was, is] = [time - 1, time].map((when) => recording.poseAt(chosen, when));
    const lengths = distanceBetween(was, is) / recording.vehicles[chosen].length;
    return 1 / Math.min(1 + lengths / HALVING_SPEED, WIDEST);
  }

  /** The past cannot be gone back to. */
  seek() {}
}
