// The heights of the terrain.

import { Bounds, clamp, lerp } from "#viewer/maths.js";
import { decode } from "#viewer/stream/packet.js";

/** @import { Point } from "#viewer/maths.js" */
/** @import { Recording } from "#viewer/stream/recording.js" */

export class Heights {
  /** @param {Recording} recording */
  constructor({ header, headerBody }) {
    const { west, south, spacing, columns, rows, heights } = header.terrain;
    this.spacing = spacing;
    this.columns = columns;
    this.rows = rows;
    /** Row by row from the south-west. */
    this.values = decode(headerBody, heights);
    this.lowest = this.values.reduce((a, b) => Math.min(a, b));
    this.highest = this.values.reduce((a, b) => Math.max(a, b), this.lowest + spacing);
    /** The altitude of the stream's origin. */
    this.datum = header.origin[2];
    this.bounds = new Bounds()
      .hold({ x: west, y: south })
      .hold({ x: west + (columns - 1) * spacing, y: south + (rows - 1) * spacing });
  }

  /**
   * The height at a point. Beyond the terrain it is that of the nearest edge.
   * @param {Point} point
   */
  at({ x, y }) {
    const { values, columns, rows, spacing, bounds } = this;
    const east = clamp((x - bounds.west) / spacing, 0, columns - 1.001);
    const north = clamp((y - bounds.south) / spacing, 0, rows - 1.001);
    const node = Math.floor(north) * columns + Math.floor(east);
    const below = lerp(values[node], values[node + 1], east % 1);
    return lerp(
      below,
      lerp(values[node + columns], values[node + columns + 1], east % 1),
      north % 1,
    );
  }

  /**
   * Whether the ground stands between two points.
   * @param {Point & { z: number }} from
   * @param {Point & { z: number }} to
   */
  hides(from, to) {
    const steps = Math.ceil((2 * Math.hypot(to.x - from.x, to.y - from.y)) / this.spacing);
    for (let step = 1; step < steps; step++) {
      const share = step / steps;
      const point = { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) };
      if (this.at(point) > lerp(from.z, to.z, share)) return true;
    }
    return false;
  }
}
