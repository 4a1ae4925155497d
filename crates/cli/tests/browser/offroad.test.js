// A race across country: terrain, lattice, plans and the learning curve.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Heights } from "#viewer/map/heights.js";
import { distanceBetween } from "#viewer/maths.js";
import { raceAt } from "#viewer/race/state.js";
import { decodeAll } from "#viewer/stream/packet.js";
import { paintOf, press, seek, watch } from "./page.js";
import { race, recordingOf } from "./replays.js";

const { file } = race("country", "wilds", ["--cars", "2", "--laps", "1", "--practice", "3"]);
const recording = await recordingOf(file);
const time = recording.duration / 3;

test("cars are on the terrain that is drawn, and each plan runs on from its car", () => {
  const heights = new Heights(recording);
  const plans = recording.shapesAt("plans", time).before;
  for (const { index, pose, clearance } of raceAt(recording, time).cars) {
    assert.ok(Math.abs(pose.z - clearance - heights.at(pose)) < 1);
    const distances = plans
      .filter(({ vehicle }) => vehicle === index)
      .map((step) => distanceBetween(step, pose));
    assert.ok(Math.min(...distances) < 6 && Math.max(...distances) > 15, String(distances));
  }
});

test("the lattice has both kinds of vertex, and the practice its laps", () => {
  const { dropped } = decodeAll(recording.headerBody, recording.header.lattice);
  assert.deepEqual(new Set(dropped), new Set([0, 1]));
  assert.ok(recording.header.practice.length >= 2);
});

test("the page shows dropped vertices, the learning curve, and the race in 3D", () =>
  watch(file, { viewport: { width: 1000, height: 600 } }, async (page) => {
    await seek(page, time);
    assert.match(await page.textContent("#practice-gain"), /in \d+ laps/);
    assert.ok((await paintOf(page, "#learning", "#5cc8ff")).count > 0);
    await press(page, "t");
    const DROPPED = "#ff5a4d";
    assert.ok((await paintOf(page, "#ground", DROPPED)).count > 0);
    await press(page, "g");
    assert.equal((await paintOf(page, "#ground", DROPPED)).count, 0);
    await press(page, "c");
    assert.ok(
      await page
        .locator("#tags")
        .getByText(await page.textContent("#driver-name"))
        .isVisible(),
    );
  }));
