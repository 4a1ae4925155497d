// The lattice over which routes are planned, with the vertices that were dropped from it.

import { layersOf } from "#viewer/map/layer.js";
import { decodeAll } from "#viewer/stream/packet.js";

/** @import { Recording } from "#viewer/stream/recording.js" */

/** The pixels per unit from which there is room for a dropped vertex to be a cross. */
const NEAR = 4;

const INKS = {
  rows: { colour: "#ffffff1c", width: 0, pixels: 1, from: NEAR },
  kept: { colour: "#ffffffb0", from: NEAR },
  farKept: { colour: "#ffffff80", until: NEAR },
  droppedHalo: { colour: "#2a0c0880", width: 0.36, pixels: 3, from: NEAR },
  dropped: { colour: "#ff6a5c", width: 0.18, pixels: 1.5, from: NEAR },
  farDropped: { colour: "#ff5a4d", width: 0, pixels: 2.5, until: NEAR },
};

/**
 * @param {Recording} recording
 * @param {number} unit
 */
export function latticeLayers({ header, headerBody }, unit) {
  const layers = layersOf(INKS, unit);
  const { row, x, y, dropped } = decodeAll(headerBody, header.lattice);
  const arm = 0.42 * unit;
  for (let i = 0; i < x.length; i++) {
    const vertex = { x: x[i], y: y[i] };
    if (row[i + 1] === row[i]) layers.rows.add([vertex, { x: x[i + 1], y: y[i + 1] }]);
    if (!dropped[i]) {
      layers.kept.addCircle(vertex, 0.18 * unit);
      layers.farKept.addCircle(vertex, 0.55 * unit);
      continue;
    }
    layers.farDropped.addCircle(vertex, 0.5 * unit);
    for (const rise of [-arm, arm]) {
      const stroke = [-1, 1].map((end) => ({ x: x[i] + end * arm, y: y[i] + end * rise }));
      for (const layer of [layers.droppedHalo, layers.dropped]) layer.add(stroke);
    }
  }
  return Object.values(layers);
}
