// Stands in for a game's physics: a car on flat ground, with y up, that turns as far as it grips.

#ifndef PHYSICS_H
#define PHYSICS_H

#include <math.h>

#include "sparring.h"

static const double FRAME = 1.0 / 60.0;
static const double WHEELBASE = 2.7, STEER_LOCK = 0.55, GRIP = 14.0;

typedef struct {
  SparringCarState state;
  double speed;
} Body;

static inline double within(double value, double most) {
  return value < -most ? -most : value > most ? most : value;
}

static inline Body body_at(SparringPose pose) {
  Body body = {sparring_default_car_state(), 0.0};
  body.state.position = pose.position;
  body.state.forward = pose.forward;
  return body;
}

static inline void drive(Body *body, const SparringCarControls *controls) {
  SparringCarState *it = &body->state;
  double engine = controls->throttle * within(190.0 / fabs(body->speed), 5.8);
  double speed = body->speed + (controls->reverse ? -engine : engine) * FRAME;
  speed -= within(speed, (controls->brake * GRIP + 0.0006 * speed * speed) * FRAME);

  double yaw_rate = within(speed * controls->steer * STEER_LOCK / WHEELBASE, GRIP / fabs(speed));
  double x = it->forward.x + it->forward.z * yaw_rate * FRAME;
  double z = it->forward.z - it->forward.x * yaw_rate * FRAME;
  it->forward = (SparringVec3){x / sqrt(x * x + z * z), 0.0, z / sqrt(x * x + z * z)};
  it->angular_velocity.y = yaw_rate;
  it->velocity = (SparringVec3){it->forward.x * speed, 0.0, it->forward.z * speed};
  it->position.x += it->velocity.x * FRAME;
  it->position.z += it->velocity.z * FRAME;
  body->speed = speed;
}

#endif
