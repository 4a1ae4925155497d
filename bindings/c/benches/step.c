// Prints what a frame of 20 bots costs, in microseconds. `bindings/bench.py` sets it beside the
// others.

#include <time.h>

#include "../examples/check.h"
#include "../examples/physics.h"

enum { CARS = 20, WARM_UP = 3000, FRAMES = 18000 };

int main(void) {
  SparringTrack track;
  SparringCarDef car;
  SparringCourse course;
  SparringRaceSettings settings;
  SparringRace race;
  check(sparring_track_built_in("demo", (SparringAxes){.y_up = true, .unit = 1.0}, &track));
  check(sparring_car_def_new("gt", 4.5, 1.9, &car));
  check(sparring_course_new(track, car, &course));
  check(sparring_race_settings_new(&settings));
  check(sparring_race_settings_set(settings, "race.laps", sparring_number(100)));
  check(sparring_race_new(course, settings, 7, &race));
  SparringCarId ids[CARS];
  Body bodies[CARS];
  for (int i = 0; i < CARS; i++) {
    SparringDriverDef driver;
    SparringPose pose;
    check(sparring_driver_def_new(car, 0.5 + 0.025 * i, &driver));
    check(sparring_race_add_driver(race, driver, &ids[i]));
    check(sparring_race_starting_pose(race, ids[i], &pose));
    bodies[i] = body_at(pose);
  }
  clock_t began = 0;
  SparringCarControls controls = sparring_default_car_controls();
  for (int frame = -WARM_UP; frame < FRAMES; frame++) {
    if (frame == 0) began = clock();
    for (int i = 0; i < CARS; i++) check(sparring_race_observe(race, ids[i], &bodies[i].state));
    check(sparring_race_step(race, FRAME));
    for (int i = 0; i < CARS; i++) {
      check(sparring_race_controls(race, ids[i], &controls));
      drive(&bodies[i], &controls);
    }
  }
  printf("%.2f\n", 1e6 * (double)(clock() - began) / CLOCKS_PER_SEC / FRAMES);
}
