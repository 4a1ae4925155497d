// The final classification of a race.

import { make } from "#viewer/dom.js";
import { gap, lapTime } from "#viewer/figures.js";
import { nameCell } from "#viewer/panels/results.js";
import { say } from "#viewer/words.js";

/** @import { Recording } from "#viewer/stream/recording.js" */
/** @import { Placing } from "#viewer/stream/types.js" */

/** @param {Recording} recording */
export function classification({ results, vehicles }) {
  const rows = /** @type {Placing[]} */ (results?.rows ?? []);
  const fastest = Math.min(...rows.map((row) => row.best_lap ?? Infinity));
  return rows.map((row) => {
    const gained = row.grid - row.position;
    const trend = make("i", "trend");
    trend.dataset.trend = String(Math.sign(gained));
    return make(
      "tr",
      "",
      make("td", "position", String(row.position)),
      nameCell(vehicles[row.vehicle]),
      make("td", "", timeOf(row, rows[0])),
      make("td", row.best_lap === fastest ? "fastest" : "", lapTime(row.best_lap)),
      make("td", "", trend, gained ? ` ${Math.abs(gained)}` : "–"),
      make("td", "wide", String(row.passes)),
      make("td", "wide", String(row.stops)),
    );
  });
}

/**
 * @param {Placing} row
 * @param {Placing} winner
 */
function timeOf({ time, laps, position, running }, winner) {
  if (time === null) return running ? say("results.laps", { laps }) : say("results.unfinished");
  return position === 1 ? lapTime(time) : gap(time - (winner.time ?? 0), winner.laps - laps, 3);
}
