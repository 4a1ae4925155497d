// Stands in for a game's physics: a car on flat ground, with y up, that turns as far as it grips.

/** @import { CarControls, Pose } from "sparring" */

export const FRAME = 1 / 60;
const [WHEELBASE, STEER_LOCK, GRIP] = [2.7, 0.55, 14];

/** @param {number} value @param {number} most */
const within = (value, most) => Math.min(Math.max(value, -most), most);

/** It has the fields of a `CarState`, and so can be observed as it is. */
export class Body {
  velocity = [0, 0, 0];
  angularVelocity = [0, 0, 0];
  speed = 0;

  /** @param {Pose} pose */
  constructor({ position, forward }) {
    this.position = position;
    this.forward = forward;
  }

  /** @param {CarControls} controls */
  drive({ steer, throttle, brake, reverse }) {
    const engine = throttle * Math.min(190 / Math.abs(this.speed), 5.8);
    let speed = this.speed + (reverse ? -engine : engine) * FRAME;
    speed -= within(speed, (brake * GRIP + 0.0006 * speed * speed) * FRAME);

    const { position, forward, velocity } = this;
    const yawRate = within((speed * steer * STEER_LOCK) / WHEELBASE, GRIP / Math.abs(speed));
    const x = forward[0] + forward[2] * yawRate * FRAME;
    const z = forward[2] - forward[0] * yawRate * FRAME;
    forward[0] = x / Math.sqrt(x * x + z * z);
    forward[2] = z / Math.sqrt(x * x + z * z);
    for (let axis = 0; axis < 3; axis++) {
      velocity[axis] = forward[axis] * speed;
      position[axis] += velocity[axis] * FRAME;
    }
    this.angularVelocity[1] = yawRate;
    this.speed = speed;
  }
}
