// The thermals as they truly are, the clouds over them, and what a pilot believes of them.

import { fillCircle, strokeLine } from "#viewer/dom.js";
import { TAU, beside, clamp, lerp, scatter } from "#viewer/maths.js";

/** @import { Core } from "#viewer/sky/state.js" */
/** @import { Shape } from "#viewer/stream/recording.js" */

/** The climb in m/s at which a thermal glows its brightest. */
const STRONG = 3.5;
export const BELIEF_COLOUR = "#7dffe0";

/**
 * A thermal at a height. Above its top it fades away.
 * @param {Shape} thermal
 * @param {number} z
 * @returns {Core}
 */
export function sliceOf(thermal, z) {
  return {
    x: thermal.x,
    y: thermal.y,
    radius: thermal.radius,
    strength: thermal.strength * clamp(1 - (z - thermal.top) / 200, 0, 1),
  };
}

/**
 * @param {CanvasRenderingContext2D} context In metres.
 * @param {Core} core
 * @param {number} scale Pixels per metre.
 */
export function drawLift(context, core, scale) {
  const radius = Math.max(1.6 * core.radius, 7 / scale);
  const brightness = Math.sqrt(clamp(core.strength / STRONG, 0, 1));
  const glow = context.createRadialGradient(core.x, core.y, 0, core.x, core.y, radius);
  glow.addColorStop(0, `rgb(255 176 84 / ${0.75 * brightness})`);
  glow.addColorStop(0.45, `rgb(255 128 56 / ${0.42 * brightness})`);
  glow.addColorStop(1, "rgb(255 104 48 / 0)");
  context.fillStyle = glow;
  context.fillRect(core.x - radius, core.y - radius, 2 * radius, 2 * radius);
}

/**
 * A ring and a cross where a pilot believes the thermal to be, joined to a dot at its true core.
 * @param {CanvasRenderingContext2D} context In metres.
 * @param {Core} belief
 * @param {Core | undefined} core
 * @param {number} scale Pixels per metre.
 */
export function drawBelief(context, belief, core, scale) {
  const pixel = 1 / scale;
  if (core) {
    strokeLine(context, [belief, core], pixel, "#ffffffc0");
    fillCircle(context, core, 4 * pixel, "#10151c");
    fillCircle(context, core, 2.75 * pixel, "#ffb054");
  }
  for (const heading of [0, TAU / 4]) {
    const arm = [-5, 5].map((pixels) => beside({ ...belief, heading }, pixels * pixel, 0));
    strokeLine(context, arm, 1.5 * pixel, BELIEF_COLOUR);
  }
  context.setLineDash([5 * pixel, 4 * pixel]);
  context.beginPath();
  context.arc(belief.x, belief.y, belief.radius, 0, TAU);
  context.stroke();
  context.setLineDash([]);
}

/**
 * A cloud is thin enough to see the gliders under it.
 * @param {CanvasRenderingContext2D} context In metres.
 * @param {Shape} cloud
 */
export function drawCloud(context, { id, x, y, radius, strength }) {
  for (let puff = 0; puff < 6; puff++) {
    const [turn, girth] = [1, 2].map((salt) => scatter(Math.round(id), puff, salt));
    const middle = beside({ x, y, heading: (TAU * (puff + turn)) / 6 }, 0.5 * radius, 0);
    const reach = lerp(0.5, 0.75, girth) * radius;
    const mist = context.createRadialGradient(
      middle.x,
      middle.y,
      0.35 * reach,
      middle.x,
      middle.y,
      reach,
    );
    mist.addColorStop(0, `rgb(255 255 255 / ${0.1 * clamp(strength, 0, 1)})`);
    mist.addColorStop(1, "rgb(255 255 255 / 0)");
    context.fillStyle = mist;
    context.fillRect(middle.x - reach, middle.y - reach, 2 * reach, 2 * reach);
  }
}
