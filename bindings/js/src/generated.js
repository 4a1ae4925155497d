// Generated from the `sparring` crate by `cargo run -p sparring-generate`. Do not edit.

import { binder } from "./calls.js";
import * as c from "./codecs.js";
import { NativeObject } from "./objects.js";
import { terrain } from "./terrain.js";

/** @import { AxesDef, Terrain, Value, Vec3, Vec3Like } from "./values.js" */

/**
 * Names a car for as long as it is in its race, and never another one after it.
 * @typedef {number & { readonly brand: "CarId" }} CarId
 */

/**
 * Names an obstacle for as long as it is in its race.
 * @typedef {number & { readonly brand: "ObstacleId" }} ObstacleId
 */

/**
 * Names a bot or a player for as long as they are in the sky, and never another after that.
 * @typedef {number & { readonly brand: "PilotId" }} PilotId
 */

/**
 * What a bot is doing.
 * - `on_grid`: Waiting for its start.
 * - `formation`: Driving the formation lap.
 * - `racing`: Driving its own line, with a free road.
 * - `following`: Keeping its gap to the car ahead.
 * - `announcing`: Closing up and flashing its lights before a pass.
 * - `pulling_out`: Moving out from behind its rival.
 * - `passing`: Driving past its rival.
 * - `tucking_in`: Returning to the line after a pass.
 * - `backing_out`: Dropping behind a car that it cannot or may not pass.
 * - `defending`: Covering the inside of the next corner.
 * - `leaving_room`: Leaving room for a car alongside.
 * - `giving_way`: Letting a faster car by, or waiting for a gap to rejoin.
 * - `avoiding`: Going round a car that is stopped, spun, off the pace or coming the wrong way.
 * - `mistake`: Running wide after misjudging a corner.
 * - `under_yellow`: Holding its place under a yellow flag.
 * - `safety_car`: Leading the field as the safety car.
 * - `pit_entry`: On its way to its pit box.
 * - `pit_stop`: Standing in its pit box.
 * - `pit_exit`: On its way back to the track.
 * - `cool_down`: Past the flag, on its way to park.
 * - `parked`: Parked.
 * - `recovering`: Stopping after a spin, or driving forwards out of trouble.
 * - `reversing`: Driving backwards out of trouble.
 * - `trapped`: Standing with no way out in sight.
 * @typedef {"on_grid" | "formation" | "racing" | "following" | "announcing" | "pulling_out" | "passing" | "tucking_in" | "backing_out" | "defending" | "leaving_room" | "giving_way" | "avoiding" | "mistake" | "under_yellow" | "safety_car" | "pit_entry" | "pit_stop" | "pit_exit" | "cool_down" | "parked" | "recovering" | "reversing" | "trapped"} Activity
 */

const activityCodec = c.words(["on_grid", "formation", "racing", "following", "announcing", "pulling_out", "passing", "tucking_in", "backing_out", "defending", "leaving_room", "giving_way", "avoiding", "mistake", "under_yellow", "safety_car", "pit_entry", "pit_stop", "pit_exit", "cool_down", "parked", "recovering", "reversing", "trapped"]);

/**
 * Whether a car's race is over.
 * - `running`: It is not.
 * - `finished`: It has taken the flag.
 * - `retired`: It ran out of time, or reached the end of a stage with a checkpoint missed.
 * @typedef {"running" | "finished" | "retired"} CarStatus
 */

const carStatusCodec = c.words(["running", "finished", "retired"]);

/**
 * The flag that is shown to the whole field.
 * - `green`: The track is clear.
 * - `yellow`: Slow down, and do not pass.
 * - `restart`: As yellow, while the lights count down to green.
 * - `chequered`: The track is clear, and the winner has finished.
 * @typedef {"green" | "yellow" | "restart" | "chequered"} Flag
 */

const flagCodec = c.words(["green", "yellow", "restart", "chequered"]);

/**
 * What a line means.
 * - `left_edge`: The edge on the driver's left.
 * - `right_edge`: The edge on the driver's right.
 * - `wall`: Where the bots believe a barrier to be.
 * - `checkpoint`: A checkpoint, or the finish line.
 * - `obstacle`: The outline of an obstacle.
 * - `racing_line`: The racing line, where it does not brake.
 * - `braking_zone`: The racing line, where it brakes.
 * - `plan`: The path that a bot means to take.
 * - `rival`: From a bot to the rival that it is dealing with.
 * - `vertex`: Off-road, a short upright at a vertex of the lattice.
 * - `dropped_vertex`: The same, at one that no route may go through.
 * - `route`: Off-road, a bot's way to the second checkpoint ahead.
 * - `thermal`: The outline of the thermal that a pilot believes itself in.
 * @typedef {"left_edge" | "right_edge" | "wall" | "checkpoint" | "obstacle" | "racing_line" | "braking_zone" | "plan" | "rival" | "vertex" | "dropped_vertex" | "route" | "thermal"} Mark
 */

const markCodec = c.words(["left_edge", "right_edge", "wall", "checkpoint", "obstacle", "racing_line", "braking_zone", "plan", "rival", "vertex", "dropped_vertex", "route", "thermal"]);

/**
 * What a player is doing, as far as the queue cares.
 * - `waiting`: Standing or walking near the launch: in the queue.
 * - `running`: Running to take off.
 * - `flying`: Flying, or on tow.
 * - `away`: Landed or crashed.
 * @typedef {"waiting" | "running" | "flying" | "away"} PlayerPhase
 */

const playerPhaseCodec = c.words(["waiting", "running", "flying", "away"]);

/**
 * How far a race has come. It only moves forwards.
 * - `grid`: The cars stand on the grid.
 * - `formation`: They are on the formation lap.
 * - `racing`: They are racing, or driving freely.
 * - `finishing`: The winner has finished, and others have not.
 * - `finished`: The result is final, and the bots are on their way to park.
 * - `parked`: Every bot has parked.
 * @typedef {"grid" | "formation" | "racing" | "finishing" | "finished" | "parked"} RacePhase
 */

const racePhaseCodec = c.words(["grid", "formation", "racing", "finishing", "finished", "parked"]);

/**
 * The rule that limits a bot's speed.
 * - `power`: Nothing but the engine and the driver's use of it.
 * - `corner`: The grip in this corner.
 * - `braking`: Braking for a corner ahead.
 * - `gap`: The gap to the car ahead.
 * - `no_room`: There is no room to stay alongside.
 * - `hazard`: A car in the way that is stopped, spun or coming the wrong way.
 * - `flag`: A limit from race control.
 * - `pit_lane`: The pit lane's limit.
 * - `stop`: A place to stop at.
 * - `recovery`: The walking pace of a recovery.
 * @typedef {"power" | "corner" | "braking" | "gap" | "no_room" | "hazard" | "flag" | "pit_lane" | "stop" | "recovery"} SpeedRule
 */

const speedRuleCodec = c.words(["power", "corner", "braking", "gap", "no_room", "hazard", "flag", "pit_lane", "stop", "recovery"]);

/**
 * How a road runs between its points.
 * - `samples`: The points are samples of the road. They may be noisy, or unevenly spaced.
 * - `catmull_rom`: A uniform Catmull-Rom spline.
 * - `centripetal`: A centripetal Catmull-Rom spline.
 * - `chordal`: A chordal Catmull-Rom spline.
 * - `bezier`: A cubic Bézier spline, with each point's handles.
 * @typedef {"samples" | "catmull_rom" | "centripetal" | "chordal" | "bezier"} Spline
 */

const splineCodec = c.words(["samples", "catmull_rom", "centripetal", "chordal", "bezier"]);

/**
 * How a call ended. One that is refused has changed nothing.
 * - `ok`: It did its work.
 * - `input`: A value is missing, out of range or not a number.
 * - `setting`: A setting is unknown, or does not take this value.
 * - `id`: An id or a handle is stale, or names the wrong kind of thing.
 * - `course`: A course cannot be built, or the vehicle does not fit it.
 * - `save`: Saved data is damaged, or is from a later release.
 * - `mismatch`: Saved data or a message belongs to another course, vehicle or world.
 * - `calibration`: A vehicle does not answer its controls in a way that can be measured.
 * - `short_buffer`: In C, the result has more items than the buffer has room for. The count says how many.
 * - `request`: In JSON, the line is not a request that this release understands.
 * - `busy`: An object is in use by another thread, or by the call that this one was made from.
 * - `bug`: Sparring has a bug. Please report it, and destroy the objects of the call.
 * @typedef {"ok" | "input" | "setting" | "id" | "course" | "save" | "mismatch" | "calibration" | "short_buffer" | "request" | "busy" | "bug"} Status
 */

/**
 * A kind of tyre.
 * - `slick`: For a dry track.
 * - `wet`: For a wet one.
 * @typedef {"slick" | "wet"} Tyres
 */

const tyresCodec = c.words(["slick", "wet"]);

/**
 * The kinds of `RaceEvent`.
 * - `phase_changed`: The race moved on. `Phase.Racing` is the green light.
 * - `flag_changed`: Another flag is shown to the whole field.
 * - `lights`: `lit` lights are on, for a start or a restart. At 0 they have gone out.
 * - `jump_start`: A car left its grid slot before the lights went out.
 * - `sector_completed`: A car drove sector number `sector` (from 1) in `duration`.
 * - `lap_completed`: A car drove lap number `lap` (from 1) in `duration`.
 * - `fastest_lap`: The lap that a car has just completed is the fastest of the race so far.
 * - `checkpoint_missed`: A car missed a checkpoint or jumped ahead. It gains nothing until it is back at `distance`.
 * - `wrong_way`: A car is driving against the traffic.
 * - `right_way`: It has turned round.
 * - `stranded`: A car is making no headway.
 * - `recovered`: It is under way again.
 * - `pass_attempt`: A bot set out to pass `rival`.
 * - `pass_abandoned`: It gave up.
 * - `pass`: A car got ahead of `rival`, and has stayed there.
 * - `defence`: A bot moved to cover `rival`.
 * - `mistake`: A bot made a mistake.
 * - `blue_flag`: A car is about to be lapped by `rival`.
 * - `safety_car_out`: The safety car is coming out.
 * - `safety_car_returning`: The safety car is on its way in.
 * - `safety_car_in`: The safety car is off the road.
 * - `pit_entered`: A car is coming in to stop.
 * - `pit_stopped`: It has stopped in its box.
 * - `tyres_changed`: It now has other tyres.
 * - `pit_exited`: It is racing again, `duration` after it began to come in.
 * - `finished`: A car took the flag in `position` (from 1), `duration` after the green light.
 * - `retired`: A car can no longer finish.
 * - `parked`: A car has parked after the race.
 * - `reset_requested`: A bot has begun to ask for a reset.
 * @typedef {"phase_changed" | "flag_changed" | "lights" | "jump_start" | "sector_completed" | "lap_completed" | "fastest_lap" | "checkpoint_missed" | "wrong_way" | "right_way" | "stranded" | "recovered" | "pass_attempt" | "pass_abandoned" | "pass" | "defence" | "mistake" | "blue_flag" | "safety_car_out" | "safety_car_returning" | "safety_car_in" | "pit_entered" | "pit_stopped" | "tyres_changed" | "pit_exited" | "finished" | "retired" | "parked" | "reset_requested"} RaceEventKind
 */

const raceEventKindCodec = c.words(["phase_changed", "flag_changed", "lights", "jump_start", "sector_completed", "lap_completed", "fastest_lap", "checkpoint_missed", "wrong_way", "right_way", "stranded", "recovered", "pass_attempt", "pass_abandoned", "pass", "defence", "mistake", "blue_flag", "safety_car_out", "safety_car_returning", "safety_car_in", "pit_entered", "pit_stopped", "tyres_changed", "pit_exited", "finished", "retired", "parked", "reset_requested"]);

/**
 * The kinds of `ZoneEvent`.
 * - `joined`: The glider of `member` has appeared. The zone has added it to the sky as `pilot`.
 * - `left`: It has gone, and the zone has taken it out of the sky.
 * - `took_over`: This member now leads. Put the bots where `Zone.gliders` has them, and fly them on.
 * - `following`: This member now follows `member`. Stop flying the bots, and draw `Zone.gliders`.
 * @typedef {"joined" | "left" | "took_over" | "following"} ZoneEventKind
 */

const zoneEventKindCodec = c.words(["joined", "left", "took_over", "following"]);

/**
 * The controls that a player has.
 * @typedef {object} CarControls
 * @property {number} steer From -1 (full lock to the right) to 1 (full lock to the left), whatever the `Axes`.
 * @property {number} throttle From 0 to 1.
 * @property {number} brake From 0 to 1.
 * @property {number} clutch From 0 (home) to 1 (open). It stays 0 for a car without `gear_speeds`.
 * @property {number | null} gear The forward gear, counted from 1, for a car with `gear_speeds`.
 * @property {boolean} reverse Whether reverse is selected, so that the throttle drives the car backwards.
 * @property {boolean} handbrake Whether the handbrake is on.
 * @property {boolean} headlights Flashed to announce a pass. Flashing is already timed: show each light as it is.
 * @property {boolean} hazardLights Flashed under a yellow flag, in the pits and when in trouble.
 */

const carControlsCodec = c.record(true, [
  ["steer", c.f64],
  ["throttle", c.f64],
  ["brake", c.f64],
  ["clutch", c.f64],
  ["gear", c.optional(c.u32)],
  ["reverse", c.bool],
  ["handbrake", c.bool],
  ["headlights", c.bool],
  ["hazardLights", c.bool],
]);

/**
 * What a person in the seat could sense of a car. Vectors are in the world's frame.
 * @typedef {object} CarState
 * @property {Vec3Like} [position] Of the centre of the car.
 * @property {Vec3Like} [forward] The way that the nose points, of any length.
 * @property {Vec3Like} [velocity] Of the centre.
 * @property {Vec3Like} [angularVelocity] In rad/s, as the game's physics gives it: by the hand of its `Axes`.
 * @property {ArrayLike<number> | null} [wheelSpeeds] Spin times radius, of the two front and then the two rear wheels. Give them if wheels can lock or spin, and the bot eases its pedals when they do.
 * @property {Vec3Like | null} [up] The way that the roof points. Give it off-road if the car can roll over: the bot then learns to keep it upright, and asks for a reset when it is not.
 */

const carStateCodec = c.record(true, [
  ["position", c.vec3],
  ["forward", c.vec3],
  ["velocity", c.vec3],
  ["angularVelocity", c.vec3],
  ["wheelSpeeds", c.optional(c.vec4)],
  ["up", c.optional(c.vec3)],
]);

/**
 * A cumulus, as a pilot who keeps an eye on the sky sees it.
 * @typedef {object} Cloud
 * @property {number | bigint} [id] The same for as long as the cloud lasts. Bots watch clouds to learn how thermals drift.
 * @property {Vec3Like} [position] The middle of its base.
 * @property {number} [age] Seconds since its first wisps. Bots prefer clouds of a few minutes.
 * @property {boolean} [isFading] Whether it has turned ragged.
 */

const cloudCodec = c.record(true, [
  ["id", c.u64],
  ["position", c.vec3],
  ["age", c.f64],
  ["isFading", c.bool],
]);

/**
 * What a bot is doing, and why.
 * @typedef {object} DriverReport
 * @property {Activity} activity What it is doing.
 * @property {CarId | null} rival The car that it is doing that with, if any.
 * @property {SpeedRule} limit The rule that limits its speed right now.
 * @property {number} targetSpeed The speed that it aims for.
 * @property {number} effort How hard it is trying, as a share of its usual pace.
 */

const driverReportCodec = c.record(true, [
  ["activity", activityCodec],
  ["rival", c.optional(c.id)],
  ["limit", speedRuleCodec],
  ["targetSpeed", c.f64],
  ["effort", c.f64],
]);

/**
 * A hang glider's controls.
 * @typedef {object} GliderControls
 * @property {number} roll From -1 (to the pilot's right) to 1 (left). On the ground it turns the glider that way.
 * @property {number} pitch From -1 (bar out, slow) through 0 (trim) to 1 (bar in, fast).
 * @property {boolean} walk Walk forwards.
 * @property {boolean} run Run to take off.
 * @property {boolean} flare Push right out, to land.
 */

const gliderControlsCodec = c.record(true, [
  ["roll", c.f64],
  ["pitch", c.f64],
  ["walk", c.bool],
  ["run", c.bool],
  ["flare", c.bool],
]);

/**
 * The ground at one point.
 * @typedef {object} Ground
 * @property {number} height Along the axis that points up.
 * @property {number} [grip] As a share of the grip that the vehicle is described with.
 */

const groundCodec = c.record(true, [
  ["height", c.f64],
  ["grip", c.f64, 1],
]);

/**
 * One straight line to draw, in whatever colour suits its meaning.
 * @typedef {object} Line
 * @property {Mark} mark What it means.
 * @property {Vec3} from One end.
 * @property {Vec3} to The other end.
 */

const lineCodec = c.record(true, [
  ["mark", markCodec],
  ["from", c.vec3],
  ["to", c.vec3],
]);

/**
 * A point of a racing line.
 * @typedef {object} LinePoint
 * @property {Vec3} position On the surface of the road.
 * @property {number} speed The most that the car can have here.
 */

const linePointCodec = c.record(true, [
  ["position", c.vec3],
  ["speed", c.f64],
]);

/**
 * A round thing that cars keep clear of, and that no pilot waits or lands on.
 * @typedef {object} Obstacle
 * @property {Vec3Like} [position] Of its centre.
 * @property {number} [radius] Seen from above.
 */

const obstacleCodec = c.record(true, [
  ["position", c.vec3],
  ["radius", c.f64],
]);

/**
 * A bot.
 * @typedef {object} PilotDef
 * @property {ArrayLike<ArrayLike<number>>} [polar] Speed and sink in straight flight, both in m/s, from the stall to the top speed. It takes three points or more, at sea level and at the mass that the glider flies with.
 * @property {number} [skill] From 0, a beginner who centres roughly and reads no clouds, to 1. All fly safely.
 * @property {number} [variometerLag] The time constant of `Senses.variometer`, in seconds. Make it 0 if that has no lag; a wrong figure has the bot circle beside the core.
 */

const pilotDefCodec = c.record(true, [
  ["polar", c.list(c.vec2)],
  ["skill", c.f64, 1],
  ["variometerLag", c.f64, 0.7],
]);

/**
 * What a bot is doing, and why.
 * @typedef {object} PilotReport
 * @property {string} mode Such as `circle` or `ridge`. The manual lists them; later releases may add to them.
 * @property {string} reason Why it changed to that mode, such as `found_lift` or `thermal_died`.
 * @property {boolean} isGivingWay Whether it has left its path for another glider or for the ground.
 * @property {Vec3 | null} target Where it is making for, at its own height.
 * @property {number} turnpoints How many turnpoints it has reached on this flight.
 */

const pilotReportCodec = c.record(true, [
  ["mode", c.word],
  ["reason", c.word],
  ["isGivingWay", c.bool],
  ["target", c.optional(c.vec3)],
  ["turnpoints", c.u32],
]);

/**
 * A lane beside the road.
 * @typedef {object} PitLane
 * @property {number} [from] The distance at which it leaves the road.
 * @property {number} [to] The distance at which it has joined it again.
 * @property {boolean} [onLeft] Whether it is on the left of the road, not the right.
 * @property {number | null} [boxes] How many cars can stop at once. Without it, as many as suit its length.
 * @property {number | null} [speedLimit] Without it, one that suits the track.
 */

const pitLaneCodec = c.record(true, [
  ["from", c.f64],
  ["to", c.f64],
  ["onLeft", c.bool],
  ["boxes", c.optional(c.u32)],
  ["speedLimit", c.optional(c.f64)],
]);

/**
 * Where a vehicle is, or is to be put, and which way it points.
 * @typedef {object} Pose
 * @property {Vec3} position The point of the road under a car's centre, or a pilot's feet.
 * @property {Vec3} forward The unit direction of its nose.
 */

const poseCodec = c.record(false, [
  ["position", c.vec3],
  ["forward", c.vec3],
]);

/**
 * Something that happened. `car` is the car that it happened to, or that did it. Durations are in
 * seconds. A variant may gain fields, so end each pattern with `..`.
 * @typedef {
 *   | { kind: "phase_changed", phase: RacePhase }
 *   | { kind: "flag_changed", flag: Flag }
 *   | { kind: "lights", lit: number }
 *   | { kind: "jump_start", car: CarId }
 *   | { kind: "sector_completed", car: CarId, sector: number, duration: number }
 *   | { kind: "lap_completed", car: CarId, duration: number, lap: number }
 *   | { kind: "fastest_lap", car: CarId, duration: number }
 *   | { kind: "checkpoint_missed", car: CarId, distance: number }
 *   | { kind: "wrong_way", car: CarId }
 *   | { kind: "right_way", car: CarId }
 *   | { kind: "stranded", car: CarId }
 *   | { kind: "recovered", car: CarId }
 *   | { kind: "pass_attempt", car: CarId, rival: CarId }
 *   | { kind: "pass_abandoned", car: CarId, rival: CarId }
 *   | { kind: "pass", car: CarId, rival: CarId }
 *   | { kind: "defence", car: CarId, rival: CarId }
 *   | { kind: "mistake", car: CarId }
 *   | { kind: "blue_flag", car: CarId, rival: CarId }
 *   | { kind: "safety_car_out", car: CarId }
 *   | { kind: "safety_car_returning", car: CarId }
 *   | { kind: "safety_car_in", car: CarId }
 *   | { kind: "pit_entered", car: CarId }
 *   | { kind: "pit_stopped", car: CarId }
 *   | { kind: "tyres_changed", car: CarId, tyres: Tyres }
 *   | { kind: "pit_exited", car: CarId, duration: number }
 *   | { kind: "finished", car: CarId, duration: number, position: number }
 *   | { kind: "retired", car: CarId }
 *   | { kind: "parked", car: CarId }
 *   | { kind: "reset_requested", car: CarId }
 * } RaceEvent
 */

const raceEventCodec = c.variants(c.record(true, [
  ["kind", raceEventKindCodec],
  ["phase", racePhaseCodec],
  ["flag", flagCodec],
  ["lit", c.u32],
  ["car", c.id],
  ["sector", c.u32],
  ["duration", c.f64],
  ["lap", c.u32],
  ["distance", c.f64],
  ["rival", c.id],
  ["tyres", tyresCodec],
  ["position", c.u32],
]), {
  phase_changed: ["phase"],
  flag_changed: ["flag"],
  lights: ["lit"],
  jump_start: ["car"],
  sector_completed: ["car", "sector", "duration"],
  lap_completed: ["car", "duration", "lap"],
  fastest_lap: ["car", "duration"],
  checkpoint_missed: ["car", "distance"],
  wrong_way: ["car"],
  right_way: ["car"],
  stranded: ["car"],
  recovered: ["car"],
  pass_attempt: ["car", "rival"],
  pass_abandoned: ["car", "rival"],
  pass: ["car", "rival"],
  defence: ["car", "rival"],
  mistake: ["car"],
  blue_flag: ["car", "rival"],
  safety_car_out: ["car"],
  safety_car_returning: ["car"],
  safety_car_in: ["car"],
  pit_entered: ["car"],
  pit_stopped: ["car"],
  tyres_changed: ["car", "tyres"],
  pit_exited: ["car", "duration"],
  finished: ["car", "duration", "position"],
  retired: ["car"],
  parked: ["car"],
  reset_requested: ["car"],
});

/**
 * Where to draw a glider that another member flies.
 * @typedef {object} RemoteGlider
 * @property {PilotId} pilot What this member's sky calls it.
 * @property {number | null} member Whose it is, unless it is a bot's.
 * @property {Vec3} position Where the pilot is.
 * @property {Vec3} velocity Over the ground.
 * @property {Vec3} forward Where the nose points.
 * @property {number} bank In radians, positive with the pilot's left wing down.
 * @property {boolean} onGround Whether the feet are on the ground.
 */

const remoteGliderCodec = c.record(true, [
  ["pilot", c.id],
  ["member", c.optional(c.u32)],
  ["position", c.vec3],
  ["velocity", c.vec3],
  ["forward", c.vec3],
  ["bank", c.f64],
  ["onGround", c.bool],
]);

/**
 * What the instruments and the body tell a pilot at one moment.
 * @typedef {object} Senses
 * @property {Vec3Like} [position] Where the pilot is.
 * @property {Vec3Like} [velocity] Over the ground.
 * @property {Vec3Like} [forward] Where the nose points. It may have any length, but not be upright.
 * @property {number} [bank] In radians, positive with the pilot's left wing down.
 * @property {number} [airspeed] True airspeed.
 * @property {number} [variometer] The rate of climb as the variometer shows it, not compensated for changes of speed.
 * @property {number} [height] Of the pilot's feet above the ground.
 * @property {number} [airDensity] In kg/m³. Leave it at sea level's if your wings fly alike at every altitude.
 * @property {boolean} [onGround] Whether the feet are on the ground.
 */

const sensesCodec = c.record(true, [
  ["position", c.vec3],
  ["velocity", c.vec3],
  ["forward", c.vec3, [1.0, 0.0, 0.0]],
  ["bank", c.f64],
  ["airspeed", c.f64],
  ["variometer", c.f64],
  ["height", c.f64],
  ["airDensity", c.f64, 1.225],
  ["onGround", c.bool],
]);

/**
 * One car's line on the timing screen. Times are in seconds.
 * @typedef {object} Standing
 * @property {CarId} car Whose it is.
 * @property {number} position Its place in the race, from 1.
 * @property {number} grid Its place on the grid, from 1.
 * @property {CarStatus} status Whether its race is over.
 * @property {number} laps How many laps it has completed.
 * @property {number} progress The distance that it is credited with, laps included: negative before the start line.
 * @property {number | null} gapToLeader How long after the leader it passed the last timing point.
 * @property {number | null} gapAhead How long after the car before it.
 * @property {number} lapsBehind How many whole laps it is behind the leader.
 * @property {number | null} thisLap How long its present lap has taken so far.
 * @property {number | null} lastLap Its latest lap.
 * @property {number | null} bestLap Its fastest lap.
 * @property {number | null} finishTime From the green light to its finish.
 * @property {number} passes How many passes it has made.
 * @property {number} pitStops How many pit stops it has made.
 * @property {Tyres} tyres The tyres that it is on.
 * @property {boolean} inPits Whether it is on its way into the pits, in its box, or on its way out.
 * @property {boolean} wrongWay Whether it is driving against the traffic.
 */

const standingCodec = c.record(true, [
  ["car", c.id],
  ["position", c.u32],
  ["grid", c.u32],
  ["status", carStatusCodec],
  ["laps", c.u32],
  ["progress", c.f64],
  ["gapToLeader", c.optional(c.f64)],
  ["gapAhead", c.optional(c.f64)],
  ["lapsBehind", c.u32],
  ["thisLap", c.optional(c.f64)],
  ["lastLap", c.optional(c.f64)],
  ["bestLap", c.optional(c.f64)],
  ["finishTime", c.optional(c.f64)],
  ["passes", c.u32],
  ["pitStops", c.u32],
  ["tyres", tyresCodec],
  ["inPits", c.bool],
  ["wrongWay", c.bool],
]);

/**
 * A stretch with a surface of its own.
 * @typedef {object} Surface
 * @property {number} [from] The distance at which it begins.
 * @property {number} [to] The distance at which it ends. On a circuit it may be less than `from`, past the start.
 * @property {ArrayLike<number> | null} [across] Its two sides, to the left of the middle of the road. Without them, the road's edges.
 * @property {number} [grip] As a share of dry asphalt's (0.02 to 3).
 * @property {number} [rollingDrag] Rolling resistance as a share of a car's weight (0 to 1). Asphalt has 0.
 */

const surfaceCodec = c.record(true, [
  ["from", c.f64],
  ["to", c.f64],
  ["across", c.optional(c.vec2)],
  ["grip", c.f64, 1],
  ["rollingDrag", c.f64],
]);

/**
 * A thermal, as a bot believes it to be.
 * @typedef {object} Thermal
 * @property {Vec3} centre Its core, at the bot's height.
 * @property {number} strength How fast the core rises.
 * @property {number} radius The distance at which the lift is down to about a third of that.
 */

const thermalCodec = c.record(true, [
  ["centre", c.vec3],
  ["strength", c.f64],
  ["radius", c.f64],
]);

/**
 * A point on a centre line.
 * @typedef {object} TrackPoint
 * @property {Vec3Like} [position] On the surface of the road.
 * @property {number} [widthLeft] From here to the left edge.
 * @property {number} [widthRight] From here to the right edge.
 * @property {number} [bank] In radians, positive when the left edge is the lower, which helps a left turn.
 * @property {Vec3Like} [handleIn] For `Spline.Bezier`: the control point before it, relative to its position.
 * @property {Vec3Like} [handleOut] For `Spline.Bezier`: the control point after it, relative to its position.
 */

const trackPointCodec = c.record(true, [
  ["position", c.vec3],
  ["widthLeft", c.f64],
  ["widthRight", c.f64],
  ["bank", c.f64],
  ["handleIn", c.vec3],
  ["handleOut", c.vec3],
]);

/**
 * Something that the game must act on. A variant may gain fields, so end each pattern with `..`.
 * @typedef {
 *   | { kind: "joined", member: number, pilot: PilotId }
 *   | { kind: "left", member: number, pilot: PilotId }
 *   | { kind: "took_over" }
 *   | { kind: "following", member: number }
 * } ZoneEvent
 */

const zoneEventCodec = c.variants(c.record(true, [
  ["kind", zoneEventKindCodec],
  ["member", c.u32],
  ["pilot", c.id],
]), {
  joined: ["member", "pilot"],
  left: ["member", "pilot"],
  took_over: [],
  following: ["member"],
});

/**
 * Another way between two places on the main road.
 * @typedef {object} Branch
 * @property {ArrayLike<TrackPoint>} [points] Its centre line, which begins and ends on the main road.
 */

const branchCodec = c.record(true, [
  ["points", c.list(trackPointCodec)],
]);

/**
 * One bot of a field, as the seed and the site have drawn it.
 * @typedef {object} Entrant
 * @property {number} wing Which of your wings it flies.
 * @property {number} mass The pilot's mass with harness, in kg.
 * @property {number} colour Of its sail, as `0xRRGGBB`.
 * @property {Pose | null} flying Where it is flying at the start. Without a pose, send it to queue.
 */

const entrantCodec = c.record(true, [
  ["wing", c.u32],
  ["mass", c.f64],
  ["colour", c.u32],
  ["flying", c.optional(poseCodec)],
]);

/**
 * What a `Site` has beside its terrain, in that terrain's axes. The default is a bare one in a
 * calm.
 * @typedef {object} SiteDef
 * @property {Pose | null} [launch] Where they run from, and which way. If unset, a slope that faces the wind is found.
 * @property {Vec3Like} [wind] What the windsock shows: the wind's velocity 10 m above the ground.
 * @property {ArrayLike<Obstacle>} [obstacles] Rocks, bushes, trees, woods and lakes.
 */

const siteDefCodec = c.record(true, [
  ["launch", c.optional(poseCodec)],
  ["wind", c.vec3],
  ["obstacles", c.list(obstacleCodec)],
]);

/**
 * All that describes a track. Only the points are needed.
 *
 * A distance is measured along the points from the first, and left and right are as seen by someone
 * who drives them in order.
 * @typedef {object} TrackDef
 * @property {string} [name] What errors and saved files call it.
 * @property {ArrayLike<TrackPoint>} [points] The centre line. The first point is on the start line.
 * @property {Spline} [spline] How the road runs between the points.
 * @property {boolean | null} [closed] True for a circuit and false for a stage. Without it, a track is a circuit if its ends are about one point spacing apart, and a spline always is.
 * @property {boolean} [reverse] Race against the order of the points.
 * @property {number} [margin] The gap that the racing line leaves between a car's side and the edges. Raise it if cars clip walls.
 * @property {number | null} [runOff] From the edges to the walls. Without it, two thirds of the road's width.
 * @property {ArrayLike<number>} [checkpoints] The distances of the checkpoints. Without any, they are spread evenly.
 * @property {ArrayLike<Surface>} [surfaces] Where the road is not dry asphalt, or the run-off not grass. The later of two counts.
 * @property {ArrayLike<Obstacle>} [obstacles] Things to hit.
 * @property {PitLane | null} [pitLane] Without one, cars stop at the edge of the road.
 * @property {ArrayLike<Branch>} [branches] Other ways round.
 * @property {number} [gridSpacing] From each car on the grid to the next, in car lengths (1.2 to 20).
 * @property {boolean} [singleFile] Whether the grid has one column instead of two.
 */

const trackDefCodec = c.record(true, [
  ["name", c.text],
  ["points", c.list(trackPointCodec)],
  ["spline", splineCodec],
  ["closed", c.optional(c.bool)],
  ["reverse", c.bool],
  ["margin", c.f64],
  ["runOff", c.optional(c.f64)],
  ["checkpoints", c.list(c.f64)],
  ["surfaces", c.list(surfaceCodec)],
  ["obstacles", c.list(obstacleCodec)],
  ["pitLane", c.pointer(pitLaneCodec)],
  ["branches", c.list(branchCodec)],
  ["gridSpacing", c.f64, 1.7],
  ["singleFile", c.bool],
]);

/**
 * A driver who finds out what a car can do, from its size and its controls alone.
 *
 * It takes a few minutes of the game's time, alone on a track, and can be run headless.
 */
export class Calibration extends NativeObject {
  /**
   * Begins with a car of which only the name, the size and the way that it changes gear count.
   * @param {Track} track
   * @param {CarDef} car
   */
  constructor(track, car) {
    super(sparringCalibrationNew(track, car));
  }

  /**
   * Where to put the car. Anywhere else on the road will do, if it faces along it.
   * @returns {Pose}
   */
  startingPose() {
    return sparringCalibrationStartingPose(this);
  }

  /**
   * Takes in where the car is, `dt` seconds after the last call, and returns the controls to hold
   * until the next. Once it is done, they stop the car.
   * @param {CarState} state
   * @param {number} dt
   * @returns {CarControls}
   */
  step(state, dt) {
    return sparringCalibrationStep(this, state, dt);
  }

  /**
   * Where the driver would like the car put. If the game does not, it drives back by itself.
   * @returns {Pose | null}
   */
  resetRequest() {
    return sparringCalibrationResetRequest(this);
  }

  /**
   * Roughly how much is done, from 0 to 1.
   * @returns {number}
   */
  get progress() {
    return sparringCalibrationProgress(this);
  }

  /**
   * The car with its measured figures, once it is done. They serve on any track.
   * @returns {CarDef | null}
   */
  result() {
    return sparringCalibrationResult(this);
  }

  /**
   * A copy, which is destroyed separately.
   * @returns {Calibration}
   */
  clone() {
    return sparringCalibrationClone(this);
  }

  /**
   * @internal
   */
  static destructor = "sparring_calibration_destroy";
}

/**
 * A car as its driver knows it.
 *
 * Its figures, such as `cornering`, `power` and `steer_lock`, are those of a GT car until they are
 * measured or set by name.
 */
export class CarDef extends NativeObject {
  /**
   * A car of this size.
   * @param {string} name
   * @param {number} length
   * @param {number} width
   */
  constructor(name, length, width) {
    super(sparringCarDefNew(name, length, width));
  }

  /**
   * The names of its figures.
   * @returns {string[]}
   */
  static keys() {
    return sparringCarDefKeys();
  }

  /**
   * One of its figures, in SI units.
   * @param {string} figure
   * @returns {Value}
   */
  get(figure) {
    return sparringCarDefGet(this, figure);
  }

  /**
   * Sets one of its figures, in SI units.
   * @param {string} figure
   * @param {Value} value
   */
  set(figure, value) {
    sparringCarDefSet(this, figure, value);
  }

  /**
   * Its name and its figures as text, with a format version. They read back bit for bit.
   * @returns {string}
   */
  toJson() {
    return sparringCarDefToJson(this);
  }

  /**
   * The same car, with the figures that `to_json` wrote for a car of this name.
   * @param {string} json
   * @returns {CarDef}
   */
  withJson(json) {
    return sparringCarDefWithJson(this, json);
  }

  /**
   * What errors and saved files call it.
   * @returns {string}
   */
  get name() {
    return sparringCarDefName(this);
  }

  /**
   * What errors and saved files call it.
   * @param {string} value
   */
  set name(value) {
    sparringCarDefSetName(this, value);
  }

  /**
   * From nose to tail.
   * @returns {number}
   */
  get length() {
    return sparringCarDefLength(this);
  }

  /**
   * From nose to tail.
   * @param {number} value
   */
  set length(value) {
    sparringCarDefSetLength(this, value);
  }

  /**
   * From side to side.
   * @returns {number}
   */
  get width() {
    return sparringCarDefWidth(this);
  }

  /**
   * From side to side.
   * @param {number} value
   */
  set width(value) {
    sparringCarDefSetWidth(this, value);
  }

  /**
   * For a manual gearbox: the road speed at which to change up from each forward gear. Bots then
   * choose the gear and work the clutch.
   * @returns {number[]}
   */
  get gearSpeeds() {
    return sparringCarDefGearSpeeds(this);
  }

  /**
   * For a manual gearbox: the road speed at which to change up from each forward gear. Bots then
   * choose the gear and work the clutch.
   * @param {ArrayLike<number>} value
   */
  set gearSpeeds(value) {
    sparringCarDefSetGearSpeeds(this, value);
  }

  /**
   * For a game with no reverse gear, in which the brake drives a standing car backwards and the
   * throttle stops it again: the speed below which it takes a car to be standing. Bots then work
   * the pedals that way, and never set `reverse`. It is 0 for a car with a reverse gear.
   * @returns {number}
   */
  get brakeReversesBelow() {
    return sparringCarDefBrakeReversesBelow(this);
  }

  /**
   * For a game with no reverse gear, in which the brake drives a standing car backwards and the
   * throttle stops it again: the speed below which it takes a car to be standing. Bots then work
   * the pedals that way, and never set `reverse`. It is 0 for a car with a reverse gear.
   * @param {number} value
   */
  set brakeReversesBelow(value) {
    sparringCarDefSetBrakeReversesBelow(this, value);
  }

  /**
   * A copy, which is destroyed separately.
   * @returns {CarDef}
   */
  clone() {
    return sparringCarDefClone(this);
  }

  /**
   * @internal
   */
  static destructor = "sparring_car_def_destroy";
}

/**
 * A track with its racing line. It never changes, and any number of races can share one.
 *
 * The line is the fastest for one car. Others may race on it: each finds its own speeds.
 */
export class Course extends NativeObject {
  /**
   * Finds the fastest line for `car`. It takes some milliseconds for each kilometre.
   * @param {Track} track
   * @param {CarDef} car
   */
  constructor(track, car) {
    super(sparringCourseNew(track, car));
  }

  /**
   * Lays a rough sketch over terrain, and finds the ways that `car` can take. Bots then plan their
   * own routes as they race. The terrain is asked only during this call.
   * @param {Track} sketch
   * @param {Terrain} terrain
   * @param {CarDef} car
   * @param {OffroadSettings} settings
   * @returns {Course}
   */
  static offroad(sketch, terrain, car, settings) {
    return sparringCourseOffroad(sketch, terrain, car, settings);
  }

  /**
   * The seconds that a perfect driver would take: a flying lap, or a stage from rest.
   * @returns {number}
   */
  get lapTime() {
    return sparringCourseLapTime(this);
  }

  /**
   * The racing line, as evenly spaced points from the start line on.
   * @returns {LinePoint[]}
   */
  line() {
    return sparringCourseLine(this);
  }

  /**
   * Draws what never changes: edges, walls, checkpoints, obstacles, the racing line, and off-road
   * the lattice.
   * @returns {Line[]}
   */
  draw() {
    return sparringCourseDraw(this);
  }

  /**
   * A copy, which is destroyed separately.
   * @returns {Course}
   */
  clone() {
    return sparringCourseClone(this);
  }

  /**
   * @internal
   */
  static destructor = "sparring_course_destroy";
}

/**
 * A bot and its car.
 */
export class DriverDef extends NativeObject {
  /**
   * A bot of this skill in this car. It draws its leanings from the race's seed.
   * @param {CarDef} car
   * @param {number} skill
   */
  constructor(car, skill) {
    super(sparringDriverDefNew(car, skill));
  }

  /**
   * Sets one of its leanings, which makes the others the usual ones: `attack`, `defence`, `error`
   * and `bravery` (each usually 1), or `pit_offset` (in laps).
   * @param {string} leaning
   * @param {Value} value
   */
  set(leaning, value) {
    sparringDriverDefSet(this, leaning, value);
  }

  /**
   * What it knows of its car.
   * @returns {CarDef}
   */
  get car() {
    return sparringDriverDefCar(this);
  }

  /**
   * What it knows of its car.
   * @param {CarDef} value
   */
  set car(value) {
    sparringDriverDefSetCar(this, value);
  }

  /**
   * From 0 (a child can beat it) to 1 (the limit). It never changes the car's grip or power.
   * @returns {number}
   */
  get skill() {
    return sparringDriverDefSkill(this);
  }

  /**
   * From 0 (a child can beat it) to 1 (the limit). It never changes the car's grip or power.
   * @param {number} value
   */
  set skill(value) {
    sparringDriverDefSetSkill(this, value);
  }

  /**
   * A copy, which is destroyed separately.
   * @returns {DriverDef}
   */
  clone() {
    return sparringDriverDefClone(this);
  }

  /**
   * @internal
   */
  static destructor = "sparring_driver_def_destroy";
}

/**
 * Heights on a regular grid, and a smooth surface between them. Clones share them.
 */
export class HeightMap extends NativeObject {
  /**
   * Takes heights row by row. The first is at `corner`, whose own height is added to them all. Each
   * row runs along x, and the rows follow each other along the other level axis, both `spacing`
   * apart. A height that is not finite makes a hole.
   * @param {Vec3Like} corner
   * @param {number} spacing
   * @param {number} columns
   * @param {ArrayLike<number>} heights
   * @param {AxesDef} axes
   */
  constructor(corner, spacing, columns, heights, axes) {
    super(sparringHeightMapNew(corner, spacing, columns, heights, axes));
  }

  /**
   * Asks any terrain, such as a game's ray cast, for its top floor on a grid that is laid out as
   * `new` lays it. The corner's own height is ignored.
   * @param {Terrain} terrain
   * @param {Vec3Like} corner
   * @param {number} spacing
   * @param {number} columns
   * @param {number} rows
   * @param {AxesDef} axes
   * @returns {HeightMap}
   */
  static sample(terrain, corner, spacing, columns, rows, axes) {
    return sparringHeightMapSample(terrain, corner, spacing, columns, rows, axes);
  }

  /**
   * A copy, which is destroyed separately.
   * @returns {HeightMap}
   */
  clone() {
    return sparringHeightMapClone(this);
  }

  /**
   * @internal
   */
  static destructor = "sparring_height_map_destroy";
}

/**
 * What a bot has learned of one track in one car: how fast each corner and bump can be taken.
 *
 * Any bot in that car can use them. One of less skill keeps as far from this limit as from any.
 */
export class Notes extends NativeObject {
  /**
   * Reads what `to_json` wrote, in this release or an earlier one.
   * @param {string} json
   * @returns {Notes}
   */
  static fromJson(json) {
    return sparringNotesFromJson(json);
  }

  /**
   * A few kilobytes of text, with a format version.
   * @returns {string}
   */
  toJson() {
    return sparringNotesToJson(this);
  }

  /**
   * A copy, which is destroyed separately.
   * @returns {Notes}
   */
  clone() {
    return sparringNotesClone(this);
  }

  /**
   * @internal
   */
  static destructor = "sparring_notes_destroy";
}

/**
 * What ground a car may be sent over, by the keys that `sparring config` lists, all of which begin
 * with `offroad.`. The defaults suit a buggy.
 */
export class OffroadSettings extends NativeObject {
  /**
   * The defaults.
   */
  constructor() {
    super(sparringOffroadSettingsNew());
  }

  /**
   * Every key.
   * @returns {string[]}
   */
  static keys() {
    return sparringOffroadSettingsKeys();
  }

  /**
   * The value of one setting.
   * @param {string} key
   * @returns {Value}
   */
  get(key) {
    return sparringOffroadSettingsGet(this, key);
  }

  /**
   * Changes one setting.
   * @param {string} key
   * @param {Value} value
   */
  set(key, value) {
    sparringOffroadSettingsSet(this, key, value);
  }

  /**
   * A copy, which is destroyed separately.
   * @returns {OffroadSettings}
   */
  clone() {
    return sparringOffroadSettingsClone(this);
  }

  /**
   * @internal
   */
  static destructor = "sparring_offroad_settings_destroy";
}

/**
 * Bots, people and race control on one course. It moves no car and reads no clock.
 *
 * Each frame, `observe` every car, `step`, and give each bot's car its `controls`. A clone carries
 * on exactly as the original would, and shares the course: keep clones for rollback, and `save` for
 * save games.
 */
export class Race extends NativeObject {
  /**
   * A race with no cars yet. The same seed and the same calls give the same race.
   * @param {Course} course
   * @param {RaceSettings} settings
   * @param {number | bigint} seed
   */
  constructor(course, settings, seed) {
    super(sparringRaceNew(course, settings, seed));
  }

  /**
   * The race that was saved on this track. Its cars keep their ids.
   *
   * With the same line it goes on exactly. With another, such as a later release may find, the bots
   * take to that.
   * @param {Course} course
   * @param {Uint8Array} save
   * @returns {Race}
   */
  static restore(course, save) {
    return sparringRaceRestore(course, save);
  }

  /**
   * Draws what each bot means to do now: its plan, and a line to its rival.
   * @returns {Line[]}
   */
  draw() {
    return sparringRaceDraw(this);
  }

  /**
   * What happened in the last step, in order.
   * @returns {RaceEvent[]}
   */
  events() {
    return sparringRaceEvents(this);
  }

  /**
   * Tells the bots of something round that has appeared, such as a fallen rock or a wreck. They
   * plan round it, or wait before it if there is no way. The course must be off-road.
   * @param {Obstacle} obstacle
   * @returns {ObstacleId}
   */
  addObstacle(obstacle) {
    return sparringRaceAddObstacle(this, obstacle);
  }

  /**
   * Tells the bots that an obstacle has gone.
   * @param {ObstacleId} obstacle
   */
  removeObstacle(obstacle) {
    sparringRaceRemoveObstacle(this, obstacle);
  }

  /**
   * Sends a bot out to seek the limit of each corner, for this many laps or runs of a stage. It
   * will overstep it, and ask for resets.
   *
   * Give it a skill of 1 and the track to itself, with `race.format` set to `free`.
   * @param {CarId} car
   * @param {number} laps
   */
  practise(car, laps) {
    sparringRacePractise(this, car, laps);
  }

  /**
   * How much of its practice a bot has done, from 0 to 1.
   * @param {CarId} car
   * @returns {number}
   */
  practiceProgress(car) {
    return sparringRacePracticeProgress(this, car);
  }

  /**
   * Lets a bot learn lap by lap while it races, or stops it. With a clear road it tries a little
   * more wherever the last lap left room, and it backs off where it got into trouble.
   * @param {CarId} car
   * @param {boolean} learns
   */
  setLearning(car, learns) {
    sparringRaceSetLearning(this, car, learns);
  }

  /**
   * Tells a bot that is learning that it has just done what the game punishes: it took damage, say,
   * or cut a corner. It notices slides, blows and leaving the road by itself.
   * @param {CarId} car
   */
  reportTrouble(car) {
    sparringRaceReportTrouble(this, car);
  }

  /**
   * What a bot has learned so far.
   * @param {CarId} car
   * @returns {Notes}
   */
  notes(car) {
    return sparringRaceNotes(this, car);
  }

  /**
   * Gives a bot what was learned before. Notes for another track or car are refused.
   * @param {CarId} car
   * @param {Notes} notes
   */
  setNotes(car, notes) {
    sparringRaceSetNotes(this, car, notes);
  }

  /**
   * Multiplies a bot's speeds between two distances by `factor` (0.4 to 2.5), whatever practice
   * finds there. Of two such stretches that overlap, the later counts.
   * @param {CarId} car
   * @param {number} from
   * @param {number} to
   * @param {number} factor
   */
  setBoost(car, from, to, factor) {
    sparringRaceSetBoost(this, car, from, to, factor);
  }

  /**
   * Adds a bot at the back of the grid or, after the start, in the pits.
   * @param {DriverDef} driver
   * @returns {CarId}
   */
  addDriver(driver) {
    return sparringRaceAddDriver(this, driver);
  }

  /**
   * Adds a car that something else drives. Bots race it, and race control times it.
   * @param {CarDef} car
   * @returns {CarId}
   */
  addPlayer(car) {
    return sparringRaceAddPlayer(this, car);
  }

  /**
   * Adds the bot that leads the field under a yellow flag.
   * @param {CarDef} car
   * @returns {CarId}
   */
  addSafetyCar(car) {
    return sparringRaceAddSafetyCar(this, car);
  }

  /**
   * Takes a car out of the race and its results.
   * @param {CarId} car
   */
  remove(car) {
    sparringRaceRemove(this, car);
  }

  /**
   * Where to put a car before its first step, unless the game has a grid of its own. The grid is
   * spaced for the largest car, and a stage's for their number, so ask once all are in.
   * @param {CarId} car
   * @returns {Pose}
   */
  startingPose(car) {
    return sparringRaceStartingPose(this, car);
  }

  /**
   * Tells where a car is and how it moves. A car that has jumped is found again, and a bot that has
   * not been told for half a second brakes.
   * @param {CarId} car
   * @param {CarState} state
   */
  observe(car, state) {
    sparringRaceObserve(this, car, state);
  }

  /**
   * Observes each of `cars` in the state at the same place of `states`, in one call from another
   * language. If one is refused, none is observed.
   * @param {ArrayLike<CarId>} cars
   * @param {ArrayLike<CarState>} states
   */
  observeMany(cars, states) {
    sparringRaceObserveMany(this, cars, states);
  }

  /**
   * Moves the race on by `dt` seconds, to the moment of the last observations.
   *
   * A step of 0 changes nothing, so a paused game can keep calling it.
   * @param {number} dt
   */
  step(dt) {
    sparringRaceStep(this, dt);
  }

  /**
   * A bot's controls, to hold until the next step.
   * @param {CarId} car
   * @returns {CarControls}
   */
  controls(car) {
    return sparringRaceControls(this, car);
  }

  /**
   * The controls of each of these bots, in their order, in one call from another language.
   * @param {ArrayLike<CarId>} cars
   * @returns {CarControls[]}
   */
  controlsMany(cars) {
    return sparringRaceControlsMany(this, cars);
  }

  /**
   * Where a bot asks for its car to be put, if it does: when it is trapped, and in practice. A game
   * that does not move cars may ignore it, since the bot keeps trying.
   * @param {CarId} car
   * @returns {Pose | null}
   */
  resetRequest(car) {
    return sparringRaceResetRequest(this, car);
  }

  /**
   * The settings in force.
   * @returns {RaceSettings}
   */
  settings() {
    return sparringRaceSettings(this);
  }

  /**
   * Takes over those settings that can change during a race.
   * @param {RaceSettings} settings
   */
  setSettings(settings) {
    sparringRaceSetSettings(this, settings);
  }

  /**
   * Shows the yellow flag, or begins the restart.
   * @param {boolean} shown
   */
  setYellow(shown) {
    sparringRaceSetYellow(this, shown);
  }

  /**
   * Sets how wet the track is, from 0 (dry) to 1 (soaked).
   * @param {number} wetness
   */
  setWetness(wetness) {
    sparringRaceSetWetness(this, wetness);
  }

  /**
   * The share of its dry grip that a car is taken to have, on its tyres in this weather. Apply it
   * to your physics, or fit the `weather` settings to what your physics does.
   * @param {CarId} car
   * @returns {number}
   */
  grip(car) {
    return sparringRaceGrip(this, car);
  }

  /**
   * Tells that a car now has these tyres, for a game with pit stops of its own.
   * @param {CarId} car
   * @param {Tyres} tyres
   */
  setTyres(car, tyres) {
    sparringRaceSetTyres(this, car, tyres);
  }

  /**
   * Brings a car into the pits at the next chance.
   * @param {CarId} car
   */
  requestPit(car) {
    sparringRaceRequestPit(this, car);
  }

  /**
   * All that changes, and nothing of the course or of the game's own physics.
   * @returns {Uint8Array}
   */
  save() {
    return sparringRaceSave(this);
  }

  /**
   * The race's clock: the sum of all steps, the countdown included.
   * @returns {number}
   */
  get time() {
    return sparringRaceTime(this);
  }

  /**
   * How far the race has come.
   * @returns {RacePhase}
   */
  get phase() {
    return sparringRacePhase(this);
  }

  /**
   * Whether the result is final. Bots drive on to park for as long as the race is stepped.
   * @returns {boolean}
   */
  get isOver() {
    return sparringRaceIsOver(this);
  }

  /**
   * The flag that is shown to the whole field.
   * @returns {Flag}
   */
  get flag() {
    return sparringRaceFlag(this);
  }

  /**
   * How many start lights are on.
   * @returns {number}
   */
  get lights() {
    return sparringRaceLights(this);
  }

  /**
   * Every car, the safety car included, in the order of their indices.
   * @returns {CarId[]}
   */
  cars() {
    return sparringRaceCars(this);
  }

  /**
   * Every competitor, leader first.
   * @returns {Standing[]}
   */
  standings() {
    return sparringRaceStandings(this);
  }

  /**
   * One competitor's line on the timing screen.
   * @param {CarId} car
   * @returns {Standing}
   */
  standing(car) {
    return sparringRaceStanding(this, car);
  }

  /**
   * What a bot is doing, and why.
   * @param {CarId} car
   * @returns {DriverReport}
   */
  report(car) {
    return sparringRaceReport(this, car);
  }

  /**
   * A copy, which is destroyed separately.
   * @returns {Race}
   */
  clone() {
    return sparringRaceClone(this);
  }

  /**
   * @internal
   */
  static destructor = "sparring_race_destroy";
}

/**
 * The rules of a race and how its bots behave, by the keys that `sparring config` lists with their
 * units and ranges.
 */
export class RaceSettings extends NativeObject {
  /**
   * The defaults.
   */
  constructor() {
    super(sparringRaceSettingsNew());
  }

  /**
   * Every key.
   * @returns {string[]}
   */
  static keys() {
    return sparringRaceSettingsKeys();
  }

  /**
   * The value of one setting.
   * @param {string} key
   * @returns {Value}
   */
  get(key) {
    return sparringRaceSettingsGet(this, key);
  }

  /**
   * Changes one setting.
   * @param {string} key
   * @param {Value} value
   */
  set(key, value) {
    sparringRaceSettingsSet(this, key, value);
  }

  /**
   * A copy, which is destroyed separately.
   * @returns {RaceSettings}
   */
  clone() {
    return sparringRaceSettingsClone(this);
  }

  /**
   * @internal
   */
  static destructor = "sparring_race_settings_destroy";
}

/**
 * A baked flying site. Clones share it.
 */
export class Site extends NativeObject {
  /**
   * Finds the launch if need be, lays out the waiting places, and maps where one can land. Beyond
   * its edges the terrain is taken to run on level.
   * @param {HeightMap} terrain
   * @param {SiteDef} def
   * @param {SkySettings} settings
   */
  constructor(terrain, def, settings) {
    super(sparringSiteNew(terrain, def, settings));
  }

  /**
   * The launch.
   * @returns {Pose}
   */
  launch() {
    return sparringSiteLaunch(this);
  }

  /**
   * Where whoever has this place in the queue stands. Place 0 is the start of the run.
   * @param {number} place
   * @returns {Pose}
   */
  waitingPlace(place) {
    return sparringSiteWaitingPlace(this, place);
  }

  /**
   * Draws `gliders.bots` bots. `pilot_masses` has the lightest and the heaviest pilot, in kg, for
   * each of your wings. The same site and seed give the same field.
   * @param {SkySettings} settings
   * @param {ArrayLike<ArrayLike<number>>} pilotMasses
   * @param {number | bigint} seed
   * @returns {Entrant[]}
   */
  entrants(settings, pilotMasses, seed) {
    return sparringSiteEntrants(this, settings, pilotMasses, seed);
  }

  /**
   * The name of the bot with this number in the field, in `en`, `ru` or `de`. None repeats.
   * @param {number} number
   * @param {string} language
   * @param {number | bigint} seed
   * @returns {string}
   */
  botName(number, language, seed) {
    return sparringSiteBotName(this, number, language, seed);
  }

  /**
   * A copy, which is destroyed separately.
   * @returns {Site}
   */
  clone() {
    return sparringSiteClone(this);
  }

  /**
   * @internal
   */
  static destructor = "sparring_site_destroy";
}

/**
 * The bots and players of one site, and their queue. It moves no glider and reads no clock.
 *
 * Each frame, `observe` the gliders, `step`, and give each bot's glider its `controls`. A clone
 * carries on exactly as the original would.
 */
export class Sky extends NativeObject {
  /**
   * A sky with nobody in it yet. The same seed and the same calls give the same flying.
   * @param {Site} site
   * @param {SkySettings} settings
   * @param {number | bigint} seed
   */
  constructor(site, settings, seed) {
    super(sparringSkyNew(site, settings, seed));
  }

  /**
   * The sky that was saved at this site. Its pilots keep their ids.
   * @param {Site} site
   * @param {Uint8Array} save
   * @returns {Sky}
   */
  static restore(site, save) {
    return sparringSkyRestore(site, save);
  }

  /**
   * What a bot is doing, and why.
   * @param {PilotId} pilot
   * @returns {PilotReport}
   */
  report(pilot) {
    return sparringSkyReport(this, pilot);
  }

  /**
   * What a bot makes of the thermal that it is in, if it is in one.
   * @param {PilotId} pilot
   * @returns {Thermal | null}
   */
  thermal(pilot) {
    return sparringSkyThermal(this, pilot);
  }

  /**
   * Draws where each bot is making for, and the thermal that it believes itself in.
   * @returns {Line[]}
   */
  draw() {
    return sparringSkyDraw(this);
  }

  /**
   * Adds a bot. It flies on from wherever it is first observed, or queues if that is on foot.
   * @param {PilotDef} pilot
   * @returns {PilotId}
   */
  addPilot(pilot) {
    return sparringSkyAddPilot(this, pilot);
  }

  /**
   * Adds a glider that something else flies. Bots keep clear of it, and circle its way.
   * @returns {PilotId}
   */
  addPlayer() {
    return sparringSkyAddPlayer(this);
  }

  /**
   * Takes a bot or a player out.
   * @param {PilotId} pilot
   */
  remove(pilot) {
    sparringSkyRemove(this, pilot);
  }

  /**
   * Sets every bot a task: turnpoints, ending with the goal. With none they wander.
   * @param {ArrayLike<Vec3Like>} turnpoints
   */
  setTask(turnpoints) {
    sparringSkySetTask(this, turnpoints);
  }

  /**
   * Changes the settings.
   * @param {SkySettings} settings
   */
  setSettings(settings) {
    sparringSkySetSettings(this, settings);
  }

  /**
   * Tells what a bot or a player senses.
   *
   * A bot acts only in the steps for which it was observed, so each can have its own rate. It needs
   * four a second.
   * @param {PilotId} pilot
   * @param {Senses} senses
   */
  observe(pilot, senses) {
    sparringSkyObserve(this, pilot, senses);
  }

  /**
   * Observes each of `pilots` with the senses at the same place of `senses`, in one call from
   * another language. If one is refused, none is observed.
   * @param {ArrayLike<PilotId>} pilots
   * @param {ArrayLike<Senses>} senses
   */
  observeMany(pilots, senses) {
    sparringSkyObserveMany(this, pilots, senses);
  }

  /**
   * Tells which clouds there are now. Once a second is enough.
   * @param {ArrayLike<Cloud>} clouds
   */
  setClouds(clouds) {
    sparringSkySetClouds(this, clouds);
  }

  /**
   * Moves on by `dt` seconds, to the moment of the last observations.
   * @param {number} dt
   */
  step(dt) {
    sparringSkyStep(this, dt);
  }

  /**
   * A bot's controls, to hold until it is next observed.
   * @param {PilotId} pilot
   * @returns {GliderControls}
   */
  controls(pilot) {
    return sparringSkyControls(this, pilot);
  }

  /**
   * The controls of each of these bots, in their order, in one call from another language.
   * @param {ArrayLike<PilotId>} pilots
   * @returns {GliderControls[]}
   */
  controlsMany(pilots) {
    return sparringSkyControlsMany(this, pilots);
  }

  /**
   * How often a bot's physics needs to run, in Hz: less often far from every player.
   * @param {Senses} senses
   * @returns {number}
   */
  physicsRate(senses) {
    return sparringSkyPhysicsRate(this, senses);
  }

  /**
   * Tells what a player is doing.
   * @param {PilotId} player
   * @param {PlayerPhase} phase
   */
  setPhase(player, phase) {
    sparringSkySetPhase(this, player, phase);
  }

  /**
   * A bot's or a player's place in the queue, from 0. `Site.waiting_place` says where that is.
   * @param {PilotId} pilot
   * @returns {number | null}
   */
  placeInQueue(pilot) {
    return sparringSkyPlaceInQueue(this, pilot);
  }

  /**
   * Whether a bot has stood long enough where it came down to be sent back.
   * @param {PilotId} pilot
   * @returns {boolean}
   */
  isDueBack(pilot) {
    return sparringSkyIsDueBack(this, pilot);
  }

  /**
   * Puts a bot or a player in the queue, and says where to stand their glider.
   * @param {PilotId} pilot
   * @returns {Pose}
   */
  sendBack(pilot) {
    return sparringSkySendBack(this, pilot);
  }

  /**
   * All that changes, and nothing of the site. Later releases can restore it.
   * @returns {Uint8Array}
   */
  save() {
    return sparringSkySave(this);
  }

  /**
   * Every bot and player. If none has been removed, it is the order in which they were added.
   * @returns {PilotId[]}
   */
  pilots() {
    return sparringSkyPilots(this);
  }

  /**
   * A copy, which is destroyed separately.
   * @returns {Sky}
   */
  clone() {
    return sparringSkyClone(this);
  }

  /**
   * @internal
   */
  static destructor = "sparring_sky_destroy";
}

/**
 * Every setting of the pilots, by the keys that `sparring config` lists, such as `pilot.centring`.
 */
export class SkySettings extends NativeObject {
  /**
   * The defaults.
   */
  constructor() {
    super(sparringSkySettingsNew());
  }

  /**
   * Every key.
   * @returns {string[]}
   */
  static keys() {
    return sparringSkySettingsKeys();
  }

  /**
   * The value of a setting.
   * @param {string} key
   * @returns {Value}
   */
  get(key) {
    return sparringSkySettingsGet(this, key);
  }

  /**
   * Changes a setting.
   * @param {string} key
   * @param {Value} value
   */
  set(key, value) {
    sparringSkySettingsSet(this, key, value);
  }

  /**
   * A copy, which is destroyed separately.
   * @returns {SkySettings}
   */
  clone() {
    return sparringSkySettingsClone(this);
  }

  /**
   * @internal
   */
  static destructor = "sparring_sky_settings_destroy";
}

/**
 * A checked and baked track. It never changes, and a clone shares its data.
 *
 * All that is made from it speaks in its `Axes`.
 */
export class Track extends NativeObject {
  /**
   * Checks and bakes a definition.
   * @param {TrackDef} def
   * @param {AxesDef} axes
   */
  constructor(def, axes) {
    super(sparringTrackNew(def, axes));
  }

  /**
   * A track that needs no data: `demo`, `oval`, `hill-climb`, `figure-eight` or `model`.
   * @param {string} name
   * @param {AxesDef} axes
   * @returns {Track}
   */
  static builtIn(name, axes) {
    return sparringTrackBuiltIn(name, axes);
  }

  /**
   * What errors and saved files call it.
   * @returns {string}
   */
  get name() {
    return sparringTrackName(this);
  }

  /**
   * Once round, or from end to end.
   * @returns {number}
   */
  get length() {
    return sparringTrackLength(this);
  }

  /**
   * True for a circuit and false for a stage.
   * @returns {boolean}
   */
  get isClosed() {
    return sparringTrackIsClosed(this);
  }

  /**
   * A copy, which is destroyed separately.
   * @returns {Track}
   */
  clone() {
    return sparringTrackClone(this);
  }

  /**
   * @internal
   */
  static destructor = "sparring_track_destroy";
}

/**
 * One member's view of a sky that up to 12 people share. It touches no socket and no clock.
 *
 * One member leads: it flies the bots, and keeps the clock and the queue. When it goes, another
 * takes over. In each frame, `receive` what has come, step the sky, `step` the zone, and send its
 * `message` to all the others. Messages may be late, lost, repeated or out of order. `now` is in
 * seconds, by any clock of the member's own that does not go back.
 */
export class Zone extends NativeObject {
  /**
   * Joins, with `player` as this member's own glider. Every member must have made the same site,
   * and added as many bots. `member` is a number that no other member has or has had.
   * @param {Sky} sky
   * @param {PilotId} player
   * @param {number} member
   * @param {string} name
   * @param {number} now
   */
  constructor(sky, player, member, name, now) {
    super(sparringZoneNew(sky, player, member, name, now));
  }

  /**
   * Tells that a member has gone, if the network knows. It spares the wait for its silence.
   * @param {number} now
   * @param {number} member
   */
  depart(now, member) {
    sparringZoneDepart(this, now, member);
  }

  /**
   * Goes on under a new number, after the network was lost.
   * @param {number} now
   * @param {number} member
   */
  rejoin(now, member) {
    sparringZoneRejoin(this, now, member);
  }

  /**
   * Takes in a message from another member. One that is refused changes nothing.
   * @param {number} now
   * @param {number} member
   * @param {Uint8Array} message
   */
  receive(now, member, message) {
    sparringZoneReceive(this, now, member, message);
  }

  /**
   * Brings the other people into the sky, and takes from it what this member has to tell. Call it
   * after each step of the sky, and at least ten times a second.
   * @param {Sky} sky
   * @param {number} now
   */
  step(sky, now) {
    sparringZoneStep(this, sky, now);
  }

  /**
   * What to send to every other member after this step. It is empty in most frames.
   * @returns {Uint8Array}
   */
  message() {
    return sparringZoneMessage(this);
  }

  /**
   * What happened in the last step, in order.
   * @returns {ZoneEvent[]}
   */
  events() {
    return sparringZoneEvents(this);
  }

  /**
   * The gliders that others fly, as of the last step: the other people's and, unless this member
   * has been leading, the bots'. None jumps, unless it is sent back to the launch.
   * @returns {RemoteGlider[]}
   */
  gliders() {
    return sparringZoneGliders(this);
  }

  /**
   * Whether this member leads, and so must fly the bots.
   * @returns {boolean}
   */
  get leads() {
    return sparringZoneLeads(this);
  }

  /**
   * Who leads, as far as this member knows.
   * @returns {number | null}
   */
  get leader() {
    return sparringZoneLeader(this);
  }

  /**
   * The clock that all members share. Make the air a function of it, and it needs no messages.
   * @param {number} now
   * @returns {number}
   */
  clock(now) {
    return sparringZoneClock(this, now);
  }

  /**
   * What another member calls itself. It has no control characters, but is anybody's text.
   * @param {number} member
   * @returns {string}
   */
  memberName(member) {
    return sparringZoneMemberName(this, member);
  }

  /**
   * A bot's or a person's place in the leader's queue, from 0, as it was last sent.
   * @param {PilotId} pilot
   * @returns {number | null}
   */
  placeInQueue(pilot) {
    return sparringZonePlaceInQueue(this, pilot);
  }

  /**
   * A copy, which is destroyed separately.
   * @returns {Zone}
   */
  clone() {
    return sparringZoneClone(this);
  }

  /**
   * @internal
   */
  static destructor = "sparring_zone_destroy";
}

const bind = binder(["ok", "input", "setting", "id", "course", "save", "mismatch", "calibration", "short_buffer", "request", "busy", "bug"]);

const sparringCalibrationNew = bind("sparring_calibration_new", { track: c.object(Track), car: c.object(CarDef) }, c.id);
const sparringCalibrationStartingPose = bind("sparring_calibration_starting_pose", { calibration: c.object(Calibration) }, poseCodec);
const sparringCalibrationStep = bind("sparring_calibration_step", { calibration: c.object(Calibration), state: carStateCodec, dt: c.f64 }, carControlsCodec);
const sparringCalibrationResetRequest = bind("sparring_calibration_reset_request", { calibration: c.object(Calibration) }, c.optional(poseCodec));
const sparringCalibrationProgress = bind("sparring_calibration_progress", { calibration: c.object(Calibration) }, c.f64);
const sparringCalibrationResult = bind("sparring_calibration_result", { calibration: c.object(Calibration) }, c.optional(c.object(CarDef)));
const sparringCalibrationClone = bind("sparring_calibration_clone", { calibration: c.object(Calibration) }, c.object(Calibration));
const sparringCarDefNew = bind("sparring_car_def_new", { name: c.text, length: c.f64, width: c.f64 }, c.id);
const sparringCarDefKeys = bind("sparring_car_def_keys", {  }, c.list(c.word));
const sparringCarDefGet = bind("sparring_car_def_get", { carDef: c.object(CarDef), figure: c.text }, c.setting);
const sparringCarDefSet = bind("sparring_car_def_set", { carDef: c.object(CarDef), figure: c.text, value: c.setting });
const sparringCarDefToJson = bind("sparring_car_def_to_json", { carDef: c.object(CarDef) }, c.text);
const sparringCarDefWithJson = bind("sparring_car_def_with_json", { carDef: c.object(CarDef), json: c.text }, c.object(CarDef));
const sparringCarDefName = bind("sparring_car_def_name", { carDef: c.object(CarDef) }, c.text);
const sparringCarDefSetName = bind("sparring_car_def_set_name", { carDef: c.object(CarDef), value: c.text });
const sparringCarDefLength = bind("sparring_car_def_length", { carDef: c.object(CarDef) }, c.f64);
const sparringCarDefSetLength = bind("sparring_car_def_set_length", { carDef: c.object(CarDef), value: c.f64 });
const sparringCarDefWidth = bind("sparring_car_def_width", { carDef: c.object(CarDef) }, c.f64);
const sparringCarDefSetWidth = bind("sparring_car_def_set_width", { carDef: c.object(CarDef), value: c.f64 });
const sparringCarDefGearSpeeds = bind("sparring_car_def_gear_speeds", { carDef: c.object(CarDef) }, c.list(c.f64));
const sparringCarDefSetGearSpeeds = bind("sparring_car_def_set_gear_speeds", { carDef: c.object(CarDef), value: c.list(c.f64) });
const sparringCarDefBrakeReversesBelow = bind("sparring_car_def_brake_reverses_below", { carDef: c.object(CarDef) }, c.f64);
const sparringCarDefSetBrakeReversesBelow = bind("sparring_car_def_set_brake_reverses_below", { carDef: c.object(CarDef), value: c.f64 });
const sparringCarDefClone = bind("sparring_car_def_clone", { carDef: c.object(CarDef) }, c.object(CarDef));
const sparringCourseNew = bind("sparring_course_new", { track: c.object(Track), car: c.object(CarDef) }, c.id);
const sparringCourseOffroad = bind("sparring_course_offroad", { sketch: c.object(Track), terrain: terrain(c.object(HeightMap), groundCodec), car: c.object(CarDef), settings: c.object(OffroadSettings) }, c.object(Course));
const sparringCourseLapTime = bind("sparring_course_lap_time", { course: c.object(Course) }, c.f64);
const sparringCourseLine = bind("sparring_course_line", { course: c.object(Course) }, c.list(linePointCodec));
const sparringCourseDraw = bind("sparring_course_draw", { course: c.object(Course) }, c.list(lineCodec));
const sparringCourseClone = bind("sparring_course_clone", { course: c.object(Course) }, c.object(Course));
const sparringDriverDefNew = bind("sparring_driver_def_new", { car: c.object(CarDef), skill: c.f64 }, c.id);
const sparringDriverDefSet = bind("sparring_driver_def_set", { driverDef: c.object(DriverDef), leaning: c.text, value: c.setting });
const sparringDriverDefCar = bind("sparring_driver_def_car", { driverDef: c.object(DriverDef) }, c.object(CarDef));
const sparringDriverDefSetCar = bind("sparring_driver_def_set_car", { driverDef: c.object(DriverDef), value: c.object(CarDef) });
const sparringDriverDefSkill = bind("sparring_driver_def_skill", { driverDef: c.object(DriverDef) }, c.f64);
const sparringDriverDefSetSkill = bind("sparring_driver_def_set_skill", { driverDef: c.object(DriverDef), value: c.f64 });
const sparringDriverDefClone = bind("sparring_driver_def_clone", { driverDef: c.object(DriverDef) }, c.object(DriverDef));
const sparringHeightMapNew = bind("sparring_height_map_new", { corner: c.vec3, spacing: c.f64, columns: c.u32, heights: c.list(c.f32), axes: c.axes }, c.id);
const sparringHeightMapSample = bind("sparring_height_map_sample", { terrain: terrain(c.object(HeightMap), groundCodec), corner: c.vec3, spacing: c.f64, columns: c.u32, rows: c.u32, axes: c.axes }, c.object(HeightMap));
const sparringHeightMapClone = bind("sparring_height_map_clone", { heightMap: c.object(HeightMap) }, c.object(HeightMap));
const sparringNotesFromJson = bind("sparring_notes_from_json", { json: c.text }, c.object(Notes));
const sparringNotesToJson = bind("sparring_notes_to_json", { notes: c.object(Notes) }, c.text);
const sparringNotesClone = bind("sparring_notes_clone", { notes: c.object(Notes) }, c.object(Notes));
const sparringOffroadSettingsNew = bind("sparring_offroad_settings_new", {  }, c.id);
const sparringOffroadSettingsKeys = bind("sparring_offroad_settings_keys", {  }, c.list(c.word));
const sparringOffroadSettingsGet = bind("sparring_offroad_settings_get", { offroadSettings: c.object(OffroadSettings), key: c.text }, c.setting);
const sparringOffroadSettingsSet = bind("sparring_offroad_settings_set", { offroadSettings: c.object(OffroadSettings), key: c.text, value: c.setting });
const sparringOffroadSettingsClone = bind("sparring_offroad_settings_clone", { offroadSettings: c.object(OffroadSettings) }, c.object(OffroadSettings));
const sparringRaceNew = bind("sparring_race_new", { course: c.object(Course), settings: c.object(RaceSettings), seed: c.u64 }, c.id);
const sparringRaceRestore = bind("sparring_race_restore", { course: c.object(Course), save: c.bytes }, c.object(Race));
const sparringRaceDraw = bind("sparring_race_draw", { race: c.object(Race) }, c.list(lineCodec));
const sparringRaceEvents = bind("sparring_race_events", { race: c.object(Race) }, c.list(raceEventCodec));
const sparringRaceAddObstacle = bind("sparring_race_add_obstacle", { race: c.object(Race), obstacle: obstacleCodec }, c.id);
const sparringRaceRemoveObstacle = bind("sparring_race_remove_obstacle", { race: c.object(Race), obstacle: c.id });
const sparringRacePractise = bind("sparring_race_practise", { race: c.object(Race), car: c.id, laps: c.u32 });
const sparringRacePracticeProgress = bind("sparring_race_practice_progress", { race: c.object(Race), car: c.id }, c.f64);
const sparringRaceSetLearning = bind("sparring_race_set_learning", { race: c.object(Race), car: c.id, learns: c.bool });
const sparringRaceReportTrouble = bind("sparring_race_report_trouble", { race: c.object(Race), car: c.id });
const sparringRaceNotes = bind("sparring_race_notes", { race: c.object(Race), car: c.id }, c.object(Notes));
const sparringRaceSetNotes = bind("sparring_race_set_notes", { race: c.object(Race), car: c.id, notes: c.object(Notes) });
const sparringRaceSetBoost = bind("sparring_race_set_boost", { race: c.object(Race), car: c.id, from: c.f64, to: c.f64, factor: c.f64 });
const sparringRaceAddDriver = bind("sparring_race_add_driver", { race: c.object(Race), driver: c.object(DriverDef) }, c.id);
const sparringRaceAddPlayer = bind("sparring_race_add_player", { race: c.object(Race), car: c.object(CarDef) }, c.id);
const sparringRaceAddSafetyCar = bind("sparring_race_add_safety_car", { race: c.object(Race), car: c.object(CarDef) }, c.id);
const sparringRaceRemove = bind("sparring_race_remove", { race: c.object(Race), car: c.id });
const sparringRaceStartingPose = bind("sparring_race_starting_pose", { race: c.object(Race), car: c.id }, poseCodec);
const sparringRaceObserve = bind("sparring_race_observe", { race: c.object(Race), car: c.id, state: carStateCodec });
const sparringRaceObserveMany = bind("sparring_race_observe_many", { race: c.object(Race), cars: c.list(c.id), states: c.list(carStateCodec) });
const sparringRaceStep = bind("sparring_race_step", { race: c.object(Race), dt: c.f64 });
const sparringRaceControls = bind("sparring_race_controls", { race: c.object(Race), car: c.id }, carControlsCodec);
const sparringRaceControlsMany = bind("sparring_race_controls_many", { race: c.object(Race), cars: c.list(c.id) }, c.list(carControlsCodec));
const sparringRaceResetRequest = bind("sparring_race_reset_request", { race: c.object(Race), car: c.id }, c.optional(poseCodec));
const sparringRaceSettings = bind("sparring_race_settings", { race: c.object(Race) }, c.object(RaceSettings));
const sparringRaceSetSettings = bind("sparring_race_set_settings", { race: c.object(Race), settings: c.object(RaceSettings) });
const sparringRaceSetYellow = bind("sparring_race_set_yellow", { race: c.object(Race), shown: c.bool });
const sparringRaceSetWetness = bind("sparring_race_set_wetness", { race: c.object(Race), wetness: c.f64 });
const sparringRaceGrip = bind("sparring_race_grip", { race: c.object(Race), car: c.id }, c.f64);
const sparringRaceSetTyres = bind("sparring_race_set_tyres", { race: c.object(Race), car: c.id, tyres: tyresCodec });
const sparringRaceRequestPit = bind("sparring_race_request_pit", { race: c.object(Race), car: c.id });
const sparringRaceSave = bind("sparring_race_save", { race: c.object(Race) }, c.bytes);
const sparringRaceTime = bind("sparring_race_time", { race: c.object(Race) }, c.f64);
const sparringRacePhase = bind("sparring_race_phase", { race: c.object(Race) }, racePhaseCodec);
const sparringRaceIsOver = bind("sparring_race_is_over", { race: c.object(Race) }, c.bool);
const sparringRaceFlag = bind("sparring_race_flag", { race: c.object(Race) }, flagCodec);
const sparringRaceLights = bind("sparring_race_lights", { race: c.object(Race) }, c.u32);
const sparringRaceCars = bind("sparring_race_cars", { race: c.object(Race) }, c.list(c.id));
const sparringRaceStandings = bind("sparring_race_standings", { race: c.object(Race) }, c.list(standingCodec));
const sparringRaceStanding = bind("sparring_race_standing", { race: c.object(Race), car: c.id }, standingCodec);
const sparringRaceReport = bind("sparring_race_report", { race: c.object(Race), car: c.id }, driverReportCodec);
const sparringRaceClone = bind("sparring_race_clone", { race: c.object(Race) }, c.object(Race));
const sparringRaceSettingsNew = bind("sparring_race_settings_new", {  }, c.id);
const sparringRaceSettingsKeys = bind("sparring_race_settings_keys", {  }, c.list(c.word));
const sparringRaceSettingsGet = bind("sparring_race_settings_get", { raceSettings: c.object(RaceSettings), key: c.text }, c.setting);
const sparringRaceSettingsSet = bind("sparring_race_settings_set", { raceSettings: c.object(RaceSettings), key: c.text, value: c.setting });
const sparringRaceSettingsClone = bind("sparring_race_settings_clone", { raceSettings: c.object(RaceSettings) }, c.object(RaceSettings));
const sparringSiteNew = bind("sparring_site_new", { terrain: c.object(HeightMap), def: siteDefCodec, settings: c.object(SkySettings) }, c.id);
const sparringSiteLaunch = bind("sparring_site_launch", { site: c.object(Site) }, poseCodec);
const sparringSiteWaitingPlace = bind("sparring_site_waiting_place", { site: c.object(Site), place: c.u32 }, poseCodec);
const sparringSiteEntrants = bind("sparring_site_entrants", { site: c.object(Site), settings: c.object(SkySettings), pilotMasses: c.list(c.vec2), seed: c.u64 }, c.list(entrantCodec));
const sparringSiteBotName = bind("sparring_site_bot_name", { site: c.object(Site), number: c.u32, language: c.text, seed: c.u64 }, c.text);
const sparringSiteClone = bind("sparring_site_clone", { site: c.object(Site) }, c.object(Site));
const sparringSkyNew = bind("sparring_sky_new", { site: c.object(Site), settings: c.object(SkySettings), seed: c.u64 }, c.id);
const sparringSkyRestore = bind("sparring_sky_restore", { site: c.object(Site), save: c.bytes }, c.object(Sky));
const sparringSkyReport = bind("sparring_sky_report", { sky: c.object(Sky), pilot: c.id }, pilotReportCodec);
const sparringSkyThermal = bind("sparring_sky_thermal", { sky: c.object(Sky), pilot: c.id }, c.optional(thermalCodec));
const sparringSkyDraw = bind("sparring_sky_draw", { sky: c.object(Sky) }, c.list(lineCodec));
const sparringSkyAddPilot = bind("sparring_sky_add_pilot", { sky: c.object(Sky), pilot: pilotDefCodec }, c.id);
const sparringSkyAddPlayer = bind("sparring_sky_add_player", { sky: c.object(Sky) }, c.id);
const sparringSkyRemove = bind("sparring_sky_remove", { sky: c.object(Sky), pilot: c.id });
const sparringSkySetTask = bind("sparring_sky_set_task", { sky: c.object(Sky), turnpoints: c.list(c.vec3) });
const sparringSkySetSettings = bind("sparring_sky_set_settings", { sky: c.object(Sky), settings: c.object(SkySettings) });
const sparringSkyObserve = bind("sparring_sky_observe", { sky: c.object(Sky), pilot: c.id, senses: sensesCodec });
const sparringSkyObserveMany = bind("sparring_sky_observe_many", { sky: c.object(Sky), pilots: c.list(c.id), senses: c.list(sensesCodec) });
const sparringSkySetClouds = bind("sparring_sky_set_clouds", { sky: c.object(Sky), clouds: c.list(cloudCodec) });
const sparringSkyStep = bind("sparring_sky_step", { sky: c.object(Sky), dt: c.f64 });
const sparringSkyControls = bind("sparring_sky_controls", { sky: c.object(Sky), pilot: c.id }, gliderControlsCodec);
const sparringSkyControlsMany = bind("sparring_sky_controls_many", { sky: c.object(Sky), pilots: c.list(c.id) }, c.list(gliderControlsCodec));
const sparringSkyPhysicsRate = bind("sparring_sky_physics_rate", { sky: c.object(Sky), senses: sensesCodec }, c.f64);
const sparringSkySetPhase = bind("sparring_sky_set_phase", { sky: c.object(Sky), player: c.id, phase: playerPhaseCodec });
const sparringSkyPlaceInQueue = bind("sparring_sky_place_in_queue", { sky: c.object(Sky), pilot: c.id }, c.optional(c.u32));
const sparringSkyIsDueBack = bind("sparring_sky_is_due_back", { sky: c.object(Sky), pilot: c.id }, c.bool);
const sparringSkySendBack = bind("sparring_sky_send_back", { sky: c.object(Sky), pilot: c.id }, poseCodec);
const sparringSkySave = bind("sparring_sky_save", { sky: c.object(Sky) }, c.bytes);
const sparringSkyPilots = bind("sparring_sky_pilots", { sky: c.object(Sky) }, c.list(c.id));
const sparringSkyClone = bind("sparring_sky_clone", { sky: c.object(Sky) }, c.object(Sky));
const sparringSkySettingsNew = bind("sparring_sky_settings_new", {  }, c.id);
const sparringSkySettingsKeys = bind("sparring_sky_settings_keys", {  }, c.list(c.word));
const sparringSkySettingsGet = bind("sparring_sky_settings_get", { skySettings: c.object(SkySettings), key: c.text }, c.setting);
const sparringSkySettingsSet = bind("sparring_sky_settings_set", { skySettings: c.object(SkySettings), key: c.text, value: c.setting });
const sparringSkySettingsClone = bind("sparring_sky_settings_clone", { skySettings: c.object(SkySettings) }, c.object(SkySettings));
const sparringTrackNew = bind("sparring_track_new", { def: trackDefCodec, axes: c.axes }, c.id);
const sparringTrackBuiltIn = bind("sparring_track_built_in", { name: c.text, axes: c.axes }, c.object(Track));
const sparringTrackName = bind("sparring_track_name", { track: c.object(Track) }, c.text);
const sparringTrackLength = bind("sparring_track_length", { track: c.object(Track) }, c.f64);
const sparringTrackIsClosed = bind("sparring_track_is_closed", { track: c.object(Track) }, c.bool);
const sparringTrackClone = bind("sparring_track_clone", { track: c.object(Track) }, c.object(Track));
const sparringZoneNew = bind("sparring_zone_new", { sky: c.object(Sky), player: c.id, member: c.u32, name: c.text, now: c.f64 }, c.id);
const sparringZoneDepart = bind("sparring_zone_depart", { zone: c.object(Zone), now: c.f64, member: c.u32 });
const sparringZoneRejoin = bind("sparring_zone_rejoin", { zone: c.object(Zone), now: c.f64, member: c.u32 });
const sparringZoneReceive = bind("sparring_zone_receive", { zone: c.object(Zone), now: c.f64, member: c.u32, message: c.bytes });
const sparringZoneStep = bind("sparring_zone_step", { zone: c.object(Zone), sky: c.object(Sky), now: c.f64 });
const sparringZoneMessage = bind("sparring_zone_message", { zone: c.object(Zone) }, c.bytes);
const sparringZoneEvents = bind("sparring_zone_events", { zone: c.object(Zone) }, c.list(zoneEventCodec));
const sparringZoneGliders = bind("sparring_zone_gliders", { zone: c.object(Zone) }, c.list(remoteGliderCodec));
const sparringZoneLeads = bind("sparring_zone_leads", { zone: c.object(Zone) }, c.bool);
const sparringZoneLeader = bind("sparring_zone_leader", { zone: c.object(Zone) }, c.optional(c.u32));
const sparringZoneClock = bind("sparring_zone_clock", { zone: c.object(Zone), now: c.f64 }, c.f64);
const sparringZoneMemberName = bind("sparring_zone_member_name", { zone: c.object(Zone), member: c.u32 }, c.text);
const sparringZonePlaceInQueue = bind("sparring_zone_place_in_queue", { zone: c.object(Zone), pilot: c.id }, c.optional(c.u32));
const sparringZoneClone = bind("sparring_zone_clone", { zone: c.object(Zone) }, c.object(Zone));
