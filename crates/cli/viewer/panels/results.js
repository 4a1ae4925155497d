// The final classification. It opens by itself when the race has played to its end.

import { find, make } from "#viewer/dom.js";
import { gap, lapTime } from "#viewer/figures.js";
import { nameOf, say } from "#viewer/words.js";

/** @import { Player } from "#viewer/player.js" */
/** @import { ResultRow } from "#viewer/stream/types.js" */

export class Results {
  #player;
  #dialog = find("results", HTMLDialogElement);
  #table = find("result-rows");
  #wasPlaying = false;

  /** @param {Player} player */
  constructor(player) {
    this.#player = player;
    find("again").addEventListener("click", () => {
      player.seek(0);
      player.set({ playing: true });
    });
  }

  draw() {
    const { recording, playing, isAtEnd } = this.#player;
    const rows = recording.results?.rows ?? [];
    if (rows.length > 0 && !this.#table.hasChildNodes()) {
      const fastest = Math.min(...rows.map((row) => row.best_lap ?? Infinity));
      this.#table.append(...rows.map((row) => this.#row(row, rows[0], fastest)));
    }
    if (this.#wasPlaying && isAtEnd && !document.querySelector("dialog[open]"))
      this.#dialog.showModal();
    this.#wasPlaying = playing;
  }

  /**
   * @param {ResultRow} row
   * @param {ResultRow} winner
   * @param {number} fastest The fastest lap of the race.
   */
  #row(row, winner, fastest) {
    const vehicle = this.#player.recording.vehicles[row.vehicle];
    const swatch = make("i", "swatch");
    swatch.style.background = vehicle.colour;
    const gained = row.grid - row.position;
    const trend = make("i", "trend");
    trend.dataset.trend = String(Math.sign(gained));
    return make(
      "tr",
      "",
      make("td", "position", String(row.position)),
      make("th", "", make("div", "", swatch, make("span", "name", nameOf(vehicle)))),
      make("td", "", timeOf(row, winner)),
      make("td", row.best_lap === fastest ? "fastest" : "", lapTime(row.best_lap)),
      make("td", "", trend, gained ? ` ${Math.abs(gained)}` : "–"),
      make("td", "wide", String(row.passes)),
      make("td", "wide", String(row.stops)),
    );
  }
}

/**
 * @param {ResultRow} row
 * @param {ResultRow} winner
 */
function timeOf({ time, laps, position, running }, winner) {
  if (time === null) return running ? say("results.laps", { laps }) : say("results.unfinished");
  return position === 1 ? lapTime(time) : gap(time - (winner.time ?? 0), winner.laps - laps, 3);
}
