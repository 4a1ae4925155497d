// The state of the race as a whole: title, lap, flag, start lights and the latest events.

import { find, make, setAttribute, setText } from "#viewer/dom.js";
import { length } from "#viewer/figures.js";
import { LANE_OF, describe, involves } from "#viewer/panels/events.js";
import { say } from "#viewer/words.js";

/** @import { Player } from "#viewer/player.js" */
/** @import { Moment } from "#viewer/stream/recording.js" */
/** @import { RaceEvent } from "#viewer/stream/types.js" */

/** How long an event stays on show, in seconds of the race. */
const NEWS_SECONDS = 4;
const MOST_NEWS = 3;
/** How long the lights stay on show once they are out. */
const GREEN_SECONDS = 1.5;

export class Status {
  #player;
  #lamps;
  /** @type {Map<RaceEvent, HTMLElement>} */
  #news = new Map();

  /** @param {Player} player */
  constructor(player) {
    const { title, course, lights } = player.recording.header;
    const { closed, spacing, samples } = course.ribbons[0];
    const cars = player.recording.at(0).ranked.length;
    const metres = spacing * (samples.x.count - Number(!closed));
    this.#player = player;
    this.#lamps = Array.from({ length: lights }, () => make("i", ""));
    find("lights").append(...this.#lamps);
    setText(find("title"), title);
    setText(
      find("facts"),
      say(cars === 1 ? "facts.car" : "facts.cars", { length: length(metres), cars }),
    );
  }

  /** @param {Moment} moment */
  draw(moment) {
    setText(find("lap"), this.#progress(moment));
    this.#drawLights(moment);
    this.#drawNews(moment);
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
    const recent = this.#player.recording.eventsBetween(time - NEWS_SECONDS, time);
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

  /** @param {Moment} moment */
  #drawNews({ time }) {
    const { recording, chosen } = this.#player;
    const recent = recording
      .eventsBetween(time - NEWS_SECONDS, time)
      .filter(({ kind }) => LANE_OF[kind] !== "flag");
    // In a large field the chosen car's news would be pushed out at once.
    const own = recent.filter((event) => involves(event, chosen));
    const shown = [...recent.filter((event) => !own.includes(event)), ...own].slice(-MOST_NEWS);
    for (const [event, item] of this.#news) {
      if (!shown.includes(event) && this.#news.delete(event)) item.remove();
    }
    for (const event of shown.filter((fresh) => !this.#news.has(fresh))) {
      const item = make(
        "li",
        "",
        make("i", `key ${LANE_OF[event.kind] ?? ""}`),
        describe(recording, event),
      );
      this.#news.set(event, item);
      find("news").append(item);
    }
  }
}
