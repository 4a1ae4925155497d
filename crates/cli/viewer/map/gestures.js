// Dragging, pinching, the wheel, taps and the zoom keys, on the map.

import { distanceBetween } from "#viewer/maths.js";

/** @import { Point } from "#viewer/maths.js" */

/** A pointer that moves fewer pixels than this is tapping. */
const TAP_SLACK = 6;
const ZOOM_STEP = 1.4;
/** @type {Record<string, number>} */
const ZOOM_KEYS = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP };

/** @type {(event: MouseEvent) => Point} */
export const pixelOf = (event) => ({ x: event.offsetX, y: event.offsetY });

/**
 * @param {HTMLElement} map
 * @param {{ pan(pixels: Point): void, zoomBy(factor: number, pixel?: Point): void }} camera
 * @param {(pixel: Point) => void} onTap
 */
export function listenForGestures(map, camera, onTap) {
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  let tapping = false;

  map.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    map.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pixelOf(event));
    tapping = pointers.size === 1;
  });
  map.addEventListener("pointermove", (event) => {
    const [before, now] = [pointers.get(event.pointerId), pixelOf(event)];
    if (!before || (tapping && distanceBetween(before, now) < TAP_SLACK)) return;
    tapping = false;
    pointers.set(event.pointerId, now);
    const other = [...pointers.values()].find((pixel) => pixel !== now);
    if (!other) return camera.pan({ x: now.x - before.x, y: now.y - before.y });
    const [was, is] = [before, now].map((pixel) => Math.max(distanceBetween(pixel, other), 1));
    camera.zoomBy(is / was, other);
  });
  map.addEventListener("pointerup", (event) => {
    if (pointers.delete(event.pointerId) && tapping) onTap(pixelOf(event));
  });
  map.addEventListener("pointercancel", (event) => pointers.delete(event.pointerId));

  /** @param {WheelEvent} event */
  const onWheel = (event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    // A pinch on a touchpad arrives as a slow wheel with the control key down.
    camera.zoomBy(Math.exp(-pixels / (event.ctrlKey ? 120 : 500)), pixelOf(event));
  };
  map.addEventListener("wheel", onWheel, { passive: false });
  addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
    if (key in ZOOM_KEYS && !ctrlKey && !metaKey && map.offsetParent) camera.zoomBy(ZOOM_KEYS[key]);
  });
}
