// A player that keeps to the end of a stream that is still being made.

import { clamp } from "#viewer/maths.js";
import { Player } from "#viewer/player.js";

/** @import { LiveRecording } from "#viewer/live/recording.js" */

/** The picture is this many seconds behind the latest frame on average, to have one to move to. */
const DELAY = 0.03;
/** It makes up a smaller error with this time constant, and a larger one at once. */
const [EASING, JUMP] = [0.4, 0.3];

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
  }

  /** The past cannot be gone back to. */
  seek() {}
}
