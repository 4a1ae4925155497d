// A game with a flight model and air of its own: a bot finds the thermal near a cloud, and climbs.

#include <math.h>

#include "check.h"

static const double FRAME = 1.0 / 30.0;

// Stands in for a game's flight model and air. Roll sets the bank, and pitch the speed.
static void fly(SparringSenses *glider, const SparringGliderControls *controls) {
  glider->bank += (controls->roll - glider->bank) * FRAME / 0.6;
  double bank = glider->bank, speed = 11.0 + 3.0 * controls->pitch;
  double turn = 9.81 * bank * (1.0 + 0.5 * bank * bank) / speed * FRAME;
  double x = glider->forward.x + glider->forward.z * turn;
  double z = glider->forward.z - glider->forward.x * turn;
  glider->forward = (SparringVec3){x / sqrt(x * x + z * z), 0.0, z / sqrt(x * x + z * z)};

  double east = glider->position.x - 1500.0, south = glider->position.z - 1100.0;
  double spread = 1.0 + (east * east + south * south) / 12000.0;
  double climb =
      4.0 / (spread * spread) - 0.9 - bank * bank - 0.015 * (speed - 10.5) * (speed - 10.5);
  glider->velocity = (SparringVec3){speed * glider->forward.x, climb, speed * glider->forward.z};
  glider->position.x += glider->velocity.x * FRAME;
  glider->position.y += glider->velocity.y * FRAME;
  glider->position.z += glider->velocity.z * FRAME;
  glider->airspeed = speed;
  glider->variometer = climb;
  glider->height = glider->position.y;
}

static SparringSite make_site(SparringSkySettings settings) {
  const float heights[9] = {0};
  const SparringAxes axes = {.y_up = true, .unit = 1.0};
  SparringHeightMap plain;
  check(sparring_height_map_new((SparringVec3){0, 0, 0}, 2000.0, 3, heights, 9, axes, &plain));
  SparringSiteDef def = sparring_default_site_def();
  def.launch = (SparringPose){{900, 0, 900}, {1, 0, 0}};
  def.has_launch = true;
  SparringSite site;
  check(sparring_site_new(plain, &def, settings, &site));
  check(sparring_height_map_destroy(plain));
  return site;
}

static SparringPilotId add_bot(SparringSky sky) {
  // Speed and sink in m/s, from the stall up.
  const SparringVec2 polar[] = {{8.3, 1.2}, {10.5, 0.9}, {14.0, 1.1}, {22.0, 3.2}};
  SparringPilotDef pilot = sparring_default_pilot_def();
  pilot.polar = polar;
  pilot.polar_count = COUNT(polar);
  pilot.variometer_lag = 0.0;
  SparringPilotId bot;
  check(sparring_sky_add_pilot(sky, &pilot, &bot));
  return bot;
}

int main(void) {
  SparringSkySettings settings;
  SparringSky sky;
  check(sparring_sky_settings_new(&settings));
  SparringSite site = make_site(settings);
  check(sparring_sky_new(site, settings, 1, &sky));
  SparringPilotId bot = add_bot(sky);
  SparringCloud cloud = sparring_default_cloud();
  cloud.id = 1;
  cloud.position = (SparringVec3){1500, 2000, 990};
  check(sparring_sky_set_clouds(sky, &cloud, 1));

  SparringSenses glider = sparring_default_senses();
  glider.position = (SparringVec3){1000, 500, 900};
  for (int frame = 0; frame < 300 * 30; frame++) {
    SparringGliderControls controls = sparring_default_glider_controls();
    check(sparring_sky_controls(sky, bot, &controls));
    fly(&glider, &controls);
    check(sparring_sky_observe(sky, bot, &glider));
    check(sparring_sky_step(sky, FRAME));
  }

  char name[64];
  size_t size;
  SparringPilotReport report = sparring_default_pilot_report();
  check(sparring_site_bot_name(site, 0, "en", 1, name, sizeof name, &size));
  check(sparring_sky_report(sky, bot, &report));
  printf("%s: %s, %.9f m gained\n", name, report.mode, glider.height - 500.0);

  check(sparring_sky_destroy(sky));
  check(sparring_site_destroy(site));
  check(sparring_sky_settings_destroy(settings));
}
