// The country in 3D: buggies among rocks and scrub, with their dust and their plans.

import { beside, lerp, scatter } from "#viewer/maths.js";
import { BODY, BRAKE_LIGHTS, WHEEL, WHEEL_RADIUS, addLump } from "#viewer/offroad/models.js";
import { colourOfSpeed, planOf } from "#viewer/offroad/plans.js";
import { across } from "#viewer/race/course.js";
import { Mesh } from "#viewer/scene/solids.js";
import { along, axesOf } from "#viewer/scene/vectors.js";

/** @import { Heights } from "#viewer/map/heights.js" */
/** @import { Scenery } from "#viewer/map/stage.js" */
/** @import { Player } from "#viewer/player.js" */
/** @import { Course } from "#viewer/race/course.js" */
/** @import { Car, Moment } from "#viewer/race/state.js" */
/** @import { Actor, Show } from "#viewer/scene/renderer.js" */
/** @import { Sketch } from "#viewer/scene/sketch.js" */
/** @import { Recording } from "#viewer/stream/recording.js" */

export const LOOK = {
  tints: [
    [74, 96, 66],
    [112, 112, 76],
    [146, 128, 90],
  ],
  rock: [140, 106, 84],
  relief: 1.7,
  grain: 0.9,
};
const MOST_BUSHES = 4000;
/** A puff of dust is raised so often, and hangs for so long. */
const DUST = { every: 0.1, seconds: 1.4 };

/**
 * @param {Player} player
 * @param {{ course: Course, heights: Heights, markings: Scenery[], fastest: number }} country
 * @returns {Show<Moment>}
 */
export function countryShow(player, { course, heights, markings, fastest }) {
  const { recording } = player;
  return {
    look: LOOK,
    chase: { distance: 2.6 * course.carLength, dip: 0.26, lag: 0.7, visibility: 1500 },
    markings,
    fixtures: () => fixturesOf(course, heights),
    actors: ({ cars }) => cars.map((car) => actorOf(car, heights)),
    shadows: ({ cars }) =>
      cars.flatMap(({ pose, vehicle, clearance }) =>
        [-0.2, 0.2].map((share) => {
          const { x, y } = beside(pose, share * vehicle.length, 0);
          return [
            x + 0.7 * (clearance + 0.8),
            y + 0.56 * (clearance + 0.8),
            0.75 * vehicle.width,
            0.9,
          ];
        }),
      ),
    sketch(sketch, { cars, time }) {
      const plans = player.overlays.plans ? recording.shapesAt("plans", time).before : [];
      for (const car of cars) {
        addDust(sketch, recording, heights, car, time);
        const plan = planOf(car, plans).map((step) => ({ ...step, z: heights.at(step) + 0.35 }));
        if (car.index === player.chosen)
          sketch.line(plan, 5, ({ speed }) => colourOfSpeed(speed / fastest));
        else sketch.line(plan, 2, `${car.vehicle.colour}c0`);
      }
    },
  };
}

/**
 * @param {Car} car
 * @param {Heights} heights
 * @returns {Actor}
 */
function actorOf(
  { index, vehicle, pose, pitch, roll, clearance, steer, brake, distance },
  heights,
) {
  const { length: size, width, colour } = vehicle;
  const axes = axesOf(pose.heading, pitch, roll);
  const at = { x: pose.x, y: pose.y, z: heights.at(pose) + clearance };
  // It turns about its middle, or on its roof it would be under the ground.
  const base = along({ ...at, z: at.z + 0.2 * size }, axes.up, -0.2 * size);
  const place = { at: base, axes, size, colour };
  const wheels = [0.31, -0.32].flatMap((ahead) =>
    [-1, 1].map((side) => {
      const hub = along(
        along(base, axes.ahead, ahead * size),
        axes.left,
        side * (width / 2 - 0.042 * size),
      );
      const turned = axesOf(pose.heading + (ahead > 0 ? 0.55 * steer : 0), pitch, roll);
      return {
        ...place,
        mesh: WHEEL,
        at: along(hub, axes.up, WHEEL_RADIUS * size),
        axes: rolled(turned, distance / (WHEEL_RADIUS * size)),
      };
    }),
  );
  const lights = { ...place, mesh: BRAKE_LIGHTS, colour: brake > 0.05 ? "#ff3020" : "#4a1012" };
  const parts = [{ ...place, mesh: BODY }, lights, ...wheels];
  return { index, vehicle, at, height: 0.55 * size, isAloft: false, parts };
}

/**
 * A wheel's axes once it has rolled forwards through an angle.
 * @param {ReturnType<typeof axesOf>} axes
 * @param {number} angle
 */
function rolled({ ahead, left, up }, angle) {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return {
    ahead: along(along(ahead, ahead, cos - 1), up, -sin),
    left,
    up: along(along(up, up, cos - 1), ahead, sin),
  };
}

/**
 * @param {Sketch} sketch
 * @param {Recording} recording
 * @param {Heights} heights
 * @param {Car} car
 * @param {number} time
 */
function addDust(sketch, recording, heights, { index, vehicle }, time) {
  for (
    let puff = Math.floor(time / DUST.every);
    puff * DUST.every > Math.max(time - DUST.seconds, 0);
    puff--
  ) {
    const [then, frame] = [puff * DUST.every, recording.frameAt(puff * DUST.every)];
    if (recording.read("clearance", index, frame) > 0.2) continue;
    const age = (time - then) / DUST.seconds;
    const spot = beside(
      recording.poseAt(index, then),
      -0.35 * vehicle.length,
      (puff % 2 ? 0.4 : -0.4) * vehicle.width,
    );
    const thickness = 0.3 * Math.min(recording.read("speed", index, frame) / 15, 1) * (1 - age);
    const radius = lerp(0.25, 0.8, Math.sqrt(age)) * vehicle.width;
    sketch.puff(
      { ...spot, z: heights.at(spot) + 0.7 * radius },
      radius,
      [0.8, 0.72, 0.58, thickness],
      1 + scatter(puff, index, 1),
    );
  }
}

/**
 * Rocks, the posts of the checkpoints, and scrub off the route, which is only ornament.
 * @param {Course} course
 * @param {Heights} heights
 */
function fixturesOf(course, heights) {
  const { plan, main, bounds, unit } = course;
  const mesh = new Mesh();
  plan.obstacles.forEach((rock, seed) =>
    addLump(mesh, "#8d8984", { ...rock, z: heights.at(rock) }, seed),
  );
  for (const cut of [0, ...plan.gates].map((gate) => main.at(gate))) {
    for (const foot of [cut.left, cut.right].map((offset) => across(cut, offset))) {
      const [{ x, y }, z] = [foot, heights.at(foot)];
      const tip = beside(foot, -1.3 * unit, 0.5 * unit);
      mesh.rod("#f4f6f9", [x, y, z - 0.3], [x, y, z + 3.6 * unit], 0.07 * unit);
      mesh.face("#ffd23f", [
        [x, y, z + 3.6 * unit],
        [tip.x, tip.y, z + 3.1 * unit],
        [x, y, z + 2.6 * unit],
      ]);
    }
  }
  for (let seed = 0; seed < MOST_BUSHES; seed++) {
    const [east, north, girth] = [4, 5, 6].map((salt) => scatter(seed, 0, salt));
    const spot = {
      x: lerp(bounds.west - 60, bounds.east + 60, east),
      y: lerp(bounds.south - 60, bounds.north + 60, north),
    };
    const radius = lerp(0.4, 1.5, girth ** 3) * unit;
    if (heights.bounds.touches(spot, 0) && course.isClear(spot, radius))
      addLump(
        mesh,
        seed % 3 ? "#4d6340" : "#66704a",
        { ...spot, z: heights.at(spot), radius },
        seed,
      );
  }
  return mesh;
}
