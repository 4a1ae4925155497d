// Opens replays in Chromium, and reads the page as a person would.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
assert.ok(executablePath, "put chromium on PATH, or its path in CHROMIUM");

export const browser = await chromium.launch({
  executablePath,
  args: [
    "--disable-gpu",
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    "--disable-quic",
    "--disable-sync",
  ],
});
after(() => browser.close());

export const PHONE = {
  viewport: { width: 360, height: 740 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

/**
 * Opens a replay, paused, and hands it to `use`. The page must log nothing, throw nothing and
 * fetch nothing.
 */
export async function watch(file, options, use) {
  const usual = { viewport: { width: 1280, height: 800 }, reducedMotion: "reduce" };
  const page = await browser.newPage({ ...usual, ...options });
  // A busy machine with no graphics card can take a long time over one frame.
  page.setDefaultTimeout(180_000);
  const address = pathToFileURL(file).href;
  const complaints = [];
  page.on("console", (message) => {
    // The software that stands in for a graphics card remarks on its own slowness.
    if (!message.text().includes("GPU stall")) complaints.push(message.text());
  });
  page.on("pageerror", (error) => complaints.push(error.stack));
  page.on("request", (request) => {
    if (request.url() !== address && !request.url().startsWith("data:"))
      complaints.push(request.url());
  });
  try {
    await page.goto(address);
    await page.waitForSelector("body[data-loaded]");
    await settle(page);
    await use(page);
  } finally {
    await page.close();
    assert.deepEqual(complaints, []);
  }
}

/** Waits until the page has been laid out and drawn. */
export async function settle(page) {
  await page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
  await settle(page);
}

export async function seek(page, time) {
  await page.locator("#seek").evaluate((slider, value) => {
    slider.value = value;
    slider.dispatchEvent(new Event("input"));
  }, time);
  await settle(page);
}

export async function timeOf(page) {
  await settle(page);
  return Number(await page.inputValue("#seek"));
}

/** How many pixels of a canvas are of one colour, and where their middle is on the page. */
export async function paintOf(page, canvas, colour) {
  await settle(page);
  return page.locator(canvas).evaluate(
    (source, rgb) => {
      const { width, height } = source;
      const copy = new OffscreenCanvas(width, height).getContext("2d", {
        willReadFrequently: true,
      });
      copy.drawImage(source, 0, 0);
      const { data } = copy.getImageData(0, 0, width, height);
      let [count, x, y] = [0, 0, 0];
      for (let i = 0; i < data.length; i += 4) {
        if (((data[i] << 16) | (data[i + 1] << 8) | data[i + 2]) !== rgb || data[i + 3] < 255)
          continue;
        [count, x, y] = [count + 1, x + ((i / 4) % width), y + Math.floor(i / 4 / width)];
      }
      const box = source.getBoundingClientRect();
      return {
        count,
        x: box.x + x / count / devicePixelRatio,
        y: box.y + y / count / devicePixelRatio,
      };
    },
    parseInt(colour.slice(1), 16),
  );
}
