// The words of a table race, where they are not those of any other race.

export const TABLE_WORDS = {
  "activity.surveying": "Learning the layout",
  "activity.finding": "Finding out where the cars are",
  "activity.gridding": "Driving to the grid",
  "activity.cleaning": "Wiping the track",
  "activity.driven": "Driven by a person",
  "activity.running_out": "Rolling out after the flag",
  "activity.finished": "Finished",
  "activity.off_duty": "Parked until it is needed",
  "activity.off_track": "Stopped: it reads no track",
  "activity.stuck": "Stopped: it reaches no new piece",
  "activity.silent": "Stopped: nothing is heard from it",

  "limit.level": "At the speed of its level",
  "limit.learned": "At the pace that it has learned",
  "limit.yellow": "Held back by the yellow flag",
  "limit.racecraft": "Its speed is set by the racing",
  "limit.curve": "Slowing for a curve",
  "limit.neighbour": "Easing off beside another car",
  "limit.field": "Keeping the field together, or on the wrong tyres",
  "limit.start": "At the pace of the start",
  "limit.floor": "At its slowest racing speed",
  "limit.hairpin": "Slowing for a hairpin or the narrows",
  "limit.grip": "Limited by grip",
  "limit.traffic": "Slowing for a car in the way",
  "limit.top_speed": "At the owner's top speed",
  "limit.stop": "Stopping",
  "limit.person": "As fast as its driver likes",
  "limit.crawl": "Crawling until it knows its place",
  "limit.manoeuvre": "Manoeuvring, with its guidance off",

  "class.easy": "Bot · easy",
  "class.medium": "Bot · medium",
  "class.fast": "Bot · fast",
  "class.max": "Bot · MAX",
  "class.cleaner": "Cleaning car",

  "estimate.ahead": "Places itself {error} mm too far ahead, ± {doubt} mm",
  "estimate.behind": "Places itself {error} mm too far back, ± {doubt} mm",
  "estimate.only": "Drawn where it reckons itself to be, ± {doubt} mm",
  "estimate.lost": "Does not know where it is",
  "overlay.beliefs": "Estimates",
  "command.beliefs": "Each car's estimated place",
  "help.map":
    "Drag the map to pan, scroll or pinch to zoom, and pick a car to follow it. A white outline " +
    "is where a car's bot reckons it to be, and its whiskers are one standard deviation long.",
};
