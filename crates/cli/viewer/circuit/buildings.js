// Garages behind the pit lane, and a grandstand across from them. They are only ornament.

import { across } from "#viewer/race/course.js";
import { DETAIL, layersOf } from "#viewer/map/layer.js";
import { beside, distanceBetween, scatter } from "#viewer/maths.js";

/** @import { Course } from "#viewer/race/course.js" */
/** @import { Point } from "#viewer/maths.js" */

const INKS = {
  shadow: { colour: "#0a1a1259", from: DETAIL },
  building: { colour: "#59626f" },
  roof: { colour: "#c6cdd6" },
  skylight: { colour: "#8fa2b8", from: DETAIL },
  redShirts: { colour: "#f2706b", from: 2 * DETAIL },
  blueShirts: { colour: "#6fb7f2", from: 2 * DETAIL },
  paleShirts: { colour: "#f3e9c6", from: 2 * DETAIL },
};

/** The side of one square bay of a building, in units. */
const BAY = 12;

export class Buildings {
  #course;
  #layers;
  /** @type {Point[]} */
  #bays = [];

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
    this.layers = Object.values(this.#layers);
  }

  /**
   * Whether a circle is outside the walls, and clear of every building.
   * @param {Point} centre
   * @param {number} radius
   */
  isFree = (centre, radius) => {
    const room = radius + BAY * this.#course.unit;
    return (
      this.#bays.every((bay) => distanceBetween(bay, centre) > room) &&
      this.#course.isClear(centre, radius)
    );
  };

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
    this.#bays.push(...bays);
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
}
