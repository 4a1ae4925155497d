// A hang glider from above. It is drawn on a span of 100, nose to the right, left up.

/** @import { Glider } from "#viewer/sky/state.js" */

const SAIL = new Path2D(
  "M17 0L-8 47Q-12 52-17 48L-12 22Q-11 8-13 0Q-11-8-12-22L-17-48Q-12-52-8-47Z",
);
const LEADING_EDGE = new Path2D("M17 0L-8 47L-11 48L10 0L-11-48L-8-47Z");
const HARNESS = new Path2D("M-10 2.5L-24 1V-1L-10-2.5Z");
/** The wing on the inside of a turn is lower, and in shade. */
const WINGS = [
  new Path2D("M17 0L-8 47Q-12 52-17 48L-12 22Q-11 8-13 0Z"),
  new Path2D("M17 0L-8-47Q-12-52-17-48L-12-22Q-11-8-13 0Z"),
];

/**
 * @param {CanvasRenderingContext2D} context In metres.
 * @param {Pick<Glider, "pose" | "vehicle" | "roll">} glider
 * @param {number} span In metres, as it is to be drawn.
 * @param {boolean} isChosen
 */
export function drawGlider(context, { pose, vehicle, roll }, span, isChosen) {
  context.save();
  context.translate(pose.x, pose.y);
  context.rotate(pose.heading);
  context.scale(span / 80, (span / 100) * Math.cos(roll));
  Object.assign(context, {
    strokeStyle: "#10151c",
    lineWidth: isChosen ? 13 : 7,
    fillStyle: "#10151c",
  });
  context.fill(HARNESS);
  context.stroke(SAIL);
  Object.assign(context, {
    strokeStyle: "#ffffff",
    lineWidth: isChosen ? 7 : 2,
    fillStyle: vehicle.colour,
  });
  context.stroke(SAIL);
  context.fill(SAIL);
  context.fillStyle = "#ffffffb0";
  context.fill(LEADING_EDGE);
  context.fillStyle = `rgb(0 0 0 / ${0.35 * Math.abs(Math.sin(roll))})`;
  context.fill(WINGS[roll > 0 ? 0 : 1]);
  context.restore();
}
