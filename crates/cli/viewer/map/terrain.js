// Shaded terrain with contours. It is painted in tiles, pixel by pixel from a smooth surface through
// the heights, so that it is sharp at any zoom.

import { clamp, lerp, scatter } from "#viewer/maths.js";

/** @import { Heights } from "#viewer/map/heights.js" */
/** @import { Bounds } from "#viewer/maths.js" */

/**
 * @typedef {object} Look
 * @property {number[][]} tints Red, green and blue, from the lowest ground to the highest.
 * @property {number[]} rock The colour of a steep slope.
 * @property {number} relief By how much shading exaggerates slopes.
 * @property {number} grain The size in metres of the mottling that shows a vehicle's speed.
 */

/** The side of a tile, in its own pixels. Each has one more, under its neighbours' edges. */
const TILE = 192;
const MOST_TILES = 400;
/** No more tiles than this are painted in one frame, so that it comes in time. */
const TILES_A_FRAME = 4;
/** Towards the sun: from the north-west, as on printed maps. */
const SUN = { x: -0.5, y: 0.5, z: Math.SQRT1_2 };
/** The side of a square of mottling, which repeats. A power of two. */
const NOISE = 64;

export class Terrain {
  #grid;
  #look;
  #tints;
  #noise = Float32Array.from({ length: NOISE * NOISE }, (_, i) => scatter(i, 0, 9) - 0.5);
  /** @type {Map<string, HTMLCanvasElement>} The least recently drawn first. */
  #tiles = new Map();
  #overview;
  #overviewStep;

  /**
   * @param {Heights} heights
   * @param {Look} look
   */
  constructor(heights, look) {
    const { west, south, east, north } = heights.bounds;
    const [width, height] = [east - west, north - south];
    this.#grid = heights;
    this.#look = look;
    this.#tints = Array.from({ length: 256 }, (_, i) => blend(look.tints, i / 255));
    this.#overviewStep = Math.max(width, height) / (2 * TILE);
    this.#overview = this.#render(west, south, this.#overviewStep, 2 * TILE);
  }

  /** The same at a glance, which is always ready. */
  draft = {
    /** @param {CanvasRenderingContext2D} context In metres. */
    paint: (context) => {
      const side = this.#overview.width * this.#overviewStep;
      context.drawImage(
        this.#overview,
        this.#grid.bounds.west,
        this.#grid.bounds.south,
        side,
        side,
      );
    },
  };

  /**
   * @param {CanvasRenderingContext2D} context In metres.
   * @param {Bounds} sight
   * @param {number} scale Pixels per metre.
   */
  paint(context, sight, scale) {
    const level = Math.round(-Math.log2(scale * Math.min(devicePixelRatio, 1.5)));
    const [step, { west, south, east, north }] = [2 ** level, this.#grid.bounds];
    const side = TILE * step;
    let allowed = TILES_A_FRAME;
    /** @type {(from: number, to: number) => number[]} */
    const starts = (from, to) => {
      const first = Math.floor(from / side);
      return Array.from({ length: Math.ceil(to / side) - first }, (_, i) => (first + i) * side);
    };
    const wanted = starts(Math.max(sight.south, south), Math.min(sight.north, north)).flatMap((y) =>
      starts(Math.max(sight.west, west), Math.min(sight.east, east)).map((x) => {
        const key = `${level} ${x} ${y}`;
        const tile =
          this.#tiles.get(key) ?? (allowed-- > 0 ? this.#render(x, y, step, TILE + 1) : undefined);
        this.#tiles.delete(key);
        if (tile) this.#tiles.set(key, tile);
        return { x, y, tile };
      }),
    );
    const isDraft = wanted.some(({ tile }) => !tile);
    if (isDraft) this.draft.paint(context);
    for (const { x, y, tile } of wanted)
      if (tile) context.drawImage(tile, x, y, side + step, side + step);
    for (const key of this.#tiles.keys())
      if (this.#tiles.size > Math.max(MOST_TILES, wanted.length)) this.#tiles.delete(key);
    return isDraft;
  }

  /**
   * A square picture of the ground. Its y runs north, as the world's does.
   * @param {number} west
   * @param {number} south
   * @param {number} step Metres from one pixel to the next.
   * @param {number} size
   */
  #render(west, south, step, size) {
    const grid = this.#grid;
    /** @type {(from: number, first: number, count: number) => Taps[]} */
    const taps = (from, first, count) =>
      Array.from({ length: size }, (_, i) =>
        tapsAt((from + (i + 0.5) * step - first) / grid.spacing, count),
      );
    const [across, up] = [
      taps(west, grid.bounds.west, grid.columns),
      taps(south, grid.bounds.south, grid.rows),
    ];
    const [level, rise] = [new Float64Array(grid.columns), new Float64Array(grid.columns)];
    const image = new ImageData(size, size);
    const spot = { x: 0, y: 0, z: 0, east: 0, north: 0, step, interval: this.#intervalAt(step) };
    up.forEach((row, j) => {
      if (!row.isInside) return;
      for (let column = across[0].nodes[0]; column <= across[size - 1].nodes[3]; column++) {
        level[column] = weigh(row.weights, row.nodes, grid.values, grid.columns, column);
        rise[column] = weigh(row.slopes, row.nodes, grid.values, grid.columns, column);
      }
      across.forEach(({ nodes, weights, slopes, isInside }, i) => {
        if (!isInside) return;
        spot.x = west + i * step;
        spot.y = south + j * step;
        spot.z = weigh(weights, nodes, level, 1, 0);
        spot.east = weigh(slopes, nodes, level, 1, 0) / grid.spacing;
        spot.north = weigh(weights, nodes, rise, 1, 0) / grid.spacing;
        this.#shade(spot, image.data, 4 * (j * size + i));
      });
    });
    const canvas = Object.assign(document.createElement("canvas"), { width: size, height: size });
    canvas.getContext("2d")?.putImageData(image, 0, 0);
    return canvas;
  }

  /**
   * The height between contours: a round number, at which they stay apart on a hillside.
   * @param {number} step
   */
  #intervalAt(step) {
    const least = Math.max(5 * step, (this.#grid.highest - this.#grid.lowest) / 100, 0.5);
    const decade = 10 ** Math.floor(Math.log10(least));
    return decade * ([1, 2, 5].find((times) => times * decade >= least) ?? 10);
  }

  /**
   * @param {Record<"x" | "y" | "z" | "east" | "north" | "step" | "interval", number>} spot
   * @param {Uint8ClampedArray} pixels
   * @param {number} at
   */
  #shade({ x, y, z, east, north, step, interval }, pixels, at) {
    const { rock, relief, grain } = this.#look;
    const slope = Math.sqrt(east * east + north * north);
    const facing = SUN.z - relief * (east * SUN.x + north * SUN.y);
    const sunlight = Math.max(facing / Math.sqrt(1 + (relief * slope) ** 2), 0) / SUN.z;

    const line = Math.round((z + this.#grid.datum) / interval);
    const pixelsAway = Math.abs(z + this.#grid.datum - line * interval) / (slope * step + 1e-9);
    // On level ground a contour would only trace the rounding of the heights.
    const ink = Math.max(1 - pixelsAway, 0) * (line % 5 ? 0.13 : 0.26) * Math.min(slope * 40, 1);

    const fine = grain > 2 * step ? this.#mottle(x / grain, y / grain) : 0;
    const coarse =
      5.3 * grain > 2 * step
        ? this.#mottle((x + 0.6 * y) / (5.3 * grain), (y - 0.6 * x) / (5.3 * grain))
        : 0;
    const light = (0.4 + 0.6 * sunlight) * (1 - ink) * (1 + 0.05 * fine + 0.06 * coarse);

    const height = (z - this.#grid.lowest) / (this.#grid.highest - this.#grid.lowest);
    const tint = this.#tints[Math.round(255 * clamp(height, 0, 1))];
    const bare = clamp(2 * (slope - 0.3), 0, 0.8);
    for (let channel = 0; channel < 3; channel++)
      pixels[at + channel] = lerp(tint[channel], rock[channel], bare) * light;
    pixels[at + 3] = 255;
  }

  /**
   * Smooth noise, from -0.5 to 0.5.
   * @param {number} x
   * @param {number} y
   */
  #mottle(x, y) {
    const column = Math.floor(x);
    const row = Math.floor(y);
    const noise = this.#noise;
    const west = column & (NOISE - 1);
    const east = (column + 1) & (NOISE - 1);
    const south = NOISE * (row & (NOISE - 1));
    const north = NOISE * ((row + 1) & (NOISE - 1));
    const below = lerp(noise[south + west], noise[south + east], x - column);
    return lerp(below, lerp(noise[north + west], noise[north + east], x - column), y - row);
  }
}

/** @typedef {ReturnType<typeof tapsAt>} Taps */

/**
 * The four nodes round a place on one axis, with their weights in a cubic B-spline and in its slope.
 * @param {number} place In cells from the first node.
 * @param {number} count Of nodes.
 */
function tapsAt(place, count) {
  const first = Math.floor(place) - 1;
  const t = place - first - 1;
  const s = 1 - t;
  return {
    isInside: place >= 0 && place <= count - 1,
    nodes: [0, 1, 2, 3].map((node) => clamp(first + node, 0, count - 1)),
    weights: [s ** 3 / 6, 2 / 3 - t * t * (1 - t / 2), 2 / 3 - s * s * (1 - s / 2), t ** 3 / 6],
    slopes: [(-s * s) / 2, t * (1.5 * t - 2), s * (2 - 1.5 * s), (t * t) / 2],
  };
}

/**
 * @param {number[]} weights
 * @param {number[]} nodes
 * @param {Float32Array | Float64Array} values
 * @param {number} stride
 * @param {number} first
 */
function weigh(weights, nodes, values, stride, first) {
  let sum = 0;
  for (let i = 0; i < 4; i++) sum += weights[i] * values[first + nodes[i] * stride];
  return sum;
}

/**
 * @param {number[][]} colours
 * @param {number} share
 */
function blend(colours, share) {
  const place = share * (colours.length - 1);
  const below = Math.min(Math.floor(place), colours.length - 2);
  return colours[below].map((part, i) => lerp(part, colours[below + 1][i], place - below));
}
