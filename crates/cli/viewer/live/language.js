// The language of the page and of the bots' names.

import { LIVE } from "#viewer/live/words/live.js";
import { OFFROAD, RACE } from "#viewer/live/words/race.js";
import { RACE_SETTINGS } from "#viewer/live/words/race-settings.js";
import { SETTINGS } from "#viewer/live/words/settings.js";
import { SKY } from "#viewer/live/words/sky.js";
import { TABLE } from "#viewer/live/words/table.js";
import { COMMON } from "#viewer/live/words/common.js";
import { WORDS, labelPage, say } from "#viewer/words.js";

/** @import { Game } from "#viewer/live/game.js" */
/** @import { Player } from "#viewer/player.js" */

/** A row of a table of words has these last; the viewer's own tables have the English. */
const LANGUAGES = ["en", "ru", "de"];

/** @type {Record<string, Record<string, string[]>[]>} A later table overrules an earlier one. */
const TRANSLATIONS = {
  circuit: [COMMON, RACE],
  offroad: [COMMON, RACE, OFFROAD],
  table: [COMMON, RACE, TABLE],
  sky: [COMMON, SKY],
};

export class Language {
  #game;
  #player;
  #english;
  #shown = "";

  /**
   * @param {Game} game
   * @param {Player} player
   * @param {Record<string, string>} worldWords
   */
  constructor(game, player, worldWords) {
    this.#game = game;
    this.#player = player;
    this.#english = /** @type {Record<string, string>} */ ({ ...WORDS, ...worldWords });
  }

  get #wanted() {
    const tags = [this.#game.setting("language"), ...navigator.languages, "en"];
    return tags.map((tag) => tag.split("-")[0]).find((tag) => LANGUAGES.includes(tag));
  }

  /** Every word in the language that is wanted. */
  words() {
    const column = LANGUAGES.indexOf(this.#wanted) - LANGUAGES.length;
    const tables = [
      ...TRANSLATIONS[this.#player.recording.header.world],
      LIVE,
      RACE_SETTINGS,
      SETTINGS,
    ];
    const rows = tables.flatMap((table) => Object.entries(table));
    const known = rows.flatMap(([key, row]) => (row.at(column) ? [[key, row.at(column)]] : []));
    return { ...this.#english, ...Object.fromEntries(known) };
  }

  /** Brings the page and the names up to date. */
  apply() {
    const language = this.#wanted;
    if (language !== this.#shown) {
      for (const key of Object.keys(WORDS)) delete WORDS[key];
      Object.assign(WORDS, this.words());
      document.documentElement.lang = this.#shown = language;
      labelPage();
      dispatchEvent(new Event("words"));
    }
    const { names, own, is_named: isNamed } = this.#game.status;
    this.#player.recording.vehicles.forEach((vehicle, index) => {
      const name = index === own && !isNamed ? say("live.you") : names?.[language]?.[index];
      vehicle.name = name ?? vehicle.name;
    });
  }
}
