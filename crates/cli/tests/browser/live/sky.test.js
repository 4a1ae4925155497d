// `sparring play fly`.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { settle } from "../page.js";
import { launch, newFolder, play, reads, shows } from "./game.js";

const SMALL = { viewport: { width: 560, height: 420 } };
const TAGS = "#tags span:not([hidden])";

/** A slope that faces east, with or without a hill in the valley, and a bot low down beyond. */
function valley(t, hill) {
  const height = (x) =>
    500 - Math.min(Math.max(0.5 * (x - 1000), 0), 100) + hill * Math.exp(-(((x - 1250) / 50) ** 2));
  const row = Array.from({ length: 150 }, (_, i) => height(20 * i + 10).toFixed(1)).join(" ");
  const header = "ncols 150\nnrows 100\nxllcorner 0\nyllcorner 0\ncellsize 20\n";
  const folder = newFolder();
  writeFileSync(join(folder, "valley.asc"), header + `${row}\n`.repeat(100));
  const places = [
    "least_ahead=500",
    "most_ahead=500",
    "most_aside=0",
    "least_above=50",
    "most_above=50",
  ];
  const settings = places.flatMap((setting) => ["--set", `gliders.${setting}`]);
  const site = ["valley.asc", "--launch", "995,1000,90", "--wind", "3@90", "--bots", "1"];
  return launch(t, ["play", "fly", ...site, "--no-open", ...settings], folder);
}

test("language and name tags change at once while paused", async (t) => {
  await play(await valley(t, 0), SMALL, async (page) => {
    await shows(page, TAGS, /^[A-Za-z]+$/);
    await page.keyboard.press("o");
    await page.selectOption('[id="set-play.language"]', "ru");
    await shows(page, TAGS, /^[А-яё]+$/);
    await shows(page, "#hud", "Высота");
    await page.keyboard.press("Escape");
    await page.keyboard.press("n");
    await page.waitForSelector(TAGS, { state: "hidden" });
    await page.keyboard.press("n");
    await page.waitForSelector(TAGS);
    assert.equal(await page.getAttribute("body", "data-playing"), "false");
  });
});

test("the same tag is hidden by a hill", async (t) => {
  await play(await valley(t, 250), SMALL, async (page) => {
    await page.waitForSelector("#scene:not([hidden])");
    await settle(page);
    assert.equal(await page.locator(TAGS).count(), 0);
    // From the bot's own side of the hill, it is there.
    await page.keyboard.press("v");
    await page.waitForSelector(TAGS);
  });
});

test("a person launches from the queue, and rejoins it", async (t) => {
  const game = await launch(t, ["play", "fly", "ridge", "--bots", "4", "--no-open"]);
  await play(game, SMALL, async (page) => {
    // From above, which is far quicker to draw without a graphics card.
    await page.keyboard.press("c");
    await page.keyboard.press("c");
    await page.keyboard.press("p");
    await shows(page, "#prompt", "Your turn");
    await page.keyboard.down("Space");
    await reads(page, "height", 5);
    await page.keyboard.up("Space");
    await shows(page, "#news", "Player");
    await page.keyboard.press("r");
    await reads(page, "height", 0, 0);
    await shows(page, "#prompt", /Your turn|In the queue/);
  });
});
