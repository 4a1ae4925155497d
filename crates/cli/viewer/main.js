// Joins a source of packets to a world's renderer and panels, and keeps them up with the player.

import { CIRCUIT } from "#viewer/circuit/world.js";
import { find, marked, setText } from "#viewer/dom.js";
import { OFFROAD } from "#viewer/offroad/world.js";
import { Controls } from "#viewer/panels/controls.js";
import { News } from "#viewer/panels/news.js";
import { Timeline } from "#viewer/panels/timeline.js";
import { Player } from "#viewer/player.js";
import { SKY } from "#viewer/sky/world.js";
import { unseal } from "#viewer/stream/packet.js";
import { Recording, VERSION } from "#viewer/stream/recording.js";
import { embeddedSource } from "#viewer/stream/source.js";
import { TABLE } from "#viewer/table/world.js";
import { WORDS, labelPage, say } from "#viewer/words.js";

/** @import { Source } from "#viewer/stream/source.js" */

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
const WORLDS = { circuit: CIRCUIT, offroad: OFFROAD, table: TABLE, sky: SKY };

/** After a longer wait for a frame the tab was hidden, and the race should not have gone on. */
const LONGEST_FRAME = 0.25;

/**
 * Plays from the first chunk on, while the rest are still arriving.
 * @param {Source} source
 */
async function watch(source) {
  /** @type {Player | undefined} */
  let player;
  /** @type {World<any> | undefined} */
  let world;
  for await (const sealed of source) {
    const packet = await unseal(sealed);
    if (packet?.message.type === "header") {
      world = WORLDS[packet.message.world];
      if (packet.message.version !== VERSION || !world) return complain("error.version");
      player = new Player(new Recording(packet.message, packet.body));
    } else if (packet && player && world) {
      const wasEmpty = player.recording.times.length === 0;
      player.recording.add(packet);
      player.refresh();
      if (wasEmpty && packet.message.type === "chunk") start(player, world);
    } else {
      break;
    }
  }
  if (!player?.recording.results) complain("error.damaged");
}

/**
 * @template {{ time: number }} Moment
 * @param {Player} player
 * @param {World<Moment>} world
 */
function start(player, world) {
  const { recording } = player;
  Object.assign(WORDS, world.words);
  for (const [element, trait] of marked("for")) if (!world.traits.includes(trait)) element.remove();
  labelPage();
  setText(find("title"), recording.header.title);
  document.body.dataset.world = recording.header.world;

  player.set(world.opening(recording));
  const person = recording.vehicles.findIndex(({ role }) => role === "person");
  if (person >= 0) player.choose(person);
  player.set({ playing: !matchMedia("(prefers-reduced-motion: reduce)").matches });
  const views = [
    ...world.views(player),
    ...[News, Timeline, Controls].map((Panel) => new Panel(player)),
  ];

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

/** @param {string} word */
function complain(word) {
  setText(find("problem"), say(word));
}

await watch(embeddedSource(find("stream")));
document.body.dataset.loaded = "";
