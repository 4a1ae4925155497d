// What comes and goes on the map: tyre marks, spray, contacts, rain and the racing line.
// Each depends on the time alone, so it is the same however one gets there.

import { fillCircle, strokeLine } from "#viewer/dom.js";
import { across } from "#viewer/race/course.js";
import { Layer } from "#viewer/map/layer.js";
import { TAU, beside, clamp, modulo, scatter } from "#viewer/maths.js";
import { Signal } from "#viewer/stream/recording.js";

/** @import { Surface } from "#viewer/dom.js" */
/** @import { Course, Stretch } from "#viewer/race/course.js" */
/** @import { Car, Moment } from "#viewer/race/state.js" */
/** @import { Recording } from "#viewer/stream/recording.js" */

const MARK_SECONDS = 4;
const CONTACT_SECONDS = 1.2;
/** From slow to fast, as in the picture of the line. */
export const SPEED_COLOURS = [
  "#ff3d6e",
  "#ff6b55",
  "#ff9a3d",
  "#ffbf4c",
  "#ffe45c",
  "#b6e583",
  "#6ee7aa",
  "#5dd2d4",
  "#4cbeff",
];

/**
 * The racing line, as a layer for each colour of speed.
 * @param {Course} course
 * @param {Stretch[]} stretches Of the main ribbon.
 */
export function racingLine({ main, line, unit }, stretches) {
  const layers = SPEED_COLOURS.map(
    (colour) => new Layer({ colour, width: 0.35, pixels: 2.5 }, unit),
  );
  const fastest = line.speed.reduce((a, b) => Math.max(a, b));
  const slowest = line.speed.reduce((a, b) => Math.min(a, b), 0.9 * fastest);
  const points = main.cuts.map((cut, i) => across(cut, line.offset[i]));
  for (let i = 0; i < points.length - (main.closed ? 0 : 1); i++) {
    if (!stretches.some((stretch) => main.isWithin(stretch, (i + 0.5) * main.spacing))) continue;
    const shade = Math.round(
      ((line.speed[i] - slowest) / (fastest - slowest)) * (layers.length - 1),
    );
    layers[shade].add([points[i], points[(i + 1) % points.length]]);
  }
  return layers;
}

/**
 * @param {CanvasRenderingContext2D} context In metres.
 * @param {Recording} recording
 * @param {Car} car
 * @param {Moment} moment
 */
export function drawTyreMarks(context, recording, { index, vehicle }, { time, frame: now }) {
  for (let frame = recording.frameAt(time - MARK_SECONDS); frame <= now; frame++) {
    if (!(recording.read("signals", index, frame) & Signal.SLIDING)) continue;
    const ends = [recording.times[frame], Math.min(recording.times[frame + 1] ?? time, time)];
    const poses = ends.map((end) => recording.poseAt(index, end - 1e-4));
    context.globalAlpha = 0.45 * clamp(1 - (time - ends[0]) / MARK_SECONDS, 0, 1);
    for (const side of [-0.42, 0.42]) {
      const track = poses.map((pose) => beside(pose, -0.28 * vehicle.length, side * vehicle.width));
      strokeLine(context, track, 0.15 * vehicle.width, "#07080a");
    }
  }
  context.globalAlpha = 1;
}

/**
 * @param {CanvasRenderingContext2D} context In metres.
 * @param {Car} car
 * @param {number} wetness
 */
export function drawSpray(context, { pose, vehicle, speed }, wetness) {
  const reach = Math.min(0.25 * speed, 3 * vehicle.length);
  const [tail, end] = [0, reach].map((back) => beside(pose, -0.4 * vehicle.length - back, 0));
  const mist = context.createLinearGradient(tail.x, tail.y, end.x, end.y);
  mist.addColorStop(0, `rgb(214 228 240 / ${0.4 * wetness})`);
  mist.addColorStop(1, "rgb(214 228 240 / 0)");
  context.fillStyle = mist;
  context.beginPath();
  for (const [back, left] of [
    [0, 0.5],
    [reach, 1],
    [reach, -1],
    [0, -0.5],
  ]) {
    const { x, y } = beside(pose, -0.4 * vehicle.length - back, left * vehicle.width);
    context.lineTo(x, y);
  }
  context.fill();
}

/**
 * A ring and sparks where cars have just touched.
 * @param {CanvasRenderingContext2D} context In metres.
 * @param {Recording} recording
 * @param {number} time
 * @param {number} scale Pixels per metre.
 */
export function drawContacts(context, recording, time, scale) {
  for (const { kind, vehicle, other, time: then } of recording.eventsBetween(
    time - CONTACT_SECONDS,
    time,
  )) {
    if (!["contact", "impact"].includes(kind) || vehicle === undefined) continue;
    const [a, b] = [vehicle, other ?? vehicle].map((index) => recording.poseAt(index, time));
    const middle = { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
    const age = (time - then) / CONTACT_SECONDS;
    const radius = Math.max(recording.vehicles[vehicle].length, 20 / scale) * Math.sqrt(age);
    context.globalAlpha = 1 - age;
    fillCircle(context, middle, radius, "#ff5a4d55");
    for (let spark = 0; spark < 10; spark++) {
      const ray = { ...middle, heading: TAU * scatter(spark, vehicle, 7) };
      strokeLine(
        context,
        [beside(ray, radius, 0), beside(ray, 1.35 * radius, 0)],
        2 / scale,
        "#ffd23f",
      );
    }
  }
  context.globalAlpha = 1;
}

/**
 * @param {Surface} surface
 * @param {Moment} moment
 */
export function drawRain(surface, { time, wetness }) {
  const { width, height } = surface;
  const context = surface.inPixels();
  context.fillStyle = `rgb(14 28 52 / ${0.34 * wetness})`;
  context.fillRect(0, 0, width, height);
  context.strokeStyle = "#cfe2f540";
  context.lineWidth = 1;
  context.beginPath();
  for (let drop = 0; drop < (wetness * width * height) / 5000; drop++) {
    const fallen = time * (500 + 400 * scatter(drop, 0, 8));
    const x = modulo(scatter(drop, 1, 8) * width - 0.25 * fallen, width);
    const y = modulo(scatter(drop, 2, 8) * height + fallen, height);
    context.moveTo(x, y);
    context.lineTo(x + 4, y - 16);
  }
  context.stroke();
}
