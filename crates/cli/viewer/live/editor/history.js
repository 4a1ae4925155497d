// Undo and redo, for anything that can be copied.

import { find } from "#viewer/dom.js";

const MOST_STEPS = 200;

/** @template State */
export class History {
  /** @type {State[]} */
  #steps;
  #at = 0;
  #buttons;
  #onChange;

  /**
   * Works the buttons `NAME-undo` and `NAME-redo`, and the usual keys within the dialog `NAME`.
   * @param {string} name
   * @param {State} first
   * @param {(state: State) => void} onChange
   */
  constructor(name, first, onChange) {
    this.#steps = [structuredClone(first)];
    this.#onChange = onChange;
    this.#buttons = ["undo", "redo"].map((it) => find(`${name}-${it}`, HTMLButtonElement));
    this.#buttons.forEach((button, i) =>
      button.addEventListener("click", () => this.#go(2 * i - 1)),
    );
    find(name).addEventListener("keydown", (event) => {
      const isTyped = event.target instanceof HTMLInputElement && event.target.type === "text";
      const isRedo = event.code === "KeyY" || (event.code === "KeyZ" && event.shiftKey);
      if (isTyped || !(event.ctrlKey || event.metaKey) || !(isRedo || event.code === "KeyZ"))
        return;
      event.preventDefault();
      this.#go(isRedo ? 1 : -1);
    });
    this.#show();
  }

  /**
   * Makes a step of all that has changed since the last.
   * @param {State} state
   */
  record(state) {
    if (JSON.stringify(state) === JSON.stringify(this.#steps[this.#at])) return;
    this.#steps = [...this.#steps.slice(0, this.#at + 1), structuredClone(state)].slice(
      -MOST_STEPS,
    );
    this.#at = this.#steps.length - 1;
    this.#show();
  }

  /** @param {number} steps */
  #go(steps) {
    if (!(this.#at + steps in this.#steps)) return;
    this.#at += steps;
    this.#show();
    this.#onChange(structuredClone(this.#steps[this.#at]));
  }

  #show() {
    this.#buttons[0].disabled = this.#at === 0;
    this.#buttons[1].disabled = this.#at === this.#steps.length - 1;
  }
}
