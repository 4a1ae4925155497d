// The chosen pilot: instruments, mode and reason, and the believed thermal beside the true one.

import { Surface, find, setText } from "#viewer/dom.js";
import { kmh } from "#viewer/figures.js";
import { distanceBetween } from "#viewer/maths.js";
import { introduce } from "#viewer/panels/roster.js";
import { drawBelief, drawLift } from "#viewer/sky/air.js";
import { colourOfClimb, signed, strokeByClimb } from "#viewer/sky/climb.js";
import { drawGlider } from "#viewer/sky/gliders.js";
import { gliderAt } from "#viewer/sky/state.js";
import { say } from "#viewer/words.js";

/** @import { Player } from "#viewer/player.js" */
/** @import { Core, Glider, Moment } from "#viewer/sky/state.js" */

/** The close-up shows this many metres to each side, and this many seconds of the track. */
const [REACH, TRAIL_SECONDS] = [130, 40];

/** @type {(value: number | undefined) => string} */
const metres = (value) => (value === undefined ? "–" : say("unit.m", { value: Math.round(value) }));
/** @type {(core: Core | undefined) => string} */
const strengthOf = (core) => (core ? signed(core.strength) : "–");

export class Pilot {
  #player;
  #surface;

  /** @param {Player} player */
  constructor(player) {
    this.#player = player;
    this.#surface = new Surface("core", player.refresh);
    setText(find("speed-unit"), say("unit.mps"));
  }

  /** @param {Moment} moment */
  draw({ gliders, time }) {
    if (!this.#surface.isShown) return;
    const glider = gliders[this.#player.chosen];
    const { belief, core, status } = glider;
    const isFlying = status === "flying";
    introduce(glider.vehicle, "");
    setText(find("speed"), signed(glider.climb));
    find("speed").style.color = colourOfClimb(glider.climb);
    setText(find("activity"), say(`activity.${isFlying ? glider.mode : status}`));
    setText(find("cause"), isFlying && glider.reason ? say(`reason.${glider.reason}`) : "");

    setText(find("altitude"), metres(glider.altitude));
    setText(find("clearance"), metres(Math.max(glider.clearance, 0)));
    setText(find("airspeed"), `${kmh(glider.airspeed)} ${say("unit.kmh")}`);
    setText(find("bank"), `${Math.round((Math.abs(glider.roll) * 180) / Math.PI)}°`);

    setText(find("belief-strength"), strengthOf(belief));
    setText(find("core-strength"), strengthOf(core));
    setText(find("belief-radius"), metres(belief?.radius));
    setText(find("core-radius"), metres(core?.radius));
    setText(find("belief-miss"), metres(belief && core && distanceBetween(belief, core)));
    this.#drawCloseUp(glider, time);
  }

  /**
   * It drifts with the thermal, so that a well centred climb is one ring round the core.
   * @param {Glider} glider
   * @param {number} time
   */
  #drawCloseUp(glider, time) {
    const { width, height } = this.#surface;
    const middle = glider.core ?? glider.belief ?? glider.pose;
    const reach = Math.max(REACH, 1.2 * distanceBetween(middle, glider.pose));
    const scale = Math.min(width, height) / (2 * reach);
    const context = this.#surface.begin();
    context.transform(
      scale,
      0,
      0,
      -scale,
      width / 2 - middle.x * scale,
      height / 2 + middle.y * scale,
    );
    if (glider.core) drawLift(context, glider.core, scale);
    strokeByClimb(context, this.#trailOf(glider, time), 1.5 / scale);
    if (glider.belief) drawBelief(context, glider.belief, glider.core, scale);
    drawGlider(context, glider, 22 / scale, false);
  }

  /**
   * The latest of a glider's track, each point moved as far as the core has drifted since.
   * @param {Glider} now
   * @param {number} time
   */
  #trailOf(now, time) {
    const trail = [{ ...now.pose, climb: now.climb }];
    const drift = { x: 0, y: 0 };
    let later = now;
    for (
      let when = Math.floor(2 * time) / 2;
      when > Math.max(time - TRAIL_SECONDS, 0);
      when -= 0.5
    ) {
      const then = gliderAt(this.#player.recording, now.index, when);
      if (then.status !== "flying") break;
      // A longer step is a change of thermal.
      if (later.core && then.core && distanceBetween(later.core, then.core) < 20) {
        drift.x += later.core.x - then.core.x;
        drift.y += later.core.y - then.core.y;
      }
      trail.push({
        ...then.pose,
        x: then.pose.x + drift.x,
        y: then.pose.y + drift.y,
        climb: then.climb,
      });
      later = then;
    }
    return trail;
  }
}
