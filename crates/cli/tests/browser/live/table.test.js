// `sparring play table`, on emulated cars and a phone.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { PHONE } from "../page.js";
import { anew, launch, play, reads, shows } from "./game.js";

const table = (...words) => ["play", "table", "SR3GR3", "--cars", "3", "--no-open", ...words];

test("a silent page stops its own car, and the stop button stops them all", async (t) => {
  const game = await launch(t, table("--laps", "99", "--telemetry", "run.csv"));
  await play(game, PHONE, async (page) => {
    await page.tap("#go");
    await page.waitForSelector("#lights .lit");
    await page.keyboard.down("ArrowUp");
    await reads(page, "speed", 0.2);
    await page.evaluate(() => {
      const { send } = WebSocket.prototype;
      WebSocket.prototype.send = () => {};
      window.speakAgain = () => (WebSocket.prototype.send = send);
    });
    await reads(page, "speed", 0, 0);
    await page.evaluate(() => window.speakAgain());
    await page.keyboard.up("ArrowUp");

    await page.tap("#yellow");
    await shows(page, "#flag", "Yellow flag");
    assert.ok((await page.locator("#stop").boundingBox()).height >= 60);
    await page.tap("#stop");
    await shows(page, "#go:enabled", "Play again");
  });
  game.child.kill("SIGINT");
  await once(game.child, "close");
  const rows = readFileSync(join(game.folder, "run.csv"), "utf8").trim().split("\n").slice(1);
  for (const car of ["0", "1", "2"]) {
    const own = rows.map((row) => row.split(",")).filter(([, id]) => id === car);
    const speeds = own.map((row) => Number(row[6]));
    assert.ok(Math.max(...speeds) > 0.2 && speeds.at(-1) < 0.01, `car ${car}: ${speeds.at(-1)}`);
  }
});

test("the garage sets roles, and a layout is built piece by piece", async (t) => {
  await play(await launch(t, table()), PHONE, async (page) => {
    const role = (car) => page.locator("#garage-cars li").nth(car).getByLabel("Role");
    await page.tap("#open-garage");
    await shows(page, "#garage-cars li", /\d+ %/);
    await anew(page, () => role(2).selectOption("player"));
    await shows(page, "#garage[open] li", /\d+ %/);
    assert.deepEqual(
      [await role(0).inputValue(), await role(2).inputValue()],
      ["opponent", "player"],
    );
    await page.keyboard.press("Escape");

    const add = (letter) => page.locator("#layout-pieces b", { hasText: letter }).tap();
    await page.tap("#open-layout");
    await shows(page, "#layout-lap", /\d s/);
    await add("G");
    await shows(page, "#layout-problem", "Not closed");
    assert.ok(await page.isDisabled("#layout-race"));
    await page.tap("#layout-undo");
    await shows(page, "#layout-count", /^8$/);
    await page.fill("#layout-code", "SGR3G2R2");
    await shows(page, "#layout-count", /^9$/);
    await page.locator("#layout-map").tap({ position: { x: 1, y: 1 } });
    await page.fill("#layout-code", "SX");
    await shows(page, "#layout-problem", "character 2");
    await page.fill("#layout-code", "SGR3G2R3");
    await shows(page, "#layout-count", /^10$/);
    await shows(page, "#layout-lap", /\d s/);
    await anew(page, () => page.tap("#layout-race"));
    await shows(page, "#title", "SGR3G2R3");
  });
});
