// A day's flying: what the stream holds, the map and its panels, and the view in 3D.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Heights } from "#viewer/map/heights.js";
import { distanceBetween } from "#viewer/maths.js";
import { opacityAt } from "#viewer/scene/tags.js";
import { skyAt } from "#viewer/sky/state.js";
import { PHONE, paintOf, press, seek, settle, watch } from "./page.js";
import { errorsOf, record, recordingOf, scratch, telemetryOf } from "./replays.js";

const csv = scratch("sky.csv");
const options = ["--bots", "6", "--minutes", "15", "--telemetry", csv, "--telemetry-hz", "3"];
const { file, result } = record("sky", "fly", "ridge", options);
const recording = await recordingOf(file);
const heights = new Heights(recording);
const moments = recording.times.filter((_, i) => i % 5 === 0).map((time) => skyAt(recording, time));
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const [climbing] = moments.flatMap(({ time, gliders }) =>
  gliders
    .filter(({ mode, core, climb }) => mode === "circle" && core && climb > 1)
    .map((glider) => ({ time, glider })),
);

test("between frames a glider is where its telemetry has it", () => {
  // Telemetry is of the centre, and the stream is of the pilot's feet, a metre below it.
  const feet = telemetryOf(csv).map((row) => ({ ...row, z_m: row.z_m - 1 }));
  const errors = errorsOf(recording, feet);
  assert.ok(errors.length > 10_000 && median(errors) < 0.2, `${median(errors)} m`);
});

test("the terrain that is drawn is the one that was flown over", () => {
  const gliders = moments
    .flatMap((moment) => moment.gliders)
    .filter(({ pose }) => heights.bounds.touches(pose, 0));
  const errors = gliders.map(({ pose, clearance }) =>
    Math.abs(pose.z - clearance - heights.at(pose)),
  );
  assert.ok(errors.length > 500 && Math.max(...errors) < 2, `${Math.max(...errors)} m`);
});

test("it has every take-off and landing that the results count", () => {
  const told = (kind) => recording.events.filter((event) => event.kind === kind).length;
  const counted = (key) => result.pilots.reduce((sum, pilot) => sum + pilot[key], 0);
  assert.ok(counted("launches") > 0);
  assert.deepEqual(
    ["launch", "landing", "crash"].map(told),
    ["launches", "landings", "crashes"].map(counted),
  );
});

test("the true core beside a belief is one of the thermals on the map", () => {
  const { thermals } = skyAt(recording, climbing.time);
  assert.ok(thermals.some((thermal) => distanceBetween(thermal, climbing.glider.core) < 20));
});

test("the page shows a climb: its mode, the belief beside the truth, the track and the barogram", () =>
  watch(file, {}, async (page) => {
    const { index, vehicle, belief, core } = climbing.glider;
    await seek(page, climbing.time);
    await page.locator("#order button").nth(index).click();
    await settle(page);
    const texts = await Promise.all(
      ["#driver-name", "#activity", "#belief-miss"].map((id) => page.textContent(id)),
    );
    assert.deepEqual(texts, [
      vehicle.name,
      "Centring a thermal",
      `${Math.round(distanceBetween(belief, core))} m`,
    ]);
    const SINKING = "#8fd3ff";
    for (const [canvas, colour] of [
      ["#action", vehicle.colour],
      ["#chart-lines", SINKING],
      ["#chart-lines", "#ffa53d"],
    ])
      assert.ok((await paintOf(page, canvas, colour)).count > 10, `${colour} on ${canvas}`);
    await press(page, "r");
    assert.equal(await page.locator("#result-rows tr").count(), 6);
  }));

test("in 3D a bot has a name tag of a fixed size, which switches off while paused", () =>
  watch(file, { ...PHONE, deviceScaleFactor: 1 }, async (page) => {
    await press(page, "c");
    assert.ok((await page.isVisible("#scene")) && (await page.isHidden("#action")));
    const tag = page
      .locator("#tags")
      .getByText(await page.textContent('#order [aria-pressed="true"] .name'), { exact: true });
    const [{ height }, scene] = [
      await tag.boundingBox(),
      await page.locator("#scene").boundingBox(),
    ];
    const expected = (22 / 1080) * PHONE.viewport.height * Math.min(1, scene.width / scene.height);
    assert.ok(Math.abs(height - expected) < 0.1, `${height} px`);
    await press(page, "n");
    assert.ok(await tag.isHidden());
    await press(page, "f");
    assert.ok(await page.isVisible("#action"));
  }));

test("a tag fades with distance, and sooner on the ground", () => {
  assert.deepEqual(
    [250, 575, 900].map((metres) => opacityAt(metres, true)),
    [1, 0.5, 0],
  );
  assert.deepEqual(
    [30, 120].map((metres) => opacityAt(metres, false)),
    [1, 0],
  );
});

test("the ridge hides what is behind it, but not what is above it", () => {
  const { heading } = recording.header.site.launch;
  const [before, behind] = [900, -900].map((metres) => {
    const point = { x: metres * Math.cos(heading), y: metres * Math.sin(heading) };
    return { ...point, z: heights.at(point) + 5 };
  });
  assert.ok(heights.hides(before, behind));
  assert.ok(!heights.hides(before, { ...behind, z: 2000 }));
});
