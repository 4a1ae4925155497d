// A race of cars at one time.

/** @import { Recording } from "#viewer/stream/recording.js" */

/** @typedef {ReturnType<typeof carAt>} Car */
/** @typedef {ReturnType<typeof raceAt>} Moment */

/**
 * @param {Recording} recording
 * @param {number} time
 */
export function raceAt(recording, time) {
  const frame = recording.frameAt(time);
  const cars = recording.vehicles.map((_, index) => carAt(recording, index, time));
  const ranked = recording.orderAt(time).map((index) => cars[index]);
  return { time, frame, cars, ranked, ...recording.conditionsAt(frame) };
}

/**
 * @param {Recording} recording
 * @param {number} index
 * @param {number} time
 */
function carAt(recording, index, time) {
  const { subject, held, coming, eased, word } = recording.sample(index, time);
  // Distance jumps at the start line and at a fork, where it must not be eased.
  const jumps = Math.abs(coming("distance") - held("distance")) > 4 * subject.vehicle.length;
  return {
    ...subject,
    speed: eased("speed"),
    steer: eased("steer"),
    throttle: eased("throttle"),
    brake: eased("brake"),
    pitch: eased("pitch"),
    roll: eased("roll"),
    clearance: eased("clearance"),
    signals: held("signals"),
    ribbon: held("ribbon"),
    distance: jumps ? held("distance") : eased("distance"),
    lap: held("lap"),
    gap: held("gap"),
    lapsDown: held("laps_down"),
    lastLap: held("last_lap"),
    bestLap: held("best_lap"),
    /** The index of the vehicle that it is racing, or -1. */
    rival: held("rival") - 1,
    status: word("status"),
    tyres: word("tyres"),
    duty: word("duty"),
    activity: word("activity"),
    limit: word("limit"),
  };
}
