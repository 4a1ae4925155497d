// A game with a flight model and air of its own: a bot finds the thermal near a cloud, and climbs.

import { Axes, HeightMap, Site, Sky, SkySettings, init } from "sparring";

/** @import { GliderControls } from "sparring" */

const FRAME = 1 / 30;
/** Speed and sink in m/s, from the stall up. */
// prettier-ignore
const POLAR = [[8.3, 1.2], [10.5, 0.9], [14, 1.1], [22, 3.2]];

await init();
const plain = new HeightMap([0, 0, 0], 2000, 3, new Float32Array(9), Axes.Y_UP_RIGHT_HANDED);
const settings = new SkySettings();
const site = new Site(plain, { launch: { position: [900, 0, 900], forward: [1, 0, 0] } }, settings);
const sky = new Sky(site, settings, 1);
const bot = sky.addPilot({ polar: POLAR, variometerLag: 0 });
sky.setClouds([{ id: 1, position: [1500, 2000, 990] }]);

const glider = { position: [1000, 500, 900], forward: [1, 0, 0], bank: 0, height: 500 };
for (let frame = 0; frame < 300 * 30; frame++) {
  sky.observe(bot, fly(sky.controls(bot)));
  sky.step(FRAME);
}
const [name, { mode }] = [site.botName(0, "en", 1), sky.report(bot)];
console.log(`${name}: ${mode}, ${(glider.height - 500).toFixed(9)} m gained`);

/**
 * Stands in for a game's flight model and air. Roll sets the bank, and pitch the speed.
 * @param {GliderControls} controls
 */
function fly({ roll, pitch }) {
  glider.bank += ((roll - glider.bank) * FRAME) / 0.6;
  const { position, forward, bank } = glider;
  const speed = 11 + 3 * pitch;
  const turn = ((9.81 * bank * (1 + 0.5 * bank * bank)) / speed) * FRAME;
  const [x, z] = [forward[0] + forward[2] * turn, forward[2] - forward[0] * turn];
  glider.forward = [x, 0, z].map((part) => part / Math.sqrt(x * x + z * z));

  const [east, south] = [position[0] - 1500, position[2] - 1100];
  const spread = 1 + (east * east + south * south) / 12000;
  const climb = 4 / (spread * spread) - 0.9 - bank * bank - 0.015 * (speed - 10.5) * (speed - 10.5);
  const velocity = [speed * glider.forward[0], climb, speed * glider.forward[2]];
  glider.position = position.map((part, axis) => part + velocity[axis] * FRAME);
  glider.height = glider.position[1];
  return { ...glider, velocity, airspeed: speed, variometer: climb };
}
