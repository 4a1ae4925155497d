// The latest events, in words.

import { find, make } from "#viewer/dom.js";
import { LANE_OF, describe, involves } from "#viewer/panels/events.js";

/** @import { Player } from "#viewer/player.js" */
/** @import { Happening } from "#viewer/stream/types.js" */

/** How long an event stays on show, in seconds of the wall clock. */
const SECONDS = 4;
const MOST = 3;

export class News {
  #player;
  /** @type {Map<Happening, HTMLElement>} */
  #items = new Map();

  /** @param {Player} player */
  constructor(player) {
    this.#player = player;
  }

  /** @param {{ time: number }} moment */
  draw({ time }) {
    const { recording, chosen, rate } = this.#player;
    const recent = recording
      .eventsBetween(time - SECONDS * Math.max(rate, 1), time)
      .filter(({ kind }) => LANE_OF[kind] !== "flag");
    // In a large field the chosen vehicle's news would be pushed out at once.
    const own = recent.filter((event) => involves(event, chosen));
    const shown = [...recent.filter((event) => !own.includes(event)), ...own].slice(-MOST);
    for (const [event, item] of this.#items) {
      if (!shown.includes(event) && this.#items.delete(event)) item.remove();
    }
    for (const event of shown.filter((fresh) => !this.#items.has(fresh))) {
      const key = make("i", `key ${LANE_OF[event.kind] ?? ""}`);
      const item = make("li", "", key, describe(recording, event));
      this.#items.set(event, item);
      find("news").append(item);
    }
  }
}
