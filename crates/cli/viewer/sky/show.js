// The sky in 3D: gliders banking, their tracks, clouds, the task, and lift that no pilot can see.

import { TAU, beside, clamp, lerp, scatter } from "#viewer/maths.js";
import { Mesh } from "#viewer/scene/solids.js";
import { apart, axesOf, raised } from "#viewer/scene/vectors.js";
import { BELIEF_COLOUR, sliceOf } from "#viewer/sky/air.js";
import { colourOfClimb } from "#viewer/sky/climb.js";
import { rounded } from "#viewer/sky/flights.js";
import { HANG_HEIGHT, PRONE_PILOT, SPAN, STANDING_PILOT, WING } from "#viewer/sky/models.js";

/** @import { Heights } from "#viewer/map/heights.js" */
/** @import { Point } from "#viewer/maths.js" */
/** @import { Player } from "#viewer/player.js" */
/** @import { Actor, Show } from "#viewer/scene/renderer.js" */
/** @import { Sketch } from "#viewer/scene/sketch.js" */
/** @import { Flights } from "#viewer/sky/flights.js" */
/** @import { Glider, Moment } from "#viewer/sky/state.js" */
/** @import { Shape } from "#viewer/stream/recording.js" */
/** @import { Site } from "#viewer/stream/types.js" */

export const LOOK = {
  tints: [
    [66, 90, 66],
    [92, 108, 72],
    [120, 116, 88],
    [150, 140, 122],
  ],
  rock: [122, 108, 94],
  relief: 1.8,
  grain: 9,
};
/** How far back the chosen glider's track goes, and the others'. */
const TRAIL_SECONDS = { own: 600, other: 45 };
/** From under something in the air to its shadow, for each metre of height. */
const SHADOW_SLANT = { x: 0.7, y: 0.56 };
/** Thermals are drawn up to this far from the camera. */
const LIFT_RANGE = 3000;

/**
 * @param {Player} player
 * @param {Heights} heights
 * @param {Flights} flights
 * @returns {Show<Moment>}
 */
export function skyShow(player, heights, flights) {
  const { site } = player.recording.header;
  /** @type {(point: Point, height: number, radius: number, darkness: number) => number[]} */
  const shadow = ({ x, y }, height, radius, darkness) => [
    x + SHADOW_SLANT.x * height,
    y + SHADOW_SLANT.y * height,
    radius,
    darkness,
  ];
  return {
    look: LOOK,
    chase: { distance: 19, dip: 0.3, lag: 2, visibility: 22_000 },
    markings: [],
    fixtures: () => launchOf(site, heights),
    actors: ({ gliders }) => gliders.map((glider) => actorOf(glider, heights)),
    shadows: ({ gliders, clouds }) => [
      ...gliders
        .filter(({ status, clearance }) => status !== "absent" && clearance < 80)
        .map(({ pose, clearance }) => shadow(pose, clearance + 1, 2.6, 0.6 * (1 - clearance / 80))),
      ...clouds.map(({ x, y, z, radius, strength }) =>
        shadow({ x, y }, z - heights.at({ x, y }), radius, 0.55 * strength),
      ),
    ],
    sketch(sketch, { gliders, thermals, clouds, time }, { eye }) {
      const { chosen, overlays } = player;
      for (const cloud of clouds) addCloud(sketch, cloud);
      for (const turnpoint of site.turnpoints)
        addCylinder(sketch, { ...turnpoint, radius: site.turnpoint_radius });
      for (const thermal of overlays.lift ? thermals : [])
        if (apart(eye, { ...sliceOf(thermal, eye.z), z: eye.z }) < LIFT_RANGE)
          addThermal(sketch, thermal);
      for (const { index, pose, climb, status } of gliders) {
        const seconds =
          overlays.tracks || index === chosen ? TRAIL_SECONDS.own : TRAIL_SECONDS.other;
        const tracks = flights.between(index, time - seconds, time);
        if (status === "flying") tracks.at(-1)?.push({ ...pose, climb, time });
        for (const track of tracks)
          sketch.line(
            rounded(track),
            index === chosen ? 2.5 : 1.5,
            (fix) => `${colourOfClimb(fix.climb)}c0`,
          );
      }
      const { belief, pose } = gliders[chosen];
      if (overlays.beliefs && belief) sketch.line(ring(belief, pose.z), 2, BELIEF_COLOUR);
    },
  };
}

/**
 * @param {Glider} glider
 * @param {Heights} heights
 * @returns {Actor}
 */
function actorOf({ index, vehicle, pose, pitch, roll, clearance, status }, heights) {
  // The terrain that is drawn may be coarser than the true one, and feet must stand on it.
  const z = lerp(heights.at(pose) + Math.max(clearance, 0), pose.z, clamp(clearance / 60, 0, 1));
  const at = { x: pose.x, y: pose.y, z };
  const isAloft = status === "flying";
  const axes =
    status === "crashed" ? axesOf(pose.heading, -0.7, 0.25) : axesOf(pose.heading, pitch, roll);
  const place = { at: raised(at, HANG_HEIGHT), axes, colour: vehicle.colour };
  const parts = [
    { ...place, mesh: WING, size: vehicle.width / SPAN },
    { ...place, mesh: isAloft && clearance > 8 ? PRONE_PILOT : STANDING_PILOT, size: 1 },
  ];
  return { index, vehicle, at, height: 4, isAloft, parts: status === "absent" ? [] : parts };
}

/**
 * A windsock beside the launch.
 * @param {Site} site
 * @param {Heights} heights
 */
function launchOf({ launch, wind }, heights) {
  const foot = beside(launch, 0, 11);
  const top = [foot.x, foot.y, heights.at(foot) + 4.5];
  // It stands straight out in 6 m/s of wind.
  const lift = Math.min(Math.hypot(...wind) / 6, 1);
  const way = beside({ x: 0, y: 0, heading: Math.atan2(wind[1], wind[0]) }, lift, 0);
  /** @param {number} metres */
  const on = (metres) => [
    top[0] + way.x * metres,
    top[1] + way.y * metres,
    top[2] - (1.1 - lift) * metres,
  ];
  const mesh = new Mesh().rod("#c9ced6", [foot.x, foot.y, top[2] - 5], top, 0.05);
  for (let band = 0; band < 5; band++)
    mesh.rod(
      band % 2 ? "#f4f6f9" : "#ff6a2c",
      on(0.4 * band),
      on(0.4 * band + 0.4),
      0.3 - 0.04 * band,
      8,
    );
  return mesh;
}

/**
 * A cumulus: a heap of billows on a flat, grey base.
 * @param {Sketch} sketch
 * @param {Shape} cloud
 */
function addCloud(sketch, { id, x, y, z, radius, strength }) {
  const BILLOWS = 22;
  for (let billow = 0; billow < BILLOWS; billow++) {
    const [turn, out, girth] = [1, 2, 3].map((salt) => scatter(Math.round(id), billow, salt));
    const high = (billow / BILLOWS) ** 2;
    const middle = beside(
      { x, y, heading: TAU * turn },
      0.85 * radius * Math.sqrt(out) * (1 - 0.75 * high),
      0,
    );
    const size = lerp(0.36, 0.54, girth) * radius * lerp(0.6, 1, strength);
    const light = lerp(0.8, 1.02, Math.sqrt(high));
    const colour = [
      light,
      lerp(light, 1, 0.1),
      lerp(light, 1, 0.35),
      0.92 * Math.min(2 * strength, 1),
    ];
    sketch.puff(
      { ...middle, z: z + 0.6 * size + 0.8 * high * radius * strength },
      size,
      colour,
      1 + turn,
    );
  }
}

/**
 * @param {Sketch} sketch
 * @param {Shape} thermal
 */
function addThermal(sketch, thermal) {
  const glow = [1, 0.62, 0.28, 0.13 * Math.sqrt(clamp(thermal.strength / 3.5, 0, 1))];
  const step = Math.max(thermal.radius, (thermal.top - thermal.z) / 50);
  for (let z = thermal.z + step; z < thermal.top; z += step)
    sketch.puff({ ...sliceOf(thermal, z), z }, 1.7 * thermal.radius, glow);
}

/**
 * @param {Sketch} sketch
 * @param {Point & { z: number, radius: number }} turnpoint
 */
function addCylinder(sketch, turnpoint) {
  for (let above = 200; above <= 2000; above += 200)
    sketch.line(ring(turnpoint, turnpoint.z + above), 1.5, "#ffffffa0");
}

/**
 * @param {Point & { radius: number }} circle
 * @param {number} z
 */
function ring({ x, y, radius }, z) {
  return Array.from({ length: 49 }, (_, i) => ({
    ...beside({ x, y, heading: (TAU * i) / 48 }, radius, 0),
    z,
  }));
}
