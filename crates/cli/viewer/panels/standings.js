// The running order, with gaps, laps and tyres. A row chooses its car.

import { find, make, setAttribute, setText } from "#viewer/dom.js";
import { gap } from "#viewer/figures.js";
import { nameOf, say } from "#viewer/words.js";

/** @import { Player } from "#viewer/player.js" */
/** @import { Car, Moment } from "#viewer/stream/recording.js" */

/** A change of place is marked for this long, in seconds of the race. */
const TREND_SECONDS = 4;
/** Figures that change faster than this, in seconds of the wall clock, cannot be read. */
const READING_SECONDS = 0.2;

export class Standings {
  #player;
  #list = find("order");
  /** @type {Row[]} */
  #rows = [];
  #waited = Infinity;
  #chosen = -1;
  #chosenPlace = -1;

  /** @param {Player} player */
  constructor(player) {
    this.#player = player;
  }

  /**
   * @param {Moment} moment
   * @param {number} seconds
   */
  draw({ ranked, time }, seconds) {
    const { recording, chosen, playing } = this.#player;
    this.#waited += seconds;
    if (playing && chosen === this.#chosen && this.#waited < READING_SECONDS) return;
    [this.#waited, this.#chosen] = [0, chosen];

    while (this.#rows.length > ranked.length) this.#rows.pop()?.item.remove();
    while (this.#rows.length < ranked.length) this.#rows.push(new Row(this.#list, this.#player));
    const earlier = recording.frameAt(time - TREND_SECONDS);
    const chosenPlace = ranked.findIndex(({ index }) => index === chosen);
    ranked.forEach((car, place) => {
      const trend = Math.sign(recording.read("position", car.index, earlier) - car.position);
      this.#rows[place].show(car, trend, place === chosenPlace);
      setAttribute(
        this.#rows[place].button,
        "tabindex",
        place === Math.max(chosenPlace, 0) ? 0 : -1,
      );
    });
    if (chosenPlace !== this.#chosenPlace && chosenPlace >= 0)
      this.#reveal(this.#rows[chosenPlace]);
    this.#chosenPlace = chosenPlace;
  }

  /** @param {Row} row */
  #reveal({ item, button }) {
    if (this.#list.contains(document.activeElement)) button.focus({ preventScroll: true });
    // Someone who is scrolling through the list keeps their place.
    if (!this.#list.matches(":hover")) item.scrollIntoView({ block: "nearest" });
  }
}

/** One place in the order, whoever holds it. */
class Row {
  #vehicle = 0;
  #position = make("span", "position");
  #swatch = make("i", "swatch");
  #name = make("span", "name");
  #trend = make("i", "trend");
  #gap = make("span", "gap");
  #laps = make("span", "laps");
  #tyres = make("span", "tyres");
  button = make(
    "button",
    "row",
    this.#position,
    this.#swatch,
    this.#name,
    this.#trend,
    this.#gap,
    this.#laps,
    this.#tyres,
  );
  item = make("li", "", this.button);

  /**
   * @param {HTMLElement} list
   * @param {Player} player
   */
  constructor(list, player) {
    this.button.addEventListener("click", () => player.choose(this.#vehicle));
    list.append(this.item);
  }

  /**
   * @param {Car} car
   * @param {number} trend 1 if it has just gained a place, and -1 if it has lost one.
   * @param {boolean} isChosen
   */
  show(car, trend, isChosen) {
    this.#vehicle = car.index;
    this.#swatch.style.background = car.vehicle.colour;
    setText(this.#position, String(car.position));
    setText(this.#name, nameOf(car.vehicle));
    setText(this.#gap, gapOf(car));
    setText(this.#laps, String(car.lap));
    setText(this.#tyres, say(`tyres.${car.tyres}.letter`));
    setAttribute(this.#tyres, "title", say(`tyres.${car.tyres}`));
    setAttribute(this.#tyres, "data-tyres", car.tyres);
    setAttribute(this.#trend, "data-trend", trend);
    setAttribute(this.button, "data-status", car.status);
    setAttribute(this.button, "aria-pressed", isChosen);
  }
}

/** @param {Car} car */
function gapOf(car) {
  if (car.status === "in_pits" || car.status === "retired") return say(`status.${car.status}`);
  if (car.position === 1) return say(car.status === "finished" ? "gap.winner" : "gap.leader");
  return car.gap > 0 || car.lapsDown > 0 ? gap(car.gap, car.lapsDown, 1) : "";
}
