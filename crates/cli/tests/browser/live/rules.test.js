// The parts of the live page that need no browser.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

import { Exhaust, Gearbox, Revs, varioTone } from "#viewer/live/sound/rules.js";
import { COMMON } from "#viewer/live/words/common.js";
import { LIVE } from "#viewer/live/words/live.js";
import { RACE_SETTINGS } from "#viewer/live/words/race-settings.js";
import { RACE } from "#viewer/live/words/race.js";
import { SETTINGS } from "#viewer/live/words/settings.js";
import { SKY } from "#viewer/live/words/sky.js";
import { TABLE } from "#viewer/live/words/table.js";
import { RACE_WORDS } from "#viewer/race/words.js";
import { SKY_WORDS } from "#viewer/sky/words.js";
import { TABLE_WORDS } from "#viewer/table/words.js";
import { WORDS } from "#viewer/words.js";

const ONLY_IN_REPLAYS = /^(command|help|error|timeline)\b|^(rate|chart|results\.again)$/;
const blanks = (text) => text.match(/\{\w+\}/g)?.sort() ?? [];

test("every word of a live page is translated, with the same blanks", () => {
  const pairs = [
    [WORDS, COMMON],
    [RACE_WORDS, RACE],
    [SKY_WORDS, SKY],
    [TABLE_WORDS, TABLE],
  ];
  const rows = pairs.flatMap(([english, others]) =>
    Object.entries(english)
      .filter(([key]) => !ONLY_IN_REPLAYS.test(key))
      .map(([key, text]) => [key, LIVE[key] ?? [text, ...(others[key] ?? [])]]),
  );
  const isWhole = (row) =>
    row.length === 3 && new Set(row.map((it) => blanks(it).join())).size === 1;
  const lacking = [...rows, ...Object.entries(LIVE)].filter(([, row]) => !isWhole(row));
  assert.deepEqual(
    lacking.map(([key]) => key),
    [],
  );
});

test("every setting has a name in every language", () => {
  const names = { ...RACE_SETTINGS, ...SETTINGS };
  const tables = String(execFileSync(process.env.SPARRING, ["config"]))
    .split(/^\[/m)
    .slice(1);
  const keys = tables.flatMap((text) =>
    [...text.matchAll(/^(\w+) = /gm)].map(([, name]) => `${text.split("]")[0]}.${name}`),
  );
  const isNamed = (key) => names[`setting.${key}`] ?? names[`setting.${key.replace("table.", "")}`];
  assert.ok(keys.length > 100);
  assert.deepEqual(
    keys.filter((key) => !isNamed(key)),
    [],
  );
});

test("an upshift lands above the downshift, so the gearbox does not hunt", () => {
  const gearbox = new Gearbox();
  for (let share = 0; share <= 1; share += 0.001) {
    const [before, revs] = [gearbox.gear, gearbox.revsAt(share)];
    assert.ok(gearbox.gear >= before && revs <= Revs.UP);
    if (gearbox.gear > before) assert.ok(revs >= 5585, `${revs} rpm`);
  }
  assert.equal(gearbox.gear, 5);
});

test("an exhaust pops one to three times when the brakes go on at high revs", () => {
  const pops = (brakes, revs, luck) => {
    const exhaust = new Exhaust();
    return brakes.flatMap((brake) => exhaust.pops(brake, revs, () => luck));
  };
  assert.deepEqual(pops([0.05, 0.3, 1], 5000, 0), [0]);
  assert.deepEqual(
    pops([0, 0.1, 0.3], 5000, 0.999).map((delay) => delay < 0.2),
    [true, true, true],
  );
  assert.deepEqual(
    [pops([0, 1], 4000, 0), pops([0.1, 1], 8000, 0), pops([0, 0.25], 8000, 0)].flat(),
    [],
  );
});

test("a variometer beeps in lift, is silent in a glide and drones in sink", () => {
  const [strong, weak, glide, sink] = [4, 1, -1.2, -4].map(varioTone);
  assert.ok(strong.pitch > weak.pitch && strong.beeps > weak.beeps && weak.pitch > sink.pitch);
  assert.deepEqual([glide, sink.beeps], [undefined, 0]);
});
