// Plays a saved replay.

import { find, setText } from "#viewer/dom.js";
import { Controls } from "#viewer/panels/controls.js";
import { Timeline } from "#viewer/panels/timeline.js";
import { Player } from "#viewer/player.js";
import { WORLDS, show } from "#viewer/show.js";
import { unseal } from "#viewer/stream/packet.js";
import { Recording, VERSION } from "#viewer/stream/recording.js";
import { embeddedSource } from "#viewer/stream/source.js";
import { say } from "#viewer/words.js";

/** @import { World } from "#viewer/show.js" */
/** @import { Source } from "#viewer/stream/source.js" */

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
 * @param {Player} player
 * @param {World<any>} world
 */
function start(player, world) {
  player.set({ playing: !matchMedia("(prefers-reduced-motion: reduce)").matches });
  show(player, world, () => [new Timeline(player), new Controls(player)]);
}

/** @param {string} word */
function complain(word) {
  setText(find("problem"), say(word));
}

await watch(embeddedSource(find("stream")));
document.body.dataset.loaded = "";
