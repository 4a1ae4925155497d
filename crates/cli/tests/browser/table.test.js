// Table cars on their layout, each beside its estimate.

import assert from "node:assert/strict";
import { test } from "node:test";

import { paintOf, press, seek, watch } from "./page.js";
import { errorsOf, record, recordingOf, scratch, telemetryOf } from "./replays.js";

const CODE = "SR3GLR2GR2G2";
const csv = scratch("table.csv");
const common = ["--cars", "3", "--laps", "3", "--garage", scratch("garage.toml")];
const { file, result } = record("table", "table", CODE, [...common, "--telemetry", csv]);
const recording = await recordingOf(file);

test("a table car is where its telemetry has it, on the pieces of the code", () => {
  const worst = Math.max(...errorsOf(recording, telemetryOf(csv)));
  assert.ok(worst < 0.002, `${worst} m`);
  assert.equal(
    recording.header.layout.pieces.map(({ letter }) => letter).join(""),
    "SRRRGLRRGRRGG",
  );
  assert.equal(recording.events.filter(({ kind }) => kind === "contact").length, result.contacts);
});

test("the estimates are as far out as the results say", () => {
  const PIECE = 0.41;
  const racing = [...recording.times.keys()].filter((frame) =>
    ["racing", "finishing"].includes(recording.conditionsAt(frame).phase),
  );
  const errors = racing.flatMap((frame) =>
    recording.vehicles.map((_, car) => Math.abs(recording.read("belief_ahead", car, frame))),
  );
  const mean = errors.reduce((sum, error) => sum + error) / errors.length / PIECE;
  assert.ok(Math.abs(mean / result.phase_error - 1) < 0.2, `${mean} and ${result.phase_error}`);
});

test("the page shows the layout, and the estimates until they are switched off", () =>
  watch(file, {}, async (page) => {
    await seek(page, recording.duration / 3);
    assert.match(await page.textContent("#estimate"), /Places itself \d+ mm .* ± \d+ mm/);
    assert.ok((await paintOf(page, "#ground", "#2f7fe0")).count > 500);
    await press(page, "n");
    const outlines = (await paintOf(page, "#action", "#ffffff")).count;
    await press(page, "b");
    assert.ok((await paintOf(page, "#action", "#ffffff")).count < outlines / 2);
  }));
