// What is built between the walls: run-off, asphalt, kerbs, markings, the pit lane and bridges.

import { across } from "#viewer/race/course.js";
import { DETAIL, layersOf } from "#viewer/map/layer.js";
import { beside, modulo } from "#viewer/maths.js";
import { addBand, addChequers, addLine } from "#viewer/race/shapes.js";

/** @import { Course, Cut, Stretch } from "#viewer/race/course.js" */
/** @import { Offset } from "#viewer/race/shapes.js" */
/** @import * as Stream from "#viewer/stream/types.js" */

const ASPHALT = "#363b45";
const PAINT = "#e9edf2";

const INKS = {
  farGlow: { colour: "#6fb06f14", width: 0, pixels: 46, until: DETAIL },
  farVerge: { colour: "#44704a", width: 0, pixels: 20, until: DETAIL },
  runOff: { colour: "#44704a" },
  mown: { colour: "#4a784f", from: DETAIL },
  wallShadow: { colour: "#0b170f55", width: 1.5, from: DETAIL },
  wall: { colour: "#b3bcc7", width: 0.55, pixels: 1, from: DETAIL },
  deckShadow: { colour: "#05090c66" },
  deck: { colour: "#8b949f" },
  parapet: { colour: "#d7dde4", width: 0.6, pixels: 1 },
  // From afar the road would be a thread, so it is drawn wider than it is.
  farEdges: { colour: PAINT, width: 0, pixels: 11.5, until: DETAIL },
  pitLane: { colour: "#4a505b" },
  farRoad: { colour: ASPHALT, width: 0, pixels: 8.5, until: DETAIL },
  kerb: { colour: "#e5484d", from: DETAIL },
  kerbStripe: { colour: PAINT, from: DETAIL },
  edges: { colour: PAINT, width: 0.6, pixels: 2, from: DETAIL },
  asphalt: { colour: ASPHALT },
  loose: { colour: "#b9a174" },
  slippery: { colour: "#8fc3e699" },
  grippy: { colour: "#565d69" },
  rubber: { colour: "#0000000f", width: 3.6, from: DETAIL },
  freshRubber: { colour: "#00000012", width: 2.2, from: DETAIL },
  gates: { colour: "#ffffff1f", width: 0.2, from: DETAIL },
  markings: { colour: "#e9edf2b0", width: 0.16, from: DETAIL },
  boxes: { colour: "#ffd23fc0", width: 0.16, from: DETAIL },
  darkSquares: { colour: "#14171c" },
  lightSquares: { colour: PAINT },
  farStart: { colour: PAINT, width: 0, pixels: 3, until: DETAIL },
  obstacleShadow: { colour: "#00000059" },
  obstacle: { colour: "#ff8c32" },
  obstacleRing: { colour: PAINT },
  obstacleCore: { colour: "#22262d" },
};

/** @type {Offset} */
const middle = (cut) => (cut.left + cut.right) / 2;

/** The layers of the course on the ground, or those of its bridges. */
export class Road {
  #course;
  #layers;

  /**
   * @param {Course} course
   * @param {"ground" | "bridges"} level
   */
  constructor(course, level) {
    this.#course = course;
    this.#layers = layersOf(INKS, course.unit);
    for (const stretch of level === "ground" ? course.whole : course.bridges) {
      if (level === "ground") this.#addRunOff(stretch);
      else this.#addDeck(stretch);
      this.#addAsphalt(stretch);
      this.#addFeatures(stretch);
    }
    if (level === "ground") {
      for (const stretch of course.whole) this.#addKerbs(stretch);
      this.#addGrid();
      this.#addPitLane();
    }
    this.layers = Object.values(this.#layers);
  }

  /** @param {Stretch} stretch */
  #addRunOff(stretch) {
    const { farGlow, farVerge, runOff, mown, wall, wallShadow } = this.#layers;
    const { ribbon } = stretch;
    /** @type {[Offset, Offset]} */
    const walls = [(cut) => cut.wall_right, (cut) => cut.wall_left];
    addBand(runOff, stretch, ...walls);
    for (const layer of [farGlow, farVerge]) addLine(layer, stretch, middle);
    for (const stripe of dashes(stretch, 9 * this.#course.unit)) addBand(mown, stripe, ...walls);
    for (const offset of walls) {
      for (const built of runsWhere(stretch, (cut) => this.#hasWall(stretch, cut, offset(cut)))) {
        for (const layer of [wall, wallShadow]) addLine(layer, built, offset);
      }
    }
    if (ribbon !== this.#course.main || ribbon.closed) return;
    for (const end of [ribbon.at(0), ribbon.at(ribbon.length)]) {
      wall.add(walls.map((offset) => across(end, offset(end))));
    }
  }

  /**
   * A wall stops for a bridge, and where it would stand in a branch's way.
   * @param {Stretch} stretch
   * @param {Cut} cut
   * @param {number} offset
   */
  #hasWall({ ribbon }, cut, offset) {
    const course = this.#course;
    if (course.bridges.some((bridge) => ribbon.isWithin(bridge, cut.distance))) return false;
    return (
      course.ribbons.length === 1 || course.isClear(across(cut, offset), -0.1 * course.unit, ribbon)
    );
  }

  /** @param {Stretch} stretch */
  #addDeck(stretch) {
    const { deck, deckShadow, parapet } = this.#layers;
    /** @type {(units: number) => [Offset, Offset]} */
    const beyond = (units) => {
      const margin = units * this.#course.unit;
      return [(cut) => cut.right - margin, (cut) => cut.left + margin];
    };
    addBand(deckShadow, stretch, ...beyond(4));
    addBand(deck, stretch, ...beyond(2.2));
    for (const offset of beyond(2.2)) addLine(parapet, stretch, offset);
  }

  /** @param {Stretch} stretch */
  #addAsphalt(stretch) {
    const { asphalt, edges, farEdges, farRoad, rubber, freshRubber } = this.#layers;
    const { main, line } = this.#course;
    addBand(
      asphalt,
      stretch,
      (cut) => cut.right,
      (cut) => cut.left,
    );
    addLine(edges, stretch, (cut) => cut.left);
    addLine(edges, stretch, (cut) => cut.right);
    for (const layer of [farEdges, farRoad]) addLine(layer, stretch, middle);
    if (stretch.ribbon !== main) return;
    /** @type {Offset} */
    const onLine = (cut) =>
      line.offset[modulo(Math.round(cut.distance / main.spacing), line.offset.length)];
    for (const layer of [rubber, freshRubber]) addLine(layer, stretch, onLine);
  }

  /**
   * Surfaces, obstacles, checkpoints, and the start and finish.
   * @param {Stretch} stretch
   */
  #addFeatures(stretch) {
    const { ribbons, main, plan } = this.#course;
    /** @type {(ribbon: number, distance: number) => boolean} */
    const isHere = (ribbon, distance) => ribbons[ribbon].isWithin(stretch, distance);
    for (const { ribbon, sample, right, left, grip, drag } of plan.patches) {
      const [from, to] = [sample, sample + 1].map((samples) => samples * ribbons[ribbon].spacing);
      const layer = this.#layers[drag > 0.02 ? "loose" : grip < 0.95 ? "slippery" : "grippy"];
      if (isHere(ribbon, from))
        addBand(
          layer,
          { ...stretch, from, to },
          () => right,
          () => left,
        );
    }
    for (const obstacle of plan.obstacles) {
      if (isHere(obstacle.ribbon, obstacle.distance)) this.#addObstacle(obstacle);
    }
    for (const cut of plan.gates.filter((gate) => isHere(0, gate)).map((gate) => main.at(gate))) {
      this.#layers.gates.add([across(cut, cut.right), across(cut, cut.left)]);
    }
    for (const distance of main.closed ? [0] : [0, main.length]) {
      if (isHere(0, distance)) this.#addChequers(main.at(distance));
    }
  }

  /** @param {Stream.Obstacle} obstacle */
  #addObstacle({ x, y, radius }) {
    const { obstacleShadow, obstacle, obstacleRing, obstacleCore } = this.#layers;
    obstacleShadow.addCircle({ x: x + 0.25 * radius, y: y - 0.3 * radius }, radius);
    obstacle.addCircle({ x, y }, radius);
    obstacleRing.addCircle({ x, y }, 0.62 * radius);
    obstacleCore.addCircle({ x, y }, 0.38 * radius);
  }

  /** @param {Cut} cut */
  #addChequers(cut) {
    const { darkSquares, lightSquares, farStart } = this.#layers;
    const width = cut.left - cut.right;
    addChequers([lightSquares, darkSquares], cut, 0.7 * this.#course.unit);
    farStart.add([across(cut, cut.wall_right - width), across(cut, cut.wall_left + width)]);
  }

  /**
   * Kerbs lie inside each corner, and outside it where the racing line runs wide.
   * @param {Stretch} stretch
   */
  #addKerbs(stretch) {
    const { unit, main, line } = this.#course;
    const { ribbon } = stretch;
    /** @type {(distance: number) => number} How far the road turns left over 30 units. */
    const turn = (distance) => {
      const [before, after] = [-15, 15].map((units) => ribbon.at(distance + units * unit).heading);
      return Math.sin(after - before);
    };
    for (const [edge, sign] of /** @type {const} */ ([
      ["left", 1],
      ["right", -1],
    ])) {
      /** @param {Cut} cut */
      const isKerbed = (cut) => {
        const offset =
          ribbon === main ? line.offset[Math.round(cut.distance / main.spacing)] : middle(cut);
        const runsWide = Math.abs(cut[edge] - offset) < 0.22 * (cut.left - cut.right);
        const isAfterCorner = [0, 25, 50].some(
          (units) => sign * turn(cut.distance - units * unit) < -0.17,
        );
        return sign * turn(cut.distance) > 0.13 || (runsWide && isAfterCorner);
      };
      /** @type {[Offset, Offset]} */
      const sides = [
        (cut) => cut[edge] + Math.min(0, 1.25 * sign * unit),
        (cut) => cut[edge] + Math.max(0, 1.25 * sign * unit),
      ];
      for (const kerb of runsWhere(stretch, isKerbed)) {
        if (kerb.to - kerb.from < 10 * unit) continue;
        addBand(this.#layers.kerb, kerb, ...sides);
        for (const stripe of dashes(kerb, 1.8 * unit))
          addBand(this.#layers.kerbStripe, stripe, ...sides);
      }
    }
  }

  #addGrid() {
    const { plan, unit } = this.#course;
    const bracket = [
      [1.4, -1.35],
      [2.8, -1.35],
      [2.8, 1.35],
      [1.4, 1.35],
    ];
    for (const slot of plan.grid) {
      this.#layers.markings.add(
        bracket.map(([ahead, left]) => beside(slot, ahead * unit, left * unit)),
      );
    }
  }

  #addPitLane() {
    const { main, pitLane, unit } = this.#course;
    if (!pitLane) return;
    const stretch = { ribbon: main, from: pitLane.from, to: pitLane.to };
    /** @type {(column: Float32Array) => Offset} */
    const along = (column) => (cut) =>
      column[
        Math.round(
          ((cut.distance - stretch.from) / (stretch.to - stretch.from)) * (column.length - 1),
        )
      ];
    const [right, left] = [along(pitLane.right), along(pitLane.left)];
    addBand(this.#layers.pitLane, stretch, right, left);
    const limited = { ribbon: main, from: pitLane.limit_from, to: pitLane.limit_to };
    for (const cut of [main.at(limited.from), main.at(limited.to)]) {
      this.#layers.markings.add([across(cut, right(cut)), across(cut, left(cut))]);
    }
    for (const offset of [right, left]) addLine(this.#layers.markings, limited, offset);
    for (const box of pitLane.boxes) this.#layers.boxes.addRectangle(box, 6.4 * unit, 3 * unit);
  }
}

/**
 * Every other piece of a stretch, each about `length` long.
 * @param {Stretch} stretch
 * @param {number} length
 * @returns {Stretch[]}
 */
function dashes({ ribbon, from, to }, length) {
  const count = Math.ceil((to - from) / length / 2);
  const step = (to - from) / count;
  return Array.from({ length: count }, (_, i) => ({
    ribbon,
    from: from + i * step,
    to: from + (i + 0.5) * step,
  }));
}

/**
 * The parts of a whole ribbon whose cuts pass a test.
 * @param {Stretch} stretch
 * @param {(cut: Cut) => boolean} test
 */
function runsWhere({ ribbon }, test) {
  /** @type {Stretch[]} */
  const runs = [];
  let isOpen = false;
  for (const cut of ribbon.cuts) {
    const passes = test(cut);
    if (passes && !isOpen) runs.push({ ribbon, from: cut.distance, to: cut.distance });
    if (passes) runs[runs.length - 1].to = Math.min(cut.distance + ribbon.spacing, ribbon.length);
    isOpen = passes;
  }
  return runs;
}
