// The buttons and the keys that are not the vehicle's controls.

import { find, marked, setAttribute, setLabel } from "#viewer/dom.js";
import { isForTheGame } from "#viewer/live/input/keyboard.js";
import { say } from "#viewer/words.js";

/** @import { Game } from "#viewer/live/game.js" */
/** @import { Hands } from "#viewer/live/input/hands.js" */
/** @import { Player } from "#viewer/player.js" */

/** @typedef {{ run(): void, isOn?: () => boolean }} Command */

/** @type {Record<string, string | undefined>} By `KeyboardEvent.code`. */
const KEYS = {
  KeyP: "pause",
  Escape: "stop",
  Backspace: "restart",
  KeyR: "put_back",
  KeyC: "camera",
  KeyV: "next",
  KeyN: "names",
  KeyM: "sound",
  KeyL: "line",
  KeyY: "yellow",
  KeyO: "settings",
  KeyH: "help",
};

export class Commands {
  #game;
  #player;
  #buttons = marked("command");
  /** @type {Record<string, Command | undefined>} */
  #commands;

  /**
   * @param {Game} game
   * @param {Player} player
   * @param {Hands} hands
   */
  constructor(game, player, hands) {
    this.#game = game;
    this.#player = player;
    this.#commands = { ...this.#ofThePicture(), ...this.#ofTheGame() };
    /** @param {string} name */
    const run = (name) => this.#commands[name]?.run();
    for (const [button, name] of this.#buttons) button.addEventListener("click", () => run(name));
    hands.gamepads.onCommand = run;
    // A button that is clicked does not take the focus, so that the space bar stays a control.
    addEventListener("mousedown", (event) => {
      if (event.target instanceof Element && event.target.closest("button")) event.preventDefault();
    });
    addEventListener("keydown", (event) => {
      const name = KEYS[event.code];
      const isUrgent = name === "stop" && game.status.kind === "table";
      if (name && !event.repeat && (isUrgent || isForTheGame(event))) run(name);
    });
  }

  draw() {
    for (const [button, name] of this.#buttons) {
      const isOn = this.#commands[name]?.isOn;
      if (isOn) setAttribute(button, "aria-pressed", Boolean(isOn()));
    }
    const { isPaused, canPause } = this.#game;
    find("play").hidden = !canPause;
    setLabel(find("play"), say(isPaused ? "play" : "pause"));
    setAttribute(document.body, "data-playing", !isPaused);
    setAttribute(document.body, "data-panel", this.#player.panel);
  }

  /** @returns {Record<string, Command>} */
  #ofTheGame() {
    const [game, { link }] = [this.#game, this.#game];
    /** @type {(name: string) => Command} */
    const toggle = (name) => ({
      run: () => game.set(`play.${name}`, !game.setting(name)),
      isOn: () => game.setting(name),
    });
    /** @type {(id: string) => Command} */
    const dialog = (id) => ({ run: () => game.open(find(id, HTMLDialogElement)) });
    return {
      pause: { run: () => game.pause(!game.isPaused) },
      restart: { run: () => link.send({ type: "restart" }) },
      put_back: { run: () => link.order("put_back") },
      go: { run: () => link.order("go") },
      stop: { run: () => (game.status.kind === "table" ? link.order("stop") : game.pause(true)) },
      yellow: {
        run: () => link.order("flag", { yellow: !game.status.is_yellow }),
        isOn: () => Boolean(game.status.is_yellow),
      },
      names: toggle("name_tags"),
      sound: toggle("sound"),
      settings: dialog("settings"),
      help: dialog("help"),
    };
  }

  /**
   * Whatever cameras, overlays and panels this world's page has buttons for.
   * @returns {Record<string, Command>}
   */
  #ofThePicture() {
    const player = this.#player;
    /** @param {string} group */
    const within = (group) =>
      this.#buttons.filter(([button]) => button.closest(group)).map(([, name]) => name);
    /** @type {(names: string[], command: (name: string) => Command) => Record<string, Command>} */
    const each = (names, command) => Object.fromEntries(names.map((it) => [it, command(it)]));
    const views = within('[data-label="camera"]');
    const { length } = player.recording.vehicles;
    return {
      ...each(views, (view) => ({
        run: () => player.set({ view }),
        isOn: () => player.view === view,
      })),
      ...each(within('[data-label="overlays"]'), (name) => ({
        run: () => player.toggleOverlay(name),
        isOn: () => player.overlays[name],
      })),
      ...each(within("#tabs"), (panel) => ({
        run: () => player.set({ panel: player.panel === panel ? "none" : panel }),
        isOn: () => player.panel === panel,
      })),
      camera: {
        run: () => player.set({ view: views[(views.indexOf(player.view) + 1) % views.length] }),
      },
      next: { run: () => player.choose(this.#presentAfter(player.chosen, length)) },
      home: { run: () => player.choose(this.#game.status.own ?? 0) },
    };
  }

  /**
   * @param {number} vehicle
   * @param {number} count
   */
  #presentAfter(vehicle, count) {
    const { recording, time } = this.#player;
    const later = Array.from({ length: count }, (_, step) => (vehicle + 1 + step) % count);
    const frame = recording.frameAt(time);
    return later.find((it) => recording.readWord("status", it, frame) !== "absent") ?? vehicle;
  }
}
