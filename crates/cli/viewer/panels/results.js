// The table of results. It opens by itself when the replay has played to its end.

import { find, make } from "#viewer/dom.js";
import { nameOf } from "#viewer/words.js";

/** @import { Player } from "#viewer/player.js" */
/** @import { Recording } from "#viewer/stream/recording.js" */
/** @import { Vehicle } from "#viewer/stream/types.js" */

export class Results {
  #player;
  #rowsOf;
  #table = find("result-rows");
  #wasPlaying = false;

  /**
   * @param {Player} player
   * @param {(recording: Recording) => HTMLElement[]} rowsOf
   */
  constructor(player, rowsOf) {
    this.#player = player;
    this.#rowsOf = rowsOf;
    find("again").addEventListener("click", () => {
      player.seek(0);
      player.set({ playing: true });
    });
  }

  draw() {
    const { recording, playing, isAtEnd } = this.#player;
    if (!this.#table.hasChildNodes()) this.#table.append(...this.#rowsOf(recording));
    if (this.#wasPlaying && isAtEnd && !document.querySelector("dialog[open]"))
      find("results", HTMLDialogElement).showModal();
    this.#wasPlaying = playing;
  }
}

/** @param {Vehicle} vehicle */
export function nameCell(vehicle) {
  const swatch = make("i", "swatch");
  swatch.style.background = vehicle.colour;
  return make("th", "", make("div", "", swatch, make("span", "name", nameOf(vehicle))));
}
