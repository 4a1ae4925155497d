// Starts the program, and opens its page in Chromium.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";

import { browser } from "../page.js";

/** The machine may be busy, and the picture is drawn without a graphics card. */
const PATIENCE = 120_000;

export const newFolder = () => mkdtempSync(join(process.env.SPARRING_SCRATCH, "play-"));

/** Runs the program until the test ends, in a folder that is also its home. */
export async function launch(context, words, folder = newFolder()) {
  const env = { ...process.env, HOME: folder, XDG_CONFIG_HOME: folder };
  const child = spawn(process.env.SPARRING, words, { cwd: folder, env });
  context.after(() => child.kill("SIGKILL"));
  const said = { out: "", err: "" };
  child.stdout.on("data", (text) => (said.out += text));
  child.stderr.on("data", (text) => (said.err += text));
  const [link] = await Promise.race([
    once(createInterface(child.stdout), "line"),
    once(child, "close"),
  ]);
  assert.equal(typeof link, "string", said.err);
  return { child, link, folder, said };
}

/** Opens a game's page and hands it to `use`. The page must log nothing and throw nothing. */
export async function play({ link }, options, use) {
  const usual = { viewport: { width: 1000, height: 640 }, locale: "en-GB" };
  const page = await browser.newPage({ ...usual, ...options });
  page.setDefaultTimeout(PATIENCE);
  const complaints = [];
  page.on("console", (message) => {
    if (!/GL Driver Message/.test(message.text())) complaints.push(message.text());
  });
  page.on("pageerror", (error) => complaints.push(error.stack));
  try {
    await page.goto(link);
    await page.waitForSelector("body[data-loaded]");
    await use(page);
  } finally {
    await page.close();
    assert.deepEqual(complaints, []);
  }
}

/** Does something that begins a new game, and waits for its page. */
export async function anew(page, action) {
  await Promise.all([page.waitForEvent("load"), action()]);
  await page.waitForSelector("body[data-loaded]");
}

/** Waits until an element's text matches. */
export async function shows(page, selector, text) {
  await page.locator(selector).filter({ hasText: text }).first().waitFor({ state: "attached" });
}

/** Waits until one of the person's instruments reads from `least` to `most`. */
export async function reads(page, dial, least, most = Infinity) {
  await page.waitForFunction(
    ([name, from, to]) => {
      const value = parseFloat(document.querySelector(`#hud-${name} b`)?.textContent);
      return value >= from && value <= to;
    },
    [dial, least, Math.min(most, 1e9)],
  );
}
