// Where each car's bot reckons the car to be, beside where it is.

import { find, setText, strokeLine } from "#viewer/dom.js";
import { beside, lerp, wrapAngle } from "#viewer/maths.js";
import { say } from "#viewer/words.js";

/** @import { Player } from "#viewer/player.js" */
/** @import { Moment } from "#viewer/race/state.js" */
/** @import { Recording } from "#viewer/stream/recording.js" */

/**
 * The estimate of one car, or nothing while it is lost.
 * @param {Recording} recording
 * @param {number} index
 * @param {number} time
 */
function estimateOf(recording, index, time) {
  const { subject, held, coming, eased, share } = recording.sample(index, time);
  if (held("belief_radius") === 0) return undefined;
  const read = coming("belief_radius") === 0 ? held : eased;
  const turned = wrapAngle(coming("belief_heading") - held("belief_heading"));
  const { x, y, heading } = subject.pose;
  return {
    x: x + read("belief_x"),
    y: y + read("belief_y"),
    heading: heading + held("belief_heading") + lerp(0, turned, share),
    ahead: read("belief_ahead"),
    doubt: read("belief_radius"),
  };
}

/**
 * An outline of each car at its estimated place, with whiskers as long as the bot's doubt.
 * @param {CanvasRenderingContext2D} context In metres.
 * @param {Recording} recording
 * @param {Moment} moment
 * @param {number} scale Pixels per metre.
 */
export function drawEstimates(context, recording, { cars, time }, scale) {
  for (const { index, vehicle } of cars) {
    const estimate = estimateOf(recording, index, time);
    if (!estimate) continue;
    const [nose, side] = [vehicle.length / 2, vehicle.width / 2];
    /** @type {(...corners: number[][]) => void} */
    const stroke = (...corners) => {
      const points = corners.map(([ahead, left]) => beside(estimate, ahead, left));
      strokeLine(context, points, 3 / scale, "#10151c90");
      strokeLine(context, points, 1.25 / scale, "#ffffff");
    };
    stroke([nose, 0], [nose, side], [-nose, side], [-nose, -side], [nose, -side], [nose, 0]);
    for (const end of [-1, 1]) {
      const tip = end * (nose + estimate.doubt);
      stroke([end * nose, 0], [tip, 0], [tip, side / 2], [tip, -side / 2]);
    }
  }
}

/** The chosen car's estimate, in words. */
export class Estimate {
  #player;

  /** @param {Player} player */
  constructor(player) {
    this.#player = player;
  }

  /** @param {Moment} moment */
  draw({ time }) {
    const { recording, chosen } = this.#player;
    const estimate = estimateOf(recording, chosen, time);
    if (!estimate) return setText(find("estimate"), say("estimate.lost"));
    const [error, doubt] = [estimate.ahead, estimate.doubt].map((metres) =>
      Math.abs(Math.round(1000 * metres)),
    );
    const word = !recording.header.layout.emulated
      ? "only"
      : estimate.ahead < 0
        ? "behind"
        : "ahead";
    setText(find("estimate"), say(`estimate.${word}`, { error, doubt }));
  }
}
