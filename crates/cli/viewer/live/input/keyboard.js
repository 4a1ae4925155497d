// The arrow keys or WASD, by their places, so that any layout works.

import { clamp } from "#viewer/maths.js";

/** @import { Grip } from "#viewer/live/input/hands.js" */

/** @type {Record<string, string | undefined>} */
const KEYS = {
  ArrowUp: "forward",
  KeyW: "forward",
  ArrowDown: "back",
  KeyS: "back",
  ArrowLeft: "left",
  KeyA: "left",
  ArrowRight: "right",
  KeyD: "right",
  Space: "action",
};

/** How fast the steering moves out and back, in full locks a second. A tap gives a little. */
const [TURNING, CENTRING] = [4, 8];

export class Keyboard {
  /** @type {Set<string>} */
  #down = new Set();
  #steer = 0;

  /** @param {() => void} onChange */
  constructor(onChange) {
    addEventListener("keydown", (event) => {
      if (!KEYS[event.code] || !isForTheGame(event)) return;
      // A button that has been tabbed to keeps the key that works it.
      if (event.code === "Space" && event.target instanceof HTMLButtonElement) return;
      event.preventDefault();
      this.#down.add(event.code);
      onChange();
    });
    addEventListener("keyup", ({ code }) => this.#down.delete(code));
    addEventListener("blur", () => this.#down.clear());
  }

  /**
   * @param {number} seconds Since it was last read.
   * @returns {Grip}
   */
  read(seconds) {
    /** @param {string} control */
    const held = (control) => Number([...this.#down].some((code) => KEYS[code] === control));
    const wanted = held("left") - held("right");
    const most = seconds * (wanted && wanted * this.#steer >= 0 ? TURNING : CENTRING);
    this.#steer += clamp(wanted - this.#steer, -most, most);
    const [forward, back] = [held("forward"), held("back")];
    return { steer: this.#steer, forward, back, action: held("action") > 0 };
  }
}

/** @param {KeyboardEvent} event */
export function isForTheGame({ ctrlKey, metaKey, altKey, target }) {
  const isTyped = target instanceof HTMLInputElement || target instanceof HTMLSelectElement;
  return !(ctrlKey || metaKey || altKey || isTyped || document.querySelector("dialog[open]"));
}
