// What only C can get wrong: pointers, sizes, buffers, handles and threads.

#include <assert.h>
#include <pthread.h>

#include "../examples/check.h"
#include "../examples/physics.h"

static const SparringAxes AXES = {.y_up = true, .unit = 1.0};
static SparringCarDef car;
static SparringRaceSettings settings;
static SparringCourse course;

static bool is_refused(SparringStatus found, SparringStatus wanted, const char *words) {
  if (found == wanted && strstr(sparring_last_error(), words)) return true;
  fprintf(stderr, "status %u: %s\n", found, sparring_last_error());
  return false;
}

static SparringRace race_of(size_t count, SparringCarId *ids) {
  SparringRace race;
  SparringDriverDef driver;
  check(sparring_race_new(course, settings, 1, &race));
  check(sparring_driver_def_new(car, 0.8, &driver));
  for (size_t i = 0; i < count; i++) check(sparring_race_add_driver(race, driver, &ids[i]));
  check(sparring_driver_def_destroy(driver));
  return race;
}

static void null_pointers_are_refused_by_name_and_change_nothing(void) {
  SparringCarId id;
  SparringRace race = race_of(1, &id);
  SparringTrack track;
  size_t count;
  const SparringStatus INPUT = SPARRING_STATUS_INPUT;
  assert(is_refused(sparring_race_observe(race, id, NULL), INPUT, "race_observe: `state` is null"));
  assert(is_refused(sparring_track_built_in(NULL, AXES, &track), INPUT, "`name` is null"));
  assert(is_refused(sparring_track_built_in("\xff", AXES, &track), INPUT, "not UTF-8"));
  assert(is_refused(sparring_race_save(race, NULL, 8, &count), INPUT, "`buffer` is null"));
  assert(is_refused(sparring_race_restore(course, NULL, 8, &race), INPUT, "`save` is null"));
  assert(is_refused(sparring_race_restore(course, (uint8_t *)"", -1, &race), INPUT, "the most is"));
  assert(is_refused(sparring_race_set_tyres(race, id, 9), INPUT, "`tyres` is 9"));
  assert(is_refused(sparring_race_add_player(race, car, NULL), INPUT, "`result` is null"));
  check(sparring_race_standings(race, NULL, 0, &count));
  assert(count == 1);
  check(sparring_race_destroy(race));
}

static void stale_handles_and_ids_are_refused(void) {
  SparringCarId ids[2];
  SparringRace old = race_of(1, ids);
  check(sparring_race_destroy(old));
  SparringRace race = race_of(2, ids);
  const SparringStatus ID = SPARRING_STATUS_ID;
  assert(is_refused(sparring_race_step(old, FRAME), ID, "has been destroyed"));
  assert(is_refused(sparring_race_destroy(old), ID, "has been destroyed"));
  assert(is_refused(sparring_race_step((SparringRace){course.bits}, FRAME), ID, "not a Race"));
  check(sparring_race_remove(race, ids[0]));
  assert(is_refused(sparring_race_request_pit(race, ids[0]), ID, "car"));
  check(sparring_race_destroy(race));
  check(sparring_race_destroy((SparringRace){0}));
}

// These are on the heap, where valgrind sees a byte too many.
static void a_program_with_an_older_header_has_shorter_records(void) {
  SparringCarId ids[3];
  SparringRace race = race_of(COUNT(ids), ids);
  SparringCarState state = sparring_default_car_state();
  state.forward.x = 1.0;
  state.size = offsetof(SparringCarState, wheel_speeds);
  SparringCarState *old_state = memcpy(malloc(state.size), &state, state.size);
  check(sparring_race_observe(race, ids[0], old_state));
  free(old_state);

  typedef struct {
    uint32_t size;
    SparringCarId car;
    uint32_t position, grid;
  } OldStanding;
  OldStanding *rows = calloc(COUNT(ids), sizeof *rows);
  size_t count;
  rows[0].size = sizeof *rows;
  check(sparring_race_standings(race, (SparringStanding *)rows, COUNT(ids), &count));
  assert(rows[2].size == sizeof *rows && rows[2].car.bits == ids[2].bits && rows[2].grid == 3);
  free(rows);

  for (uint32_t i = 0, sizes[] = {0, 13, sizeof state + 8}; i < COUNT(sizes); i++) {
    state.size = sizes[i];
    assert(
        is_refused(sparring_race_observe(race, ids[0], &state), SPARRING_STATUS_INPUT, "`size`"));
  }
  check(sparring_race_destroy(race));
}

static void a_whole_field_is_observed_and_read_at_once(void) {
  SparringCarId ids[2];
  SparringRace race = race_of(COUNT(ids), ids);
  SparringCarState states[2] = {sparring_default_car_state(), sparring_default_car_state()};
  SparringCarControls controls[2] = {sparring_default_car_controls()};
  size_t count;
  states[0].forward.x = 1.0;
  SparringStatus status = sparring_race_observe_many(race, ids, 2, states, 2);
  assert(is_refused(status, SPARRING_STATUS_INPUT, "item 1"));
  states[1].forward.x = 1.0;
  check(sparring_race_observe_many(race, ids, 2, states, 2));
  check(sparring_race_controls_many(race, ids, 2, controls, 2, &count));
  assert(count == 2 && controls[1].brake > 0.0);
  check(sparring_race_destroy(race));
}

static void a_short_buffer_gets_whole_characters_and_the_count(void) {
  char *name = malloc(6);
  size_t count;
  assert(is_refused(sparring_car_def_name(car, name, 6, &count), SPARRING_STATUS_SHORT_BUFFER,
                    "6 of 7"));
  assert(count == sizeof "coupé" && strcmp(name, "coup") == 0);
  free(name);
}

static void settings_and_figures_come_back_as_they_were_set(void) {
  SparringValue value;
  check(sparring_race_settings_set(settings, "passing.defending", sparring_switch(false)));
  check(sparring_race_settings_get(settings, "passing.defending", &value));
  assert(value.is_switch && value.number == 0.0);
  check(sparring_race_settings_get(settings, "start.kind", &value));
  assert(strcmp(value.word, "standing") == 0);
  SparringStatus status = sparring_race_settings_set(settings, "race.lap", sparring_number(2));
  assert(is_refused(status, SPARRING_STATUS_SETTING, "the nearest is `race.laps`"));

  char json[4096];
  size_t size;
  SparringCarDef changed, loaded;
  check(sparring_car_def_clone(car, &changed));
  check(sparring_car_def_set(changed, "cornering", sparring_number(9.5)));
  check(sparring_car_def_to_json(changed, json, sizeof json, &size));
  check(sparring_car_def_with_json(car, json, &loaded));
  check(sparring_car_def_get(loaded, "cornering", &value));
  assert(value.number == 9.5);
  check(sparring_car_def_destroy(changed));
  check(sparring_car_def_destroy(loaded));
}

static bool plateau(void *context, const SparringVec3 *from, SparringGround *ground) {
  *(SparringStatus *)context = sparring_car_def_destroy(car);
  ground->height = 30.0 + 0.01 * from->x;
  return true;
}

static void a_ray_cast_lays_a_course_and_cannot_destroy_what_is_in_use(void) {
  SparringStatus inside = SPARRING_STATUS_OK;
  SparringTrack sketch;
  SparringOffroadSettings ground;
  SparringCourse offroad;
  check(sparring_track_built_in("oval", AXES, &sketch));
  check(sparring_offroad_settings_new(&ground));
  SparringTerrain terrain = {.ray_cast = plateau, .context = &inside};
  check(sparring_course_offroad(sketch, terrain, car, ground, &offroad));
  assert(inside == SPARRING_STATUS_BUSY);

  size_t count;
  check(sparring_course_draw(offroad, NULL, 0, &count));
  SparringLine *lines = malloc(count * sizeof *lines);
  lines[0] = sparring_default_line();
  check(sparring_course_draw(offroad, lines, count, &count));
  SparringLine last = lines[count - 1];
  assert(last.mark == SPARRING_MARK_RACING_LINE || last.mark == SPARRING_MARK_BRAKING_ZONE);
  assert(fabs(last.to.y - 30.0 - 0.01 * last.to.x) < 0.1);
  free(lines);
  check(sparring_course_destroy(offroad));
  check(sparring_offroad_settings_destroy(ground));
  check(sparring_track_destroy(sketch));
}

static void *drive_alone(void *result) {
  SparringCarId id;
  SparringPose pose;
  SparringRace race = race_of(1, &id);
  check(sparring_race_starting_pose(race, id, &pose));
  Body body = body_at(pose);
  for (int frame = 0; frame < 900; frame++) {
    SparringCarControls controls = sparring_default_car_controls();
    check(sparring_race_observe(race, id, &body.state));
    check(sparring_race_step(race, FRAME));
    check(sparring_race_controls(race, id, &controls));
    drive(&body, &controls);
  }
  *(double *)result = body.speed;
  check(sparring_race_destroy(race));
  return NULL;
}

static void threads_share_a_course_and_run_the_same_race(void) {
  pthread_t threads[3];
  double speeds[COUNT(threads)];
  for (size_t i = 0; i < COUNT(threads); i++)
    pthread_create(&threads[i], NULL, drive_alone, &speeds[i]);
  for (size_t i = 0; i < COUNT(threads); i++) pthread_join(threads[i], NULL);
  assert(speeds[0] > 5.0 && speeds[0] == speeds[1] && speeds[1] == speeds[2]);
}

int main(void) {
  SparringTrack track;
  check(sparring_track_built_in("oval", AXES, &track));
  check(sparring_car_def_new("coupé", 4.5, 1.9, &car));
  check(sparring_race_settings_new(&settings));
  check(sparring_course_new(track, car, &course));
  check(sparring_track_destroy(track));

  null_pointers_are_refused_by_name_and_change_nothing();
  stale_handles_and_ids_are_refused();
  a_program_with_an_older_header_has_shorter_records();
  a_whole_field_is_observed_and_read_at_once();
  a_short_buffer_gets_whole_characters_and_the_count();
  settings_and_figures_come_back_as_they_were_set();
  a_ray_cast_lays_a_course_and_cannot_destroy_what_is_in_use();
  threads_share_a_course_and_run_the_same_race();

  check(sparring_course_destroy(course));
  check(sparring_race_settings_destroy(settings));
  check(sparring_car_def_destroy(car));
}
