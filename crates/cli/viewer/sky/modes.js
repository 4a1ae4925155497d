// The colour of each way of flying: cool for gliding, and warm for climbing.

/** @type {Record<string, string | undefined>} */
export const MODE_COLOURS = {
  cruise: "#5b9bd5",
  wander: "#7fb8c9",
  task: "#6f86e8",
  ridge: "#6fd39b",
  enter: "#ffe45c",
  circle: "#ffa53d",
  probe: "#d9a7f2",
  save: "#ff5a4d",
  land: "#f2f5f9",
};

/** @param {string} mode */
export function colourOfMode(mode) {
  return MODE_COLOURS[mode] ?? "#93a1b3";
}
