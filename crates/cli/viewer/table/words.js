// The words of a table race, where they are not those of any other race.

export const TABLE_WORDS = {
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
