// A race across country: shaded terrain, the planner's lattice, and each car's plan.

import { Terrain } from "#viewer/map/terrain.js";
import { latticeLayers } from "#viewer/offroad/lattice.js";
import { drawPlans } from "#viewer/offroad/plans.js";
import { routeLayers } from "#viewer/offroad/route.js";
import { raceWorld } from "#viewer/race/world.js";

const LOOK = {
  tints: [
    [74, 96, 66],
    [112, 112, 76],
    [146, 128, 90],
  ],
  rock: [140, 106, 84],
  relief: 1.7,
  grain: 0.9,
};

export const OFFROAD = raceWorld({
  traits: ["offroad"],
  overlays: { lattice: true, plans: true },
  words: {
    "overlay.lattice": "Lattice",
    "overlay.plans": "Plans",
    "command.lattice": "The planner's lattice",
    "command.plans": "Each car's plan",
    "event.departure": "{name} leaves the route",
    "event.reset": "{name} is put back on the route",
    "help.map":
      "Drag the map to pan, scroll or pinch to zoom, and pick a car to follow it. A dot is a " +
      "vertex of the lattice, and a red cross one that was dropped as impassable. The chosen " +
      "car's plan runs from red (slow) to blue (fast).",
  },
  venue(course, player) {
    const lattice = latticeLayers(player.recording, course.unit).map((layer) => ({
      /** @type {typeof layer.paint} */
      paint: (...view) => void (player.overlays.lattice && layer.paint(...view)),
    }));
    const fastest = course.line.speed.reduce((a, b) => Math.max(a, b));
    return {
      ground: [new Terrain(player.recording, LOOK), ...routeLayers(course), ...lattice],
      underCars(context, moment, { scale }) {
        if (player.overlays.plans) drawPlans(context, player, moment, { scale, fastest });
      },
    };
  },
});
