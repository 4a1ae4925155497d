// Gathers the keyboard, gamepads and the touch pads into one set of controls, and sends it.

import { Gamepads } from "#viewer/live/input/gamepad.js";
import { Keyboard } from "#viewer/live/input/keyboard.js";
import { Touch } from "#viewer/live/input/touch.js";

/** @import { Game } from "#viewer/live/game.js" */

/**
 * @typedef {object} Grip
 * @property {number} steer From -1 (right) to 1 (left).
 * @property {number} forward From 0 to 1: the throttle, or the bar pulled in.
 * @property {number} back From 0 to 1: the brake, or the bar pushed out.
 * @property {boolean} action
 */

/** Milliseconds between looks. */
const INTERVAL = 16;
/** Controls that have not changed are sent again this often, or the program would stop the car. */
const HEARTBEAT = 100;

export class Hands {
  gamepads = new Gamepads();
  #game;
  #devices;
  #looked = performance.now();
  #sent = { text: "", time: 0 };
  #wasIdle = true;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    this.#devices = [new Keyboard(() => this.#look()), new Touch(), this.gamepads];
    addEventListener("visibilitychange", () => document.hidden && game.pause(true));
    setInterval(() => this.#look(), INTERVAL);
    // A browser that cannot keep up puts its frames before its timers.
    const onFrame = () => (this.#look(), requestAnimationFrame(onFrame));
    requestAnimationFrame(onFrame);
  }

  #look() {
    const now = performance.now();
    const grips = this.#devices.map((device) => device.read((now - this.#looked) / 1000));
    this.#looked = now;
    const isAway = document.hidden || document.querySelector("dialog[open]") !== null;
    const grip = strongest(isAway ? [] : grips);
    const isIdle = !(grip.steer || grip.forward || grip.back || grip.action);
    if (this.#wasIdle && !isIdle && this.#game.isPaused) this.#game.pause(false);
    this.#wasIdle = isIdle;

    const text = JSON.stringify(grip);
    const wait = text === this.#sent.text ? HEARTBEAT : 0.75 * INTERVAL;
    // A hidden page counts as silent, and says only enough to keep its connection.
    if (now - this.#sent.time < wait || (document.hidden && now - this.#sent.time < 1e4)) return;
    this.#sent = { text, time: now };
    this.#game.link.send({ type: "hands", ...grip });
  }
}

/**
 * @param {Grip[]} grips
 * @returns {Grip}
 */
function strongest(grips) {
  /** @param {"steer" | "forward" | "back"} axis */
  const most = (axis) => {
    const value = grips.reduce((a, b) => (Math.abs(b[axis]) > Math.abs(a) ? b[axis] : a), 0);
    return Math.round(100 * value) / 100;
  };
  const action = grips.some((grip) => grip.action);
  return { steer: most("steer"), forward: most("forward"), back: most("back"), action };
}
