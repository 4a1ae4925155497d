// Which events are shown where, and in what words.

import { lapTime } from "#viewer/figures.js";
import { nameOf, say } from "#viewer/words.js";

/** @import { Recording } from "#viewer/stream/recording.js" */
/** @import { Happening } from "#viewer/stream/types.js" */

/** @typedef {"pass" | "incident" | "stop" | "flag"} Lane */

/** @type {Record<string, Lane | undefined>} Where each kind of event is on the timeline. */
export const LANE_OF = {
  pass: "pass",
  contact: "incident",
  impact: "incident",
  departure: "incident",
  wrong_way: "incident",
  reset: "incident",
  retirement: "incident",
  pit_stop: "stop",
  turnpoint: "pass",
  goal: "pass",
  launch: "stop",
  landing: "stop",
  crash: "incident",
  yellow: "flag",
  green: "flag",
  chequered: "flag",
};

/** @param {Recording} recording */
export function markedEvents(recording) {
  return recording.events.filter(({ kind }) => LANE_OF[kind]);
}

/** @type {(event: Happening, vehicle: number) => boolean} */
export const involves = (event, vehicle) => event.vehicle === vehicle || event.other === vehicle;

/**
 * @param {Recording} recording
 * @param {Happening} event
 */
export function describe({ vehicles }, { kind, vehicle, other, value = 0 }) {
  const [name, rival] = [vehicle, other].map((index) =>
    index === undefined ? "" : nameOf(vehicles[index]),
  );
  return say(`event.${kind}`, { name, rival, value, time: lapTime(value) });
}
