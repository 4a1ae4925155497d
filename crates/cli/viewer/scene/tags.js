// The name above each bot in 3D. It keeps its size on the screen, fades with distance, and is hidden
// by the terrain.

import { find, make, setText } from "#viewer/dom.js";
import { clamp } from "#viewer/maths.js";
import { apart, raised } from "#viewer/scene/vectors.js";
import { nameOf } from "#viewer/words.js";

/** @import { Heights } from "#viewer/map/heights.js" */
/** @import { SceneCamera } from "#viewer/scene/camera.js" */
/** @import { Actor } from "#viewer/scene/renderer.js" */

/** A tag's size, as a share of the window's height at the usual field of view. */
const SIZE = 22 / 1080;
/** The metres up to which a tag is fully visible, and by which it has faded out. */
const FADES = { aloft: [250, 900], grounded: [60, 120] };

/**
 * @param {number} distance From the camera.
 * @param {boolean} isAloft
 */
export function opacityAt(distance, isAloft) {
  const [clear, gone] = isAloft ? FADES.aloft : FADES.grounded;
  return clamp((gone - distance) / (gone - clear), 0, 1);
}

export class SceneTags {
  #heights;
  /** @type {HTMLElement[]} By vehicle. */
  #tags;

  /**
   * @param {number} count Of vehicles.
   * @param {Heights} heights
   */
  constructor(count, heights) {
    this.#heights = heights;
    this.#tags = Array.from({ length: count }, () => make("span", ""));
    find("tags").append(...this.#tags);
  }

  /**
   * @param {Actor[]} actors Those that are to have a tag.
   * @param {SceneCamera} camera
   */
  draw(actors, camera) {
    find("tags").style.fontSize = `${SIZE * innerHeight * camera.magnification}px`;
    const shown = new Set();
    for (const { index, vehicle, at, height, isAloft } of actors) {
      const above = raised(at, height);
      const { x, y, depth } = camera.toScreen(above);
      const opacity = opacityAt(apart(camera.eye, at), isAloft);
      if (depth <= 0 || opacity === 0 || this.#heights.hides(camera.eye, above)) continue;
      const tag = this.#tags[index];
      setText(tag, nameOf(vehicle));
      Object.assign(tag.style, { translate: `${x}px ${y}px`, opacity });
      shown.add(tag);
    }
    for (const tag of this.#tags) tag.hidden = !shown.has(tag);
  }
}
