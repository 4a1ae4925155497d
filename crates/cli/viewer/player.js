// What the person is watching: when, how fast, whom, and with what shown.

import { clamp } from "#viewer/maths.js";

/** @import { Drawing } from "#viewer/race/renderer.js" */
/** @import { Recording } from "#viewer/stream/recording.js" */
/** @import { Happening } from "#viewer/stream/types.js" */

export const RATES = [0.25, 0.5, 1, 2, 4, 8, 16, 32, 64];

/** An event is shown from this many seconds before it, to see how it came about. */
const RUN_UP = 3;

export class Player {
  time = 0;
  playing = false;
  rate = 1;
  /** The index of the vehicle that the camera and the driver's panel follow. */
  chosen = 0;
  /** `follow`, `chase`, `orbit`, `track`, or `free` once the map has been dragged. */
  view = "follow";
  /** What the scale of a map that follows a vehicle is multiplied by. */
  zoom = 1;
  /** The panel that is open where there is no room for all: `standings`, `driver`, `chart`… */
  panel = "standings";
  /** @type {Record<string, boolean>} */
  overlays = {};
  /** @type {Drawing[]} What a live page draws under the cars of a race. */
  underlays = [];
  /** Whether the page is out of date. */
  stale = true;

  /** @param {Recording} recording */
  constructor(recording) {
    this.recording = recording;
  }

  /** Whether the whole race has been played. A live one has no end until its results come. */
  get isAtEnd() {
    return this.recording.results !== undefined && this.time >= this.recording.duration;
  }

  /** @param {Partial<Pick<Player, "playing" | "rate" | "chosen" | "view" | "panel" | "overlays">>} changes */
  set(changes) {
    Object.assign(this, changes);
    this.refresh();
  }

  refresh = () => {
    this.stale = true;
  };

  /** @param {number} seconds Of the wall clock. */
  advance(seconds) {
    if (!this.playing) return;
    this.seek(this.time + seconds * this.rate);
    this.playing = !this.isAtEnd;
  }

  /** @param {number} time */
  seek(time) {
    this.time = clamp(time, 0, this.recording.duration);
    this.refresh();
  }

  togglePlay() {
    if (this.isAtEnd) this.seek(0);
    this.set({ playing: !this.playing });
  }

  /** @param {string} overlay */
  toggleOverlay(overlay) {
    this.overlays[overlay] = !this.overlays[overlay];
    this.refresh();
  }

  /** @param {string} panel */
  togglePanel(panel) {
    this.set({ panel: this.panel === panel ? "standings" : panel });
  }

  /** @param {number} steps */
  changeRate(steps) {
    this.set({ rate: RATES[clamp(RATES.indexOf(this.rate) + steps, 0, RATES.length - 1)] });
  }

  /** @param {number} vehicle */
  choose(vehicle) {
    this.set({ chosen: vehicle, view: this.view === "free" ? "follow" : this.view });
  }

  /** @param {number} places Behind the chosen car; negative for ahead. */
  chooseByPlace(places) {
    const order = this.recording.orderAt(this.time);
    this.choose(order[clamp(order.indexOf(this.chosen) + places, 0, order.length - 1)]);
  }

  /**
   * Goes to just before an event, and to the car that it is about.
   * @param {Happening} event
   */
  show({ time, vehicle }) {
    this.seek(time - RUN_UP);
    if (vehicle !== undefined) this.choose(vehicle);
  }

  /**
   * Shows the next of `events`, or the one before.
   * @param {Happening[]} events
   * @param {1 | -1} direction
   */
  skip(events, direction) {
    // While it plays, going back twice in quick succession must not find the same event.
    const [now, slack] = [this.time + RUN_UP, this.playing ? this.rate : 1e-3];
    const event =
      direction > 0
        ? events.find(({ time }) => time > now + 1e-3)
        : events.findLast(({ time }) => time < now - slack);
    if (event) this.show(event);
  }
}
