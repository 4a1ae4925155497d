// Trees outside the walls. They are only ornament, and give the eye something to judge speed by.

import { fillCircle } from "#viewer/dom.js";
import { TAU, beside, lerp, scatter } from "#viewer/maths.js";

/** @import { Course } from "#viewer/race/course.js" */
/** @import { Bounds, Point } from "#viewer/maths.js" */

// In units. Each cell of a grid may hold a tree, and woods thin out away from the road.
const CELL = 8;
const WOOD_SIZE = 90;
const WOOD_DEPTH = 130;
/** On a track that is vast for its cars, trees grow larger instead of more numerous. */
const MOST_CELLS_ALONG = 2500;

/** The shaded side, the crown and the sunlit top of each kind of tree. */
const FOLIAGE = [
  ["#1a3727", "#20432f", "#295139"],
  ["#1d3c29", "#264b33", "#315c3c"],
  ["#28492f", "#335d3b", "#417147"],
  ["#2e5232", "#3b683e", "#4d7e4b"],
];
const SPRITE_PIXELS = 256;
/** From a sprite's middle to its side, in radii of its tree. The rest is for the shadow. */
const SPRITE_REACH = 1.5;
/** Smaller than this many pixels, a tree is a plain dot. */
const FINEST = 5;

export class Woods {
  /** @type {(Point & { radius: number, kind: number })[]} */
  #trees = [];
  #sprites = [...FOLIAGE, ...FOLIAGE].map(spriteOf);
  #cell;

  /**
   * @param {Course} course
   * @param {(centre: Point, radius: number) => boolean} isFree Whether nothing is built there.
   */
  constructor({ ribbons, main, unit }, isFree) {
    const cell = Math.max(CELL * unit, main.length / MOST_CELLS_ALONG);
    const stride = Math.ceil((4 * cell) / main.spacing);
    const road = ribbons.flatMap(({ cuts }) => cuts.filter((_, i) => i % stride === 0));
    this.#cell = cell;
    for (const [column, row] of woodedCells(road, cell)) {
      const [east, north, girth, kind] = [3, 4, 5, 6].map((salt) => scatter(column, row, salt));
      const centre = { x: (column + east) * cell, y: (row + north) * cell };
      const radius = lerp(0.3, 0.58, girth) * cell;
      if (!isFree(centre, 1.4 * radius)) continue;
      this.#trees.push({ ...centre, radius, kind: Math.floor(kind * this.#sprites.length) });
    }
    this.#trees.sort((a, b) => a.radius - b.radius);
  }

  /**
   * @param {CanvasRenderingContext2D} context In metres.
   * @param {Bounds} sight
   * @param {number} scale Pixels per metre.
   */
  paint(context, sight, scale) {
    const isFar = this.#cell * scale < 2 * FINEST;
    for (const tree of this.#trees) {
      const reach = SPRITE_REACH * tree.radius;
      if (!sight.touches(tree, reach)) continue;
      if (isFar) fillCircle(context, tree, reach, tree.kind % 4 < 2 ? "#16301f70" : "#3b683e50");
      else
        context.drawImage(
          this.#sprites[tree.kind],
          tree.x - reach,
          tree.y - reach,
          2 * reach,
          2 * reach,
        );
    }
  }
}

/**
 * The column and row of each cell near the road that has a tree.
 * @param {Point[]} road
 * @param {number} cell
 */
function woodedCells(road, cell) {
  const reach = Math.ceil(WOOD_DEPTH / CELL);
  /** @type {Map<number, [number, number]>} */
  const wooded = new Map();
  for (const { x, y } of road) {
    for (let east = -reach; east <= reach; east++) {
      for (let north = -reach; north <= reach; north++) {
        const column = Math.floor(x / cell) + east;
        const row = Math.floor(y / cell) + north;
        const remoteness = (east * east + north * north) / (reach * reach);
        if (remoteness < 1 && lushness(column, row) > 0.45 * remoteness)
          wooded.set(column * 2 ** 20 + row, [column, row]);
      }
    }
  }
  return wooded.values();
}

/**
 * Positive where a tree would grow beside the road: smooth noise for woods, and chance for gaps.
 * @param {number} column
 * @param {number} row
 */
function lushness(column, row) {
  const x = (column * CELL) / WOOD_SIZE;
  const y = (row * CELL) / WOOD_SIZE;
  const west = Math.floor(x);
  const south = Math.floor(y);
  const below = lerp(scatter(west, south, 0), scatter(west + 1, south, 0), x - west);
  const above = lerp(scatter(west, south + 1, 0), scatter(west + 1, south + 1, 0), x - west);
  return lerp(below, above, y - south) - lerp(0.3, 0.62, scatter(column, row, 2));
}

/**
 * A tree lit from the north-west. Its y runs north, as the world's does.
 * @param {string[]} colours
 * @param {number} seed
 */
function spriteOf([shade, crown, top], seed) {
  const canvas = Object.assign(document.createElement("canvas"), {
    width: SPRITE_PIXELS,
    height: SPRITE_PIXELS,
  });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const radius = SPRITE_PIXELS / 2 / SPRITE_REACH;
  context.setTransform(radius, 0, 0, radius, SPRITE_PIXELS / 2, SPRITE_PIXELS / 2);
  /** @type {(towardsSun: number, size: number, lobes: number, colour: string) => void} */
  const tier = (towardsSun, size, lobes, colour) => {
    const middle = { x: -0.8 * towardsSun, y: towardsSun };
    fillCircle(context, middle, 0.7 * size, colour);
    for (let lobe = 0; lobe < lobes; lobe++) {
      const heading = (TAU * (lobe + 0.6 * scatter(seed, lobe, lobes))) / lobes + seed;
      const spread = lerp(0.26, 0.4, scatter(seed, lobe, 1)) * size;
      fillCircle(context, beside({ ...middle, heading }, 0.66 * size, 0), spread, colour);
    }
  };
  tier(-0.36, 1, 10, "#07140d");
  // Thinning the whole shadow at once keeps its lobes from showing through each other.
  context.globalCompositeOperation = "destination-in";
  fillCircle(context, { x: 0, y: 0 }, 2 * SPRITE_REACH, "#00000055");
  context.globalCompositeOperation = "source-over";
  tier(0, 1, 10, shade);
  tier(0.09, 0.82, 9, crown);
  tier(0.22, 0.48, 7, top);
  return canvas;
}
