// Hang gliders over a landscape, in air that they cannot see.

import { make } from "#viewer/dom.js";
import { clock } from "#viewer/figures.js";
import { Heights } from "#viewer/map/heights.js";
import { Results, nameCell } from "#viewer/panels/results.js";
import { SceneRenderer } from "#viewer/scene/renderer.js";
import { Barogram } from "#viewer/sky/barogram.js";
import { signed } from "#viewer/sky/climb.js";
import { Flights } from "#viewer/sky/flights.js";
import { Pilot } from "#viewer/sky/pilot.js";
import { Pilots } from "#viewer/sky/pilots.js";
import { SkyRenderer } from "#viewer/sky/renderer.js";
import { skyShow } from "#viewer/sky/show.js";
import { skyAt } from "#viewer/sky/state.js";
import { SKY_WORDS } from "#viewer/sky/words.js";
import { say } from "#viewer/words.js";

/** @import { World } from "#viewer/show.js" */
/** @import { Moment } from "#viewer/sky/state.js" */
/** @import { Recording } from "#viewer/stream/recording.js" */
/** @import { Flight } from "#viewer/stream/types.js" */

/** @type {World<Moment>} */
export const SKY = {
  traits: ["sky", "beliefs", "depth"],
  words: SKY_WORDS,
  opening: (recording) => ({
    chosen: skyAt(recording, 0).gliders.find(({ status }) => status === "flying")?.index ?? 0,
    overlays: { lift: true, beliefs: true, tracks: false, names: true },
    panel: "chart",
    rate: 8,
  }),
  momentAt: skyAt,
  views(player) {
    const flights = new Flights(player.recording);
    const heights = new Heights(player.recording);
    return [
      new SceneRenderer(player, heights, skyShow(player, heights, flights)),
      new SkyRenderer(player, flights, heights),
      new Barogram(player, flights),
      new Pilots(player),
      new Pilot(player),
      new Results(player, logbook),
    ];
  },
};

/** @param {Recording} recording */
function logbook({ results, vehicles }) {
  return /** @type {Flight[]} */ (results?.rows ?? []).map((flight, place) =>
    make(
      "tr",
      "",
      make("td", "position", String(place + 1)),
      nameCell(vehicles[flight.vehicle]),
      make("td", "wide", vehicles[flight.vehicle].class ?? ""),
      make("td", "", clock(flight.airborne)),
      make("td", "", signed(flight.climb)),
      make("td", "wide", say("unit.m", { value: Math.round(flight.highest) })),
      make("td", "", outcomeOf(flight)),
    ),
  );
}

/** @param {Flight} flight */
function outcomeOf({ time, crashes, landings, airborne }) {
  if (time !== null) return say("outcome.goal", { time: clock(time) });
  if (crashes > 0) return say("outcome.crashes", { crashes });
  if (landings > 0) return say("outcome.landings", { landings });
  return say(airborne > 0 ? "outcome.flying" : "status.standing");
}
