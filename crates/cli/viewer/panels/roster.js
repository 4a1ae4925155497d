// The list of everyone taking part, in which a row chooses its vehicle; and who has been chosen.

import { find, make, setAttribute, setText } from "#viewer/dom.js";
import { nameOf, say } from "#viewer/words.js";

/** @import { Player } from "#viewer/player.js" */
/** @import { Subject } from "#viewer/stream/recording.js" */
/** @import { Vehicle } from "#viewer/stream/types.js" */

/** Figures that change faster than this, in seconds of the wall clock, cannot be read. */
const READING_SECONDS = 0.2;

export class Roster {
  #player;
  #columns;
  #list = find("order");
  /** @type {Row[]} */
  #rows = [];
  #waited = Infinity;
  #chosen = -1;
  #chosenPlace = -1;

  /**
   * @param {Player} player
   * @param {string[]} columns The class of each cell after the name.
   */
  constructor(player, columns) {
    this.#player = player;
    this.#columns = columns;
  }

  /**
   * @template {Subject & { status: string }} Kind
   * @param {Kind[]} subjects In order.
   * @param {number} seconds Since it was last drawn.
   * @param {(subject: Kind, cells: HTMLElement[]) => void} fill
   */
  draw(subjects, seconds, fill) {
    const { chosen, playing } = this.#player;
    this.#waited += seconds;
    if (playing && chosen === this.#chosen && this.#waited < READING_SECONDS) return;
    [this.#waited, this.#chosen] = [0, chosen];

    while (this.#rows.length > subjects.length) this.#rows.pop()?.item.remove();
    while (this.#rows.length < subjects.length)
      this.#rows.push(new Row(this.#list, this.#player, this.#columns));
    const chosenPlace = subjects.findIndex(({ index }) => index === chosen);
    subjects.forEach((subject, place) => {
      const row = this.#rows[place];
      row.show(subject, place === chosenPlace);
      fill(subject, row.cells);
      setAttribute(row.button, "tabindex", place === Math.max(chosenPlace, 0) ? 0 : -1);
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

  /**
   * @param {HTMLElement} list
   * @param {Player} player
   * @param {string[]} columns
   */
  constructor(list, player, columns) {
    this.cells = columns.map((column) => make("span", column));
    this.button = make("button", "row", this.#position, this.#swatch, this.#name, ...this.cells);
    this.item = make("li", "", this.button);
    this.button.addEventListener("click", () => player.choose(this.#vehicle));
    list.append(this.item);
  }

  /**
   * @param {Subject & { status: string }} subject
   * @param {boolean} isChosen
   */
  show({ index, vehicle, position, status }, isChosen) {
    this.#vehicle = index;
    this.#swatch.style.background = vehicle.colour;
    setText(this.#position, position ? String(position) : "");
    setText(this.#name, nameOf(vehicle));
    setAttribute(this.button, "data-status", status);
    setAttribute(this.button, "aria-pressed", isChosen);
  }
}

/**
 * Fills in the head of the chosen vehicle's panel.
 * @param {Vehicle} vehicle
 * @param {string} badge
 */
export function introduce(vehicle, badge) {
  const { role, colour, skill } = vehicle;
  const facts = [
    say(vehicle.class ? `class.${vehicle.class}` : `role.${role}`),
    skill === null ? "" : say("skill", { skill: skill.toFixed(2) }),
  ];
  find("driver").style.setProperty("--car", colour);
  setText(find("driver-position"), badge);
  setText(find("driver-name"), nameOf(vehicle));
  setText(find("driver-role"), facts.filter(Boolean).join(" · "));
}
