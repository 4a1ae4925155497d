// The buttons and the keys. Each command is written once, and both ways lead to it.

import { find, make, marked, setAttribute, setLabel } from "#viewer/dom.js";
import { markedEvents } from "#viewer/panels/events.js";
import { RATES } from "#viewer/player.js";
import { say } from "#viewer/words.js";

/** @import { Player } from "#viewer/player.js" */

/**
 * @typedef {object} Command
 * @property {string} [key] As `KeyboardEvent.key` gives it, letters in lower case.
 * @property {(player: Player) => void} run
 * @property {(player: Player) => boolean} [isOn]
 * @property {boolean} [needsButton] Whether it exists only in the worlds whose page has its button.
 */

const SKIP_SECONDS = 5;
const STEP_SECONDS = 0.1;

/** @type {(key: string, view: string) => Command} */
const viewCommand = (key, view) => ({
  key,
  run: (p) => p.set({ view }),
  isOn: (p) => p.view === view,
  needsButton: true,
});
/** @type {(key: string, name: string) => Command} */
const overlayCommand = (key, name) => ({
  key,
  run: (p) => p.toggleOverlay(name),
  isOn: (p) => p.overlays[name],
  needsButton: true,
});
/** @type {(panel: string) => Command} */
const panelCommand = (panel) => ({ run: (p) => p.set({ panel }), isOn: (p) => p.panel === panel });
/** @type {(key: string, id: string) => Command} */
const dialogCommand = (key, id) => ({ key, run: () => find(id, HTMLDialogElement).showModal() });

/** @type {Record<string, Command>} */
const COMMANDS = {
  play: { key: " ", run: (p) => p.togglePlay() },
  back: { key: "ArrowLeft", run: (p) => p.seek(p.time - SKIP_SECONDS) },
  forward: { key: "ArrowRight", run: (p) => p.seek(p.time + SKIP_SECONDS) },
  step_back: { key: ",", run: (p) => p.seek(p.time - STEP_SECONDS) },
  step_forward: { key: ".", run: (p) => p.seek(p.time + STEP_SECONDS) },
  beginning: { key: "Home", run: (p) => p.seek(0) },
  end: { key: "End", run: (p) => p.seek(Infinity) },
  previous_event: { key: "j", run: (p) => p.skip(markedEvents(p.recording), -1) },
  next_event: { key: "k", run: (p) => p.skip(markedEvents(p.recording), 1) },
  slower: { key: "s", run: (p) => p.changeRate(-1) },
  faster: { key: "d", run: (p) => p.changeRate(1) },
  choose_previous: { key: "ArrowUp", run: (p) => p.chooseByPlace(-1) },
  choose_next: { key: "ArrowDown", run: (p) => p.chooseByPlace(1) },
  follow: viewCommand("f", "follow"),
  chase: viewCommand("c", "chase"),
  orbit: viewCommand("o", "orbit"),
  track: viewCommand("t", "track"),
  line: overlayCommand("l", "line"),
  lattice: overlayCommand("g", "lattice"),
  plans: overlayCommand("w", "plans"),
  beliefs: overlayCommand("b", "beliefs"),
  lift: overlayCommand("l", "lift"),
  tracks: overlayCommand("w", "tracks"),
  names: overlayCommand("n", "names"),
  chart: { key: "p", run: (p) => p.togglePanel("chart"), isOn: (p) => p.panel === "chart" },
  standings: panelCommand("standings"),
  driver: panelCommand("driver"),
  practice: panelCommand("practice"),
  results: dialogCommand("r", "results"),
  help: dialogCommand("?", "help"),
};

/** @type {Record<string, string | undefined>} */
const KEY_SIGNS = { " ": "␣", ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓" };

export class Controls {
  #player;
  #buttons = marked("command");
  #commands = Object.entries(COMMANDS).filter(
    ([name, { needsButton }]) => !needsButton || this.#buttons.some(([, has]) => has === name),
  );
  #rate = find("rate", HTMLSelectElement);

  /** @param {Player} player */
  constructor(player) {
    this.#player = player;
    for (const [button, name] of this.#buttons)
      button.addEventListener("click", () => COMMANDS[name].run(player));
    // A button that is clicked does not take the focus, so that the space bar still plays.
    addEventListener("mousedown", (event) => {
      if (event.target instanceof Element && event.target.closest("button")) event.preventDefault();
    });
    this.#rate.append(...RATES.map((rate) => new Option(`${rate}×`, String(rate))));
    this.#rate.addEventListener("change", () => player.set({ rate: Number(this.#rate.value) }));
    addEventListener("keydown", (event) => this.#onKey(event));
    listKeys(this.#commands);
  }

  draw() {
    const player = this.#player;
    for (const [button, name] of this.#buttons) {
      const { isOn } = COMMANDS[name];
      if (isOn) setAttribute(button, "aria-pressed", isOn(player));
    }
    setLabel(find("play"), say(player.playing ? "pause" : "play"));
    setAttribute(document.body, "data-playing", player.playing);
    setAttribute(document.body, "data-panel", player.panel);
    if (Number(this.#rate.value) !== player.rate) this.#rate.value = String(player.rate);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]"))
      return;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    // A control that has been tabbed to keeps the keys that work it.
    const { target } = event;
    if (target === this.#rate && (key === " " || key.length > 1)) return;
    if (key === " " && target instanceof HTMLButtonElement) return;
    const [, command] = this.#commands.find(([, candidate]) => candidate.key === key) ?? [];
    if (!command) return;
    event.preventDefault();
    command.run(this.#player);
  }
}

/** @param {[string, Command][]} commands */
function listKeys(commands) {
  const keys = commands.flatMap(([name, { key }]) => (key ? [[name, key]] : []));
  for (const [name, key] of [...keys, ["zoom", "+ −"]]) {
    const sign = KEY_SIGNS[key] ?? (key.length === 1 ? key.toUpperCase() : key);
    find("keys").append(
      make(
        "div",
        "",
        make("dt", "", make("kbd", "", sign)),
        make("dd", "", say(`command.${name}`)),
      ),
    );
  }
}
