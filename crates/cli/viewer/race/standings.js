// The running order, with gaps, laps and tyres.

import { setAttribute, setText } from "#viewer/dom.js";
import { gap } from "#viewer/figures.js";
import { Roster } from "#viewer/panels/roster.js";
import { say } from "#viewer/words.js";

/** @import { Player } from "#viewer/player.js" */
/** @import { Car, Moment } from "#viewer/race/state.js" */

/** A change of place is marked for this long, in seconds of the race. */
const TREND_SECONDS = 4;

export class Standings {
  #recording;
  #roster;

  /** @param {Player} player */
  constructor(player) {
    this.#recording = player.recording;
    this.#roster = new Roster(player, ["trend", "figure gap", "figure", "tyres"]);
  }

  /**
   * @param {Moment} moment
   * @param {number} seconds
   */
  draw({ ranked, time }, seconds) {
    const earlier = this.#recording.frameAt(time - TREND_SECONDS);
    // Gaps are taken at timing points, so that of a car that has just been passed is out of date.
    let least = 0;
    this.#roster.draw(ranked, seconds, (car, [trend, behind, laps, tyres]) => {
      const gained = this.#recording.read("position", car.index, earlier) - car.position;
      setAttribute(trend, "data-trend", Math.sign(gained));
      if (car.status === "running") least = Math.max(least, car.gap);
      setText(
        behind,
        gapOf(car.status === "running" && car.gap > 0 ? { ...car, gap: least } : car),
      );
      setText(laps, String(car.lap));
      setText(tyres, say(`tyres.${car.tyres}.letter`));
      setAttribute(tyres, "title", say(`tyres.${car.tyres}`));
      setAttribute(tyres, "data-tyres", car.tyres);
    });
  }
}

/** @param {Car} car */
function gapOf(car) {
  if (car.status === "in_pits" || car.status === "retired") return say(`status.${car.status}`);
  if (car.position === 1) return say(car.status === "finished" ? "gap.winner" : "gap.leader");
  return car.gap > 0 || car.lapsDown > 0 ? gap(car.gap, car.lapsDown, 1) : "";
}
