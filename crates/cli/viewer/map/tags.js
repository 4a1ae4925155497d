// What is drawn at a fixed size on the screen: name tags, and markers for vehicles too small to see.

import { FONT, fillCircle, strokeLine } from "#viewer/dom.js";
import { clamp, distanceBetween } from "#viewer/maths.js";
import { nameOf } from "#viewer/words.js";

/** @import { Point } from "#viewer/maths.js" */
/** @import { Player } from "#viewer/player.js" */
/** @import { Subject } from "#viewer/stream/recording.js" */

/**
 * A vehicle, and where it is on the screen.
 * @template {Subject} [Kind=Subject]
 * @typedef {{ subject: Kind, pixel: Point }} Seen
 */

/**
 * Which way a tag stands from its vehicle, and the pixels at which its stalk begins and ends.
 * @typedef {{ outward: Point, from: number, to: number }} Stalk
 */

/** @typedef {{ subject: Subject, label: string, box: DOMRect, stalk: Point[] }} Tag */

const HEIGHT = 20;
const MOST_TAGS = 24;
const LONGEST_NAME = 18;
const FADE_SECONDS = 0.15;
const INK = "#10151c";

/**
 * Tags stand on stalks, so that they hide none of the action.
 * @template {Subject} Kind
 */
export class Tags {
  /** @type {Map<number, { side: number, opacity: number }>} By vehicle. Left is 1. */
  #states = new Map();
  #player;
  #stalkOf;

  /**
   * @param {Player} player
   * @param {(seen: Seen<Kind>, side: number) => Stalk} stalkOf
   */
  constructor(player, stalkOf) {
    this.#player = player;
    this.#stalkOf = stalkOf;
  }

  /**
   * Tags the chosen vehicle, and those nearest to it whose tags would cover no other.
   * @param {CanvasRenderingContext2D} context In pixels.
   * @param {Seen<Kind>[]} seen
   * @param {number} seconds Since it was last drawn.
   */
  draw(context, seen, seconds) {
    const { chosen, overlays } = this.#player;
    if (!overlays.names) return;
    const focus = seen.find(({ subject }) => subject.index === chosen)?.pixel ?? { x: 0, y: 0 };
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
      if (opacity > 0) drawTag(context, tag, tag.subject.index === chosen);
    }
    context.globalAlpha = 1;
  }

  /**
   * A tag keeps its side while it fits there, unless the other is much nearer: across the road it
   * would seem to name a car alongside. To change sides, it first fades out.
   * @param {CanvasRenderingContext2D} context
   * @param {Seen<Kind>} seen
   * @param {DOMRect[]} taken
   * @param {number} seconds
   */
  #settle(context, seen, taken, seconds) {
    const { index } = seen.subject;
    const state = this.#states.get(index) ?? { side: index % 2 ? -1 : 1, opacity: 0 };
    this.#states.set(index, state);
    const [here, there] = [state.side, -state.side].map((side) => this.#place(context, seen, side));
    const [reach, otherReach] = [here, there].map(({ stalk }) =>
      distanceBetween(stalk[0], stalk[1]),
    );
    const choices = otherReach < 0.6 * reach ? [there, here] : [here, there];
    const fitting = choices.find(({ box }) => !taken.some((other) => overlap(box, other)));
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
   * @param {Seen<Kind>} seen
   * @param {number} side
   * @returns {Tag}
   */
  #place(context, { subject, pixel }, side) {
    const { outward, from, to } = this.#stalkOf({ subject, pixel }, side);
    /** @param {number} pixels */
    const out = (pixels) => ({ x: pixel.x + outward.x * pixels, y: pixel.y + outward.y * pixels });
    const end = out(to);
    const label = `${subject.position || ""}  ${shorten(nameOf(subject.vehicle))}`.trim();
    const width = context.measureText(label).width + 22;
    // The stalk meets the middle of the tag's near side, or slides along towards a corner.
    const [right, down] = [outward.x, outward.y].map((part) => clamp(1.5 * part, -1, 1));
    const box = new DOMRect(
      end.x + ((right - 1) * width) / 2,
      end.y + ((down - 1) * HEIGHT) / 2,
      width,
      HEIGHT,
    );
    return { subject, label, box, stalk: [out(from), out(to + 2)] };
  }
}

/**
 * A dot for each vehicle, the leaders above the rest and the chosen one above all.
 * @param {CanvasRenderingContext2D} context In pixels.
 * @param {Seen[]} seen
 * @param {number} chosen
 * @param {number} radius
 */
export function drawMarkers(context, seen, chosen, radius) {
  /** @param {Seen} marker */
  const depth = ({ subject }) => (subject.index === chosen ? -1 : subject.position);
  for (const { pixel } of seen) fillCircle(context, pixel, radius + 1.5, INK);
  for (const { subject, pixel } of seen.toSorted((a, b) => depth(b) - depth(a))) {
    if (subject.index === chosen) {
      fillCircle(context, pixel, radius + 3, "#ffffff");
      fillCircle(context, pixel, radius + 1, INK);
    }
    fillCircle(context, pixel, radius, subject.vehicle.colour);
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Tag} tag
 * @param {boolean} isChosen
 */
function drawTag(context, { subject, label, box, stalk }, isChosen) {
  const { x, y, width, height } = box;
  strokeLine(context, stalk, 1, isChosen ? "#ffffffc0" : `${subject.vehicle.colour}80`);
  context.fillStyle = isChosen ? "#ffffff" : `${INK}e0`;
  context.beginPath();
  context.roundRect(x, y, width, height, 6);
  context.fill();
  context.fillStyle = isChosen ? INK : "#f2f5f9";
  context.fillText(label, x + 15, y + height / 2 + 0.5);
  context.fillStyle = subject.vehicle.colour;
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
