// A game with physics of its own: a bot measures the car and practises, and then four race.

import {
  Axes,
  Calibration,
  CarDef,
  Course,
  DriverDef,
  Notes,
  Race,
  RaceSettings,
  Track,
  init,
} from "sparring";
import { Body, FRAME } from "./physics.js";

/** @import { CarId } from "sparring" */

// prettier-ignore
const ROAD = [[0, 0, 0], [180, 0, 0], [220, 0, -90], [110, 0, -110], [40, 0, -200], [-120, 0, -160], [-150, 0, -20]];

await init();
const points = ROAD.map((position) => ({ position, widthLeft: 6, widthRight: 6 }));
const track = new Track(
  { name: "lakeside", points, spline: "centripetal" },
  Axes.Y_UP_RIGHT_HANDED,
);
const car = calibrate(new CarDef("coupé", 4.5, 1.9));
const course = new Course(track, car);
const notes = Notes.fromJson(practise());

const settings = new RaceSettings();
settings.set("race.laps", 2);
const race = new Race(course, settings, 7);
const field = new Map();
for (const skill of [0.5, 0.7, 0.9, 1]) {
  const id = race.addDriver(new DriverDef(car, skill));
  race.setNotes(id, notes);
  field.set(id, new Body(race.startingPose(id)));
}
while (!race.isOver) {
  frame(race, field);
  for (const event of race.events()) {
    if (event.kind !== "finished") continue;
    const { grid } = race.standing(event.car);
    console.log(`${event.position}. from grid slot ${grid} in ${event.duration.toFixed(9)} s`);
  }
}

/** @param {Race} session @param {Map<CarId, Body>} bodies */
function frame(session, bodies) {
  for (const [id, body] of bodies) session.observe(id, body);
  session.step(FRAME);
  for (const [id, body] of bodies) {
    const pose = session.resetRequest(id);
    if (pose) bodies.set(id, new Body(pose));
    else body.drive(session.controls(id));
  }
}

/** @param {CarDef} unknown */
function calibrate(unknown) {
  const calibration = new Calibration(track, unknown);
  let body = new Body(calibration.startingPose());
  for (;;) {
    body.drive(calibration.step(body, FRAME));
    const [pose, measured] = [calibration.resetRequest(), calibration.result()];
    if (pose) body = new Body(pose);
    if (measured) return measured;
  }
}

/** Returns text that a game would ship with the track. */
function practise() {
  const alone = new RaceSettings();
  alone.set("race.format", "free");
  const practice = new Race(course, alone, 1);
  const bot = practice.addDriver(new DriverDef(car, 1));
  practice.practise(bot, 5);
  const bodies = new Map([[bot, new Body(practice.startingPose(bot))]]);
  while (practice.practiceProgress(bot) < 1) frame(practice, bodies);
  return practice.notes(bot).toJson();
}
