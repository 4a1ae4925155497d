// Gamepads in the standard mapping.

/** @import { Grip } from "#viewer/live/input/hands.js" */

const Button = { ACTION: 0, BRAKE: 6, THROTTLE: 7 };
/** @type {Record<number, string>} The buttons that give a command. */
const COMMANDS = { 1: "stop", 2: "put_back", 3: "camera", 8: "restart", 9: "pause" };
/** A stick that is let go rests within this of its middle. */
const DEAD_ZONE = 0.12;

export class Gamepads {
  /** @type {(command: string) => void} */
  onCommand = () => {};
  /** @type {string[]} */
  #pressed = [];

  /** @returns {Grip} */
  read() {
    // Some browsers have no gamepads for a page that came over plain HTTP from another computer.
    const pads = (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
    /** @param {number} index */
    const button = (index) => Math.max(0, ...pads.map((pad) => pad.buttons[index]?.value ?? 0));
    /** @param {number} index */
    const axis = (index) => pads.map((pad) => shaped(pad.axes[index] ?? 0)).find(Boolean) ?? 0;

    const pressed = Object.entries(COMMANDS).filter(([index]) => button(Number(index)) > 0.5);
    const commands = pressed.map(([, command]) => command);
    commands.filter((command) => !this.#pressed.includes(command)).forEach(this.onCommand);
    this.#pressed = commands;

    // A glider's bar is on the stick that rolls it; a car's pedals are on the triggers.
    const bar = document.body.dataset.live === "fly" ? axis(1) : 0;
    return {
      steer: -axis(0),
      forward: Math.max(button(Button.THROTTLE), -bar),
      back: Math.max(button(Button.BRAKE), bar),
      action: button(Button.ACTION) > 0.5,
    };
  }
}

/**
 * Finer near the middle.
 * @param {number} value
 */
function shaped(value) {
  const beyond = Math.max(0, Math.abs(value) - DEAD_ZONE) / (1 - DEAD_ZONE);
  return Math.sign(value) * beyond ** 1.5;
}
