// A stick for the left thumb, and pads for the right.

import { find, marked } from "#viewer/dom.js";
import { clamp } from "#viewer/maths.js";

/** @import { Grip } from "#viewer/live/input/hands.js" */

export class Touch {
  #stick = { x: 0, y: 0 };
  /** @type {Record<string, number>} */
  #pads = { forward: 0, back: 0, action: 0 };

  constructor() {
    const [stick, isGlider] = [find("stick"), document.body.dataset.live === "fly"];
    follow(stick, (at) => {
      this.#stick = { x: at?.x ?? 0, y: isGlider ? (at?.y ?? 0) : 0 };
      stick.style.setProperty("--x", String(this.#stick.x));
      stick.style.setProperty("--y", String(this.#stick.y));
    });
    for (const [pad, name] of marked("pad")) {
      follow(pad, (at) => {
        // The higher up a pedal is touched, the further it is pressed.
        this.#pads[name] = at ? clamp(0.9 - 0.6 * at.y, 0.3, 1) : 0;
        pad.style.setProperty("--pressed", String(this.#pads[name]));
      });
    }
  }

  /** @returns {Grip} */
  read() {
    const [{ x, y }, { forward, back, action }] = [this.#stick, this.#pads];
    return {
      steer: -x,
      forward: Math.max(forward, -y),
      back: Math.max(back, y),
      action: action > 0,
    };
  }
}

/**
 * Tells where a finger is on an element, from -1 to 1 each way, and when it has gone.
 * @param {HTMLElement} element
 * @param {(at?: { x: number, y: number }) => void} onChange
 */
function follow(element, onChange) {
  /** @param {PointerEvent} event */
  const report = ({ clientX, clientY }) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    /** @param {number} share The last part of the way gives no more, so that the end is easy to hold. */
    const centred = (share) => clamp(2.6 * (share - 0.5), -1, 1);
    onChange({ x: centred((clientX - x) / width), y: centred((clientY - y) / height) });
  };
  element.addEventListener("pointerdown", (event) => {
    element.setPointerCapture(event.pointerId);
    report(event);
  });
  element.addEventListener("pointermove", (event) => {
    if (element.hasPointerCapture(event.pointerId)) report(event);
  });
  for (const end of ["pointerup", "pointercancel"]) element.addEventListener(end, () => onChange());
  element.addEventListener("contextmenu", (event) => event.preventDefault());
}
