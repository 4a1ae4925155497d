// The sketch of the route, its checkpoints and its rocks.

import { layersOf } from "#viewer/map/layer.js";
import { TAU, beside, lerp, scatter } from "#viewer/maths.js";
import { across } from "#viewer/race/course.js";
import { addBand, addChequers, addLine } from "#viewer/race/shapes.js";

/** @import { Course } from "#viewer/race/course.js" */

const INKS = {
  corridor: { colour: "#ffe9c214" },
  edges: { colour: "#fff3dc66", width: 0.12, pixels: 1 },
  gates: { colour: "#ffd23f70", width: 0.15, pixels: 1 },
  posts: { colour: "#ffd23f" },
  darkSquares: { colour: "#14171c" },
  lightSquares: { colour: "#e9edf2" },
  rockShadow: { colour: "#00000055" },
  rock: { colour: "#6f6c68" },
  rockTop: { colour: "#97938c" },
};

/** @param {Course} course */
export function routeLayers({ whole, main, plan, unit }) {
  const layers = layersOf(INKS, unit);
  for (const stretch of whole) {
    addBand(
      layers.corridor,
      stretch,
      (cut) => cut.right,
      (cut) => cut.left,
    );
    addLine(layers.edges, stretch, (cut) => cut.right);
    addLine(layers.edges, stretch, (cut) => cut.left);
  }
  for (const cut of plan.gates.map((gate) => main.at(gate))) {
    const ends = [across(cut, cut.right), across(cut, cut.left)];
    layers.gates.add(ends);
    for (const end of ends) layers.posts.addCircle(end, 0.5 * unit);
  }
  for (const distance of main.closed ? [0] : [0, main.length])
    addChequers([layers.lightSquares, layers.darkSquares], main.at(distance), 0.7 * unit);
  plan.obstacles.forEach(({ x, y, radius }, seed) => {
    layers.rockShadow.add(boulder(x + 0.25 * radius, y - 0.3 * radius, radius, seed));
    layers.rock.add(boulder(x, y, radius, seed));
    layers.rockTop.add(boulder(x - 0.15 * radius, y + 0.15 * radius, 0.6 * radius, seed));
  });
  return Object.values(layers);
}

/**
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 * @param {number} seed
 */
function boulder(x, y, radius, seed) {
  return Array.from({ length: 8 }, (_, corner) => {
    const heading = (TAU * (corner + 0.6 * scatter(seed, corner, 1))) / 8;
    return beside({ x, y, heading }, radius * lerp(0.9, 1.1, scatter(seed, corner, 2)), 0);
  });
}
