// The chosen car: its speed and pedals, and what it is doing and why.

import { Surface, find, fillCircle, setText, strokeLine } from "#viewer/dom.js";
import { kmh, lapTime } from "#viewer/figures.js";
import { introduce } from "#viewer/panels/roster.js";
import { Signal } from "#viewer/stream/recording.js";
import { decode } from "#viewer/stream/packet.js";
import { keepWorded, nameOf, say } from "#viewer/words.js";

/** @import { Point } from "#viewer/maths.js" */
/** @import { Player } from "#viewer/player.js" */
/** @import { Car, Moment } from "#viewer/race/state.js" */

/** How far back the traces go. */
const TRACE_SECONDS = 20;
/** The share of the traces' height that the pedals have. */
const PEDALS = 0.3;
const COLOURS = { speed: "#f2f5f9", throttle: "#4ade80", brake: "#ff5a4d" };

export class Driver {
  #player;
  #surface;
  #topSpeed;

  /** @param {Player} player */
  constructor(player) {
    const { header, headerBody } = player.recording;
    this.#player = player;
    this.#surface = new Surface("traces", player.refresh);
    // A tow, or a faster car than the line was made for, may beat the line's top speed.
    this.#topSpeed =
      1.08 * decode(headerBody, header.course.line.speed).reduce((a, b) => Math.max(a, b));
    keepWorded(() => setText(find("trace-span"), say("driver.span", { seconds: TRACE_SECONDS })));
  }

  /** @param {Moment} moment */
  draw(moment) {
    if (!this.#surface.isShown) return;
    const car = moment.cars[this.#player.chosen];
    const { vehicle } = car;
    introduce(vehicle, car.position ? String(car.position) : "–");
    const isModel = vehicle.length < 1;
    setText(find("speed"), isModel ? car.speed.toFixed(2) : kmh(car.speed));
    setText(find("speed-unit"), say(isModel ? "unit.mps" : "unit.kmh"));
    setText(find("last-lap"), lapTime(car.lastLap));
    setText(find("best-lap"), lapTime(car.bestLap));
    find("throttle").style.scale = `${car.throttle} 1`;
    find("brake").style.scale = `${car.brake} 1`;
    find("steer").style.scale = `${-Math.sign(car.steer) * Math.sqrt(Math.abs(car.steer))} 1`;
    this.#explain(car, moment);
    this.#drawTraces(car, moment);
  }

  /**
   * @param {Car} car
   * @param {Moment} moment
   */
  #explain({ activity, limit, rival, signals }, { cars }) {
    const names = { rival: rival < 0 ? say("driver.someone") : nameOf(cars[rival].vehicle) };
    setText(find("activity"), say(`activity.${activity}`, names));
    setText(find("cause"), limit && say(`limit.${limit}`, names));
    find("blue-flag").hidden = !(signals & Signal.BLUE_FLAG);
  }

  /**
   * @param {Car} car
   * @param {Moment} moment
   */
  #drawTraces(car, { time, frame: now }) {
    const { recording } = this.#player;
    const context = this.#surface.begin();
    const [right, { height }] = [this.#surface.width - 4, this.#surface];
    const first = recording.frameAt(time - TRACE_SECONDS);
    /** @type {(channel: keyof COLOURS, floor: number, perUnit: number) => Point} */
    const trace = (channel, floor, perUnit) => {
      /** @type {(when: number, value: number) => Point} */
      const point = (when, value) => ({
        x: right * (1 - (time - when) / TRACE_SECONDS),
        y: floor - Math.abs(value) * perUnit,
      });
      const points = recording.times
        .slice(first, now + 1)
        .map((when, i) => point(when, recording.read(channel, car.index, first + i)));
      const end = point(time, car[channel]);
      strokeLine(
        context,
        [
          { x: 0, y: floor },
          { x: right, y: floor },
        ],
        1,
        "#ffffff1a",
      );
      strokeLine(context, [...points, end], 1.5, COLOURS[channel]);
      context.lineTo(right, floor);
      context.lineTo(points[0].x, floor);
      context.fillStyle = `${COLOURS[channel]}${channel === "speed" ? "14" : "38"}`;
      context.fill();
      return end;
    };
    trace("throttle", height - 1, PEDALS * height);
    trace("brake", height - 1, PEDALS * height);
    const floor = (1 - PEDALS) * height - 8;
    fillCircle(context, trace("speed", floor, (floor - 8) / this.#topSpeed), 3, COLOURS.speed);
  }
}
