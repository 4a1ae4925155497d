// What there is to hear, apart from how it is made.

import { clamp } from "#viewer/maths.js";

/** In revolutions a minute. An upshift lands above the downshift, so the gearbox never hunts. */
export const Revs = { IDLE: 1500, DOWN: 5200, UP: 8800, MOST: 9449 };
/** The share of the top speed at which each gear reaches the upshift. */
const GEARS = [0.24, 0.375, 0.52, 0.67, 0.83, 1.02];
/** An opponent's volume, as a share of the person's. */
export const OPPONENT = 0.6;
/** The volume of a pop, before the setting and the car's own share. */
export const POP = 0.12 * 0.8;

/** Gives revs to a car of which the stream has only the speed. */
export class Gearbox {
  gear = 0;

  /** @param {number} share Of the top speed. */
  revsAt(share) {
    const revs = () => (Revs.UP * share) / GEARS[this.gear];
    while (revs() > Revs.UP && this.gear < GEARS.length - 1) this.gear++;
    while (revs() < Revs.DOWN && this.gear > 0) this.gear--;
    return clamp(revs(), Revs.IDLE, Revs.MOST);
  }
}

/** An exhaust pops when the brakes go on at high revs. */
export class Exhaust {
  #isOffTheBrakes = false;

  /**
   * The seconds from now at which it pops.
   * @param {number} brake
   * @param {number} revs
   */
  pops(brake, revs, random = Math.random) {
    const isStamped = this.#isOffTheBrakes && brake > 0.25;
    if (brake <= 0.05 || brake > 0.25) this.#isOffTheBrakes = brake <= 0.05;
    if (!isStamped || revs <= Revs.IDLE + 0.35 * (Revs.MOST - Revs.IDLE)) return [];
    return Array.from({ length: 1 + Math.floor(3 * random()) }, () => 0.2 * random());
  }
}

/**
 * A variometer beeps higher and faster as lift grows, drones in strong sink, and is otherwise silent.
 * @param {number} climb In m/s.
 * @returns {{ pitch: number, beeps: number } | undefined} In hertz; a drone has no beeps.
 */
export function varioTone(climb) {
  const rate = clamp(climb, -8, 8);
  if (rate > 0.1) return { pitch: 620 + 110 * rate, beeps: 1.8 + 0.9 * rate };
  return rate < -2.5 ? { pitch: 400 + 28 * rate, beeps: 0 } : undefined;
}
