// What is drawn at a fixed size on the screen: name tags, and markers for cars too small to see.

import { FONT, fillCircle, strokeLine } from "#viewer/dom.js";
import { across } from "#viewer/map/course.js";
import { clamp, distanceBetween } from "#viewer/maths.js";
import { nameOf } from "#viewer/words.js";

/** @import { Camera } from "#viewer/map/camera.js" */
/** @import { Course } from "#viewer/map/course.js" */
/** @import { Point } from "#viewer/maths.js" */
/** @import { Player } from "#viewer/player.js" */
/** @import { Car } from "#viewer/stream/recording.js" */

/** @typedef {{ car: Car, pixel: Point }} Seen A car, and where it is on the screen. */
/** @typedef {{ car: Car, label: string, box: DOMRect, stalk: Point[] }} Tag */

const HEIGHT = 20;
/** Pixels from the road's edge to a tag, and at most from a car to that edge. */
const [CLEARANCE, LONGEST_STALK] = [14, 110];
const MOST_TAGS = 24;
const LONGEST_NAME = 18;
const FADE_SECONDS = 0.15;
const INK = "#10151c";

/** Tags stand beside the road, each on a stalk from its car, so that they hide no racing. */
export class Tags {
  /** @type {Map<number, { side: number, opacity: number }>} By vehicle. Left is 1. */
  #states = new Map();
  #player;
  #course;
  #camera;

  /**
   * @param {Player} player
   * @param {Course} course
   * @param {Camera} camera
   */
  constructor(player, course, camera) {
    this.#player = player;
    this.#course = course;
    this.#camera = camera;
  }

  /**
   * Tags the chosen car, and those nearest to it whose tags would cover no other.
   * @param {CanvasRenderingContext2D} context In pixels.
   * @param {Seen[]} seen
   * @param {number} seconds Since it was last drawn.
   */
  draw(context, seen, seconds) {
    const { chosen, overlays } = this.#player;
    if (!overlays.names) return;
    const focus = seen.find(({ car }) => car.index === chosen)?.pixel ?? { x: 0, y: 0 };
    const nearest = seen.toSorted(
      (a, b) => distanceBetween(a.pixel, focus) - distanceBetween(b.pixel, focus),
    );
    Object.assign(context, { font: `600 12px ${FONT}`, textBaseline: "middle" });
    /** @type {DOMRect[]} */
    const taken = [];
    const tags = nearest
      .slice(0, MOST_TAGS)
      .map((one) => this.#settle(context, one, taken, seconds));
    for (const { tag, opacity } of tags.reverse()) {
      context.globalAlpha = opacity;
      if (opacity > 0) drawTag(context, tag, tag.car.index === chosen);
    }
    context.globalAlpha = 1;
  }

  /**
   * A tag keeps its side while it fits there. If not it fades out, and then tries the other.
   * @param {CanvasRenderingContext2D} context
   * @param {Seen} seen
   * @param {DOMRect[]} taken
   * @param {number} seconds
   */
  #settle(context, seen, taken, seconds) {
    const { index } = seen.car;
    const state = this.#states.get(index) ?? { side: index % 2 ? -1 : 1, opacity: 0 };
    this.#states.set(index, state);
    const [here, there] = [state.side, -state.side].map((side) => this.#place(context, seen, side));
    const fitting = [here, there].find(({ box }) => !taken.some((other) => overlap(box, other)));
    if (fitting) taken.push(fitting.box);
    const moves = fitting === there && state.opacity === 0;
    if (moves) state.side = -state.side;
    const change = (fitting === here || moves ? seconds : -seconds) / FADE_SECONDS;
    state.opacity = clamp(state.opacity + change, 0, 1);
    if (state.opacity !== (fitting ? 1 : 0)) this.#player.refresh();
    return { tag: moves ? there : here, opacity: state.opacity };
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Seen} seen
   * @param {number} side
   * @returns {Tag}
   */
  #place(context, { car, pixel }, side) {
    const { scale, turn } = this.#camera.shot;
    const cut = this.#course.ribbons[car.ribbon].at(car.distance);
    const outward = {
      x: -side * Math.sin(cut.heading - turn),
      y: -side * Math.cos(cut.heading - turn),
    };
    const edge = this.#camera.toScreen(across(cut, side > 0 ? cut.left : cut.right));
    const toEdge = (edge.x - pixel.x) * outward.x + (edge.y - pixel.y) * outward.y;
    /** @param {number} pixels */
    const out = (pixels) => ({ x: pixel.x + outward.x * pixels, y: pixel.y + outward.y * pixels });
    const hull = Math.max(0.7 * car.vehicle.width * scale, 6);
    const reach = Math.max(Math.min(toEdge, LONGEST_STALK), hull) + CLEARANCE;
    const end = out(reach);

    const label = `${car.position || ""}  ${shorten(nameOf(car.vehicle))}`.trim();
    const width = context.measureText(label).width + 22;
    // The stalk meets the middle of the tag's near side, or slides along towards a corner.
    const [right, down] = [outward.x, outward.y].map((part) => clamp(1.5 * part, -1, 1));
    const box = new DOMRect(
      end.x + ((right - 1) * width) / 2,
      end.y + ((down - 1) * HEIGHT) / 2,
      width,
      HEIGHT,
    );
    return { car, label, box, stalk: [out(hull), out(reach + 2)] };
  }
}

/**
 * A dot for each car, the leaders above the rest and the chosen one above all.
 * @param {CanvasRenderingContext2D} context In pixels.
 * @param {Seen[]} seen
 * @param {number} chosen
 * @param {number} radius
 */
export function drawMarkers(context, seen, chosen, radius) {
  /** @param {Seen} marker */
  const depth = ({ car }) => (car.index === chosen ? -1 : car.position);
  for (const { pixel } of seen) fillCircle(context, pixel, radius + 1.5, INK);
  for (const { car, pixel } of seen.toSorted((a, b) => depth(b) - depth(a))) {
    if (car.index === chosen) {
      fillCircle(context, pixel, radius + 3, "#ffffff");
      fillCircle(context, pixel, radius + 1, INK);
    }
    fillCircle(context, pixel, radius, car.vehicle.colour);
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Tag} tag
 * @param {boolean} isChosen
 */
function drawTag(context, { car, label, box, stalk }, isChosen) {
  const { x, y, width, height } = box;
  strokeLine(context, stalk, 1, isChosen ? "#ffffffc0" : `${car.vehicle.colour}80`);
  context.fillStyle = isChosen ? "#ffffff" : `${INK}e0`;
  context.beginPath();
  context.roundRect(x, y, width, height, 6);
  context.fill();
  context.fillStyle = isChosen ? INK : "#f2f5f9";
  context.fillText(label, x + 15, y + height / 2 + 0.5);
  context.fillStyle = car.vehicle.colour;
  context.fillRect(x + 6, y + 5, 4, height - 10);
}

/** @type {(a: DOMRect, b: DOMRect) => boolean} */
const overlap = (a, b) =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** @param {string} name */
function shorten(name) {
  const characters = [...name];
  return characters.length > LONGEST_NAME ? `${characters.slice(0, LONGEST_NAME).join("")}…` : name;
}
