// Cars from above. Shapes are drawn on a body 100 long and 100 wide, nose to the right, left up.

import { fillCircle } from "#viewer/dom.js";
import { Signal } from "#viewer/stream/recording.js";

/** @import { Car } from "#viewer/race/state.js" */

/**
 * @typedef {object} Model
 * @property {Path2D} outline What casts the shadow, and is painted in the car's colour.
 * @property {[string, Path2D][]} details Each in its own colour, or in the car's if that is empty.
 * @property {[number, number]} axles
 * @property {{ length: number, width: number }} wheel
 * @property {Path2D} tailLights
 */

const CARBON = "#14171c";
const GLASS = "#111a26";
/** The angle at which full lock is drawn. */
const LOCK = 0.55;

/** @param {string} half Path data of a car's left side. */
function mirrored(half) {
  const path = new Path2D(half);
  path.addPath(new Path2D(half), new DOMMatrix().scale(1, -1));
  return path;
}

/** @type {Model} */
const COUPE = {
  outline: new Path2D(
    "M50 0C50 26 47 42 39 46L22 48C14 43-6 43-14 47L-38 49C-46 47-48 36-48 0" +
      "C-48-36-46-47-38-49L-14-47C-6-43 14-43 22-48L39-46C47-42 50-26 50 0Z",
  ),
  details: [
    ["#00000024", mirrored("M39 46L22 48C14 43-6 43-14 47L-38 49L-40 39L-12 36H16L40 37Z")],
    ["#ffffffb8", mirrored("M49.8 3V10H-48V3Z")],
    [CARBON, mirrored("M25 15L33 14V24L25 28ZM9 43L8 56H12L13 43Z")],
    [GLASS, mirrored("M19 0C19 16 17 28 13 35H-14C-24 32-31 24-31 0Z")],
    ["", mirrored("M5 0C5 12 4 22 3 27H-15C-17 20-18 10-18 0Z")],
    ["#ffffffb8", mirrored("M5 3V10H-18V3Z")],
    ["#fff7d6", mirrored("M47 22C46 32 44 38 39 42L39 32Z")],
    [CARBON, mirrored("M-39 0V48H-46V0Z")],
  ],
  axles: [30, -27],
  wheel: { length: 0.15, width: 0.16 },
  tailLights: mirrored("M-46 14V43L-49.5 38L-50 14Z"),
};

/** @type {Model} */
const SINGLE_SEATER = {
  outline: mirrored("M49 0V4L14 12L8 35H-8C-20 32-24 13-42 9V0ZM48 0L46 46H39L41 0Z"),
  details: [
    [CARBON, mirrored("M33 5L29 40H27L24 7ZM-28 12L-32 40H-34L-36 9ZM41 0L39 46H37L39 0Z")],
    [CARBON, mirrored("M15 0C15 7 10 9 0 9V0ZM9 16L8 32H5V16ZM-41 0V32H-49V0Z")],
    ["#ffffffd8", mirrored("M7 0C7 8 1 8 1 0ZM-4 0V3H-38V0ZM-44 0V30H-46V0Z")],
  ],
  axles: [28, -33],
  wheel: { length: 0.14, width: 0.2 },
  tailLights: mirrored("M-48 0V12H-51V0Z"),
};

/** @type {Model} */
const KART = {
  outline: mirrored("M50 0C50 20 48 38 41 40L39 14L14 9V0ZM18 30L16 47H-20V30Z"),
  details: [
    ["#2b3038", mirrored("M16 0V30H-44V0ZM-44 0V46H-49V0Z")],
    ["", mirrored("M14 4V9L-8 20C-24 22-26 12-26 0H-4V10Z")],
    ["#f4f6f9", mirrored("M-4 0C-4 15-22 15-22 0Z")],
    [GLASS, mirrored("M-4 0C-4 5-6 9-9 10V0Z")],
  ],
  axles: [29, -32],
  wheel: { length: 0.16, width: 0.17 },
  tailLights: mirrored("M-46 0V16H-51V0Z"),
};

/** @type {Model} */
const BUGGY = {
  outline: mirrored("M47 0V14L20 26L8 33H-24L-34 24H-46V0Z"),
  details: [
    [CARBON, mirrored("M34 18L33 38H29L24 22ZM-28 24L-30 38H-35L-38 22ZM50 0V22H46V0Z")],
    [GLASS, mirrored("M15 0V21L6 27H-22V0ZM-28 0V17H-44V0Z")],
    ["", mirrored("M4 0V22H-17V0Z")],
    ["#ffffffd8", mirrored("M46 0V4H16V0ZM4 0V4H-17V0ZM-31 3V13H-33V3ZM-36 3V13H-38V3Z")],
    ["#fff7d6", mirrored("M8 2V9H5V2ZM8 12V19H5V12Z")],
  ],
  axles: [31, -32],
  wheel: { length: 0.21, width: 0.19 },
  tailLights: mirrored("M-45 10V24H-48V10Z"),
};

/** @type {Record<string, Model | undefined>} */
const MODELS = { buggy: BUGGY, kart: KART, single_seater: SINGLE_SEATER };

/**
 * @param {CanvasRenderingContext2D} context In metres.
 * @param {Car} car
 * @param {number} time
 */
export function drawCar(context, car, time) {
  const { pose, vehicle } = car;
  const model = MODELS[vehicle.model] ?? COUPE;
  /** @type {(east: number, north: number, draw: () => void) => void} */
  const placed = (east, north, draw) => {
    context.save();
    context.translate(pose.x + east * vehicle.width, pose.y + north * vehicle.width);
    context.rotate(pose.heading);
    context.scale(
      vehicle.length / 100,
      (vehicle.width / 100) * Math.max(Math.abs(Math.cos(car.roll)), 0.6),
    );
    draw();
    context.restore();
  };
  // A car in the air leaves its shadow behind.
  const lift = 1 + (6 * Math.max(car.clearance, 0)) / vehicle.width;
  placed(0.13 * lift, -0.16 * lift, () => fill(context, "#00000066", model.outline));
  placed(0, 0, () => {
    drawWheels(context, car, model);
    fill(context, vehicle.colour, model.outline);
    for (const [colour, path] of model.details) fill(context, colour || vehicle.colour, path);
    drawLights(context, car, model, time);
  });
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Car} car
 * @param {Model} model
 */
function drawWheels(context, { vehicle, steer }, { axles, wheel }) {
  const aspect = vehicle.length / vehicle.width;
  const [length, width] = [100 * wheel.length * aspect, 100 * wheel.width];
  context.fillStyle = "#0b0d10";
  for (const axle of axles) {
    for (const side of [-1, 1]) {
      context.save();
      context.translate(axle, side * (51 - width / 2));
      // Turning needs the same scale both ways.
      context.scale(1 / aspect, 1);
      context.rotate(axle > 0 ? steer * LOCK : 0);
      context.fillRect(-length / 2, -width / 2, length, width);
      context.restore();
    }
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Car} car
 * @param {Model} model
 * @param {number} time
 */
function drawLights(context, { brake, signals, vehicle, duty }, model, time) {
  /** @type {(x: number, y: number, radius: number, colour: string) => void} */
  const glow = (x, y, radius, colour) => {
    const aspect = vehicle.length / vehicle.width;
    context.save();
    context.scale(1 / aspect, 1);
    const light = context.createRadialGradient(x * aspect, y, 0, x * aspect, y, radius);
    light.addColorStop(0, `${colour}e0`);
    light.addColorStop(0.35, `${colour}60`);
    light.addColorStop(1, `${colour}00`);
    context.fillStyle = light;
    context.fillRect(x * aspect - radius, y - radius, 2 * radius, 2 * radius);
    context.restore();
  };
  const braking = brake > 0.05;
  fill(
    context,
    signals & Signal.REVERSE ? "#ffffff" : braking ? "#ff5a4d" : "#7a1518",
    model.tailLights,
  );
  for (const side of [-1, 1]) {
    if (braking) glow(-51, 26 * side, 52, "#ff2a1f");
    if (signals & Signal.HEAD) glow(47, 32 * side, 44, "#fffbe6");
    if (signals & Signal.HAZARD) for (const end of [-46, 43]) glow(end, 42 * side, 36, "#ffb020");
  }
  if (signals & Signal.HEAD) drawBeam(context);
  if (vehicle.role === "safety_car") {
    const lamp = { x: -6, y: Math.floor(time * 5) % 2 ? 18 : -18 };
    for (const y of [-18, 18]) fillCircle(context, { x: lamp.x, y }, 5, "#ffb020");
    if (duty === "safety_car") glow(lamp.x, lamp.y, 110, "#ffb020");
  }
}

/** @param {CanvasRenderingContext2D} context */
function drawBeam(context) {
  const beam = context.createLinearGradient(46, 0, 240, 0);
  beam.addColorStop(0, "#fffbe680");
  beam.addColorStop(1, "#fffbe600");
  context.fillStyle = beam;
  context.fill(new Path2D("M46 38L240 130V-130L46-38Z"));
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {string} colour
 * @param {Path2D} path
 */
function fill(context, colour, path) {
  context.fillStyle = colour;
  context.fill(path);
}
