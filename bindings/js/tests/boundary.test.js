// Each kind of value crosses the boundary whole.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as sparring from "sparring";
import { Body, FRAME } from "../examples/physics.js";

const { Axes, CarDef, Course, DriverDef, HeightMap, OffroadSettings, Race, RaceSettings } =
  sparring;
const { Site, Sky, SkySettings, Track, Zone } = sparring;
const AXES = Axes.Y_UP_RIGHT_HANDED;

assert.throws(() => new RaceSettings(), /await init\(\)/);
await assert.rejects(sparring.init(new Uint8Array(8)));
await sparring.init(sparring.WITH_SAVES);
const car = new CarDef("coupé 🏁", 4.5, 1.9);
const oval = new Course(Track.builtIn("oval", AXES), car);

const refused = (status, message, call) =>
  assert.throws(call, { name: "SparringError", status, message });

test("refusals are errors with a status and a cause", () => {
  const race = new Race(oval, new RaceSettings(), 1);
  const bot = race.addDriver(new DriverDef(car, 0.8));
  refused("setting", /the nearest is `race.laps`/, () => new RaceSettings().set("race.lap", 2));
  refused("input", /time step/, () => race.step(NaN));
  refused("input", /`dt` must be a number, not undefined/, () => race.step());
  refused("input", /`position` must be 3 numbers/, () => race.observe(bot, { position: [1, 2] }));
  refused("input", /`state` must be an object/, () => race.observe(bot));
  refused("input", /`tyres` must be one of slick, wet/, () => race.setTyres(bot, "soft"));
  refused("input", /`course` must be a Course/, () => new Race(car, new RaceSettings(), 1));
  refused("input", /`seed` must be a whole number/, () => new Race(oval, new RaceSettings(), 0.5));
  race.remove(bot);
  refused("id", /car/, () => race.controls(bot));
  race.destroy();
  race.destroy();
  refused("id", /destroyed/, () => race.step(0.1));
});

test("a whole field is observed and read at once", () => {
  const race = new Race(oval, new RaceSettings(), 1);
  const ids = [0.5, 1].map((skill) => race.addDriver(new DriverDef(car, skill)));
  const poses = ids.map((id) => race.startingPose(id));
  race.observeMany(ids, poses);
  race.step(0.1);
  const oneByOne = ids.map((id) => race.controls(id));
  assert.deepEqual(race.controlsMany(ids), oneByOne);
  refused("input", /item 1: /, () => race.observeMany(ids, [poses[0], {}]));
});

test("a name matches whatever its letter case and however its accents are stored", () => {
  const other = new CarDef("COUPE\u0301 🏁", 4.5, 1.9);
  assert.equal(other.withJson(car.toJson()).get("cornering"), car.get("cornering"));
});

test("properties, settings and figures come back as they were set", () => {
  const changed = car.clone();
  changed.gearSpeeds = [15, 30];
  changed.set("cornering", 9.5);
  assert.deepEqual([changed.gearSpeeds, changed.name], [[15, 30], "coupé 🏁"]);
  assert.equal(car.withJson(changed.toJson()).get("cornering"), 9.5);
  const settings = new RaceSettings();
  settings.set("passing.defending", false);
  assert.deepEqual(
    [settings.get("passing.defending"), settings.get("start.kind")],
    [false, "standing"],
  );
  assert.ok(RaceSettings.keys().includes("race.laps"));
});

test("a track keeps its lists and optional parts", () => {
  const points = Array.from({ length: 90 }, (_, index) => (index * Math.PI) / 45).map((angle) => ({
    position: { x: 200 * Math.cos(angle), y: 0, z: 200 * Math.sin(angle) },
    widthLeft: 6,
    widthRight: 6,
  }));
  const lay = (more) => new Course(new Track({ points, closed: true, ...more }, AXES), car);
  const course = lay({
    surfaces: [{ from: 0, to: 600, grip: 0.4 }],
    obstacles: [{ position: [-204, 0, 0], radius: 1 }],
    pitLane: { from: 50, to: 400, boxes: 3 },
  });
  assert.ok(course.lapTime > lay({}).lapTime + 2);
  assert.ok(course.draw().some((line) => line.mark === "obstacle"));
  refused("course", /pit/, () => lay({ pitLane: { from: 50, to: 51 } }));
});

test("a race with a player is saved and restored", () => {
  const race = new Race(oval, new RaceSettings(), 2n ** 64n - 1n);
  const ids = [race.addPlayer(car), race.addDriver(new DriverDef(car, 1))];
  const [bodies, events] = [ids.map((id) => new Body(race.startingPose(id))), []];
  for (let frame = 0; frame < 900; frame++) {
    ids.forEach((id, index) => race.observe(id, bodies[index]));
    race.step(FRAME);
    bodies[1].drive(race.controls(ids[1]));
    events.push(...race.events());
  }
  assert.deepEqual(
    events.find((it) => it.kind === "phase_changed"),
    { kind: "phase_changed", phase: "racing" },
  );
  const restored = Race.restore(oval, race.save());
  assert.deepEqual(restored.standings(), race.standings());
  assert.deepEqual([restored.standings()[0].car, restored.standings()[0].bestLap], [ids[1], null]);
  assert.ok(restored.report(ids[1]).targetSpeed > 10);
});

test("a ray cast lays a course, and what it throws comes through", () => {
  const lay = (terrain) =>
    Course.offroad(Track.builtIn("oval", AXES), terrain, car, new OffroadSettings());
  const map = HeightMap.sample(() => ({ height: 30 }), [-2000, 0, -2000], 500, 9, 9, AXES);
  for (const terrain of [() => 30, map])
    assert.equal(Math.round(lay(terrain).line()[0].position[1]), 30);
  assert.throws(() => lay(() => [].missing.property), TypeError);
  refused("course", /./, () => lay(() => null));
  assert.ok(lay(() => 30).lapTime > 0);
});

test("a height map may be larger than the memory was", () => {
  const heights = new Float32Array(2000 * 2000).fill(7);
  const map = new HeightMap([0, 0, 0], 1, 2000, heights, AXES);
  const launch = { position: [900, 0, 900], forward: [1, 0, 0] };
  assert.equal(new Site(map, { launch }, new SkySettings()).launch().position[1], 7);
});

test("two people share a queue", () => {
  const [settings, launch] = [new SkySettings(), { position: [900, 0, 900], forward: [1, 0, 0] }];
  const site = new Site(
    new HeightMap([0, 0, 0], 2000, 3, new Float32Array(9), AXES),
    { launch },
    settings,
  );
  assert.equal(site.entrants(settings, [[60, 90]], 1).filter((it) => it.flying).length, 2);
  const members = ["Ada", "Бо"].map((name, number) => {
    const sky = new Sky(site, settings, 1);
    const player = sky.addPlayer();
    return { sky, player, zone: new Zone(sky, player, number, name, 0) };
  });
  for (let now = 0; now < 5; now += 0.05) {
    for (const [number, { sky, player, zone }] of members.entries()) {
      sky.observe(player, { position: site.waitingPlace(number).position, onGround: true });
      sky.setPhase(player, "waiting");
      sky.step(0.05);
      zone.step(sky, now);
      if (zone.message().length > 0) members[1 - number].zone.receive(now, number, zone.message());
    }
  }
  const [ada, bo] = members;
  assert.deepEqual([ada.zone.leads, bo.zone.leader, ada.zone.memberName(1)], [true, 0, "Бо"]);
  assert.deepEqual([bo.zone.placeInQueue(bo.player), bo.zone.gliders()[0].member], [1, 0]);
});
