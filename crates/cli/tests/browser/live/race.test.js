// `sparring play race`, and its settings and route editor.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { PHONE } from "../page.js";
import { anew, launch, newFolder, play, reads, shows } from "./game.js";

const PROMPTLY = ["lights=1", "first_light=0.2", "shortest_hold=0.1", "longest_hold=0.1"];
const race = (...words) => [
  ...["play", "race", ...words, "--no-open"],
  ...PROMPTLY.flatMap((setting) => ["--set", `start.${setting}`]),
];

/** A wide straight, on which holding the throttle is enough. */
function strip() {
  const folder = newFolder();
  const points = "[{ x = 0, y = 0 }, { x = 150, y = 0 }, { x = 300, y = 0 }]";
  const text = `format = 1\nname = "<img src=x>"\nclosed = false\nwidth = 30\npoints = ${points}\n`;
  writeFileSync(join(folder, "strip.toml"), text);
  return folder;
}

test("a person drives by keyboard among bots, to the results, and starts again", async (t) => {
  const words = race("strip.toml", "--cars", "3", "--grid", "1", "--out", "run.html");
  const game = await launch(t, words, strip());
  await play(game, {}, async (page) => {
    await shows(page, "#prompt", "Press ↑ to begin");
    assert.equal(await page.textContent("#title"), "<img src=x>");
    await page.keyboard.down("ArrowUp");
    await reads(page, "speed", 30);

    await page.keyboard.press("p");
    await shows(page, "#prompt", "Paused");
    await page.waitForTimeout(400);
    const speed = await page.textContent("#hud-speed b");
    await page.waitForTimeout(400);
    assert.equal(await page.textContent("#hud-speed b"), speed);
    await page.keyboard.press("p");

    await shows(page, "#results[open] #result-rows tr", /Player.*\d:\d\d\.\d{3}/);
    await page.keyboard.up("ArrowUp");
    assert.equal(await page.locator("#result-rows tr").count(), 3);
    await anew(page, () => page.click("#again"));
    await reads(page, "speed", 0, 0);
  });
  game.child.kill("SIGINT");
  assert.deepEqual(await once(game.child, "close"), [0, null]);
  assert.match(game.said.out, /Player/);
  assert.match(readFileSync(join(game.folder, "run.html"), "utf8"), /id="stream"/);
});

test("thumbs and a gamepad drive too, and the engines sound unless muted", async (t) => {
  await play(await launch(t, race("oval", "--cars", "1")), PHONE, async (page) => {
    await page.evaluate(() => {
      window.AudioContext = class extends AudioContext {
        kept = (window.audio = this);
      };
    });
    await page.tap("#title");
    await page.hover('[data-pad="forward"]');
    await page.mouse.down();
    await reads(page, "speed", 25);
    await page.mouse.up();
    await page.waitForFunction(() => window.audio?.state === "running");
    await page.tap("#sound");
    await page.waitForFunction(() => window.audio.state === "suspended");

    await page.tap('#tabs [data-command="driver"]');
    await page.evaluate(() => {
      const buttons = Array.from({ length: 16 }, (_, i) => ({ value: Number(i === 7) }));
      navigator.getGamepads = () => [null, { axes: [-1, 0], buttons }];
    });
    await page.waitForFunction(
      () => parseFloat(document.getElementById("steer").style.scale) < -0.1,
    );
  });
});

test("settings say when they act, refuse what is out of range, and are saved", async (t) => {
  const game = await launch(t, race("oval", "--cars", "2"));
  const field = (key) => `[id="set-${key}"]`;
  await play(game, {}, async (page) => {
    await page.keyboard.press("o");
    await page.selectOption(field("play.language"), "de");
    await shows(page, "#settings-title", "Einstellungen");
    await page.fill("#settings-search", "host.rain");
    await shows(page, `.setting:has(${field("host.rain")})`, "ab dem nächsten Start");
    for (const value of ["0.5", "7"]) {
      await page.fill(field("host.rain"), value);
      await page.keyboard.press("Tab");
    }
    await shows(page, "#notice", "from 0 to 1");
    assert.equal(await page.inputValue(field("host.rain")), "0.5");
  });
  const saved = readFileSync(join(game.folder, "sparring", "play.toml"), "utf8");
  assert.equal(saved, 'format = 1\n\n[play]\nlanguage = "de"\n\n[host]\nrain = 0.5\n');
  await play(await launch(t, race("oval"), game.folder), {}, (page) =>
    shows(page, "#hud", "Runde"),
  );
});

test("a route is drawn, edited, undone, saved and raced", async (t) => {
  const game = await launch(t, race("oval", "--cars", "3"));
  await play(game, {}, async (page) => {
    const settled = async () => {
      await shows(page, '#route-figures[aria-busy="false"] #route-trial', /\d:\d\d/);
      return page.textContent("#route-figures");
    };
    const drag = async ([first, ...rest]) => {
      await page.mouse.move(...first);
      await page.mouse.down();
      for (const point of rest) await page.mouse.move(...point);
      await page.mouse.up();
    };
    const enter = async (id, value) => (await page.fill(id, value), page.press(id, "Tab"));
    await page.click("#edit");
    const given = await settled();

    await page.click("#route-draw");
    const angles = Array.from({ length: 25 }, (_, i) => (i * Math.PI) / 12);
    await drag(angles.map((it) => [330 + 170 * Math.cos(it), 300 + 110 * Math.sin(it)]));
    const drawn = await settled();
    await drag([
      [500, 300],
      [530, 300],
    ]);
    const dragged = await settled();
    assert.equal(new Set([given, drawn, dragged]).size, 3);
    await page.click("#route-undo");
    assert.equal(await settled(), drawn);

    await enter("#route-boost", "-40");
    assert.notEqual(await settled(), drawn);
    await page.press("#route-map", ".");
    await page.check("#route-checkpoint");
    await enter("#route-width", "18");
    await enter("#route-name", "../My egg");
    await page.click("#route-save");
    await shows(page, "#notice", "my-egg.toml");
    await anew(page, () => page.click("#route-race"));
    assert.equal(await page.textContent("#title"), "../My egg");
    await page.keyboard.down("ArrowUp");
    await reads(page, "speed", 20);
  });
  const file = join(game.folder, "my-egg.toml");
  assert.match(readFileSync(file, "utf8"), /checkpoints = [^]*\[\[boosts\]\][^]*factor = 0.6/);
  assert.ok(JSON.parse(execFileSync(process.env.SPARRING, ["line", file, "--json"])).closed);
});

test("the instruments stand clear of the driver and of buttons in two rows", async (t) => {
  await play(await launch(t, race("wilds", "--cars", "2")), {}, async (page) => {
    await reads(page, "speed", 0);
    const [hud, tools, driver] = await Promise.all(
      ["#hud", "#tools", "#driver"].map((part) => page.locator(part).boundingBox()),
    );
    assert.ok(tools.height > 60 && hud.y + hud.height <= tools.y, JSON.stringify([hud, tools]));
    assert.ok(hud.x + hud.width <= driver.x, JSON.stringify([hud, driver]));
  });
});
