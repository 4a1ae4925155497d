// The words that every page shows. Each world adds a table of its own to them.

import { marked, setLabel } from "#viewer/dom.js";

/** @import { Vehicle } from "#viewer/stream/types.js" */

/** @type {Record<string, string | undefined>} */
export const WORDS = {
  driver: "Driver",
  "driver.span": "Last {seconds} s",
  "role.bot": "Bot",
  skill: "skill {skill}",
  "role.person": "Person",
  safety_car: "Safety car",

  results: "Results",
  "results.again": "Watch again",

  "view.follow": "Follow",
  "view.orbit": "Free",
  "command.orbit": "Free camera, in 3D",
  scene: "The view in 3D",
  "help.scene": "In 3D, drag to go round the vehicle, and hold Shift to move away from it.",
  "error.depth": "This browser gives no WebGL2, so there is no 3D view.",
  "overlay.names": "Names",
  camera: "Camera",
  close: "Close",
  news: "Latest events",
  overlays: "Overlays",
  panels: "Panels",
  pause: "Pause",
  play: "Play",
  rate: "Playback speed",

  "command.play": "Play or pause",
  "command.back": "Back 5 seconds",
  "command.forward": "Forward 5 seconds",
  "command.step_back": "Back a tenth of a second",
  "command.step_forward": "Forward a tenth of a second",
  "command.beginning": "Go to the start",
  "command.end": "Go to the end",
  "command.previous_event": "Previous event",
  "command.next_event": "Next event",
  "command.slower": "Play slower",
  "command.faster": "Play faster",
  "command.follow": "Follow, north up",
  "command.names": "Name tags",
  "command.results": "Results",
  "command.help": "Controls",
  "command.zoom": "Zoom",

  "unit.m": "{value} m",
  "unit.km": "{value} km",
  "unit.kmh": "km/h",
  "error.damaged": "This replay is damaged or incomplete. Get a fresh copy of the file.",
  "error.version":
    "This replay was recorded by another version of Sparring. Open it with that one.",
  "unit.mps": "m/s",
};

/**
 * The words for a key, with each `{name}` filled in. A key that is newer than the table is
 * shown by its last part.
 * @param {string} key
 * @param {Record<string, string | number>} values
 */
export function say(key, values = {}) {
  const words = WORDS[key]?.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
  return words ?? key.slice(key.indexOf(".") + 1).replaceAll("_", " ");
}

/** @param {Vehicle} vehicle */
export function nameOf({ role, name }) {
  return role === "safety_car" ? say("safety_car") : name;
}

/**
 * Calls `write` now, and whenever a live page changes its language.
 * @param {() => void} write
 */
export function keepWorded(write) {
  write();
  addEventListener("words", write);
}

/** Fills in the words that the page asks for. */
export function labelPage() {
  for (const [element, key] of marked("word")) element.textContent = say(key);
  for (const [element, key] of marked("label")) {
    if (element.matches("button, select")) setLabel(element, say(key));
    else element.setAttribute("aria-label", say(key));
  }
}
