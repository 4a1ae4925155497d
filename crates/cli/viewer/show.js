// Joins a player to a world's renderer and panels, and keeps them up with it.

import { CIRCUIT } from "#viewer/circuit/world.js";
import { find, marked, setText } from "#viewer/dom.js";
import { OFFROAD } from "#viewer/offroad/world.js";
import { News } from "#viewer/panels/news.js";
import { SKY } from "#viewer/sky/world.js";
import { TABLE } from "#viewer/table/world.js";
import { WORDS, labelPage } from "#viewer/words.js";

/** @import { Player } from "#viewer/player.js" */
/** @import { Recording } from "#viewer/stream/recording.js" */

/**
 * A renderer or a panel. One that is still moving of its own accord calls the player's `refresh`.
 * @template Moment
 * @typedef {{ draw(moment: Moment, seconds: number): void }} View
 */

/**
 * All that differs between a circuit, a landscape, a table and the sky.
 * @template Moment
 * @typedef {object} World
 * @property {string[]} traits Which of the page's elements with `data-for` it keeps.
 * @property {Record<string, string>} words
 * @property {(recording: Recording) => Parameters<Player["set"]>[0]} opening What is shown first.
 * @property {(recording: Recording, time: number) => Moment} momentAt
 * @property {(player: Player) => View<Moment>[]} views
 */

/** @type {Record<string, World<any> | undefined>} */
export const WORLDS = { circuit: CIRCUIT, offroad: OFFROAD, table: TABLE, sky: SKY };

/** After a longer wait for a frame the tab was hidden, and the race should not have gone on. */
const LONGEST_FRAME = 0.25;

/**
 * @template {{ time: number }} Moment
 * @param {Player} player
 * @param {World<Moment>} world
 * @param {() => View<Moment>[]} controls The views that work the player.
 */
export function show(player, world, controls) {
  const { recording } = player;
  Object.assign(WORDS, world.words);
  for (const [element, trait] of marked("for")) if (!world.traits.includes(trait)) element.remove();
  labelPage();
  setText(find("title"), recording.header.title);
  document.body.dataset.world = recording.header.world;

  player.set(world.opening(recording));
  const person = recording.vehicles.findIndex(({ role }) => role === "person");
  if (person >= 0) player.choose(person);
  const views = [...world.views(player), new News(player), ...controls()];

  let before = performance.now();
  requestAnimationFrame(function frame(now) {
    requestAnimationFrame(frame);
    const seconds = Math.min(Math.max(now - before, 0) / 1000, LONGEST_FRAME);
    before = now;
    player.advance(seconds);
    if (!player.stale) return;
    player.stale = false;
    const moment = world.momentAt(recording, player.time);
    for (const view of views) view.draw(moment, seconds);
  });
}
