// The gliders and the air at one time.

import { lerp } from "#viewer/maths.js";

/** @import { Recording, Shape } from "#viewer/stream/recording.js" */

/** @typedef {ReturnType<typeof gliderAt>} Glider */
/** @typedef {ReturnType<typeof skyAt>} Moment */
/** @typedef {{ x: number, y: number, strength: number, radius: number }} Core A thermal at one height. */

/**
 * @param {Recording} recording
 * @param {number} time
 */
export function skyAt(recording, time) {
  return {
    time,
    frame: recording.frameAt(time),
    gliders: recording.vehicles.map((_, index) => gliderAt(recording, index, time)),
    thermals: drifting(recording, "thermals", time),
    clouds: drifting(recording, "clouds", time),
  };
}

/**
 * @param {Recording} recording
 * @param {number} index
 * @param {number} time
 */
export function gliderAt(recording, index, time) {
  const { subject, held, coming, eased, word } = recording.sample(index, time);
  /** @type {(whose: "belief" | "core") => Core | undefined} */
  const core = (whose) => {
    if (held(`${whose}_radius`) === 0) return undefined;
    const read = coming(`${whose}_radius`) === 0 ? held : eased;
    const [x, y] = [read(`${whose}_x`), read(`${whose}_y`)];
    return { x, y, strength: read(`${whose}_strength`), radius: read(`${whose}_radius`) };
  };
  return {
    ...subject,
    altitude: subject.pose.z + recording.header.origin[2],
    clearance: eased("clearance"),
    airspeed: eased("speed"),
    climb: eased("climb"),
    pitch: eased("pitch"),
    roll: eased("roll"),
    turnpoints: held("turnpoints"),
    status: word("status"),
    mode: word("activity"),
    reason: word("reason"),
    belief: core("belief"),
    /** The true thermal that is nearest to the belief. */
    core: core("core"),
  };
}

/**
 * Thermals or clouds, between the frames that have them. One that comes or goes fades.
 * @param {Recording} recording
 * @param {"thermals" | "clouds"} kind
 * @param {number} time
 * @returns {Shape[]}
 */
function drifting(recording, kind, time) {
  const { share, ...sent } = recording.shapesAt(kind, time);
  const [before, after] = [sent.before, sent.after].map(
    (shapes) => new Map(shapes.map((shape) => [shape.id, shape])),
  );
  return [...new Map([...before, ...after])].map(([id, either]) => {
    const [from, to] = [before, after].map(
      (shapes) => shapes.get(id) ?? { ...either, strength: 0 },
    );
    return Object.fromEntries(
      Object.keys(either).map((key) => [key, lerp(from[key], to[key], share)]),
    );
  });
}
