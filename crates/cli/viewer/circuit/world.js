// A race on asphalt, among woods and grandstands.

import { Buildings } from "#viewer/circuit/buildings.js";
import { Road } from "#viewer/circuit/road.js";
import { Woods } from "#viewer/circuit/woods.js";
import { raceWorld } from "#viewer/race/world.js";

export const CIRCUIT = raceWorld({
  traits: ["line"],
  overlays: { line: false },
  venueOf(course) {
    const buildings = new Buildings(course);
    const woods = new Woods(course, buildings.isFree);
    return {
      ground: [woods, ...buildings.layers, ...new Road(course, "ground").layers],
      bridges: course.bridges.length > 0 ? new Road(course, "bridges").layers : [],
    };
  },
});
