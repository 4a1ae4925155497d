// The person's own instruments: position, lap and gaps, or variometer and altitude.

import { find, make, setText } from "#viewer/dom.js";
import { kmh } from "#viewer/figures.js";
import { clamp } from "#viewer/maths.js";
import { signed } from "#viewer/sky/climb.js";
import { say } from "#viewer/words.js";

/** @import { Game } from "#viewer/live/game.js" */
/** @import { Player } from "#viewer/player.js" */
/** @import { Car, Moment as Race } from "#viewer/race/state.js" */
/** @import { Glider, Moment as Sky } from "#viewer/sky/state.js" */

/** @typedef {[name: string, value: string, after?: string]} Reading */

/** The rate of climb, in m/s, that fills the variometer's bar. */
const FULL_CLIMB = 4;

export class Hud {
  #game;
  #player;
  /** @type {Map<string, HTMLElement[]>} */
  #dials = new Map();

  /**
   * @param {Game} game
   * @param {Player} player
   */
  constructor(game, player) {
    this.#game = game;
    this.#player = player;
  }

  /** @param {Race | Sky} moment */
  draw(moment) {
    const { own } = this.#game.status;
    find("hud").hidden = own === null;
    find("home").hidden = own === null || own === this.#player.chosen;
    if (own === null) return;
    const readings = "cars" in moment ? this.#ofCar(moment, own) : ofGlider(moment.gliders[own]);
    for (const [name, value, after = ""] of readings) {
      const [label, figure, unit] = this.#dials.get(name) ?? this.#addDial(name);
      setText(label, say(`hud.${name}`));
      setText(figure, value);
      setText(unit, after);
    }
  }

  /** @param {string} name */
  #addDial(name) {
    const parts = [make("dt", "legend"), make("b", ""), make("small", "")];
    const dial = make("div", "", parts[0], make("dd", "", parts[1], parts[2]));
    dial.id = `hud-${name}`;
    find("hud").append(dial);
    this.#dials.set(name, parts);
    return parts;
  }

  /**
   * @param {Race} moment
   * @param {number} own
   * @returns {Reading[]}
   */
  #ofCar({ cars, ranked }, own) {
    const { laps, course } = this.#player.recording.header;
    const car = cars[own];
    const place = ranked.indexOf(car);
    const total = course.ribbons[0].closed ? laps : 1;
    const isModel = car.vehicle.length < 1;
    return [
      ["position", String(car.position || "–"), `/${ranked.length}`],
      ["lap", String(Math.min(car.lap + 1, total || Infinity)), total ? `/${total}` : ""],
      ["ahead", between(ranked[place - 1], car)],
      ["behind", between(car, ranked[place + 1])],
      isModel
        ? ["speed", Math.abs(car.speed).toFixed(1), say("unit.mps")]
        : ["speed", kmh(car.speed), say("unit.kmh")],
    ];
  }
}

/**
 * @param {Car | undefined} ahead
 * @param {Car | undefined} behind
 */
function between(ahead, behind) {
  if (!ahead || !behind || behind.gap === 0) return "–";
  return Math.max(behind.gap - ahead.gap, 0).toFixed(1);
}

/**
 * @param {Glider} glider
 * @returns {Reading[]}
 */
function ofGlider({ climb, altitude, clearance, airspeed }) {
  find("hud").style.setProperty("--climb", clamp(climb / FULL_CLIMB, -1, 1).toFixed(2));
  return [
    ["vario", signed(climb), say("unit.mps")],
    ["altitude", String(Math.round(altitude)), say("hud.metres")],
    ["height", String(Math.max(0, Math.round(clearance))), say("hud.metres")],
    ["airspeed", kmh(airspeed), say("unit.kmh")],
  ];
}
