// The replay in a browser, worked as a person would work it.

import assert from "node:assert/strict";
import { test } from "node:test";

import { raceAt } from "#viewer/race/state.js";
import { PHONE, paintOf, press, seek, settle, timeOf, watch } from "./page.js";
import { eventfulRace, race, recordingOf, track, withHeader, withPackets } from "./replays.js";

const { file, result } = eventfulRace();
const recording = await recordingOf(file);
const { vehicles, duration } = recording;
const first = (kind) => recording.events.find((event) => event.kind === kind);
const namesAt = (time) => raceAt(recording, time).ranked.map((car) => car.vehicle.name);
const LAST_ON_GRID = vehicles[7];
const ASPHALT = "#363b45";

const assertNear = (value, expected, slack) =>
  assert.ok(Math.abs(value - expected) <= slack, `${value} is not within ${slack} of ${expected}`);

test("it plays by itself, pauses, and ends with the results", () =>
  watch(file, { reducedMotion: "no-preference" }, async (page) => {
    await page.waitForFunction(() => document.getElementById("seek").value > 0);
    await page.getByRole("button", { name: "Pause" }).click();
    assert.equal(await timeOf(page), await timeOf(page));

    await seek(page, duration - 8);
    await page.getByLabel("Playback speed").selectOption("16");
    await page.getByRole("button", { name: "Play", exact: true }).click();
    await page.waitForSelector("#results[open]");
    const names = await page.locator("#result-rows .name").allTextContents();
    assert.deepEqual(
      names,
      result.cars.map((car) => car.name),
    );
  }));

test("the standings follow the race, and a row chooses its car", () =>
  watch(file, {}, async (page) => {
    assert.deepEqual(await page.locator("#order .name").allTextContents(), namesAt(0));
    await seek(page, 3);
    assert.ok(await page.locator("#lights .lit").first().isVisible());
    await seek(page, 160);
    assert.deepEqual(await page.locator("#order .name").allTextContents(), namesAt(160));

    const car = raceAt(recording, 160).ranked[2];
    await page.locator("#order button").nth(2).click();
    await settle(page);
    assert.equal(await page.textContent("#driver-name"), car.vehicle.name);
    assert.equal(await page.textContent("#speed"), String(Math.round(3.6 * car.speed)));
    assert.match(await page.textContent("#cause"), /\w+ \w+/);
  }));

test("the keyboard moves through time and through the field", () =>
  watch(file, {}, async (page) => {
    await press(page, "ArrowRight", "ArrowRight", "ArrowLeft", ".");
    assertNear(await timeOf(page), 5.1, 1e-6);
    await press(page, "Home", "ArrowUp");
    assert.equal(await page.textContent("#driver-name"), vehicles[6].name);
    await press(page, "End");
    assertNear(await timeOf(page), duration, 1e-6);
    await press(page, "?");
    assert.ok(await page.getByText("Next event").isVisible());
  }));

test("the map follows the chosen car, and can be dragged, zoomed and picked from", () =>
  watch(file, {}, async (page) => {
    await press(page, "n");
    const paint = (vehicle) => paintOf(page, "#action", vehicle.colour);
    const [before, clearing] = [
      await paint(LAST_ON_GRID),
      await page.locator("#clearing").boundingBox(),
    ];
    assertNear(before.x, clearing.x + clearing.width / 2, 8);
    assertNear(before.y, clearing.y + clearing.height / 2, 8);

    await page.mouse.move(500, 200);
    await page.mouse.down();
    await page.mouse.move(560, 240, { steps: 3 });
    await page.mouse.up();
    const dragged = await paint(LAST_ON_GRID);
    assertNear(dragged.x - before.x, 60, 2);
    assertNear(dragged.y - before.y, 40, 2);

    await page.mouse.move(dragged.x, dragged.y);
    await page.mouse.wheel(0, -250);
    const zoomed = await paint(LAST_ON_GRID);
    assert.ok(zoomed.count > 2 * dragged.count);
    assertNear(zoomed.x, dragged.x, 4);

    const other = await paint(vehicles[6]);
    await page.mouse.click(other.x, other.y);
    await settle(page);
    assert.equal(await page.textContent("#driver-name"), vehicles[6].name);
  }));

test("the racing line and the position chart can be shown", () =>
  watch(file, {}, async (page) => {
    await press(page, "t");
    assert.equal((await paintOf(page, "#ground", "#4cbeff")).count, 0);
    await press(page, "l", "p");
    assert.ok((await paintOf(page, "#ground", "#4cbeff")).count > 0);
    assert.ok((await paintOf(page, "#chart-lines", LAST_ON_GRID.colour)).count > 500);
  }));

test("a mark on the timeline leads to its event, and the bar scrubs", () =>
  watch(file, {}, async (page) => {
    const stop = first("pit_stop");
    const { x, y, width } = await page.locator("#marks").boundingBox();
    await page.mouse.click(x + (width * stop.time) / duration, y + 21);
    assertNear(await timeOf(page), stop.time - 3, 1e-6);
    assert.equal(await page.textContent("#driver-name"), vehicles[stop.vehicle].name);
    assert.match(await page.textContent("#tip"), /stops in the pits/);

    await page.mouse.down();
    await page.mouse.move(x + width / 4, y + 36);
    assertNear(await timeOf(page), duration / 4, 1);
  }));

test("flags, rain, stops and tyres are told", () =>
  watch(file, {}, async (page) => {
    await seek(page, first("yellow").time + 1);
    assert.match(await page.textContent("#flag"), /Yellow flag|Safety car/);
    assert.ok(await page.isHidden("#weather"));
    await seek(page, first("pit_stop").time + 1);
    assert.match(await page.textContent("#weather"), /Rain/);
    assert.ok((await page.locator("#order .gap").allTextContents()).includes("Pit"));
    await seek(page, duration);
    assert.ok((await page.locator('[data-tyres="wet"]').count()) > 0);
  }));

test("on a phone each panel fits and is sharp, and a pinch zooms", () =>
  watch(file, PHONE, async (page) => {
    for (const [tab, panel] of [
      ["Driver", "#driver"],
      ["Positions", "#chart"],
      ["Standings", "#standings"],
    ]) {
      await page.locator("#tabs").getByText(tab).tap();
      await settle(page);
      const { x, y, width, height } = await page.locator(panel).boundingBox();
      assert.ok(x >= 0 && x + width <= 360 && y + height <= 740 && height > 150);
    }
    assert.equal(await page.getAttribute("#action", "width"), "720");

    const before = await paintOf(page, "#action", LAST_ON_GRID.colour);
    const screen = await page.context().newCDPSession(page);
    for (const [type, apart] of [
      ["touchStart", 30],
      ["touchMove", 60],
      ["touchMove", 90],
    ]) {
      const touchPoints = [-1, 1].map((side) => ({ x: 180 + side * apart, y: 200 }));
      await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    assert.ok((await paintOf(page, "#action", LAST_ON_GRID.colour)).count > 4 * before.count);
  }));

test("every control has a name", () =>
  watch(file, {}, async (page) => {
    const roles = (await page.locator("body").ariaSnapshot()).split("\n");
    const controls = roles.filter((line) => /^\s*- '?(button|slider|combobox|img)\b/.test(line));
    assert.ok(controls.length > 20);
    assert.deepEqual(
      controls.filter((line) => !line.includes('"')),
      [],
    );
  }));

test("names with markup stay text", () => {
  const name = "</script></title><!-- stream --><b>$& {rival}";
  const stage = track("stage.toml", `name = "${name}"\nwidth = 12`, (along) => [
    900 * along,
    60 * Math.sin(9 * along),
  ]);
  const renamed = withHeader(race("stage", stage, ["--cars", "3"]).file, "names.html", (header) => {
    for (const vehicle of header.vehicles) vehicle.name = name;
  });
  return watch(renamed, {}, async (page) => {
    await press(page, "End", "p", "r");
    assert.equal(await page.title(), `${name} · Sparring`);
    for (const place of ["#title", "#driver-name", "#order .name", "#result-rows .name"]) {
      assert.equal(await page.locator(place).first().textContent(), name);
    }
    assert.equal(await page.locator("b:not([id])").count(), 0);
  });
});

test("200 cars are all listed, and the chosen one is kept in sight", () =>
  watch(
    race("crowd", "demo", ["--cars", "200", "--set", "host.time_limit=20"]).file,
    {},
    async (page) => {
      await seek(page, 15);
      assert.equal(await page.locator("#order li").count(), 200);
      const row = await page.locator('#order [aria-pressed="true"]').boundingBox();
      assert.ok(row.y + row.height < 800);
      assert.ok((await paintOf(page, "#ground", ASPHALT)).count > 10_000);
    },
  ));

test("a damaged replay, or one of another version, says so", async () => {
  const expect = (words) => async (page) => assert.match(await page.textContent("#problem"), words);
  const cut = withPackets(file, "cut.html", (packets) => [
    ...packets.slice(0, 3),
    packets[3].slice(0, 400),
  ]);
  await watch(cut, {}, expect(/damaged/));
  await watch(
    withHeader(file, "new.html", (header) => header.version++),
    {},
    expect(/another version/),
  );
});
