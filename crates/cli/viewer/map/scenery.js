// What stands outside the walls. It is only ornament, and gives the eye something to judge speed by.

import { across } from "#viewer/map/course.js";
import { layersOf } from "#viewer/map/layer.js";
import { TAU, beside, distanceBetween, lerp, scatter } from "#viewer/maths.js";

/** @import { Course } from "#viewer/map/course.js" */
/** @import { Point } from "#viewer/maths.js" */

const INKS = {
  shadow: { colour: "#0a1a1259", from: 1.2 },
  farWoods: { colour: "#14291d70", until: 1.2 },
  darkCrown: { colour: "#1d3c2b", from: 1.2 },
  darkTop: { colour: "#254934", from: 1.2 },
  lightCrown: { colour: "#335d3c", from: 1.2 },
  lightTop: { colour: "#406f46", from: 1.2 },
  building: { colour: "#59626f" },
  roof: { colour: "#c6cdd6" },
  skylight: { colour: "#8fa2b8", from: 1.2 },
  redShirts: { colour: "#f2706b", from: 2.5 },
  blueShirts: { colour: "#6fb7f2", from: 2.5 },
  paleShirts: { colour: "#f3e9c6", from: 2.5 },
};

// In units. Each cell of a grid may hold a tree, and woods thin out away from the road.
const CELL = 8;
const WOOD_SIZE = 90;
const WOOD_DEPTH = 130;
const LOBES = 5;
const BAY = 12;
/** On a track that is vast for its cars, trees grow larger instead of more numerous. */
const MOST_CELLS_ALONG = 2500;

export class Scenery {
  #course;
  #layers;
  /** @type {Point[]} */
  #buildings = [];

  /** @param {Course} course */
  constructor(course) {
    this.#course = course;
    this.#layers = layersOf(INKS, course.unit);
    const { pitLane } = course;
    const pitSide = pitLane && pitLane.left[pitLane.left.length >> 1] > 0 ? 1 : -1;
    if (pitLane) {
      for (const bay of this.#build(pitLane.limit_from, pitLane.limit_to, pitSide))
        this.#addGarage(bay);
    }
    const reach = course.main.closed ? 70 * course.unit : 0;
    for (const bay of this.#build(-reach, reach / 3, -pitSide)) this.#addStand(bay, -pitSide);
    this.#plantWoods();
    this.layers = Object.values(this.#layers);
  }

  /**
   * Puts up a row of square bays behind the wall, where there is room, and returns their middles.
   * @param {number} from
   * @param {number} to
   * @param {number} side 1 for the left.
   */
  #build(from, to, side) {
    const { main, unit } = this.#course;
    const size = BAY * unit;
    const bays = Array.from({ length: Math.ceil((to - from) / size) }, (_, i) => {
      const cut = main.at(from + (i + 0.5) * size);
      return across(cut, (side > 0 ? cut.wall_left : cut.wall_right) + 0.65 * side * size);
    }).filter((bay) => this.#course.isClear(bay, 0.55 * size));
    for (const bay of bays) {
      this.#layers.shadow.addRectangle(
        { ...bay, x: bay.x + unit, y: bay.y - 1.3 * unit },
        size,
        size,
      );
      this.#layers.building.addRectangle(bay, 1.02 * size, size);
    }
    this.#buildings.push(...bays);
    return bays;
  }

  /** @param {Point & { heading: number }} bay */
  #addGarage(bay) {
    const size = BAY * this.#course.unit;
    this.#layers.roof.addRectangle(bay, 0.97 * size, 0.9 * size);
    this.#layers.skylight.addRectangle(bay, 0.6 * size, 0.16 * size);
  }

  /**
   * @param {Point & { heading: number }} bay
   * @param {number} side
   */
  #addStand(bay, side) {
    const { unit } = this.#course;
    const { roof, redShirts, blueShirts, paleShirts } = this.#layers;
    roof.addRectangle({ ...bay, ...beside(bay, 0, 4 * side * unit) }, BAY * unit, 4 * unit);
    for (let seat = 0; seat < 66; seat++) {
      const shirts = [redShirts, blueShirts, paleShirts][
        Math.floor(4 * scatter(bay.x / unit, seat, 1))
      ];
      const [ahead, back] = [(seat % 11) - 5, 1.2 * Math.floor(seat / 11) - 5];
      shirts?.addCircle(beside(bay, 0.95 * ahead * unit, back * side * unit), 0.33 * unit);
    }
  }

  #plantWoods() {
    const { ribbons, main, unit } = this.#course;
    const size = Math.max(CELL * unit, main.length / MOST_CELLS_ALONG);
    const reach = Math.ceil(WOOD_DEPTH / CELL);
    const stride = Math.ceil((4 * size) / main.spacing);
    /** @type {Set<number>} */
    const planted = new Set();
    for (const cut of ribbons.flatMap(({ cuts }) => cuts.filter((_, i) => i % stride === 0))) {
      for (let east = -reach; east <= reach; east++) {
        for (let north = -reach; north <= reach; north++) {
          const [column, row] = [Math.floor(cut.x / size) + east, Math.floor(cut.y / size) + north];
          const key = column * 2 ** 20 + row;
          const remoteness = Math.hypot(east, north) / reach;
          if (planted.has(key) || !isWooded(column, row, remoteness)) continue;
          planted.add(key);
          this.#plantTree(column, row, size);
        }
      }
    }
  }

  /**
   * @param {number} column
   * @param {number} row
   * @param {number} size Of a cell.
   */
  #plantTree(column, row, size) {
    const [east, north, girth, shade] = [3, 4, 5, 6].map((salt) => scatter(column, row, salt));
    const [x, y] = [(column + east) * size, (row + north) * size];
    const radius = lerp(0.3, 0.58, girth) * size;
    if (!this.#course.isClear({ x, y }, 1.4 * radius)) return;
    const room = radius + BAY * this.#course.unit;
    if (this.#buildings.some((bay) => distanceBetween(bay, { x, y }) < room)) return;
    const { shadow, darkCrown, darkTop, lightCrown, lightTop, farWoods } = this.#layers;
    const [crown, top] = shade < 0.6 ? [darkCrown, darkTop] : [lightCrown, lightTop];
    farWoods.addCircle({ x, y }, 1.7 * radius);
    crown.addCircle({ x, y }, 0.5 * radius);
    for (let lobe = 0; lobe < LOBES; lobe++) {
      const stem = { x, y, heading: (TAU * (lobe + east)) / LOBES };
      const spread = lerp(0.4, 0.52, scatter(column + lobe, row, 7)) * radius;
      const [outer, inner] = [0.6, 0.3].map((share) => beside(stem, share * radius, 0));
      crown.addCircle(outer, spread);
      shadow.addCircle({ x: outer.x + 0.3 * radius, y: outer.y - 0.36 * radius }, spread);
      top.addCircle({ x: inner.x - 0.16 * radius, y: inner.y + 0.18 * radius }, 0.72 * spread);
    }
  }
}

/**
 * Smooth noise decides where the woods are.
 * @param {number} column
 * @param {number} row
 * @param {number} remoteness From 0 at the road to 1 where the woods end.
 */
function isWooded(column, row, remoteness) {
  const [x, y] = [column, row].map((cells) => (cells * CELL) / WOOD_SIZE);
  const [west, south] = [Math.floor(x), Math.floor(y)];
  /** @param {number} north */
  const along = (north) => lerp(scatter(west, north, 0), scatter(west + 1, north, 0), x - west);
  const wood = lerp(along(south), along(south + 1), y - south);
  return remoteness < 1 && wood - 0.45 * remoteness ** 2 > lerp(0.3, 0.62, scatter(column, row, 2));
}
