// Times, speeds and lengths as text.

import { say } from "#viewer/words.js";

/**
 * As `1:07.250`.
 * @param {number} seconds
 * @param {number} decimals
 */
export function clock(seconds, decimals = 0) {
  const rounded = Number(seconds.toFixed(decimals));
  const rest = (rounded % 60).toFixed(decimals).padStart(decimals ? decimals + 3 : 2, "0");
  return `${Math.floor(rounded / 60)}:${rest}`;
}

/** @param {number | null} seconds */
export function lapTime(seconds) {
  return seconds ? clock(seconds, 3) : "–";
}

/**
 * How far a car is behind the leader.
 * @param {number} seconds
 * @param {number} laps
 * @param {number} decimals
 */
export function gap(seconds, laps, decimals) {
  if (laps > 0) return say(laps === 1 ? "gap.lap" : "gap.laps", { laps });
  return `+${seconds < 60 ? seconds.toFixed(decimals) : clock(seconds, decimals)}`;
}

/** @param {number} metresPerSecond */
export function kmh(metresPerSecond) {
  return String(Math.round(Math.abs(metresPerSecond) * 3.6));
}

/** @param {number} metres */
export function length(metres) {
  return metres < 1000
    ? say("unit.m", { value: metres.toFixed(metres < 100 ? 1 : 0) })
    : say("unit.km", { value: (metres / 1000).toFixed(2) });
}
