// What circuits, landscapes and tables share: the same panels, round a map of their own.

import { Results } from "#viewer/panels/results.js";
import { Chart } from "#viewer/race/chart.js";
import { Course } from "#viewer/race/course.js";
import { Driver } from "#viewer/race/driver.js";
import { Practice } from "#viewer/race/practice.js";
import { RaceRenderer } from "#viewer/race/renderer.js";
import { classification } from "#viewer/race/results.js";
import { Standings } from "#viewer/race/standings.js";
import { raceAt } from "#viewer/race/state.js";
import { Status } from "#viewer/race/status.js";
import { RACE_WORDS } from "#viewer/race/words.js";

/** @import { World } from "#viewer/show.js" */
/** @import { Player } from "#viewer/player.js" */
/** @import { Venue } from "#viewer/race/renderer.js" */
/** @import { Moment } from "#viewer/race/state.js" */

/**
 * @param {object} kind
 * @param {string[]} kind.traits
 * @param {Record<string, string>} [kind.words]
 * @param {Record<string, boolean>} kind.overlays
 * @param {string} [kind.view]
 * @param {(course: Course, player: Player) => Venue} kind.venueOf
 * @returns {World<Moment>}
 */
export function raceWorld({ traits, words, overlays, view = "follow", venueOf }) {
  return {
    traits: ["race", ...traits],
    words: { ...RACE_WORDS, ...words },
    opening: (recording) => ({
      // The last on the grid has the most cars to pass.
      chosen: recording.orderAt(0).at(-1),
      overlays: { ...overlays, names: true },
      view,
    }),
    momentAt: raceAt,
    views(player) {
      const course = new Course(player.recording);
      const venue = venueOf(course, player);
      return [
        ...(venue.views ?? []),
        new RaceRenderer(player, course, venue),
        ...[Status, Standings, Driver, Chart, Practice].map((Panel) => new Panel(player)),
        new Results(player, classification),
      ];
    },
  };
}
