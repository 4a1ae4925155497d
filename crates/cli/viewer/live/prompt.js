// What the person should know or do now, and what the program has to say.

import { find, setText } from "#viewer/dom.js";
import { say } from "#viewer/words.js";

/** @import { Game } from "#viewer/live/game.js" */
/** @import { Player } from "#viewer/player.js" */
/** @import { Moment as Race } from "#viewer/race/state.js" */
/** @import { Moment as Sky } from "#viewer/sky/state.js" */

/** Milliseconds for which a notice stays. */
const NOTICE_TIME = 6000;

export class Prompt {
  #game;
  #player;
  #timer = 0;
  #input = matchMedia("(pointer: coarse)").matches ? "touch" : "keys";

  /**
   * @param {Game} game
   * @param {Player} player
   */
  constructor(game, player) {
    this.#game = game;
    this.#player = player;
    game.link.on("notice", ({ word, values }) => this.#notify(say(word, values), false));
    game.link.on("problem", ({ text }) => this.#notify(text, true));
  }

  /** @param {Race | Sky} moment */
  draw(moment) {
    const { isConnected, status } = this.#game;
    setText(find("problem"), isConnected ? "" : say("live.disconnected"));
    setText(find("prompt"), isConnected ? this.#advice(moment) : "");
    setText(find("zone"), status.zone ? describe(status.zone) : "");
  }

  /** @param {Race | Sky} moment */
  #advice(moment) {
    const { isPaused, status } = this.#game;
    if (this.#player.recording.results) return "";
    if (isPaused) return say(`prompt.${moment.time > 0 ? "paused" : "ready"}.${this.#input}`);
    if (!("gliders" in moment) || status.own === null) return "";
    const doing = moment.gliders[status.own].status;
    if (doing === "landed" || doing === "crashed") return say(`prompt.${doing}`);
    if (doing === "flying" || doing === "running") return "";
    if (status.queue) return say("prompt.queue", { ahead: status.queue });
    return say(
      doing === "standing" && status.queue === 0
        ? `prompt.launch.${this.#input}`
        : "prompt.walking",
    );
  }

  /**
   * @param {string} text
   * @param {boolean} isProblem
   */
  #notify(text, isProblem) {
    const notice = find("notice");
    // An open dialog covers all that is not inside it.
    (document.querySelector("dialog[open]") ?? document.body).append(notice);
    notice.classList.toggle("problem", isProblem);
    setText(notice, text);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => setText(notice, ""), NOTICE_TIME);
  }
}

/** @param {NonNullable<Game["status"]["zone"]>} zone */
function describe({ members, leader, leads, is_cut_off: isCutOff }) {
  if (isCutOff) return say("zone.cut_off");
  if (leads) return say("zone.leading", { members });
  return leader === null ? say("zone.joining") : say("zone.following", { members, leader });
}
