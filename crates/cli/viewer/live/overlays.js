// What bots mean to do, drawn under the cars: their plans, and their attempts to pass.

import { strokeLine } from "#viewer/dom.js";
import { TAU } from "#viewer/maths.js";
import { drawPlans, planOf } from "#viewer/offroad/plans.js";
import { decode } from "#viewer/stream/packet.js";

/** @import { Player } from "#viewer/player.js" */
/** @import { Moment } from "#viewer/race/state.js" */

/** @type {Record<string, string | undefined>} The colour of each stage of an attempt. */
const STAGES = {
  announcing: "#ffd23f",
  pulling_out: "#ffa03f",
  passing: "#5cc8ff",
  tucking_in: "#4ade80",
  backing_out: "#ff5a4d",
};

/** @param {Player} player */
export function addOverlays(player) {
  const { header, headerBody } = player.recording;
  if (header.world === "sky") return;
  const fastest = decode(headerBody, header.course.line.speed).reduce((a, b) => Math.max(a, b));
  player.underlays.push((context, moment, { scale }) => {
    // An off-road race draws its plans in replays too.
    if (player.overlays.plans && header.world === "circuit")
      drawPlans(context, player, moment, { scale, fastest });
    if (player.overlays.passing) drawAttempts(context, player, moment, scale);
  });
}

/**
 * The attacker's way as a band of its own width, and a ring round the car that it is after.
 * @param {CanvasRenderingContext2D} context In metres.
 * @param {Player} player
 * @param {Moment} moment
 * @param {number} scale
 */
function drawAttempts(context, { recording }, { time, cars }, scale) {
  for (const car of cars) {
    const colour = STAGES[car.activity];
    if (!colour || car.rival < 0) continue;
    const { pose, vehicle } = cars[car.rival];
    const plan = planOf(car, recording.shapesAt("plans", time).before);
    strokeLine(
      context,
      plan.length > 1 ? plan : [car.pose, pose],
      car.vehicle.width,
      `${colour}55`,
    );
    Object.assign(context, { strokeStyle: colour, lineWidth: 2 / scale });
    context.beginPath();
    context.arc(pose.x, pose.y, Math.max(0.7 * vehicle.length, 9 / scale), 0, TAU);
    context.stroke();
  }
}
