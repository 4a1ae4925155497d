/* Generated from the `sparring` crate by `cargo run -p sparring-generate`. Do not edit. */

// Sparring: computer opponents for racing and flying games.
//
// - Every function returns SPARRING_STATUS_OK, which is 0, or why it changed nothing.
//   sparring_last_error() then has the place and the cause. Results come through the last arguments.
// - Start every struct that has a `size` from its sparring_default_ function, even one for a result.
//   In an array, the `size` of the first counts for all.
// - Lists, text and bytes go into your buffer, and `count` says how many there are in all. With a
//   capacity of 0 you only ask for that. Text is UTF-8, and its count includes the zero at its end.
// - Nothing that you pass is kept. Each object that you get is yours to destroy.
// - Threads may use different objects at once, and read the same one.

#ifndef SPARRING_H
#define SPARRING_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

// How a call ended. One that is refused has changed nothing.
typedef uint32_t SparringStatus;

// A checked and baked track. It never changes, and a clone shares its data.
//
// All that is made from it speaks in its `Axes`.
typedef struct {
  uint64_t bits;
} SparringTrack;

// A car as its driver knows it.
//
// Its figures, such as `cornering`, `power` and `steer_lock`, are those of a GT car until they are
// measured or set by name.
typedef struct {
  uint64_t bits;
} SparringCarDef;

// A driver who finds out what a car can do, from its size and its controls alone.
//
// It takes a few minutes of the game's time, alone on a track, and can be run headless.
typedef struct {
  uint64_t bits;
} SparringCalibration;

// A point or a direction, in the game's own axes.
typedef struct {
  double x;
  double y;
  double z;
} SparringVec3;

// Where a vehicle is, or is to be put, and which way it points.
typedef struct {
  // The point of the road under a car's centre, or a pilot's feet.
  SparringVec3 position;
  // The unit direction of its nose.
  SparringVec3 forward;
} SparringPose;

// Four numbers.
typedef struct {
  double x;
  double y;
  double z;
  double w;
} SparringVec4;

// What a person in the seat could sense of a car. Vectors are in the world's frame.
typedef struct {
  // `sizeof` this struct.
  uint32_t size;
  // Of the centre of the car.
  SparringVec3 position;
  // The way that the nose points, of any length.
  SparringVec3 forward;
  // Of the centre.
  SparringVec3 velocity;
  // In rad/s, as the game's physics gives it: by the hand of its `Axes`.
  SparringVec3 angular_velocity;
  // Spin times radius, of the two front and then the two rear wheels. Give them if wheels can lock
  // or spin, and the bot eases its pedals when they do.
  SparringVec4 wheel_speeds;
  bool has_wheel_speeds;
  // The way that the roof points. Give it off-road if the car can roll over: the bot then learns to
  // keep it upright, and asks for a reset when it is not.
  SparringVec3 up;
  bool has_up;
} SparringCarState;

// The controls that a player has.
typedef struct {
  // `sizeof` this struct.
  uint32_t size;
  // From -1 (full lock to the right) to 1 (full lock to the left), whatever the `Axes`.
  double steer;
  // From 0 to 1.
  double throttle;
  // From 0 to 1.
  double brake;
  // From 0 (home) to 1 (open). It stays 0 for a car without `gear_speeds`.
  double clutch;
  // The forward gear, counted from 1, for a car with `gear_speeds`.
  uint32_t gear;
  bool has_gear;
  // Whether reverse is selected, so that the throttle drives the car backwards.
  bool reverse;
  // Whether the handbrake is on.
  bool handbrake;
  // Flashed to announce a pass. Flashing is already timed: show each light as it is.
  bool headlights;
  // Flashed under a yellow flag, in the pits and when in trouble.
  bool hazard_lights;
} SparringCarControls;

// The value of a setting. Make one with `sparring_number`, `sparring_switch` or `sparring_word`.
typedef struct {
  // In SI units. A switch is on unless this is 0.
  double number;
  // Null, unless it is a word. One that comes from the library lasts for ever.
  const char *word;
  // Whether it is a switch.
  bool is_switch;
} SparringValue;

// A track with its racing line. It never changes, and any number of races can share one.
//
// The line is the fastest for one car. Others may race on it: each finds its own speeds.
typedef struct {
  uint64_t bits;
} SparringCourse;

// Heights on a regular grid, and a smooth surface between them. Clones share them.
typedef struct {
  uint64_t bits;
} SparringHeightMap;

// The ground at one point.
typedef struct {
  // `sizeof` this struct.
  uint32_t size;
  // Along the axis that points up.
  double height;
  // As a share of the grip that the vehicle is described with.
  double grip;
} SparringGround;

// Casts a ray down from a point. If it meets ground, fills in `ground` and returns true. The same
// question must get the same answer, and the function must neither throw nor jump out.
typedef bool (*SparringRayCast)(void *context, const SparringVec3 *from, SparringGround *ground);

// The ground. It is asked only during the call that it is given to, and on the caller's thread.
typedef struct {
  // Used if there is no `ray_cast`.
  SparringHeightMap height_map;
  // The height that it starts from chooses between a bridge and what runs under it.
  SparringRayCast ray_cast;
  // Handed to `ray_cast`.
  void *context;
} SparringTerrain;

// What ground a car may be sent over, by the keys that `sparring config` lists, all of which begin
// with `offroad.`. The defaults suit a buggy.
typedef struct {
  uint64_t bits;
} SparringOffroadSettings;

// A point of a racing line.
typedef struct {
  // `sizeof` this struct.
  uint32_t size;
  // On the surface of the road.
  SparringVec3 position;
  // The most that the car can have here.
  double speed;
} SparringLinePoint;

// What a line means.
typedef uint32_t SparringMark;

// One straight line to draw, in whatever colour suits its meaning.
typedef struct {
  // `sizeof` this struct.
  uint32_t size;
  // What it means.
  SparringMark mark;
  // One end.
  SparringVec3 from;
  // The other end.
  SparringVec3 to;
} SparringLine;

// A bot and its car.
typedef struct {
  uint64_t bits;
} SparringDriverDef;

// Which way is up in a game, which hand its axes follow, and how long its unit is.
typedef struct {
  // As in Unity and Godot. Otherwise z is up, as in Unreal and Blender.
  bool y_up;
  // As in Unity and Unreal.
  bool left_handed;
  // In metres: 0.01 in Unreal.
  double unit;
} SparringAxes;

// What a bot has learned of one track in one car: how fast each corner and bump can be taken.
//
// Any bot in that car can use them. One of less skill keeps as far from this limit as from any.
typedef struct {
  uint64_t bits;
} SparringNotes;

// The rules of a race and how its bots behave, by the keys that `sparring config` lists with their
// units and ranges.
typedef struct {
  uint64_t bits;
} SparringRaceSettings;

// Bots, people and race control on one course. It moves no car and reads no clock.
//
// Each frame, `observe` every car, `step`, and give each bot's car its `controls`. A clone carries
// on exactly as the original would, and shares the course: keep clones for rollback, and `save`
// for save games.
typedef struct {
  uint64_t bits;
} SparringRace;

// The kinds of `RaceEvent`.
typedef uint32_t SparringRaceEventKind;

// How far a race has come. It only moves forwards.
typedef uint32_t SparringRacePhase;

// The flag that is shown to the whole field.
typedef uint32_t SparringFlag;

// Names a car for as long as it is in its race, and never another one after it.
typedef struct {
  uint64_t bits;
} SparringCarId;

// A kind of tyre.
typedef uint32_t SparringTyres;

// Something that happened. `car` is the car that it happened to, or that did it. Durations are in
// seconds. A variant may gain fields, so end each pattern with `..`.
typedef struct {
  // `sizeof` this struct.
  uint32_t size;
  // Which it is. The fields that it lacks are zero.
  SparringRaceEventKind kind;
  SparringRacePhase phase;
  SparringFlag flag;
  uint32_t lit;
  SparringCarId car;
  uint32_t sector;
  double duration;
  uint32_t lap;
  double distance;
  SparringCarId rival;
  SparringTyres tyres;
  uint32_t position;
} SparringRaceEvent;

// A round thing that cars keep clear of, and that no pilot waits or lands on.
typedef struct {
  // `sizeof` this struct.
  uint32_t size;
  // Of its centre.
  SparringVec3 position;
  // Seen from above.
  double radius;
} SparringObstacle;

// Names an obstacle for as long as it is in its race.
typedef struct {
  uint64_t bits;
} SparringObstacleId;

// Whether a car's race is over.
typedef uint32_t SparringCarStatus;

// One car's line on the timing screen. Times are in seconds.
typedef struct {
  // `sizeof` this struct.
  uint32_t size;
  // Whose it is.
  SparringCarId car;
  // Its place in the race, from 1.
  uint32_t position;
  // Its place on the grid, from 1.
  uint32_t grid;
  // Whether its race is over.
  SparringCarStatus status;
  // How many laps it has completed.
  uint32_t laps;
  // The distance that it is credited with, laps included: negative before the start line.
  double progress;
  // How long after the leader it passed the last timing point.
  double gap_to_leader;
  bool has_gap_to_leader;
  // How long after the car before it.
  double gap_ahead;
  bool has_gap_ahead;
  // How many whole laps it is behind the leader.
  uint32_t laps_behind;
  // How long its present lap has taken so far.
  double this_lap;
  bool has_this_lap;
  // Its latest lap.
  double last_lap;
  bool has_last_lap;
  // Its fastest lap.
  double best_lap;
  bool has_best_lap;
  // From the green light to its finish.
  double finish_time;
  bool has_finish_time;
  // How many passes it has made.
  uint32_t passes;
  // How many pit stops it has made.
  uint32_t pit_stops;
  // The tyres that it is on.
  SparringTyres tyres;
  // Whether it is on its way into the pits, in its box, or on its way out.
  bool in_pits;
  // Whether it is driving against the traffic.
  bool wrong_way;
} SparringStanding;

// What a bot is doing.
typedef uint32_t SparringActivity;

// The rule that limits a bot's speed.
typedef uint32_t SparringSpeedRule;

// What a bot is doing, and why.
typedef struct {
  // `sizeof` this struct.
  uint32_t size;
  // What it is doing.
  SparringActivity activity;
  // The car that it is doing that with, if any.
  SparringCarId rival;
  bool has_rival;
  // The rule that limits its speed right now.
  SparringSpeedRule limit;
  // The speed that it aims for.
  double target_speed;
  // How hard it is trying, as a share of its usual pace.
  double effort;
} SparringDriverReport;

// What a `Site` has beside its terrain, in that terrain's axes. The default is a bare one in a
// calm.
typedef struct {
  // `sizeof` this struct.
  uint32_t size;
  // Where they run from, and which way. If unset, a slope that faces the wind is found.
  SparringPose launch;
  bool has_launch;
  // What the windsock shows: the wind's velocity 10 m above the ground.
  SparringVec3 wind;
  // Rocks, bushes, trees, woods and lakes.
  const SparringObstacle *obstacles;
  size_t obstacles_count;
} SparringSiteDef;

// Every setting of the pilots, by the keys that `sparring config` lists, such as `pilot.centring`.
typedef struct {
  uint64_t bits;
} SparringSkySettings;

// A baked flying site. Clones share it.
typedef struct {
  uint64_t bits;
} SparringSite;

// Two numbers.
typedef struct {
  double x;
  double y;
} SparringVec2;

// One bot of a field, as the seed and the site have drawn it.
typedef struct {
  // `sizeof` this struct.
  uint32_t size;
  // Which of your wings it flies.
  uint32_t wing;
  // The pilot's mass with harness, in kg.
  double mass;
  // Of its sail, as `0xRRGGBB`.
  uint32_t colour;
  // Where it is flying at the start. Without a pose, send it to queue.
  SparringPose flying;
  bool has_flying;
} SparringEntrant;

// The bots and players of one site, and their queue. It moves no glider and reads no clock.
//
// Each frame, `observe` the gliders, `step`, and give each bot's glider its `controls`. A clone
// carries on exactly as the original would.
typedef struct {
  uint64_t bits;
} SparringSky;

// Names a bot or a player for as long as they are in the sky, and never another after that.
typedef struct {
  uint64_t bits;
} SparringPilotId;

// What a bot is doing, and why.
typedef struct {
  // `sizeof` this struct.
  uint32_t size;
  // Such as `circle` or `ridge`. The manual lists them; later releases may add to them.
  const char *mode;
  // Why it changed to that mode, such as `found_lift` or `thermal_died`.
  const char *reason;
  // Whether it has left its path for another glider or for the ground.
  bool is_giving_way;
  // Where it is making for, at its own height.
  SparringVec3 target;
  bool has_target;
  // How many turnpoints it has reached on this flight.
  uint32_t turnpoints;
} SparringPilotReport;

// A thermal, as a bot believes it to be.
typedef struct {
  // `sizeof` this struct.
  uint32_t size;
  // Its core, at the bot's height.
  SparringVec3 centre;
  // How fast the core rises.
  double strength;
  // The distance at which the lift is down to about a third of that.
  double radius;
} SparringThermal;

// A bot.
typedef struct {
  // `sizeof` this struct.
  uint32_t size;
  // Speed and sink in straight flight, both in m/s, from the stall to the top speed. It takes three
  // points or more, at sea level and at the mass that the glider flies with.
  const SparringVec2 *polar;
  size_t polar_count;
  // From 0, a beginner who centres roughly and reads no clouds, to 1. All fly safely.
  double skill;
  // The time constant of `Senses.variometer`, in seconds. Make it 0 if that has no lag; a wrong
  // figure has the bot circle beside the core.
  double variometer_lag;
} SparringPilotDef;

// What the instruments and the body tell a pilot at one moment.
typedef struct {
  // `sizeof` this struct.
  uint32_t size;
  // Where the pilot is.
  SparringVec3 position;
  // Over the ground.
  SparringVec3 velocity;
  // Where the nose points. It may have any length, but not be upright.
  SparringVec3 forward;
  // In radians, positive with the pilot's left wing down.
  double bank;
  // True airspeed.
  double airspeed;
  // The rate of climb as the variometer shows it, not compensated for changes of speed.
  double variometer;
  // Of the pilot's feet above the ground.
  double height;
  // In kg/m³. Leave it at sea level's if your wings fly alike at every altitude.
  double air_density;
  // Whether the feet are on the ground.
  bool on_ground;
} SparringSenses;

// A cumulus, as a pilot who keeps an eye on the sky sees it.
typedef struct {
  // `sizeof` this struct.
  uint32_t size;
  // The same for as long as the cloud lasts. Bots watch clouds to learn how thermals drift.
  uint64_t id;
  // The middle of its base.
  SparringVec3 position;
  // Seconds since its first wisps. Bots prefer clouds of a few minutes.
  double age;
  // Whether it has turned ragged.
  bool is_fading;
} SparringCloud;

// A hang glider's controls.
typedef struct {
  // `sizeof` this struct.
  uint32_t size;
  // From -1 (to the pilot's right) to 1 (left). On the ground it turns the glider that way.
  double roll;
  // From -1 (bar out, slow) through 0 (trim) to 1 (bar in, fast).
  double pitch;
  // Walk forwards.
  bool walk;
  // Run to take off.
  bool run;
  // Push right out, to land.
  bool flare;
} SparringGliderControls;

// What a player is doing, as far as the queue cares.
typedef uint32_t SparringPlayerPhase;

// A point on a centre line.
typedef struct {
  // `sizeof` this struct.
  uint32_t size;
  // On the surface of the road.
  SparringVec3 position;
  // From here to the left edge.
  double width_left;
  // From here to the right edge.
  double width_right;
  // In radians, positive when the left edge is the lower, which helps a left turn.
  double bank;
  // For `Spline.Bezier`: the control point before it, relative to its position.
  SparringVec3 handle_in;
  // For `Spline.Bezier`: the control point after it, relative to its position.
  SparringVec3 handle_out;
} SparringTrackPoint;

// How a road runs between its points.
typedef uint32_t SparringSpline;

// A stretch with a surface of its own.
typedef struct {
  // `sizeof` this struct.
  uint32_t size;
  // The distance at which it begins.
  double from;
  // The distance at which it ends. On a circuit it may be less than `from`, past the start.
  double to;
  // Its two sides, to the left of the middle of the road. Without them, the road's edges.
  SparringVec2 across;
  bool has_across;
  // As a share of dry asphalt's (0.02 to 3).
  double grip;
  // Rolling resistance as a share of a car's weight (0 to 1). Asphalt has 0.
  double rolling_drag;
} SparringSurface;

// A lane beside the road.
typedef struct {
  // `sizeof` this struct.
  uint32_t size;
  // The distance at which it leaves the road.
  double from;
  // The distance at which it has joined it again.
  double to;
  // Whether it is on the left of the road, not the right.
  bool on_left;
  // How many cars can stop at once. Without it, as many as suit its length.
  uint32_t boxes;
  bool has_boxes;
  // Without it, one that suits the track.
  double speed_limit;
  bool has_speed_limit;
} SparringPitLane;

// Another way between two places on the main road.
typedef struct {
  // `sizeof` this struct.
  uint32_t size;
  // Its centre line, which begins and ends on the main road.
  const SparringTrackPoint *points;
  size_t points_count;
} SparringBranch;

// All that describes a track. Only the points are needed.
//
// A distance is measured along the points from the first, and left and right are as seen by
// someone who drives them in order.
typedef struct {
  // `sizeof` this struct.
  uint32_t size;
  // What errors and saved files call it.
  const char *name;
  // The centre line. The first point is on the start line.
  const SparringTrackPoint *points;
  size_t points_count;
  // How the road runs between the points.
  SparringSpline spline;
  // True for a circuit and false for a stage. Without it, a track is a circuit if its ends are about
  // one point spacing apart, and a spline always is.
  bool closed;
  bool has_closed;
  // Race against the order of the points.
  bool reverse;
  // The gap that the racing line leaves between a car's side and the edges. Raise it if cars clip
  // walls.
  double margin;
  // From the edges to the walls. Without it, two thirds of the road's width.
  double run_off;
  bool has_run_off;
  // The distances of the checkpoints. Without any, they are spread evenly.
  const double *checkpoints;
  size_t checkpoints_count;
  // Where the road is not dry asphalt, or the run-off not grass. The later of two counts.
  const SparringSurface *surfaces;
  size_t surfaces_count;
  // Things to hit.
  const SparringObstacle *obstacles;
  size_t obstacles_count;
  // Without one, cars stop at the edge of the road.
  const SparringPitLane *pit_lane;
  // Other ways round.
  const SparringBranch *branches;
  size_t branches_count;
  // From each car on the grid to the next, in car lengths (1.2 to 20).
  double grid_spacing;
  // Whether the grid has one column instead of two.
  bool single_file;
} SparringTrackDef;

// One member's view of a sky that up to 12 people share. It touches no socket and no clock.
//
// One member leads: it flies the bots, and keeps the clock and the queue. When it goes, another
// takes over. In each frame, `receive` what has come, step the sky, `step` the zone, and send its
// `message` to all the others. Messages may be late, lost, repeated or out of order. `now` is in
// seconds, by any clock of the member's own that does not go back.
typedef struct {
  uint64_t bits;
} SparringZone;

// The kinds of `ZoneEvent`.
typedef uint32_t SparringZoneEventKind;

// Something that the game must act on. A variant may gain fields, so end each pattern with `..`.
typedef struct {
  // `sizeof` this struct.
  uint32_t size;
  // Which it is. The fields that it lacks are zero.
  SparringZoneEventKind kind;
  uint32_t member;
  SparringPilotId pilot;
} SparringZoneEvent;

// Where to draw a glider that another member flies.
typedef struct {
  // `sizeof` this struct.
  uint32_t size;
  // What this member's sky calls it.
  SparringPilotId pilot;
  // Whose it is, unless it is a bot's.
  uint32_t member;
  bool has_member;
  // Where the pilot is.
  SparringVec3 position;
  // Over the ground.
  SparringVec3 velocity;
  // Where the nose points.
  SparringVec3 forward;
  // In radians, positive with the pilot's left wing down.
  double bank;
  // Whether the feet are on the ground.
  bool on_ground;
} SparringRemoteGlider;

// Waiting for its start.
#define SPARRING_ACTIVITY_ON_GRID 0

// Driving the formation lap.
#define SPARRING_ACTIVITY_FORMATION 1

// Driving its own line, with a free road.
#define SPARRING_ACTIVITY_RACING 2

// Keeping its gap to the car ahead.
#define SPARRING_ACTIVITY_FOLLOWING 3

// Closing up and flashing its lights before a pass.
#define SPARRING_ACTIVITY_ANNOUNCING 4

// Moving out from behind its rival.
#define SPARRING_ACTIVITY_PULLING_OUT 5

// Driving past its rival.
#define SPARRING_ACTIVITY_PASSING 6

// Returning to the line after a pass.
#define SPARRING_ACTIVITY_TUCKING_IN 7

// Dropping behind a car that it cannot or may not pass.
#define SPARRING_ACTIVITY_BACKING_OUT 8

// Covering the inside of the next corner.
#define SPARRING_ACTIVITY_DEFENDING 9

// Leaving room for a car alongside.
#define SPARRING_ACTIVITY_LEAVING_ROOM 10

// Letting a faster car by, or waiting for a gap to rejoin.
#define SPARRING_ACTIVITY_GIVING_WAY 11

// Going round a car that is stopped, spun, off the pace or coming the wrong way.
#define SPARRING_ACTIVITY_AVOIDING 12

// Running wide after misjudging a corner.
#define SPARRING_ACTIVITY_MISTAKE 13

// Holding its place under a yellow flag.
#define SPARRING_ACTIVITY_UNDER_YELLOW 14

// Leading the field as the safety car.
#define SPARRING_ACTIVITY_SAFETY_CAR 15

// On its way to its pit box.
#define SPARRING_ACTIVITY_PIT_ENTRY 16

// Standing in its pit box.
#define SPARRING_ACTIVITY_PIT_STOP 17

// On its way back to the track.
#define SPARRING_ACTIVITY_PIT_EXIT 18

// Past the flag, on its way to park.
#define SPARRING_ACTIVITY_COOL_DOWN 19

// Parked.
#define SPARRING_ACTIVITY_PARKED 20

// Stopping after a spin, or driving forwards out of trouble.
#define SPARRING_ACTIVITY_RECOVERING 21

// Driving backwards out of trouble.
#define SPARRING_ACTIVITY_REVERSING 22

// Standing with no way out in sight.
#define SPARRING_ACTIVITY_TRAPPED 23

// It is not.
#define SPARRING_CAR_STATUS_RUNNING 0

// It has taken the flag.
#define SPARRING_CAR_STATUS_FINISHED 1

// It ran out of time, or reached the end of a stage with a checkpoint missed.
#define SPARRING_CAR_STATUS_RETIRED 2

// The track is clear.
#define SPARRING_FLAG_GREEN 0

// Slow down, and do not pass.
#define SPARRING_FLAG_YELLOW 1

// As yellow, while the lights count down to green.
#define SPARRING_FLAG_RESTART 2

// The track is clear, and the winner has finished.
#define SPARRING_FLAG_CHEQUERED 3

// The edge on the driver's left.
#define SPARRING_MARK_LEFT_EDGE 0

// The edge on the driver's right.
#define SPARRING_MARK_RIGHT_EDGE 1

// Where the bots believe a barrier to be.
#define SPARRING_MARK_WALL 2

// A checkpoint, or the finish line.
#define SPARRING_MARK_CHECKPOINT 3

// The outline of an obstacle.
#define SPARRING_MARK_OBSTACLE 4

// The racing line, where it does not brake.
#define SPARRING_MARK_RACING_LINE 5

// The racing line, where it brakes.
#define SPARRING_MARK_BRAKING_ZONE 6

// The path that a bot means to take.
#define SPARRING_MARK_PLAN 7

// From a bot to the rival that it is dealing with.
#define SPARRING_MARK_RIVAL 8

// Off-road, a short upright at a vertex of the lattice.
#define SPARRING_MARK_VERTEX 9

// The same, at one that no route may go through.
#define SPARRING_MARK_DROPPED_VERTEX 10

// Off-road, a bot's way to the second checkpoint ahead.
#define SPARRING_MARK_ROUTE 11

// The outline of the thermal that a pilot believes itself in.
#define SPARRING_MARK_THERMAL 12

// Standing or walking near the launch: in the queue.
#define SPARRING_PLAYER_PHASE_WAITING 0

// Running to take off.
#define SPARRING_PLAYER_PHASE_RUNNING 1

// Flying, or on tow.
#define SPARRING_PLAYER_PHASE_FLYING 2

// Landed or crashed.
#define SPARRING_PLAYER_PHASE_AWAY 3

// The cars stand on the grid.
#define SPARRING_RACE_PHASE_GRID 0

// They are on the formation lap.
#define SPARRING_RACE_PHASE_FORMATION 1

// They are racing, or driving freely.
#define SPARRING_RACE_PHASE_RACING 2

// The winner has finished, and others have not.
#define SPARRING_RACE_PHASE_FINISHING 3

// The result is final, and the bots are on their way to park.
#define SPARRING_RACE_PHASE_FINISHED 4

// Every bot has parked.
#define SPARRING_RACE_PHASE_PARKED 5

// Nothing but the engine and the driver's use of it.
#define SPARRING_SPEED_RULE_POWER 0

// The grip in this corner.
#define SPARRING_SPEED_RULE_CORNER 1

// Braking for a corner ahead.
#define SPARRING_SPEED_RULE_BRAKING 2

// The gap to the car ahead.
#define SPARRING_SPEED_RULE_GAP 3

// There is no room to stay alongside.
#define SPARRING_SPEED_RULE_NO_ROOM 4

// A car in the way that is stopped, spun or coming the wrong way.
#define SPARRING_SPEED_RULE_HAZARD 5

// A limit from race control.
#define SPARRING_SPEED_RULE_FLAG 6

// The pit lane's limit.
#define SPARRING_SPEED_RULE_PIT_LANE 7

// A place to stop at.
#define SPARRING_SPEED_RULE_STOP 8

// The walking pace of a recovery.
#define SPARRING_SPEED_RULE_RECOVERY 9

// The points are samples of the road. They may be noisy, or unevenly spaced.
#define SPARRING_SPLINE_SAMPLES 0

// A uniform Catmull-Rom spline.
#define SPARRING_SPLINE_CATMULL_ROM 1

// A centripetal Catmull-Rom spline.
#define SPARRING_SPLINE_CENTRIPETAL 2

// A chordal Catmull-Rom spline.
#define SPARRING_SPLINE_CHORDAL 3

// A cubic Bézier spline, with each point's handles.
#define SPARRING_SPLINE_BEZIER 4

// It did its work.
#define SPARRING_STATUS_OK 0

// A value is missing, out of range or not a number.
#define SPARRING_STATUS_INPUT 1

// A setting is unknown, or does not take this value.
#define SPARRING_STATUS_SETTING 2

// An id or a handle is stale, or names the wrong kind of thing.
#define SPARRING_STATUS_ID 3

// A course cannot be built, or the vehicle does not fit it.
#define SPARRING_STATUS_COURSE 4

// Saved data is damaged, or is from a later release.
#define SPARRING_STATUS_SAVE 5

// Saved data or a message belongs to another course, vehicle or world.
#define SPARRING_STATUS_MISMATCH 6

// A vehicle does not answer its controls in a way that can be measured.
#define SPARRING_STATUS_CALIBRATION 7

// In C, the result has more items than the buffer has room for. The count says how many.
#define SPARRING_STATUS_SHORT_BUFFER 8

// In JSON, the line is not a request that this release understands.
#define SPARRING_STATUS_REQUEST 9

// An object is in use by another thread, or by the call that this one was made from.
#define SPARRING_STATUS_BUSY 10

// Sparring has a bug. Please report it, and destroy the objects of the call.
#define SPARRING_STATUS_BUG 11

// For a dry track.
#define SPARRING_TYRES_SLICK 0

// For a wet one.
#define SPARRING_TYRES_WET 1

// The race moved on. `Phase.Racing` is the green light.
#define SPARRING_RACE_EVENT_KIND_PHASE_CHANGED 0

// Another flag is shown to the whole field.
#define SPARRING_RACE_EVENT_KIND_FLAG_CHANGED 1

// `lit` lights are on, for a start or a restart. At 0 they have gone out.
#define SPARRING_RACE_EVENT_KIND_LIGHTS 2

// A car left its grid slot before the lights went out.
#define SPARRING_RACE_EVENT_KIND_JUMP_START 3

// A car drove sector number `sector` (from 1) in `duration`.
#define SPARRING_RACE_EVENT_KIND_SECTOR_COMPLETED 4

// A car drove lap number `lap` (from 1) in `duration`.
#define SPARRING_RACE_EVENT_KIND_LAP_COMPLETED 5

// The lap that a car has just completed is the fastest of the race so far.
#define SPARRING_RACE_EVENT_KIND_FASTEST_LAP 6

// A car missed a checkpoint or jumped ahead. It gains nothing until it is back at `distance`.
#define SPARRING_RACE_EVENT_KIND_CHECKPOINT_MISSED 7

// A car is driving against the traffic.
#define SPARRING_RACE_EVENT_KIND_WRONG_WAY 8

// It has turned round.
#define SPARRING_RACE_EVENT_KIND_RIGHT_WAY 9

// A car is making no headway.
#define SPARRING_RACE_EVENT_KIND_STRANDED 10

// It is under way again.
#define SPARRING_RACE_EVENT_KIND_RECOVERED 11

// A bot set out to pass `rival`.
#define SPARRING_RACE_EVENT_KIND_PASS_ATTEMPT 12

// It gave up.
#define SPARRING_RACE_EVENT_KIND_PASS_ABANDONED 13

// A car got ahead of `rival`, and has stayed there.
#define SPARRING_RACE_EVENT_KIND_PASS 14

// A bot moved to cover `rival`.
#define SPARRING_RACE_EVENT_KIND_DEFENCE 15

// A bot made a mistake.
#define SPARRING_RACE_EVENT_KIND_MISTAKE 16

// A car is about to be lapped by `rival`.
#define SPARRING_RACE_EVENT_KIND_BLUE_FLAG 17

// The safety car is coming out.
#define SPARRING_RACE_EVENT_KIND_SAFETY_CAR_OUT 18

// The safety car is on its way in.
#define SPARRING_RACE_EVENT_KIND_SAFETY_CAR_RETURNING 19

// The safety car is off the road.
#define SPARRING_RACE_EVENT_KIND_SAFETY_CAR_IN 20

// A car is coming in to stop.
#define SPARRING_RACE_EVENT_KIND_PIT_ENTERED 21

// It has stopped in its box.
#define SPARRING_RACE_EVENT_KIND_PIT_STOPPED 22

// It now has other tyres.
#define SPARRING_RACE_EVENT_KIND_TYRES_CHANGED 23

// It is racing again, `duration` after it began to come in.
#define SPARRING_RACE_EVENT_KIND_PIT_EXITED 24

// A car took the flag in `position` (from 1), `duration` after the green light.
#define SPARRING_RACE_EVENT_KIND_FINISHED 25

// A car can no longer finish.
#define SPARRING_RACE_EVENT_KIND_RETIRED 26

// A car has parked after the race.
#define SPARRING_RACE_EVENT_KIND_PARKED 27

// A bot has begun to ask for a reset.
#define SPARRING_RACE_EVENT_KIND_RESET_REQUESTED 28

// The glider of `member` has appeared. The zone has added it to the sky as `pilot`.
#define SPARRING_ZONE_EVENT_KIND_JOINED 0

// It has gone, and the zone has taken it out of the sky.
#define SPARRING_ZONE_EVENT_KIND_LEFT 1

// This member now leads. Put the bots where `Zone.gliders` has them, and fly them on.
#define SPARRING_ZONE_EVENT_KIND_TOOK_OVER 2

// This member now follows `member`. Stop flying the bots, and draw `Zone.gliders`.
#define SPARRING_ZONE_EVENT_KIND_FOLLOWING 3

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// The place and the cause of this thread's last refusal, in UTF-8. It is never null, and lasts
// until the thread's next refusal.
const char *sparring_last_error(void);

// The release of the library, such as "0.1.0".
const char *sparring_version(void);

// Begins with a car of which only the name, the size and the way that it changes gear count.
SparringStatus sparring_calibration_new(SparringTrack track,
                                        SparringCarDef car,
                                        SparringCalibration *result);

// Where to put the car. Anywhere else on the road will do, if it faces along it.
SparringStatus sparring_calibration_starting_pose(SparringCalibration calibration,
                                                  SparringPose *result);

// Takes in where the car is, `dt` seconds after the last call, and returns the controls to hold
// until the next. Once it is done, they stop the car.
SparringStatus sparring_calibration_step(SparringCalibration calibration,
                                         const SparringCarState *state,
                                         double dt,
                                         SparringCarControls *result);

// Where the driver would like the car put. If the game does not, it drives back by itself.
SparringStatus sparring_calibration_reset_request(SparringCalibration calibration,
                                                  SparringPose *result,
                                                  bool *found);

// Roughly how much is done, from 0 to 1.
SparringStatus sparring_calibration_progress(SparringCalibration calibration, double *result);

// The car with its measured figures, once it is done. They serve on any track.
SparringStatus sparring_calibration_result(SparringCalibration calibration,
                                           SparringCarDef *result,
                                           bool *found);

// A copy, which is destroyed separately.
SparringStatus sparring_calibration_clone(SparringCalibration calibration,
                                          SparringCalibration *result);

// Frees it. What was made from it lives on.
SparringStatus sparring_calibration_destroy(SparringCalibration calibration);

// A car of this size.
SparringStatus sparring_car_def_new(const char *name,
                                    double length,
                                    double width,
                                    SparringCarDef *result);

// The names of its figures.
SparringStatus sparring_car_def_keys(const char **buffer, size_t capacity, size_t *count);

// One of its figures, in SI units.
SparringStatus sparring_car_def_get(SparringCarDef car_def,
                                    const char *figure,
                                    SparringValue *result);

// Sets one of its figures, in SI units.
SparringStatus sparring_car_def_set(SparringCarDef car_def,
                                    const char *figure,
                                    SparringValue value);

// Its name and its figures as text, with a format version. They read back bit for bit.
SparringStatus sparring_car_def_to_json(SparringCarDef car_def,
                                        char *buffer,
                                        size_t capacity,
                                        size_t *count);

// The same car, with the figures that `to_json` wrote for a car of this name.
SparringStatus sparring_car_def_with_json(SparringCarDef car_def,
                                          const char *json,
                                          SparringCarDef *result);

// What errors and saved files call it.
SparringStatus sparring_car_def_name(SparringCarDef car_def,
                                     char *buffer,
                                     size_t capacity,
                                     size_t *count);

// What errors and saved files call it.
SparringStatus sparring_car_def_set_name(SparringCarDef car_def, const char *value);

// From nose to tail.
SparringStatus sparring_car_def_length(SparringCarDef car_def, double *result);

// From nose to tail.
SparringStatus sparring_car_def_set_length(SparringCarDef car_def, double value);

// From side to side.
SparringStatus sparring_car_def_width(SparringCarDef car_def, double *result);

// From side to side.
SparringStatus sparring_car_def_set_width(SparringCarDef car_def, double value);

// For a manual gearbox: the road speed at which to change up from each forward gear. Bots then
// choose the gear and work the clutch.
SparringStatus sparring_car_def_gear_speeds(SparringCarDef car_def,
                                            double *buffer,
                                            size_t capacity,
                                            size_t *count);

// For a manual gearbox: the road speed at which to change up from each forward gear. Bots then
// choose the gear and work the clutch.
SparringStatus sparring_car_def_set_gear_speeds(SparringCarDef car_def,
                                                const double *value,
                                                size_t value_count);

// For a game with no reverse gear, in which the brake drives a standing car backwards and the
// throttle stops it again: the speed below which it takes a car to be standing. Bots then work the
// pedals that way, and never set `reverse`. It is 0 for a car with a reverse gear.
SparringStatus sparring_car_def_brake_reverses_below(SparringCarDef car_def, double *result);

// For a game with no reverse gear, in which the brake drives a standing car backwards and the
// throttle stops it again: the speed below which it takes a car to be standing. Bots then work the
// pedals that way, and never set `reverse`. It is 0 for a car with a reverse gear.
SparringStatus sparring_car_def_set_brake_reverses_below(SparringCarDef car_def, double value);

// A copy, which is destroyed separately.
SparringStatus sparring_car_def_clone(SparringCarDef car_def, SparringCarDef *result);

// Frees it. What was made from it lives on.
SparringStatus sparring_car_def_destroy(SparringCarDef car_def);

// Finds the fastest line for `car`. It takes some milliseconds for each kilometre.
SparringStatus sparring_course_new(SparringTrack track, SparringCarDef car, SparringCourse *result);

// Lays a rough sketch over terrain, and finds the ways that `car` can take. Bots then plan their
// own routes as they race. The terrain is asked only during this call.
SparringStatus sparring_course_offroad(SparringTrack sketch,
                                       SparringTerrain terrain,
                                       SparringCarDef car,
                                       SparringOffroadSettings settings,
                                       SparringCourse *result);

// The seconds that a perfect driver would take: a flying lap, or a stage from rest.
SparringStatus sparring_course_lap_time(SparringCourse course, double *result);

// The racing line, as evenly spaced points from the start line on.
SparringStatus sparring_course_line(SparringCourse course,
                                    SparringLinePoint *buffer,
                                    size_t capacity,
                                    size_t *count);

// Draws what never changes: edges, walls, checkpoints, obstacles, the racing line, and off-road
// the lattice.
SparringStatus sparring_course_draw(SparringCourse course,
                                    SparringLine *buffer,
                                    size_t capacity,
                                    size_t *count);

// A copy, which is destroyed separately.
SparringStatus sparring_course_clone(SparringCourse course, SparringCourse *result);

// Frees it. What was made from it lives on.
SparringStatus sparring_course_destroy(SparringCourse course);

// A bot of this skill in this car. It draws its leanings from the race's seed.
SparringStatus sparring_driver_def_new(SparringCarDef car, double skill, SparringDriverDef *result);

// Sets one of its leanings, which makes the others the usual ones: `attack`, `defence`, `error`
// and `bravery` (each usually 1), or `pit_offset` (in laps).
SparringStatus sparring_driver_def_set(SparringDriverDef driver_def,
                                       const char *leaning,
                                       SparringValue value);

// What it knows of its car.
SparringStatus sparring_driver_def_car(SparringDriverDef driver_def, SparringCarDef *result);

// What it knows of its car.
SparringStatus sparring_driver_def_set_car(SparringDriverDef driver_def, SparringCarDef value);

// From 0 (a child can beat it) to 1 (the limit). It never changes the car's grip or power.
SparringStatus sparring_driver_def_skill(SparringDriverDef driver_def, double *result);

// From 0 (a child can beat it) to 1 (the limit). It never changes the car's grip or power.
SparringStatus sparring_driver_def_set_skill(SparringDriverDef driver_def, double value);

// A copy, which is destroyed separately.
SparringStatus sparring_driver_def_clone(SparringDriverDef driver_def, SparringDriverDef *result);

// Frees it. What was made from it lives on.
SparringStatus sparring_driver_def_destroy(SparringDriverDef driver_def);

// Takes heights row by row. The first is at `corner`, whose own height is added to them all. Each
// row runs along x, and the rows follow each other along the other level axis, both `spacing`
// apart. A height that is not finite makes a hole.
SparringStatus sparring_height_map_new(SparringVec3 corner,
                                       double spacing,
                                       uint32_t columns,
                                       const float *heights,
                                       size_t heights_count,
                                       SparringAxes axes,
                                       SparringHeightMap *result);

// Asks any terrain, such as a game's ray cast, for its top floor on a grid that is laid out as
// `new` lays it. The corner's own height is ignored.
SparringStatus sparring_height_map_sample(SparringTerrain terrain,
                                          SparringVec3 corner,
                                          double spacing,
                                          uint32_t columns,
                                          uint32_t rows,
                                          SparringAxes axes,
                                          SparringHeightMap *result);

// A copy, which is destroyed separately.
SparringStatus sparring_height_map_clone(SparringHeightMap height_map, SparringHeightMap *result);

// Frees it. What was made from it lives on.
SparringStatus sparring_height_map_destroy(SparringHeightMap height_map);

// Reads what `to_json` wrote, in this release or an earlier one.
SparringStatus sparring_notes_from_json(const char *json, SparringNotes *result);

// A few kilobytes of text, with a format version.
SparringStatus sparring_notes_to_json(SparringNotes notes,
                                      char *buffer,
                                      size_t capacity,
                                      size_t *count);

// A copy, which is destroyed separately.
SparringStatus sparring_notes_clone(SparringNotes notes, SparringNotes *result);

// Frees it. What was made from it lives on.
SparringStatus sparring_notes_destroy(SparringNotes notes);

// The defaults.
SparringStatus sparring_offroad_settings_new(SparringOffroadSettings *result);

// Every key.
SparringStatus sparring_offroad_settings_keys(const char **buffer, size_t capacity, size_t *count);

// The value of one setting.
SparringStatus sparring_offroad_settings_get(SparringOffroadSettings offroad_settings,
                                             const char *key,
                                             SparringValue *result);

// Changes one setting.
SparringStatus sparring_offroad_settings_set(SparringOffroadSettings offroad_settings,
                                             const char *key,
                                             SparringValue value);

// A copy, which is destroyed separately.
SparringStatus sparring_offroad_settings_clone(SparringOffroadSettings offroad_settings,
                                               SparringOffroadSettings *result);

// Frees it. What was made from it lives on.
SparringStatus sparring_offroad_settings_destroy(SparringOffroadSettings offroad_settings);

// A race with no cars yet. The same seed and the same calls give the same race.
SparringStatus sparring_race_new(SparringCourse course,
                                 SparringRaceSettings settings,
                                 uint64_t seed,
                                 SparringRace *result);

// The race that was saved on this track. Its cars keep their ids.
//
// With the same line it goes on exactly. With another, such as a later release may find, the bots
// take to that.
SparringStatus sparring_race_restore(SparringCourse course,
                                     const uint8_t *save,
                                     size_t save_count,
                                     SparringRace *result);

// Draws what each bot means to do now: its plan, and a line to its rival.
SparringStatus sparring_race_draw(SparringRace race,
                                  SparringLine *buffer,
                                  size_t capacity,
                                  size_t *count);

// What happened in the last step, in order.
SparringStatus sparring_race_events(SparringRace race,
                                    SparringRaceEvent *buffer,
                                    size_t capacity,
                                    size_t *count);

// Tells the bots of something round that has appeared, such as a fallen rock or a wreck. They plan
// round it, or wait before it if there is no way. The course must be off-road.
SparringStatus sparring_race_add_obstacle(SparringRace race,
                                          const SparringObstacle *obstacle,
                                          SparringObstacleId *result);

// Tells the bots that an obstacle has gone.
SparringStatus sparring_race_remove_obstacle(SparringRace race, SparringObstacleId obstacle);

// Sends a bot out to seek the limit of each corner, for this many laps or runs of a stage. It will
// overstep it, and ask for resets.
//
// Give it a skill of 1 and the track to itself, with `race.format` set to `free`.
SparringStatus sparring_race_practise(SparringRace race, SparringCarId car, uint32_t laps);

// How much of its practice a bot has done, from 0 to 1.
SparringStatus sparring_race_practice_progress(SparringRace race,
                                               SparringCarId car,
                                               double *result);

// Lets a bot learn lap by lap while it races, or stops it. With a clear road it tries a little
// more wherever the last lap left room, and it backs off where it got into trouble.
SparringStatus sparring_race_set_learning(SparringRace race, SparringCarId car, bool learns);

// Tells a bot that is learning that it has just done what the game punishes: it took damage, say,
// or cut a corner. It notices slides, blows and leaving the road by itself.
SparringStatus sparring_race_report_trouble(SparringRace race, SparringCarId car);

// What a bot has learned so far.
SparringStatus sparring_race_notes(SparringRace race, SparringCarId car, SparringNotes *result);

// Gives a bot what was learned before. Notes for another track or car are refused.
SparringStatus sparring_race_set_notes(SparringRace race, SparringCarId car, SparringNotes notes);

// Multiplies a bot's speeds between two distances by `factor` (0.4 to 2.5), whatever practice
// finds there. Of two such stretches that overlap, the later counts.
SparringStatus sparring_race_set_boost(SparringRace race,
                                       SparringCarId car,
                                       double from,
                                       double to,
                                       double factor);

// Adds a bot at the back of the grid or, after the start, in the pits.
SparringStatus sparring_race_add_driver(SparringRace race,
                                        SparringDriverDef driver,
                                        SparringCarId *result);

// Adds a car that something else drives. Bots race it, and race control times it.
SparringStatus sparring_race_add_player(SparringRace race,
                                        SparringCarDef car,
                                        SparringCarId *result);

// Adds the bot that leads the field under a yellow flag.
SparringStatus sparring_race_add_safety_car(SparringRace race,
                                            SparringCarDef car,
                                            SparringCarId *result);

// Takes a car out of the race and its results.
SparringStatus sparring_race_remove(SparringRace race, SparringCarId car);

// Where to put a car before its first step, unless the game has a grid of its own. The grid is
// spaced for the largest car, and a stage's for their number, so ask once all are in.
SparringStatus sparring_race_starting_pose(SparringRace race,
                                           SparringCarId car,
                                           SparringPose *result);

// Tells where a car is and how it moves. A car that has jumped is found again, and a bot that has
// not been told for half a second brakes.
SparringStatus sparring_race_observe(SparringRace race,
                                     SparringCarId car,
                                     const SparringCarState *state);

// Observes each of `cars` in the state at the same place of `states`, in one call from another
// language. If one is refused, none is observed.
SparringStatus sparring_race_observe_many(SparringRace race,
                                          const SparringCarId *cars,
                                          size_t cars_count,
                                          const SparringCarState *states,
                                          size_t states_count);

// Moves the race on by `dt` seconds, to the moment of the last observations.
//
// A step of 0 changes nothing, so a paused game can keep calling it.
SparringStatus sparring_race_step(SparringRace race, double dt);

// A bot's controls, to hold until the next step.
SparringStatus sparring_race_controls(SparringRace race,
                                      SparringCarId car,
                                      SparringCarControls *result);

// The controls of each of these bots, in their order, in one call from another language.
SparringStatus sparring_race_controls_many(SparringRace race,
                                           const SparringCarId *cars,
                                           size_t cars_count,
                                           SparringCarControls *buffer,
                                           size_t capacity,
                                           size_t *count);

// Where a bot asks for its car to be put, if it does: when it is trapped, and in practice. A game
// that does not move cars may ignore it, since the bot keeps trying.
SparringStatus sparring_race_reset_request(SparringRace race,
                                           SparringCarId car,
                                           SparringPose *result,
                                           bool *found);

// The settings in force.
SparringStatus sparring_race_settings(SparringRace race, SparringRaceSettings *result);

// Takes over those settings that can change during a race.
SparringStatus sparring_race_set_settings(SparringRace race, SparringRaceSettings settings);

// Shows the yellow flag, or begins the restart.
SparringStatus sparring_race_set_yellow(SparringRace race, bool shown);

// Sets how wet the track is, from 0 (dry) to 1 (soaked).
SparringStatus sparring_race_set_wetness(SparringRace race, double wetness);

// The share of its dry grip that a car is taken to have, on its tyres in this weather. Apply it to
// your physics, or fit the `weather` settings to what your physics does.
SparringStatus sparring_race_grip(SparringRace race, SparringCarId car, double *result);

// Tells that a car now has these tyres, for a game with pit stops of its own.
SparringStatus sparring_race_set_tyres(SparringRace race, SparringCarId car, SparringTyres tyres);

// Brings a car into the pits at the next chance.
SparringStatus sparring_race_request_pit(SparringRace race, SparringCarId car);

// All that changes, and nothing of the course or of the game's own physics.
SparringStatus sparring_race_save(SparringRace race,
                                  uint8_t *buffer,
                                  size_t capacity,
                                  size_t *count);

// The race's clock: the sum of all steps, the countdown included.
SparringStatus sparring_race_time(SparringRace race, double *result);

// How far the race has come.
SparringStatus sparring_race_phase(SparringRace race, SparringRacePhase *result);

// Whether the result is final. Bots drive on to park for as long as the race is stepped.
SparringStatus sparring_race_is_over(SparringRace race, bool *result);

// The flag that is shown to the whole field.
SparringStatus sparring_race_flag(SparringRace race, SparringFlag *result);

// How many start lights are on.
SparringStatus sparring_race_lights(SparringRace race, uint32_t *result);

// Every car, the safety car included, in the order of their indices.
SparringStatus sparring_race_cars(SparringRace race,
                                  SparringCarId *buffer,
                                  size_t capacity,
                                  size_t *count);

// Every competitor, leader first.
SparringStatus sparring_race_standings(SparringRace race,
                                       SparringStanding *buffer,
                                       size_t capacity,
                                       size_t *count);

// One competitor's line on the timing screen.
SparringStatus sparring_race_standing(SparringRace race,
                                      SparringCarId car,
                                      SparringStanding *result);

// What a bot is doing, and why.
SparringStatus sparring_race_report(SparringRace race,
                                    SparringCarId car,
                                    SparringDriverReport *result);

// A copy, which is destroyed separately.
SparringStatus sparring_race_clone(SparringRace race, SparringRace *result);

// Frees it. What was made from it lives on.
SparringStatus sparring_race_destroy(SparringRace race);

// The defaults.
SparringStatus sparring_race_settings_new(SparringRaceSettings *result);

// Every key.
SparringStatus sparring_race_settings_keys(const char **buffer, size_t capacity, size_t *count);

// The value of one setting.
SparringStatus sparring_race_settings_get(SparringRaceSettings race_settings,
                                          const char *key,
                                          SparringValue *result);

// Changes one setting.
SparringStatus sparring_race_settings_set(SparringRaceSettings race_settings,
                                          const char *key,
                                          SparringValue value);

// A copy, which is destroyed separately.
SparringStatus sparring_race_settings_clone(SparringRaceSettings race_settings,
                                            SparringRaceSettings *result);

// Frees it. What was made from it lives on.
SparringStatus sparring_race_settings_destroy(SparringRaceSettings race_settings);

// Finds the launch if need be, lays out the waiting places, and maps where one can land. Beyond
// its edges the terrain is taken to run on level.
SparringStatus sparring_site_new(SparringHeightMap terrain,
                                 const SparringSiteDef *def,
                                 SparringSkySettings settings,
                                 SparringSite *result);

// The launch.
SparringStatus sparring_site_launch(SparringSite site, SparringPose *result);

// Where whoever has this place in the queue stands. Place 0 is the start of the run.
SparringStatus sparring_site_waiting_place(SparringSite site, uint32_t place, SparringPose *result);

// Draws `gliders.bots` bots. `pilot_masses` has the lightest and the heaviest pilot, in kg, for
// each of your wings. The same site and seed give the same field.
SparringStatus sparring_site_entrants(SparringSite site,
                                      SparringSkySettings settings,
                                      const SparringVec2 *pilot_masses,
                                      size_t pilot_masses_count,
                                      uint64_t seed,
                                      SparringEntrant *buffer,
                                      size_t capacity,
                                      size_t *count);

// The name of the bot with this number in the field, in `en`, `ru` or `de`. None repeats.
SparringStatus sparring_site_bot_name(SparringSite site,
                                      uint32_t number,
                                      const char *language,
                                      uint64_t seed,
                                      char *buffer,
                                      size_t capacity,
                                      size_t *count);

// A copy, which is destroyed separately.
SparringStatus sparring_site_clone(SparringSite site, SparringSite *result);

// Frees it. What was made from it lives on.
SparringStatus sparring_site_destroy(SparringSite site);

// A sky with nobody in it yet. The same seed and the same calls give the same flying.
SparringStatus sparring_sky_new(SparringSite site,
                                SparringSkySettings settings,
                                uint64_t seed,
                                SparringSky *result);

// The sky that was saved at this site. Its pilots keep their ids.
SparringStatus sparring_sky_restore(SparringSite site,
                                    const uint8_t *save,
                                    size_t save_count,
                                    SparringSky *result);

// What a bot is doing, and why.
SparringStatus sparring_sky_report(SparringSky sky,
                                   SparringPilotId pilot,
                                   SparringPilotReport *result);

// What a bot makes of the thermal that it is in, if it is in one.
SparringStatus sparring_sky_thermal(SparringSky sky,
                                    SparringPilotId pilot,
                                    SparringThermal *result,
                                    bool *found);

// Draws where each bot is making for, and the thermal that it believes itself in.
SparringStatus sparring_sky_draw(SparringSky sky,
                                 SparringLine *buffer,
                                 size_t capacity,
                                 size_t *count);

// Adds a bot. It flies on from wherever it is first observed, or queues if that is on foot.
SparringStatus sparring_sky_add_pilot(SparringSky sky,
                                      const SparringPilotDef *pilot,
                                      SparringPilotId *result);

// Adds a glider that something else flies. Bots keep clear of it, and circle its way.
SparringStatus sparring_sky_add_player(SparringSky sky, SparringPilotId *result);

// Takes a bot or a player out.
SparringStatus sparring_sky_remove(SparringSky sky, SparringPilotId pilot);

// Sets every bot a task: turnpoints, ending with the goal. With none they wander.
SparringStatus sparring_sky_set_task(SparringSky sky,
                                     const SparringVec3 *turnpoints,
                                     size_t turnpoints_count);

// Changes the settings.
SparringStatus sparring_sky_set_settings(SparringSky sky, SparringSkySettings settings);

// Tells what a bot or a player senses.
//
// A bot acts only in the steps for which it was observed, so each can have its own rate. It needs
// four a second.
SparringStatus sparring_sky_observe(SparringSky sky,
                                    SparringPilotId pilot,
                                    const SparringSenses *senses);

// Observes each of `pilots` with the senses at the same place of `senses`, in one call from
// another language. If one is refused, none is observed.
SparringStatus sparring_sky_observe_many(SparringSky sky,
                                         const SparringPilotId *pilots,
                                         size_t pilots_count,
                                         const SparringSenses *senses,
                                         size_t senses_count);

// Tells which clouds there are now. Once a second is enough.
SparringStatus sparring_sky_set_clouds(SparringSky sky,
                                       const SparringCloud *clouds,
                                       size_t clouds_count);

// Moves on by `dt` seconds, to the moment of the last observations.
SparringStatus sparring_sky_step(SparringSky sky, double dt);

// A bot's controls, to hold until it is next observed.
SparringStatus sparring_sky_controls(SparringSky sky,
                                     SparringPilotId pilot,
                                     SparringGliderControls *result);

// The controls of each of these bots, in their order, in one call from another language.
SparringStatus sparring_sky_controls_many(SparringSky sky,
                                          const SparringPilotId *pilots,
                                          size_t pilots_count,
                                          SparringGliderControls *buffer,
                                          size_t capacity,
                                          size_t *count);

// How often a bot's physics needs to run, in Hz: less often far from every player.
SparringStatus sparring_sky_physics_rate(SparringSky sky,
                                         const SparringSenses *senses,
                                         double *result);

// Tells what a player is doing.
SparringStatus sparring_sky_set_phase(SparringSky sky,
                                      SparringPilotId player,
                                      SparringPlayerPhase phase);

// A bot's or a player's place in the queue, from 0. `Site.waiting_place` says where that is.
SparringStatus sparring_sky_place_in_queue(SparringSky sky,
                                           SparringPilotId pilot,
                                           uint32_t *result,
                                           bool *found);

// Whether a bot has stood long enough where it came down to be sent back.
SparringStatus sparring_sky_is_due_back(SparringSky sky, SparringPilotId pilot, bool *result);

// Puts a bot or a player in the queue, and says where to stand their glider.
SparringStatus sparring_sky_send_back(SparringSky sky, SparringPilotId pilot, SparringPose *result);

// All that changes, and nothing of the site. Later releases can restore it.
SparringStatus sparring_sky_save(SparringSky sky, uint8_t *buffer, size_t capacity, size_t *count);

// Every bot and player. If none has been removed, it is the order in which they were added.
SparringStatus sparring_sky_pilots(SparringSky sky,
                                   SparringPilotId *buffer,
                                   size_t capacity,
                                   size_t *count);

// A copy, which is destroyed separately.
SparringStatus sparring_sky_clone(SparringSky sky, SparringSky *result);

// Frees it. What was made from it lives on.
SparringStatus sparring_sky_destroy(SparringSky sky);

// The defaults.
SparringStatus sparring_sky_settings_new(SparringSkySettings *result);

// Every key.
SparringStatus sparring_sky_settings_keys(const char **buffer, size_t capacity, size_t *count);

// The value of a setting.
SparringStatus sparring_sky_settings_get(SparringSkySettings sky_settings,
                                         const char *key,
                                         SparringValue *result);

// Changes a setting.
SparringStatus sparring_sky_settings_set(SparringSkySettings sky_settings,
                                         const char *key,
                                         SparringValue value);

// A copy, which is destroyed separately.
SparringStatus sparring_sky_settings_clone(SparringSkySettings sky_settings,
                                           SparringSkySettings *result);

// Frees it. What was made from it lives on.
SparringStatus sparring_sky_settings_destroy(SparringSkySettings sky_settings);

// Checks and bakes a definition.
SparringStatus sparring_track_new(const SparringTrackDef *def,
                                  SparringAxes axes,
                                  SparringTrack *result);

// A track that needs no data: `demo`, `oval`, `hill-climb`, `figure-eight` or `model`.
SparringStatus sparring_track_built_in(const char *name, SparringAxes axes, SparringTrack *result);

// What errors and saved files call it.
SparringStatus sparring_track_name(SparringTrack track,
                                   char *buffer,
                                   size_t capacity,
                                   size_t *count);

// Once round, or from end to end.
SparringStatus sparring_track_length(SparringTrack track, double *result);

// True for a circuit and false for a stage.
SparringStatus sparring_track_is_closed(SparringTrack track, bool *result);

// A copy, which is destroyed separately.
SparringStatus sparring_track_clone(SparringTrack track, SparringTrack *result);

// Frees it. What was made from it lives on.
SparringStatus sparring_track_destroy(SparringTrack track);

// Joins, with `player` as this member's own glider. Every member must have made the same site, and
// added as many bots. `member` is a number that no other member has or has had.
SparringStatus sparring_zone_new(SparringSky sky,
                                 SparringPilotId player,
                                 uint32_t member,
                                 const char *name,
                                 double now,
                                 SparringZone *result);

// Tells that a member has gone, if the network knows. It spares the wait for its silence.
SparringStatus sparring_zone_depart(SparringZone zone, double now, uint32_t member);

// Goes on under a new number, after the network was lost.
SparringStatus sparring_zone_rejoin(SparringZone zone, double now, uint32_t member);

// Takes in a message from another member. One that is refused changes nothing.
SparringStatus sparring_zone_receive(SparringZone zone,
                                     double now,
                                     uint32_t member,
                                     const uint8_t *message,
                                     size_t message_count);

// Brings the other people into the sky, and takes from it what this member has to tell. Call it
// after each step of the sky, and at least ten times a second.
SparringStatus sparring_zone_step(SparringZone zone, SparringSky sky, double now);

// What to send to every other member after this step. It is empty in most frames.
SparringStatus sparring_zone_message(SparringZone zone,
                                     uint8_t *buffer,
                                     size_t capacity,
                                     size_t *count);

// What happened in the last step, in order.
SparringStatus sparring_zone_events(SparringZone zone,
                                    SparringZoneEvent *buffer,
                                    size_t capacity,
                                    size_t *count);

// The gliders that others fly, as of the last step: the other people's and, unless this member has
// been leading, the bots'. None jumps, unless it is sent back to the launch.
SparringStatus sparring_zone_gliders(SparringZone zone,
                                     SparringRemoteGlider *buffer,
                                     size_t capacity,
                                     size_t *count);

// Whether this member leads, and so must fly the bots.
SparringStatus sparring_zone_leads(SparringZone zone, bool *result);

// Who leads, as far as this member knows.
SparringStatus sparring_zone_leader(SparringZone zone, uint32_t *result, bool *found);

// The clock that all members share. Make the air a function of it, and it needs no messages.
SparringStatus sparring_zone_clock(SparringZone zone, double now, double *result);

// What another member calls itself. It has no control characters, but is anybody's text.
SparringStatus sparring_zone_member_name(SparringZone zone,
                                         uint32_t member,
                                         char *buffer,
                                         size_t capacity,
                                         size_t *count);

// A bot's or a person's place in the leader's queue, from 0, as it was last sent.
SparringStatus sparring_zone_place_in_queue(SparringZone zone,
                                            SparringPilotId pilot,
                                            uint32_t *result,
                                            bool *found);

// A copy, which is destroyed separately.
SparringStatus sparring_zone_clone(SparringZone zone, SparringZone *result);

// Frees it. What was made from it lives on.
SparringStatus sparring_zone_destroy(SparringZone zone);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

static inline SparringBranch sparring_default_branch(void) {
  SparringBranch it;
  memset(&it, 0, sizeof it);
  it.size = sizeof it;
  return it;
}

static inline SparringCarControls sparring_default_car_controls(void) {
  SparringCarControls it;
  memset(&it, 0, sizeof it);
  it.size = sizeof it;
  return it;
}

static inline SparringCarState sparring_default_car_state(void) {
  SparringCarState it;
  memset(&it, 0, sizeof it);
  it.size = sizeof it;
  return it;
}

static inline SparringCloud sparring_default_cloud(void) {
  SparringCloud it;
  memset(&it, 0, sizeof it);
  it.size = sizeof it;
  return it;
}

static inline SparringDriverReport sparring_default_driver_report(void) {
  SparringDriverReport it;
  memset(&it, 0, sizeof it);
  it.size = sizeof it;
  return it;
}

static inline SparringEntrant sparring_default_entrant(void) {
  SparringEntrant it;
  memset(&it, 0, sizeof it);
  it.size = sizeof it;
  return it;
}

static inline SparringGliderControls sparring_default_glider_controls(void) {
  SparringGliderControls it;
  memset(&it, 0, sizeof it);
  it.size = sizeof it;
  return it;
}

static inline SparringGround sparring_default_ground(void) {
  SparringGround it;
  memset(&it, 0, sizeof it);
  it.size = sizeof it;
  it.grip = 1.0;
  return it;
}

static inline SparringLine sparring_default_line(void) {
  SparringLine it;
  memset(&it, 0, sizeof it);
  it.size = sizeof it;
  return it;
}

static inline SparringLinePoint sparring_default_line_point(void) {
  SparringLinePoint it;
  memset(&it, 0, sizeof it);
  it.size = sizeof it;
  return it;
}

static inline SparringObstacle sparring_default_obstacle(void) {
  SparringObstacle it;
  memset(&it, 0, sizeof it);
  it.size = sizeof it;
  return it;
}

static inline SparringPilotDef sparring_default_pilot_def(void) {
  SparringPilotDef it;
  memset(&it, 0, sizeof it);
  it.size = sizeof it;
  it.skill = 1.0;
  it.variometer_lag = 0.7;
  return it;
}

static inline SparringPilotReport sparring_default_pilot_report(void) {
  SparringPilotReport it;
  memset(&it, 0, sizeof it);
  it.size = sizeof it;
  return it;
}

static inline SparringPitLane sparring_default_pit_lane(void) {
  SparringPitLane it;
  memset(&it, 0, sizeof it);
  it.size = sizeof it;
  return it;
}

static inline SparringRaceEvent sparring_default_race_event(void) {
  SparringRaceEvent it;
  memset(&it, 0, sizeof it);
  it.size = sizeof it;
  return it;
}

static inline SparringRemoteGlider sparring_default_remote_glider(void) {
  SparringRemoteGlider it;
  memset(&it, 0, sizeof it);
  it.size = sizeof it;
  return it;
}

static inline SparringSenses sparring_default_senses(void) {
  SparringSenses it;
  memset(&it, 0, sizeof it);
  it.size = sizeof it;
  it.forward.x = 1.0;
  it.forward.y = 0.0;
  it.forward.z = 0.0;
  it.air_density = 1.225;
  return it;
}

static inline SparringSiteDef sparring_default_site_def(void) {
  SparringSiteDef it;
  memset(&it, 0, sizeof it);
  it.size = sizeof it;
  return it;
}

static inline SparringStanding sparring_default_standing(void) {
  SparringStanding it;
  memset(&it, 0, sizeof it);
  it.size = sizeof it;
  return it;
}

static inline SparringSurface sparring_default_surface(void) {
  SparringSurface it;
  memset(&it, 0, sizeof it);
  it.size = sizeof it;
  it.grip = 1.0;
  return it;
}

static inline SparringThermal sparring_default_thermal(void) {
  SparringThermal it;
  memset(&it, 0, sizeof it);
  it.size = sizeof it;
  return it;
}

static inline SparringTrackDef sparring_default_track_def(void) {
  SparringTrackDef it;
  memset(&it, 0, sizeof it);
  it.size = sizeof it;
  it.grid_spacing = 1.7;
  return it;
}

static inline SparringTrackPoint sparring_default_track_point(void) {
  SparringTrackPoint it;
  memset(&it, 0, sizeof it);
  it.size = sizeof it;
  return it;
}

static inline SparringZoneEvent sparring_default_zone_event(void) {
  SparringZoneEvent it;
  memset(&it, 0, sizeof it);
  it.size = sizeof it;
  return it;
}

static inline SparringValue sparring_number(double number) {
  SparringValue it = {number, NULL, false};
  return it;
}

static inline SparringValue sparring_switch(bool on) {
  SparringValue it = {on ? 1.0 : 0.0, NULL, true};
  return it;
}

static inline SparringValue sparring_word(const char *word) {
  SparringValue it = {0.0, word, false};
  return it;
}

#endif // SPARRING_H
