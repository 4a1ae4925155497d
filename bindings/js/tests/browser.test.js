// The installed package in Chromium, with no bundler, and the pinned race in both engines.

import assert from "node:assert/strict";
import { existsSync, readFileSync, statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, test } from "node:test";

import { chromium } from "playwright-core";

const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? onPath.find(existsSync),
  args: ["--disable-gpu", "--disable-quic", "--disable-sync"],
});
after(() => browser.close());

const HOME = `<script type="importmap">
  { "imports": { "sparring": "/node_modules/sparring/src/index.js" } }
</script>`;

/** A page whose every request is answered from the game's folder. */
async function openGame() {
  const page = await browser.newPage();
  await page.route("**/*", (route) => {
    const { pathname } = new URL(route.request().url());
    return route.fulfill(
      pathname === "/" ? { body: HOME, contentType: "text/html" } : { path: `.${pathname}` },
    );
  });
  await page.goto("http://localhost/");
  return page;
}

for (const example of ["race", "thermal"]) {
  test(`the ${example} example prints in Chromium what it does in Rust`, async () => {
    const printed = await (
      await openGame()
    ).evaluate(async (file) => {
      let text = "";
      console.log = (line) => (text += `${line}\n`);
      await import(file);
      return text;
    }, `/examples/${example}.js`);
    assert.equal(printed, readFileSync(join(process.env.OUT, `${example}.txt`), "utf8"));
  });
}

test("the smaller module says how to get saves", async () => {
  const saving = (await openGame()).evaluate(async () => {
    const { Axes, CarDef, Course, Race, Track, init } = await import("sparring");
    await init();
    const track = Track.builtIn("oval", Axes.Y_UP_RIGHT_HANDED);
    Race.restore(new Course(track, new CarDef("gt", 4.5, 1.9)), new Uint8Array());
  });
  await assert.rejects(saving, /init\(WITH_SAVES\)/);
});

async function fingerprints(base64) {
  const module = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const { exports } = (await WebAssembly.instantiate(module)).instance;
  return [exports.found_fingerprint(), exports.pinned_fingerprint()];
}

test("the pinned race has the native hash in Node and in Chromium", async () => {
  const module = readFileSync("pinned_race.wasm", "base64");
  assert.equal(...(await fingerprints(module)));
  assert.equal(...(await (await openGame()).evaluate(fingerprints, module)));
});

test("the module is under a megabyte", (context) => {
  const { size } = statSync("node_modules/sparring/src/sparring.wasm");
  context.diagnostic(`${size} bytes`);
  assert.ok(size < 1e6);
});
