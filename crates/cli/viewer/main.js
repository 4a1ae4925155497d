// Joins a source of packets to a renderer and the panels, and keeps them up with the player.

import { find, setText } from "#viewer/dom.js";
import { MapRenderer } from "#viewer/map/renderer.js";
import { Chart } from "#viewer/panels/chart.js";
import { Controls } from "#viewer/panels/controls.js";
import { Driver } from "#viewer/panels/driver.js";
import { Results } from "#viewer/panels/results.js";
import { Standings } from "#viewer/panels/standings.js";
import { Status } from "#viewer/panels/status.js";
import { Timeline } from "#viewer/panels/timeline.js";
import { Player } from "#viewer/player.js";
import { unseal } from "#viewer/stream/packet.js";
import { Recording, VERSION } from "#viewer/stream/recording.js";
import { embeddedSource } from "#viewer/stream/source.js";
import { labelPage, say } from "#viewer/words.js";

/** @import { Moment } from "#viewer/stream/recording.js" */
/** @import { Source } from "#viewer/stream/source.js" */

/**
 * A renderer or a panel. One that is still moving of its own accord calls the player's `refresh`.
 * @typedef {{ draw(moment: Moment, seconds: number): void }} View
 */

/** After a longer wait for a frame the tab was hidden, and the race should not have gone on. */
const LONGEST_FRAME = 0.25;

/**
 * Plays from the first chunk on, while the rest are still arriving.
 * @param {Source} source
 */
async function watch(source) {
  /** @type {Player | undefined} */
  let player;
  for await (const sealed of source) {
    const packet = await unseal(sealed);
    if (packet?.message.type === "header") {
      if (packet.message.version !== VERSION) return complain("error.version");
      player = new Player(new Recording(packet.message, packet.body));
    } else if (packet && player) {
      const wasEmpty = player.recording.times.length === 0;
      player.recording.add(packet);
      player.refresh();
      if (wasEmpty && packet.message.type === "chunk") start(player);
    } else {
      break;
    }
  }
  if (!player?.recording.results) complain("error.damaged");
}

/** @param {Player} player */
function start(player) {
  const views = [MapRenderer, Status, Standings, Driver, Timeline, Chart, Results, Controls].map(
    (Kind) => /** @type {View} */ (new Kind(player)),
  );
  // A person is the most interesting to watch, and after them whoever has most cars to pass.
  const person = player.recording.vehicles.findIndex(({ role }) => role === "person");
  player.set({
    chosen: person >= 0 ? person : (player.recording.at(0).ranked.at(-1)?.index ?? 0),
    playing: !matchMedia("(prefers-reduced-motion: reduce)").matches,
  });

  let before = performance.now();
  requestAnimationFrame(function frame(now) {
    requestAnimationFrame(frame);
    const seconds = Math.min(Math.max(now - before, 0) / 1000, LONGEST_FRAME);
    before = now;
    player.advance(seconds);
    if (!player.stale) return;
    player.stale = false;
    const moment = player.recording.at(player.time);
    for (const view of views) view.draw(moment, seconds);
  });
}

/** @param {string} word */
function complain(word) {
  setText(find("problem"), say(word));
}

labelPage();
await watch(embeddedSource(find("stream")));
document.body.dataset.loaded = "";
