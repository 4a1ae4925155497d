// What the viewer reads from a replay, against what the program reported by other ways.

import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { test } from "node:test";

import { clock } from "#viewer/figures.js";
import { Course } from "#viewer/race/course.js";
import { TAU, wrapAngle } from "#viewer/maths.js";
import { raceAt } from "#viewer/race/state.js";
import { RACE_WORDS } from "#viewer/race/words.js";
import { eventfulRace, race, recordingIn, recordingOf, scratch, track } from "./replays.js";

const { file, result } = eventfulRace();
const recording = await recordingOf(file);
const eventsOf = (kind) => recording.events.filter((event) => event.kind === kind);

/** The farthest that the replay puts a car from its telemetry, in metres and in radians. */
async function worstErrors(name, trackFile, options) {
  const csv = scratch(`${name}.csv`);
  const telemetry = ["--telemetry", csv, "--telemetry-hz", "50", "--cars", "1", "--laps", "1"];
  const replay = await recordingOf(race(name, trackFile, [...telemetry, ...options]).file);
  const [east, north] = replay.header.origin;
  const rows = readFileSync(csv, "utf8").trim().split("\n").slice(1);
  assert.ok(rows.length > 300);
  const errors = rows.map((row) => {
    const [time, id, x, y, , compass] = row.split(",").map(Number);
    const pose = replay.poseAt(id, time);
    const turn = wrapAngle(pose.heading - ((90 - compass) / 360) * TAU);
    return [Math.hypot(pose.x + east - x, pose.y + north - y), Math.abs(turn)];
  });
  return [0, 1].map((which) => Math.max(...errors.map((error) => error[which])));
}

const oval = (size, north) => (share) => [
  2 * size * Math.cos(TAU * share),
  north + size * Math.sin(TAU * share),
];

test("between frames a car is within 3 cm of the truth, even at a UTM northing", async () => {
  const far = track("far.toml", "width = 12", oval(100, 5_600_000));
  const [metres, radians] = await worstErrors("far", far, []);
  assert.ok(metres < 0.03 && radians < 0.01, `${metres} m, ${radians} rad`);
});

test("a model car is within 5 mm", async () => {
  const small = track("small.toml", "width = 1.5", oval(6, 0));
  const [metres] = await worstErrors("small", small, ["--car", "model"]);
  assert.ok(metres < 0.005, `${metres} m`);
});

test("it has every pass, contact and pit stop that the results count, in order of time", () => {
  const stops = result.cars.reduce((sum, car) => sum + car.pit_stops, 0);
  assert.ok(result.passes > 0 && stops > 0);
  const counts = ["pass", "contact", "pit_stop"].map((kind) => eventsOf(kind).length);
  assert.deepEqual(counts, [result.passes, result.contacts, stops]);
  assert.ok(recording.events.every((event, i, all) => i === 0 || all[i - 1].time <= event.time));
});

test("its first order is the grid, and its last is the result", () => {
  const orderAt = (time) => raceAt(recording, time).ranked.map((car) => car.index);
  const orderBy = (key) => result.cars.toSorted((a, b) => a[key] - b[key]).map((car) => car.id);
  assert.deepEqual(orderAt(0), orderBy("grid"));
  assert.deepEqual(orderAt(recording.duration), orderBy("position"));
});

test("a stream of the first release still reads", async () => {
  const stored = await recordingIn(readFileSync("tests/stored/1/replay.txt", "utf8").trim());
  const names = stored.header.vehicles.map((vehicle) => vehicle.name);
  const order = raceAt(stored, stored.duration).ranked.map((car) => names[car.index]);
  assert.deepEqual(order, ["Merlin", "Kestrel"]);
  assert.equal(stored.events.filter((event) => event.kind === "pass").length, 1);
  const { y, z } = stored.poseAt(1, stored.duration);
  const [, north, up] = stored.header.origin;
  assert.ok(Math.abs(y + north - 150) < 10 && Math.abs(z + up - 9) < 1, `${y} ${z}`);
});

test("there are words for every event", () => {
  const keys = recording.events.map(({ kind }) => `event.${kind}`);
  assert.deepEqual(
    keys.filter((key) => !(key in RACE_WORDS)),
    [],
  );
});

test("a car takes under 100 bytes a second", () => {
  const brief = race("brief", "demo", ["--cars", "8", "--set", "host.time_limit=1"]).file;
  const bytes = statSync(file).size - statSync(brief).size;
  const rate = bytes / recording.duration / recording.vehicles.length;
  assert.ok(rate < 100, `${rate} bytes a second`);
});

for (const [rise, share] of [
  [4, 0.25],
  [-4, 0.75],
]) {
  test(`a figure of eight has one bridge, on its ${rise > 0 ? "first" : "second"} leg if that is higher`, async () => {
    const eight = track("eight.toml", "width = 12", (along) => {
      const angle = TAU * along;
      return [300 * Math.cos(angle), 120 * Math.sin(2 * angle), rise * Math.sin(angle)];
    });
    const course = new Course(
      await recordingOf(race("eight", eight, ["--set", "host.time_limit=1"]).file),
    );
    const middles = course.bridges.map(({ from, to }) => (from + to) / 2 / course.main.length);
    assert.deepEqual(
      middles.map((middle) => middle.toFixed(2)),
      [String(share)],
    );
  });
}

test("a time that rounds up to a minute carries", () => {
  assert.deepEqual([clock(59.96, 1), clock(67.25, 3), clock(5)], ["1:00.0", "1:07.250", "0:05"]);
});
