// Prints what a frame of 20 bots costs, in microseconds. `bindings/bench.py` compares them.

import { Axes, CarDef, Course, DriverDef, Race, RaceSettings, Track, init } from "sparring";
import { Body, FRAME } from "../examples/physics.js";

const [WARM_UP, FRAMES] = [3000, 18000];

await init();
const [car, settings] = [new CarDef("gt", 4.5, 1.9), new RaceSettings()];
settings.set("race.laps", 100);
const race = new Race(new Course(Track.builtIn("demo", Axes.Y_UP_RIGHT_HANDED), car), settings, 7);
const cars = Array.from({ length: 20 }, (_, index) => {
  const id = race.addDriver(new DriverDef(car, 0.5 + 0.025 * index));
  return { id, body: new Body(race.startingPose(id)) };
});
let began = process.cpuUsage();
for (let frame = -WARM_UP; frame < FRAMES; frame++) {
  if (frame === 0) began = process.cpuUsage();
  for (const { id, body } of cars) race.observe(id, body);
  race.step(FRAME);
  for (const { id, body } of cars) body.drive(race.controls(id));
}
const { user, system } = process.cpuUsage(began);
console.log(((user + system) / FRAMES).toFixed(2));
