// Plays a game that the program is running, with the person at the controls.

import { find, make, setText } from "#viewer/dom.js";
import { Commands } from "#viewer/live/commands.js";
import { RouteEditor } from "#viewer/live/editor/route.js";
import { Game } from "#viewer/live/game.js";
import { Hud } from "#viewer/live/hud.js";
import { Hands } from "#viewer/live/input/hands.js";
import { Language } from "#viewer/live/language.js";
import { Link } from "#viewer/live/link.js";
import { addOverlays } from "#viewer/live/overlays.js";
import { LivePlayer } from "#viewer/live/player.js";
import { Prompt } from "#viewer/live/prompt.js";
import { LiveRecording } from "#viewer/live/recording.js";
import { Settings } from "#viewer/live/settings.js";
import { Sound } from "#viewer/live/sound/sound.js";
import { Pitwall } from "#viewer/live/table/pitwall.js";
import { WORLDS, show } from "#viewer/show.js";

/** @import { Packet } from "#viewer/stream/packet.js" */

/** Where the camera and the overlays are kept while the page loads again for a new start. */
const KEPT = "sparring-view";

const game = new Game(new Link());
/** @type {LivePlayer | undefined} */
let player;

game.link.on("packet", (/** @type {Packet} */ { message, body }) => {
  if (message.type === "header") {
    // Every view is built round its header, and a new page is the surest way to new views.
    if (player) return reload(player);
    player = new LivePlayer(new LiveRecording(message, body));
  } else if (player && !game.isLeaving) {
    const isFirst = player.recording.times.length === 0;
    player.recording.add({ message, body });
    player.refresh();
    if (isFirst) start(player);
  }
});
game.link.on("closed", () => {
  if (!player) setText(find("problem"), "Sparring has ended, or has no place for another page.");
});

/** @param {LivePlayer} live */
function start(live) {
  const { world: name } = live.recording.header;
  const world = WORLDS[name];
  if (!world) throw new Error(`there is no world called ${name}`);
  furnish(name);
  const language = new Language(game, live, world.words);
  const traits = [...world.traits, name, `live-${game.status.kind}`];
  show(live, { ...world, traits, words: language.words() }, () => {
    addOverlays(live);
    const hands = new Hands(game);
    const parts = game.status.kind === "table" ? [new Pitwall(game, live)] : [];
    if (game.status.kind === "race") new RouteEditor(game, live);
    new Settings(game);
    const panels = [Hud, Prompt, Sound].map((Panel) => new Panel(game, live));
    return [new Commands(game, live, hands), ...panels, ...parts];
  });
  const view = game.status.kind === "table" ? live.view : "chase";
  live.set({ view, rate: 1, panel: "none", chosen: game.status.own ?? 0 });
  // The true thermals are there to be asked for; by default a person has no more than the bots.
  live.overlays.lift = false;
  live.set(JSON.parse(sessionStorage.getItem(`${KEPT}-${name}`) ?? "{}"));
  game.watch(() => {
    live.overlays.names = game.setting("name_tags");
    live.set({ playing: !game.isPaused });
    live.recording.reasons = game.status.zone?.reasons ?? [];
    language.apply();
  });
  document.body.dataset.loaded = "";
}

/**
 * Puts the parts of the live page in their places in the replay's.
 * @param {string} world
 */
function furnish(world) {
  document.body.dataset.live = game.status.kind;
  for (const part of [...find("parts", HTMLTemplateElement).content.children]) {
    const { into, replaces } = /** @type {HTMLElement} */ (part).dataset;
    if (replaces) find(replaces).replaceWith(part);
    else (into ? find(into) : document.body).append(part);
  }
  if (world !== "sky" && world !== "offroad") addTool("camera", "free", "view.free");
  if (world === "circuit") addTool("overlays", "plans", "overlay.plans");
  if (world === "circuit" || world === "table") addTool("overlays", "passing", "overlay.passing");
  find("again").dataset.word = "live.again";
  find("again").dataset.command = "restart";
}

/**
 * @param {string} group
 * @param {string} command
 * @param {string} word
 */
function addTool(group, command, word) {
  const button = make("button", "");
  Object.assign(button.dataset, { command, word });
  document.querySelector(`#tools [data-label="${group}"]`)?.append(button);
}

/** @param {LivePlayer} live */
function reload({ view, overlays, panel, recording }) {
  const kept = { view: view === "free" ? "chase" : view, overlays, panel };
  sessionStorage.setItem(`${KEPT}-${recording.header.world}`, JSON.stringify(kept));
  game.isLeaving = true;
  location.reload();
}
