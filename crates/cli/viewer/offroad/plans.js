// The way that each car means to go.

import { fillCircle, strokeLine } from "#viewer/dom.js";
import { clamp, distanceBetween } from "#viewer/maths.js";
import { SPEED_COLOURS } from "#viewer/race/effects.js";

/** @import { Point } from "#viewer/maths.js" */
/** @import { Player } from "#viewer/player.js" */
/** @import { Car, Moment } from "#viewer/race/state.js" */
/** @import { Shape } from "#viewer/stream/recording.js" */

/** @typedef {Point & { speed: number }} Step */

/**
 * Each plan is in its car's colour, but for the chosen car's, which is coloured by speed.
 * @param {CanvasRenderingContext2D} context In metres.
 * @param {Player} player
 * @param {Moment} moment
 * @param {{ scale: number, fastest: number }} measures Pixels per metre, and the bluest speed.
 */
export function drawPlans(context, { recording, chosen }, { time, cars }, { scale, fastest }) {
  const shapes = recording.shapesAt("plans", time).before;
  context.lineCap = "round";
  for (const car of cars.filter(({ index }) => index !== chosen))
    strokeLine(context, planOf(car, shapes), 2 / scale, `${car.vehicle.colour}c0`);

  const plan = planOf(cars[chosen], shapes);
  strokeLine(context, plan, 7 / scale, "#10151c90");
  plan.slice(1).forEach((step, i) => {
    const colour = colourOfSpeed(step.speed / fastest);
    strokeLine(context, [plan[i], step], 4 / scale, colour);
    if (i === plan.length - 2) fillCircle(context, step, 5 / scale, colour);
  });
  context.lineCap = "butt";
}

/** @param {number} share Of the top speed. */
export function colourOfSpeed(share) {
  return SPEED_COLOURS[Math.round(clamp(share, 0, 1) * (SPEED_COLOURS.length - 1))];
}

/**
 * A car's plan, less the part that it has driven since the plan was recorded.
 * @param {Car} car
 * @param {Shape[]} shapes
 */
export function planOf({ index, pose }, shapes) {
  const steps = /** @type {Step[]} */ (shapes.filter(({ vehicle }) => vehicle === index));
  /** @param {number} i */
  const away = (i) => distanceBetween(steps[i], pose);
  let nearest = 0;
  while (nearest + 1 < steps.length && away(nearest + 1) <= away(nearest)) nearest++;
  return steps.length > 0 ? [{ ...steps[nearest], ...pose }, ...steps.slice(nearest + 1)] : [];
}
