// Carrera HYBRID cars on their layout, each with the place where it believes itself to be.

import { raceWorld } from "#viewer/race/world.js";
import { Estimate, drawEstimates } from "#viewer/table/estimates.js";
import { layoutScenery } from "#viewer/table/layout.js";
import { TABLE_WORDS } from "#viewer/table/words.js";

export const TABLE = raceWorld({
  traits: ["table", "line", "beliefs"],
  overlays: { line: false, beliefs: true },
  view: "track",
  words: TABLE_WORDS,
  venueOf: (course, player) => ({
    ground: layoutScenery(course, player.recording.header.layout),
    overCars(context, moment, { scale }) {
      if (player.overlays.beliefs) drawEstimates(context, player.recording, moment, scale);
    },
    views: [new Estimate(player)],
  }),
});
