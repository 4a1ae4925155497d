// The state of the race as a whole: lap, flag, weather and start lights.

import { find, make, setAttribute, setText } from "#viewer/dom.js";
import { length } from "#viewer/figures.js";
import { keepWorded, say } from "#viewer/words.js";

/** @import { Player } from "#viewer/player.js" */
/** @import { Moment } from "#viewer/race/state.js" */

/** How long the green flag stays on show. */
const FLAG_SECONDS = 4;
/** How long the lights stay on show once they are out. */
const GREEN_SECONDS = 1.5;

export class Status {
  #player;
  #lamps;

  /** @param {Player} player */
  constructor(player) {
    const { course, lights } = player.recording.header;
    const { closed, spacing, samples } = course.ribbons[0];
    const cars = player.recording.orderAt(0).length;
    const metres = spacing * (samples.x.count - Number(!closed));
    this.#player = player;
    this.#lamps = Array.from({ length: lights }, () => make("i", ""));
    find("lights").append(...this.#lamps);
    const facts = cars === 1 ? "facts.car" : "facts.cars";
    keepWorded(() => setText(find("facts"), say(facts, { length: length(metres), cars })));
  }

  /** @param {Moment} moment */
  draw(moment) {
    setText(find("lap"), this.#progress(moment));
    this.#drawLights(moment);
    const weather = find("weather");
    weather.hidden = moment.wetness === 0;
    setText(weather, say("weather", { percent: Math.round(100 * moment.wetness) }));

    const banner = this.#banner(moment);
    setAttribute(find("flag"), "data-flag", banner);
    setText(find("flag"), banner && say(`flag.${banner}`));
  }

  /** @param {Moment} moment */
  #progress({ phase, ranked }) {
    const { laps, course } = this.#player.recording.header;
    if (phase !== "racing") return say(`phase.${phase}`);
    if (!course.ribbons[0].closed) return say("phase.stage");
    const lap = (ranked[0]?.lap ?? 0) + 1;
    return laps > 0
      ? say("phase.lap_of", { lap: Math.min(lap, laps), laps })
      : say("phase.lap", { lap });
  }

  /** @param {Moment} moment */
  #banner({ flag, phase, cars, time }) {
    if (flag === "yellow" && cars.some(({ duty }) => duty === "safety_car")) return "safety_car";
    if (flag !== "green") return flag;
    if (phase === "formation") return phase;
    const recent = this.#player.recording.eventsBetween(time - FLAG_SECONDS, time);
    return recent.some(({ kind }) => kind === "green") ? flag : "";
  }

  /** @param {Moment} moment */
  #drawLights({ lights, phase, time }) {
    const { recording } = this.#player;
    const justOut =
      lights === 0 && recording.conditionsAt(recording.frameAt(time - GREEN_SECONDS)).lights > 0;
    find("lights").hidden = !(lights > 0 || justOut || phase === "grid");
    this.#lamps.forEach((lamp, i) =>
      setAttribute(lamp, "class", justOut ? "go" : i < lights ? "lit" : ""),
    );
  }
}
