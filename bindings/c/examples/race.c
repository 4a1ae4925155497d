// A game with physics of its own: a bot measures the car and practises, and then four race.

#include "check.h"
#include "physics.h"

typedef struct {
  SparringCarId id;
  Body body;
} Car;

static SparringTrack make_track(void) {
  const SparringVec3 road[] = {{0, 0, 0},     {180, 0, 0},     {220, 0, -90}, {110, 0, -110},
                               {40, 0, -200}, {-120, 0, -160}, {-150, 0, -20}};
  SparringTrackPoint points[COUNT(road)];
  for (size_t i = 0; i < COUNT(road); i++) {
    points[i] = sparring_default_track_point();
    points[i].position = road[i];
    points[i].width_left = points[i].width_right = 6.0;
  }
  SparringTrackDef def = sparring_default_track_def();
  def.name = "lakeside";
  def.points = points;
  def.points_count = COUNT(points);
  def.spline = SPARRING_SPLINE_CENTRIPETAL;
  SparringTrack track;
  check(sparring_track_new(&def, (SparringAxes){.y_up = true, .unit = 1.0}, &track));
  return track;
}

static SparringCarDef calibrate(SparringTrack track) {
  SparringCarDef unknown, measured;
  SparringCalibration calibration;
  SparringPose pose;
  check(sparring_car_def_new("coupé", 4.5, 1.9, &unknown));
  check(sparring_calibration_new(track, unknown, &calibration));
  check(sparring_calibration_starting_pose(calibration, &pose));
  Body body = body_at(pose);
  for (bool is_done = false, wants_reset; !is_done;) {
    SparringCarControls controls = sparring_default_car_controls();
    check(sparring_calibration_step(calibration, &body.state, FRAME, &controls));
    drive(&body, &controls);
    check(sparring_calibration_reset_request(calibration, &pose, &wants_reset));
    if (wants_reset) body = body_at(pose);
    check(sparring_calibration_result(calibration, &measured, &is_done));
  }
  check(sparring_calibration_destroy(calibration));
  check(sparring_car_def_destroy(unknown));
  return measured;
}

static SparringRace make_race(SparringCourse course, const char *key, SparringValue value,
                              uint64_t seed) {
  SparringRaceSettings settings;
  SparringRace race;
  check(sparring_race_settings_new(&settings));
  check(sparring_race_settings_set(settings, key, value));
  check(sparring_race_new(course, settings, seed, &race));
  check(sparring_race_settings_destroy(settings));
  return race;
}

static Car add_bot(SparringRace race, SparringCarDef def, double skill) {
  SparringDriverDef driver;
  SparringCarId id;
  SparringPose pose;
  check(sparring_driver_def_new(def, skill, &driver));
  check(sparring_race_add_driver(race, driver, &id));
  check(sparring_driver_def_destroy(driver));
  check(sparring_race_starting_pose(race, id, &pose));
  return (Car){id, body_at(pose)};
}

static void frame(SparringRace race, Car *cars, size_t count) {
  for (Car *car = cars; car < cars + count; car++) {
    check(sparring_race_observe(race, car->id, &car->body.state));
  }
  check(sparring_race_step(race, FRAME));
  for (Car *car = cars; car < cars + count; car++) {
    SparringCarControls controls = sparring_default_car_controls();
    check(sparring_race_controls(race, car->id, &controls));
    drive(&car->body, &controls);

    SparringPose pose;
    bool wants_reset;
    check(sparring_race_reset_request(race, car->id, &pose, &wants_reset));
    if (wants_reset) car->body = body_at(pose);
  }
}

// Returns text that a game would ship with the track.
static char *practise(SparringCourse course, SparringCarDef def) {
  SparringRace practice = make_race(course, "race.format", sparring_word("free"), 1);
  Car bot = add_bot(practice, def, 1.0);
  check(sparring_race_practise(practice, bot.id, 5));
  for (double progress = 0.0; progress < 1.0;) {
    frame(practice, &bot, 1);
    check(sparring_race_practice_progress(practice, bot.id, &progress));
  }
  SparringNotes notes;
  size_t size;
  check(sparring_race_notes(practice, bot.id, &notes));
  check(sparring_notes_to_json(notes, NULL, 0, &size));
  char *json = malloc(size);
  check(sparring_notes_to_json(notes, json, size, &size));
  check(sparring_notes_destroy(notes));
  check(sparring_race_destroy(practice));
  return json;
}

static void announce(SparringRace race) {
  SparringRaceEvent events[64];
  size_t count;
  events[0] = sparring_default_race_event();
  check(sparring_race_events(race, events, COUNT(events), &count));
  for (const SparringRaceEvent *event = events; event < events + count; event++) {
    if (event->kind != SPARRING_RACE_EVENT_KIND_FINISHED) continue;
    SparringStanding standing = sparring_default_standing();
    check(sparring_race_standing(race, event->car, &standing));
    printf("%u. from grid slot %u in %.9f s\n", event->position, standing.grid, event->duration);
  }
}

int main(void) {
  SparringTrack track = make_track();
  SparringCarDef def = calibrate(track);
  SparringCourse course;
  SparringNotes notes;
  check(sparring_course_new(track, def, &course));
  char *json = practise(course, def);
  check(sparring_notes_from_json(json, &notes));
  free(json);

  SparringRace race = make_race(course, "race.laps", sparring_number(2), 7);
  const double skills[] = {0.5, 0.7, 0.9, 1.0};
  Car cars[COUNT(skills)];
  for (size_t i = 0; i < COUNT(cars); i++) {
    cars[i] = add_bot(race, def, skills[i]);
    check(sparring_race_set_notes(race, cars[i].id, notes));
  }
  for (bool is_over = false; !is_over;) {
    frame(race, cars, COUNT(cars));
    announce(race);
    check(sparring_race_is_over(race, &is_over));
  }

  check(sparring_race_destroy(race));
  check(sparring_notes_destroy(notes));
  check(sparring_course_destroy(course));
  check(sparring_car_def_destroy(def));
  check(sparring_track_destroy(track));
}
