// Draws a race from above.

import { strokeLine } from "#viewer/dom.js";
import { Minimap } from "#viewer/map/minimap.js";
import { Stage } from "#viewer/map/stage.js";
import { Tags, drawMarkers } from "#viewer/map/tags.js";
import { distanceBetween } from "#viewer/maths.js";
import { drawCar } from "#viewer/race/cars.js";
import { across } from "#viewer/race/course.js";
import {
  drawContacts,
  drawRain,
  drawSpray,
  drawTyreMarks,
  racingLine,
} from "#viewer/race/effects.js";

/** @import { Scenery } from "#viewer/map/stage.js" */
/** @import { Seen, Stalk } from "#viewer/map/tags.js" */
/** @import { Point } from "#viewer/maths.js" */
/** @import { Player } from "#viewer/player.js" */
/** @import { Course } from "#viewer/race/course.js" */
/** @import { Car, Moment } from "#viewer/race/state.js" */
/** @import { View } from "#viewer/show.js" */

/** @typedef {(context: CanvasRenderingContext2D, moment: Moment, stage: Stage) => void} Drawing */

/**
 * What a kind of race puts round its cars.
 * @typedef {object} Venue
 * @property {Scenery[]} ground
 * @property {Scenery[]} [bridges]
 * @property {Drawing} [underCars]
 * @property {Drawing} [overCars]
 * @property {View<Moment>[]} [views] Those that only this kind has.
 */

/** Below this many pixels per unit, cars are drawn as markers. */
const CARS_FROM = 2.2;
/** The camera leads a car, to show what is coming. */
const WINDOW = [-0.6, -0.3, 0, 0.3, 0.6, 0.9];
/** Pixels from the road's edge to a tag, and at most from a car to that edge. */
const [CLEARANCE, LONGEST_STALK] = [14, 110];
/** More would not show on the minimap. */
const OUTLINE_POINTS = 400;

export class RaceRenderer {
  #player;
  #course;
  #venue;
  #stage;
  #line;
  #tags;
  #minimap;

  /**
   * @param {Player} player
   * @param {Course} course
   * @param {Venue} venue
   */
  constructor(player, course, venue) {
    const { bounds, carLength } = course;
    this.#player = player;
    this.#course = course;
    this.#venue = venue;
    this.#stage = new Stage(player, { bounds, size: carLength, window: WINDOW });
    this.#line = {
      ground: racingLine(course, course.whole.slice(0, 1)),
      bridges: racingLine(course, course.bridges),
    };
    this.#tags = new Tags(player, this.#stalkOf);
    this.#minimap = new Minimap(player, bounds, this.#stage.camera, outlineOf(course));
  }

  /**
   * @param {Moment} moment
   * @param {number} seconds
   */
  draw(moment, seconds) {
    const stage = this.#stage;
    this.#minimap.draw(moment.cars);
    if (!stage.action.isShown) return;
    const { chosen, overlays } = this.#player;
    const seen = stage.look(moment.cars, seconds);
    const isClose = stage.scale * this.#course.unit >= CARS_FROM;

    stage.paintGround([...this.#venue.ground, ...(overlays.line ? this.#line.ground : [])]);
    this.#drawAction(moment, isClose ? seen.map(({ subject }) => subject) : []);
    if (moment.wetness > 0) drawRain(stage.action, moment);
    const context = stage.action.inPixels();
    if (!isClose) drawMarkers(context, seen, chosen, seen.length > 40 ? 3.5 : 5.5);
    this.#tags.draw(context, seen, seconds);
  }

  /**
   * @param {Moment} moment
   * @param {Car[]} cars
   */
  #drawAction(moment, cars) {
    const { recording, chosen, overlays } = this.#player;
    const [stage, venue] = [this.#stage, this.#venue];
    const context = stage.beginAction();
    /** @param {Car[]} level */
    const drawCars = (level) => {
      for (const car of level) drawTyreMarks(context, recording, car, moment);
      if (moment.wetness > 0) for (const car of level) drawSpray(context, car, moment.wetness);
      for (const car of level) drawCar(context, car, moment.time);
    };
    venue.underCars?.(context, moment, stage);
    for (const draw of this.#player.underlays) draw(context, moment, stage);
    if (cars.length > 0) this.#drawRivalry(context, moment.cars[chosen], moment);
    drawCars(cars.filter((car) => !this.#isOnBridge(car)));
    stage.paint(context, venue.bridges ?? []);
    if (overlays.line) stage.paint(context, this.#line.bridges);
    drawCars(cars.filter(this.#isOnBridge));
    venue.overCars?.(context, moment, stage);
    drawContacts(context, recording, moment.time, stage.scale);
  }

  /**
   * A car counts as on a bridge from before its nose is, or the deck would cut it off.
   * @param {Car} car
   */
  #isOnBridge = ({ ribbon, distance, vehicle }) => {
    const { ribbons, bridges } = this.#course;
    const margin = 5 * vehicle.length;
    return bridges.some(({ from, to, ...rest }) =>
      ribbons[ribbon].isWithin({ ...rest, from: from - margin, to: to + margin }, distance),
    );
  };

  /**
   * A dotted line from the chosen car to the one that it is racing.
   * @param {CanvasRenderingContext2D} context
   * @param {Car} car
   * @param {Moment} moment
   */
  #drawRivalry(context, { pose, rival, vehicle }, { cars }) {
    if (rival < 0 || distanceBetween(pose, cars[rival].pose) > 8 * vehicle.length) return;
    const pixel = 1 / this.#stage.scale;
    context.setLineDash([2 * pixel, 5 * pixel]);
    strokeLine(context, [pose, cars[rival].pose], 1.5 * pixel, "#ffffff70");
    context.setLineDash([]);
  }

  /**
   * Tags stand beside the road.
   * @param {Seen<Car>} seen
   * @param {number} side
   * @returns {Stalk}
   */
  #stalkOf = ({ subject: car, pixel }, side) => {
    const { camera } = this.#stage;
    const { scale, turn } = camera.shot;
    const cut = this.#course.ribbons[car.ribbon].at(car.distance);
    const outward = {
      x: -side * Math.sin(cut.heading - turn),
      y: -side * Math.cos(cut.heading - turn),
    };
    const edge = camera.toScreen(across(cut, side > 0 ? cut.left : cut.right));
    const toEdge = (edge.x - pixel.x) * outward.x + (edge.y - pixel.y) * outward.y;
    const from = Math.max(0.7 * car.vehicle.width * scale, 6);
    return { outward, from, to: Math.max(Math.min(toEdge, LONGEST_STALK), from) + CLEARANCE };
  };
}

/**
 * The course and its start line, for the minimap.
 * @param {Course} course
 * @returns {Scenery}
 */
function outlineOf({ ribbons, main }) {
  /** @type {Point[][]} */
  const outlines = ribbons.map((ribbon) =>
    Array.from({ length: OUTLINE_POINTS + 1 }, (_, i) =>
      ribbon.at((i / OUTLINE_POINTS) * ribbon.length),
    ),
  );
  return {
    paint(context, _, scale) {
      for (const outline of outlines) strokeLine(context, outline, 2.5 / scale, "#8593a6");
      const ends = [-6, 6].map((pixels) => across(main.at(0), pixels / scale));
      strokeLine(context, ends, 2 / scale, "#ffffff");
    },
  };
}
