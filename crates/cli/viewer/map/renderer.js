// Draws the race from above on two canvases: the ground, which changes only when the camera
// moves, and all that moves over it.

import { Surface, find, strokeLine } from "#viewer/dom.js";
import { Buildings } from "#viewer/map/buildings.js";
import { Camera } from "#viewer/map/camera.js";
import { drawCar } from "#viewer/map/cars.js";
import { Course } from "#viewer/map/course.js";
import {
  drawContacts,
  drawRain,
  drawSpray,
  drawTyreMarks,
  racingLine,
} from "#viewer/map/effects.js";
import { listenForGestures } from "#viewer/map/gestures.js";
import { Minimap } from "#viewer/map/minimap.js";
import { Road } from "#viewer/map/road.js";
import { Tags, drawMarkers } from "#viewer/map/tags.js";
import { Woods } from "#viewer/map/woods.js";
import { distanceBetween } from "#viewer/maths.js";

/** @import { Layer } from "#viewer/map/layer.js" */
/** @import { Seen } from "#viewer/map/tags.js" */
/** @import { Bounds, Point } from "#viewer/maths.js" */
/** @import { Player } from "#viewer/player.js" */
/** @import { Car, Moment } from "#viewer/stream/recording.js" */

/** Below this many pixels per unit, cars are drawn as markers. */
const CARS_FROM = 2.2;
/** A tap this many pixels from a car chooses it. */
const TAP_REACH = 36;

export class MapRenderer {
  #player;
  #course;
  #camera;
  #ground;
  #action;
  #groundLayers;
  #bridgeLayers;
  #lineLayers;
  #tags;
  #minimap;
  #clearing = find("clearing");
  /** What the ground's canvas shows. */
  #groundShown = "";
  /** @type {Seen[]} */
  #seen = [];

  /** @param {Player} player */
  constructor(player) {
    const course = new Course(player.recording);
    const buildings = new Buildings(course);
    this.#player = player;
    this.#course = course;
    this.#camera = new Camera(player, course.bounds);
    this.#ground = new Surface("ground", this.#measure);
    this.#action = new Surface("action", this.#measure);
    this.#groundLayers = [
      new Woods(course, buildings.isFree),
      ...buildings.layers,
      ...new Road(course, "ground").layers,
    ];
    this.#bridgeLayers = course.bridges.length > 0 ? new Road(course, "bridges").layers : [];
    this.#lineLayers = {
      ground: racingLine(course, course.whole.slice(0, 1)),
      bridges: racingLine(course, course.bridges),
    };
    this.#tags = new Tags(player, course, this.#camera);
    this.#minimap = new Minimap(player, course, this.#camera);
    new ResizeObserver(this.#measure).observe(this.#clearing);
    listenForGestures(this.#action.canvas, this.#camera, this.#chooseAt);
  }

  /**
   * @param {Moment} moment
   * @param {number} seconds
   */
  draw(moment, seconds) {
    if (!this.#action.isShown) return;
    const camera = this.#camera;
    camera.update(seconds);
    const sight = camera.sight(this.#action);
    const { scale } = camera.shot;
    const inSight = moment.cars.filter(({ pose }) => sight.touches(pose, 0));
    const isClose = scale * this.#course.unit >= CARS_FROM;
    this.#seen = inSight.map((car) => ({ car, pixel: camera.toScreen(car.pose) }));

    this.#drawGround(sight);
    this.#drawWorld(moment, isClose ? inSight : [], sight);
    if (moment.wetness > 0) drawRain(this.#action, moment);
    const context = this.#action.inPixels();
    if (!isClose)
      drawMarkers(context, this.#seen, this.#player.chosen, inSight.length > 40 ? 3.5 : 5.5);
    this.#tags.draw(context, this.#seen, seconds);
    this.#minimap.draw(moment.cars);
  }

  /** @param {Bounds} sight */
  #drawGround(sight) {
    const shown = JSON.stringify([
      sight,
      this.#camera.shot,
      this.#ground.shape,
      this.#player.overlays.line,
    ]);
    if (shown === this.#groundShown) return;
    this.#groundShown = shown;
    const context = this.#ground.begin();
    this.#camera.enter(context);
    this.#paint(context, this.#groundLayers, sight);
    if (this.#player.overlays.line) this.#paint(context, this.#lineLayers.ground, sight);
  }

  /**
   * @param {Moment} moment
   * @param {Car[]} cars
   * @param {Bounds} sight
   */
  #drawWorld(moment, cars, sight) {
    const { recording, chosen, overlays } = this.#player;
    const { ribbons, bridges } = this.#course;
    const context = this.#action.begin();
    this.#camera.enter(context);
    // A car counts as on a bridge from before its nose is, or the deck would cut it off.
    /** @param {Car} car */
    const isOnBridge = ({ ribbon, distance, vehicle }) =>
      bridges.some(({ from, to, ...rest }) => {
        const margin = 5 * vehicle.length;
        return ribbons[ribbon].isWithin(
          { ...rest, from: from - margin, to: to + margin },
          distance,
        );
      });
    /** @param {Car[]} level */
    const drawCars = (level) => {
      for (const car of level) drawTyreMarks(context, recording, car, moment);
      if (moment.wetness > 0) for (const car of level) drawSpray(context, car, moment.wetness);
      for (const car of level) drawCar(context, car, moment.time);
    };
    if (cars.length > 0) this.#drawRivalry(context, moment.cars[chosen], moment);
    drawCars(cars.filter((car) => !isOnBridge(car)));
    this.#paint(context, this.#bridgeLayers, sight);
    if (overlays.line) this.#paint(context, this.#lineLayers.bridges, sight);
    drawCars(cars.filter(isOnBridge));
    drawContacts(context, recording, moment.time, this.#camera.shot.scale);
  }

  /**
   * A dotted line from the chosen car to the one that it is racing.
   * @param {CanvasRenderingContext2D} context
   * @param {Car} car
   * @param {Moment} moment
   */
  #drawRivalry(context, { pose, rival, vehicle }, { cars }) {
    if (rival < 0 || distanceBetween(pose, cars[rival].pose) > 8 * vehicle.length) return;
    const pixel = 1 / this.#camera.shot.scale;
    context.setLineDash([2 * pixel, 5 * pixel]);
    strokeLine(context, [pose, cars[rival].pose], 1.5 * pixel, "#ffffff70");
    context.setLineDash([]);
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Pick<Layer, "paint">[]} layers
   * @param {Bounds} sight
   */
  #paint(context, layers, sight) {
    for (const layer of layers) layer.paint(context, sight, this.#camera.shot.scale);
  }

  #measure = () => {
    const [canvas, clearing] = [this.#action.canvas, this.#clearing].map((e) =>
      e.getBoundingClientRect(),
    );
    this.#camera.clearing = new DOMRect(
      clearing.x - canvas.x,
      clearing.y - canvas.y,
      clearing.width,
      clearing.height,
    );
    this.#player.refresh();
  };

  /** @param {Point} tapped */
  #chooseAt = (tapped) => {
    const byDistance = this.#seen.map(({ car, pixel }) => ({
      car,
      away: distanceBetween(pixel, tapped),
    }));
    const [nearest] = byDistance.sort((a, b) => a.away - b.away);
    if (nearest?.away < TAP_REACH + this.#camera.shot.scale * this.#course.unit)
      this.#player.choose(nearest.car.index);
  };
}
