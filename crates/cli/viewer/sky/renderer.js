// Draws the sky from above: terrain, the task, lift, tracks and gliders.

import { FONT, fillCircle, strokeLine } from "#viewer/dom.js";
import { Minimap } from "#viewer/map/minimap.js";
import { Stage } from "#viewer/map/stage.js";
import { Tags, drawMarkers } from "#viewer/map/tags.js";
import { Terrain } from "#viewer/map/terrain.js";
import { Bounds, TAU, beside, clamp } from "#viewer/maths.js";
import { drawBelief, drawCloud, drawLift, sliceOf } from "#viewer/sky/air.js";
import { strokeByClimb } from "#viewer/sky/climb.js";
import { rounded } from "#viewer/sky/flights.js";
import { drawGlider } from "#viewer/sky/gliders.js";
import { LOOK } from "#viewer/sky/show.js";

/** @import { Heights } from "#viewer/map/heights.js" */
/** @import { Scenery } from "#viewer/map/stage.js" */
/** @import { Seen, Stalk } from "#viewer/map/tags.js" */
/** @import { Player } from "#viewer/player.js" */
/** @import { Flights } from "#viewer/sky/flights.js" */
/** @import { Glider, Moment } from "#viewer/sky/state.js" */
/** @import { Site } from "#viewer/stream/types.js" */

/** The camera averages over about one circle, so that it is still while a glider climbs. */
const WINDOW = Array.from({ length: 19 }, (_, i) => i - 9);
/** The metres in a twentieth of the view, while it follows. */
const FOLLOW_SIZE = 44;
/** How far back the tracks of the gliders that are not chosen go. */
const TRAIL_SECONDS = 60;
/** Below this many pixels per metre, gliders are drawn as markers. */
const GLIDERS_FROM = 0.12;

export class SkyRenderer {
  #player;
  #flights;
  #bounds = new Bounds();
  #stage;
  #ground;
  #tags;
  #minimap;
  #framesHeld = 0;

  /**
   * @param {Player} player
   * @param {Flights} flights
   * @param {Heights} heights
   */
  constructor(player, flights, heights) {
    const { site } = player.recording.header;
    const terrain = new Terrain(heights, LOOK);
    this.#player = player;
    this.#flights = flights;
    this.#bounds.hold(site.launch, 1000);
    for (const turnpoint of site.turnpoints) this.#bounds.hold(turnpoint, site.turnpoint_radius);
    this.#stage = new Stage(player, { bounds: this.#bounds, size: FOLLOW_SIZE, window: WINDOW });
    this.#ground = [terrain, taskOf(site, true)];
    this.#tags = new Tags(player, this.#stalkOf);
    const overview = [terrain.draft, taskOf(site, false)];
    this.#minimap = new Minimap(player, this.#bounds, this.#stage.camera, {
      paint: (...view) => overview.forEach((layer) => layer.paint(...view)),
    });
  }

  /**
   * @param {Moment} moment
   * @param {number} seconds
   */
  draw(moment, seconds) {
    const stage = this.#stage;
    const { chosen, overlays } = this.#player;
    this.#holdAllFlights();
    const present = moment.gliders.filter(({ status }) => status !== "absent");
    this.#minimap.draw(present);
    if (!stage.action.isShown) return;
    const seen = stage.look(
      present.toSorted((a, b) => a.pose.z - b.pose.z),
      seconds,
    );
    stage.paintGround(this.#ground);

    const context = stage.beginAction();
    if (overlays.lift) this.#drawAir(context, moment);
    this.#drawTracks(context, moment);
    if (overlays.beliefs) this.#drawBeliefs(context, present);
    if (stage.scale < GLIDERS_FROM) drawMarkers(stage.action.inPixels(), seen, chosen, 4);
    else
      for (const { subject } of seen)
        drawGlider(context, subject, this.#spanOf(subject), subject.index === chosen);
    const named = seen.filter(
      ({ subject }) => subject.status !== "standing" || subject.index === chosen,
    );
    this.#tags.draw(stage.action.inPixels(), named, seconds);
  }

  /** The view of the whole grows as the flights arrive. */
  #holdAllFlights() {
    const { times, vehicles } = this.#player.recording;
    if (this.#framesHeld === times.length) return;
    const since = times[this.#framesHeld - 1] ?? -1;
    for (const glider of vehicles.keys())
      for (const fix of this.#flights.between(glider, since, Infinity).flat())
        this.#bounds.hold(fix);
    this.#framesHeld = times.length;
  }

  /**
   * Thermals are drawn as they are at the chosen glider's height.
   * @param {CanvasRenderingContext2D} context
   * @param {Moment} moment
   */
  #drawAir(context, { gliders, thermals, clouds }) {
    const { sight, scale } = this.#stage;
    const { z } = gliders[this.#player.chosen].pose;
    for (const core of thermals.map((thermal) => sliceOf(thermal, z)))
      if (sight.touches(core, 2 * core.radius)) drawLift(context, core, scale);
    for (const cloud of clouds)
      if (sight.touches({ x: cloud.x, y: cloud.y }, cloud.radius)) drawCloud(context, cloud);
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Moment} moment
   */
  #drawTracks(context, { gliders, time }) {
    const { chosen, overlays } = this.#player;
    for (const glider of gliders.filter(({ index }) => index !== chosen)) {
      context.globalAlpha = 0.55;
      for (const track of this.#tracksOf(glider, overlays.tracks ? -1 : time - TRAIL_SECONDS, time))
        strokeByClimb(context, track, 1.25 / this.#stage.scale);
    }
    context.globalAlpha = 1;
    for (const track of this.#tracksOf(gliders[chosen], -1, time)) {
      strokeLine(context, track, 4.5 / this.#stage.scale, "#10151c80");
      strokeByClimb(context, track, 2.25 / this.#stage.scale);
    }
  }

  /**
   * The runs of a glider's track that are in sight, with no more points than show.
   * @param {Glider} glider
   * @param {number} from
   * @param {number} time
   */
  #tracksOf({ index, pose, climb, status }, from, time) {
    const { sight, scale } = this.#stage;
    const flights = this.#flights.between(index, from, time);
    if (status === "flying") flights.at(-1)?.push({ ...pose, climb, time });
    const stride = Math.ceil(0.2 / scale);
    return flights.flatMap((fixes) => {
      /** @type {typeof flights} */
      const runs = [[]];
      fixes.forEach((fix, i) => {
        if (i % stride > 0 && i < fixes.length - 1) return;
        if (sight.touches(fix, 40 * stride)) runs[runs.length - 1].push(fix);
        else if (runs[runs.length - 1].length > 0) runs.push([]);
      });
      return scale > 0.5 ? runs.map(rounded) : runs;
    });
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Glider[]} gliders
   */
  #drawBeliefs(context, gliders) {
    const { scale } = this.#stage;
    if (scale < GLIDERS_FROM) return;
    for (const { index, belief, core } of gliders) {
      context.globalAlpha = index === this.#player.chosen ? 1 : 0.4;
      if (belief) drawBelief(context, belief, core, scale);
    }
    context.globalAlpha = 1;
  }

  /**
   * A wing is drawn larger than life unless the view is close, or it is on the ground.
   * @param {Glider} glider
   */
  #spanOf({ vehicle, clearance }) {
    const { scale } = this.#stage;
    const pixels = clamp(34 * Math.sqrt(scale), 20, 34) * clamp(0.4 + clearance / 50, 0.4, 1);
    return Math.max(vehicle.width, pixels / scale);
  }

  /**
   * @param {Seen<Glider>} seen
   * @param {number} side
   * @returns {Stalk}
   */
  #stalkOf = ({ subject }, side) => {
    const from =
      this.#stage.scale < GLIDERS_FROM ? 7 : 0.45 * this.#spanOf(subject) * this.#stage.scale;
    return { outward: { x: 0.8 * side, y: -0.6 }, from, to: from + 26 };
  };
}

/**
 * The launch, and the task's legs and cylinders.
 * @param {Site} site
 * @param {boolean} isNumbered
 * @returns {Scenery}
 */
function taskOf({ launch, turnpoints, turnpoint_radius: radius }, isNumbered) {
  return {
    paint(context, _, scale) {
      const pixel = 1 / scale;
      context.setLineDash([7 * pixel, 6 * pixel]);
      strokeLine(context, [launch, ...turnpoints], 1.25 * pixel, "#ffffff80");
      context.setLineDash([]);
      turnpoints.forEach((turnpoint, i) => {
        fillCircle(context, turnpoint, radius, "#ffffff1f");
        context.stroke();
        if (!isNumbered) return;
        context.save();
        context.transform(pixel, 0, 0, -pixel, turnpoint.x, turnpoint.y);
        Object.assign(context, {
          font: `700 13px ${FONT}`,
          textAlign: "center",
          textBaseline: "middle",
          fillStyle: "#ffffff",
        });
        context.fillText(String(i + 1), 0, 0);
        context.restore();
      });
      const arrow = [0, 0.39, 0.61, 0].map((turns) =>
        beside({ ...launch, heading: launch.heading + turns * TAU }, 8 * pixel, 0),
      );
      strokeLine(context, arrow, 2 * pixel, "#ffffff");
    },
  };
}
