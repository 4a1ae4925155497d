// A race across country: shaded terrain, the planner's lattice, and each car's plan.

import { Heights } from "#viewer/map/heights.js";
import { Terrain } from "#viewer/map/terrain.js";
import { latticeLayers } from "#viewer/offroad/lattice.js";
import { drawPlans } from "#viewer/offroad/plans.js";
import { routeLayers } from "#viewer/offroad/route.js";
import { LOOK, countryShow } from "#viewer/offroad/show.js";
import { raceWorld } from "#viewer/race/world.js";
import { SceneRenderer } from "#viewer/scene/renderer.js";

export const OFFROAD = raceWorld({
  traits: ["offroad", "depth"],
  overlays: { lattice: true, plans: true },
  words: {
    "overlay.lattice": "Lattice",
    "view.chase": "3D",
    "command.chase": "Chase, in 3D",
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
  venueOf(course, player) {
    const heights = new Heights(player.recording);
    const lattice = latticeLayers(player.recording, course.unit).map((layer) => ({
      /** @type {typeof layer.paint} */
      paint: (...view) => void (player.overlays.lattice && layer.paint(...view)),
    }));
    const fastest = course.line.speed.reduce((a, b) => Math.max(a, b));
    const markings = [...routeLayers(course), ...lattice];
    const show = countryShow(player, { course, heights, markings, fastest });
    return {
      ground: [new Terrain(heights, LOOK), ...markings],
      views: [new SceneRenderer(player, heights, show)],
      underCars(context, moment, { scale }) {
        if (player.overlays.plans) drawPlans(context, player, moment, { scale, fastest });
      },
    };
  },
});
