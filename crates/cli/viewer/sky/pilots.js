// The heading, and the list of pilots with each one's mode, altitude and climb.

import { find, setText } from "#viewer/dom.js";
import { modulo } from "#viewer/maths.js";
import { Roster } from "#viewer/panels/roster.js";
import { colourOfClimb, fillClimbKey, signed } from "#viewer/sky/climb.js";
import { colourOfMode } from "#viewer/sky/modes.js";
import { keepWorded, say } from "#viewer/words.js";

/** @import { Player } from "#viewer/player.js" */
/** @import { Moment } from "#viewer/sky/state.js" */

export class Pilots {
  #roster;

  /** @param {Player} player */
  constructor(player) {
    const { wind, day } = player.recording.header.site;
    const speed = Number(Math.hypot(...wind).toFixed(1));
    const from = modulo(Math.round((Math.atan2(-wind[0], -wind[1]) * 180) / Math.PI), 360);
    const facts = () => [say(`day.${day}`), say(speed > 0 ? "wind" : "wind.calm", { speed, from })];
    keepWorded(() => setText(find("facts"), facts().join(" · ")));
    fillClimbKey();
    this.#roster = new Roster(player, ["mode", "figure", "figure"]);
  }

  /**
   * @param {Moment} moment
   * @param {number} seconds
   */
  draw({ gliders }, seconds) {
    const count = gliders.filter(({ status }) => status === "flying").length;
    setText(find("lap"), say("flying", { count }));
    const present = gliders.filter(({ status }) => status !== "absent");
    this.#roster.draw(present, seconds, (glider, [mode, altitude, climb]) => {
      const isFlying = glider.status === "flying";
      setText(mode, say(isFlying ? `mode.${glider.mode}` : `status.${glider.status}`));
      setText(altitude, isFlying ? String(Math.round(glider.altitude)) : "");
      setText(climb, isFlying ? signed(glider.climb) : "");
      mode.style.color = colourOfMode(isFlying ? glider.mode : "");
      climb.style.color = colourOfClimb(glider.climb);
    });
  }
}
