// What stands beside a table: the start and stop buttons, the garage and the layout editor.

import { find, make, setLabel, setText } from "#viewer/dom.js";
import { LayoutEditor } from "#viewer/live/editor/layout.js";
import { say } from "#viewer/words.js";

/** @import { Game, TableCar } from "#viewer/live/game.js" */
/** @import { Player } from "#viewer/player.js" */

const IN_GARAGE = "sparring-in-garage";
const ROLES = ["opponent", "player", "safety_car"];
const LEVELS = ["easy", "medium", "fast", "max"];

export class Pitwall {
  #game;
  #bays;

  /**
   * @param {Game} game
   * @param {Player} player
   */
  constructor(game, { recording }) {
    this.#game = game;
    this.#bays = recording.vehicles.map(({ colour }, car) => new Bay(game, car, colour));
    find("garage-cars").append(...this.#bays.map((bay) => bay.item));
    find("open-garage").addEventListener("click", () =>
      find("garage", HTMLDialogElement).showModal(),
    );
    // A change in the garage makes a new stream, and so a new page.
    const garage = find("garage", HTMLDialogElement);
    if (sessionStorage.getItem(IN_GARAGE)) garage.showModal();
    addEventListener("pagehide", () => sessionStorage.setItem(IN_GARAGE, garage.open ? "yes" : ""));
    // Another page may start the cars, and this one's stop button must then be in reach too.
    game.watch(() => {
      if (game.status.run !== "running") return;
      for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    });
    new LayoutEditor(game);
    // It must act as the finger comes down, even while another finger holds a pedal.
    find("stop").addEventListener("pointerdown", () => game.link.order("stop"));
  }

  draw() {
    const { run, own, cars = [] } = this.#game.status;
    const isRunning = run === "running" || run === "stopping";
    setText(find("go"), say(run === "over" ? "live.again" : "table.go"));
    // While cars drive, nothing may open over the stop button.
    for (const id of ["go", "restart", "open-garage", "open-layout", "open-settings"])
      find(id, HTMLButtonElement).disabled = isRunning;
    find("yellow", HTMLButtonElement).disabled = run !== "running";
    find("pads").hidden = own === null;
    cars.forEach((car, index) => this.#bays[index]?.show(car));
  }
}

/** One car in the garage. */
class Bay {
  #name = make("span", "name");
  #place = make("small", "");
  #battery = Object.assign(make("meter", ""), { low: 0.2, optimum: 1 });
  #charge = make("small", "");
  #role = make("select", "", ...ROLES.map((role) => new Option(role, role)));
  #level = make("select", "", ...LEVELS.map((level) => new Option(level, level)));
  #sound = Object.assign(make("input", ""), { type: "checkbox" });
  #forward = make("button", "icon", "↑");
  #shown = "";

  /**
   * @param {Game} game
   * @param {number} car
   * @param {string} colour
   */
  constructor({ link }, car, colour) {
    const swatch = make("i", "swatch");
    swatch.style.background = colour;
    const header = make("header", "", swatch, this.#name, this.#place, this.#battery, this.#charge);
    const sound = make("label", "", this.#sound, "♪");
    this.item = make("li", "", header, this.#role, this.#level, sound, this.#forward);
    this.item.addEventListener("change", () => {
      const [role, level] = [this.#role.value, this.#level.value];
      link.order("tune", { car, role, level, sound: this.#sound.checked });
    });
    this.#forward.disabled = car === 0;
    this.#forward.addEventListener("click", () => link.order("promote", { car }));
  }

  /** @param {TableCar} car */
  show({ name, role, level, sound, charge, place }) {
    setText(this.#name, name);
    setText(this.#place, place ? say("table.place", { piece: place[0], percent: place[1] }) : "");
    setText(this.#charge, charge === null ? "–" : `${Math.round(100 * charge)} %`);
    this.#battery.value = charge ?? 0;
    // A list that is open must not be set while the person chooses from it.
    const choices = JSON.stringify([role, level, sound, document.documentElement.lang]);
    if (choices === this.#shown) return;
    this.#shown = choices;
    for (const option of [...this.#role.options, ...this.#level.options])
      setText(option, say(`table.${option.value}`));
    [this.#role.value, this.#level.value, this.#sound.checked] = [role, level, sound];
    this.#level.disabled = role !== "opponent";
    setLabel(this.#sound, say("live.sound"));
    setLabel(this.#role, say("table.role"));
    setLabel(this.#level, say("table.level"));
    setLabel(this.#battery, say("table.battery"));
    setLabel(this.#forward, say("table.promote"));
  }
}
