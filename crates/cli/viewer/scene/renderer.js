// Draws a world that has terrain in 3D, in place of its map, while the camera is `chase` or `orbit`.

import { find, setText } from "#viewer/dom.js";
import { listenForGestures } from "#viewer/map/gestures.js";
import { distanceBetween } from "#viewer/maths.js";
import { SceneCamera } from "#viewer/scene/camera.js";
import { Ground } from "#viewer/scene/ground.js";
import { Sketch } from "#viewer/scene/sketch.js";
import { Solids } from "#viewer/scene/solids.js";
import { SceneTags } from "#viewer/scene/tags.js";
import { apart, axesOf, raised } from "#viewer/scene/vectors.js";
import { say } from "#viewer/words.js";

/** @import { Heights } from "#viewer/map/heights.js" */
/** @import { Scenery } from "#viewer/map/stage.js" */
/** @import { Look } from "#viewer/map/terrain.js" */
/** @import { Point } from "#viewer/maths.js" */
/** @import { Player } from "#viewer/player.js" */
/** @import { Chase } from "#viewer/scene/camera.js" */
/** @import { Mesh, Placed } from "#viewer/scene/solids.js" */
/** @import { Vector } from "#viewer/scene/vectors.js" */
/** @import { Vehicle } from "#viewer/stream/types.js" */

/**
 * A vehicle in the scene.
 * @typedef {object} Actor
 * @property {number} index
 * @property {Vehicle} vehicle
 * @property {Vector} at Its lowest point.
 * @property {number} height From there to its name.
 * @property {boolean} isAloft
 * @property {Placed[]} parts None while it is absent.
 */

/**
 * What a world puts in the scene.
 * @template Moment
 * @typedef {object} Show
 * @property {Look} look
 * @property {Chase} chase
 * @property {Scenery[]} markings Painted on the ground.
 * @property {() => Mesh} fixtures All that stands on it.
 * @property {(moment: Moment) => Actor[]} actors One for each vehicle.
 * @property {(moment: Moment) => number[][]} shadows The x, y, radius and darkness of each.
 * @property {(sketch: Sketch, moment: Moment, camera: SceneCamera) => void} sketch
 */

/** @typedef {{ gl: WebGL2RenderingContext, density: number, ground: Ground, solids: Solids, sketch: Sketch, fixtures: Placed }} Studio */

/** A tap this many pixels from a vehicle chooses it. */
const TAP_REACH = 48;
/** Pixels drawn for each of the page's: more cost more than they show. Fewer, with no graphics card. */
const DENSITY = { most: 1.5, emulated: 0.5 };

/** @template Moment */
export class SceneRenderer {
  #player;
  #heights;
  #show;
  #canvas = find("scene", HTMLCanvasElement);
  #camera;
  #tags;
  /** @type {Studio | undefined} Made when it is first needed. */
  #studio;
  /** @type {Actor[]} */
  #actors = [];

  /**
   * @param {Player} player
   * @param {Heights} heights
   * @param {Show<Moment>} show
   */
  constructor(player, heights, show) {
    this.#player = player;
    this.#heights = heights;
    this.#show = show;
    this.#camera = new SceneCamera(player, heights, show.chase);
    this.#tags = new SceneTags(player.recording.vehicles.length, heights);
    new ResizeObserver(player.refresh).observe(this.#canvas);
    listenForGestures(this.#canvas, this.#camera, this.#chooseAt);
    this.#canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
    this.#canvas.addEventListener("webglcontextrestored", () => {
      this.#studio = undefined;
      player.refresh();
    });
  }

  /** @param {Moment} moment */
  draw(moment) {
    const { view, chosen, overlays } = this.#player;
    const isWanted = view === "chase" || view === "orbit";
    const studio = isWanted ? (this.#studio ??= this.#open()) : undefined;
    this.#canvas.hidden = find("tags").hidden = !studio;
    find("ground").hidden = find("action").hidden = Boolean(studio);
    if (!studio) return;

    const [camera, canvas, box] = [
      this.#camera,
      this.#canvas,
      this.#canvas.getBoundingClientRect(),
    ];
    const actors = this.#show.actors(moment);
    const { at, height: tall } = actors[chosen];
    camera.update(raised(at, 0.6 * tall), box, find("clearing").getBoundingClientRect());
    this.#actors = actors.filter(({ parts }) => parts.length > 0);
    const named = this.#actors.filter(
      ({ index, vehicle }) => overlays.names && (index !== chosen || vehicle.role === "bot"),
    );
    this.#tags.draw(named, camera);

    const { gl, density, ground, solids, sketch, fixtures } = studio;
    const [width, height] = [box.width, box.height].map((side) =>
      Math.round(side * Math.min(devicePixelRatio, density)),
    );
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    gl.viewport(0, 0, width, height);
    gl.clear(gl.DEPTH_BUFFER_BIT);
    solids.draw(camera.uniforms, [fixtures, ...this.#actors.flatMap(({ parts }) => parts)]);
    ground.draw(camera, this.#nearestFirst(this.#show.shadows(moment)), JSON.stringify(overlays));
    this.#show.sketch(sketch, moment, camera);
    sketch.flush(camera);
  }

  /** Sets up WebGL, or goes back to the map and says why. */
  #open() {
    const quick = this.#canvas.getContext("webgl2", {
      alpha: false,
      failIfMajorPerformanceCaveat: true,
    });
    const gl = quick ?? this.#canvas.getContext("webgl2", { alpha: false, antialias: false });
    if (!gl) {
      setText(find("problem"), say("error.depth"));
      this.#player.set({ view: "follow" });
      return undefined;
    }
    const { look, markings, fixtures } = this.#show;
    gl.enable(gl.DEPTH_TEST);
    gl.depthFunc(gl.LEQUAL);
    return {
      gl,
      density: quick && !isEmulated(quick) ? DENSITY.most : DENSITY.emulated,
      ground: new Ground(gl, this.#heights, look, markings),
      solids: new Solids(gl),
      sketch: new Sketch(gl),
      fixtures: {
        mesh: fixtures(),
        at: { x: 0, y: 0, z: 0 },
        axes: axesOf(0, 0, 0),
        size: 1,
        colour: "#ffffff",
      },
    };
  }

  /**
   * Only so many shadows are drawn: those that look the largest.
   * @param {number[][]} shadows
   */
  #nearestFirst(shadows) {
    /** @param {number[]} shadow */
    const smallness = ([x, y, radius]) =>
      apart(this.#camera.eye, { x, y, z: this.#heights.at({ x, y }) }) / radius;
    return shadows.toSorted((a, b) => smallness(a) - smallness(b));
  }

  /** @param {Point} tapped */
  #chooseAt = (tapped) => {
    const near = this.#actors
      .map(({ index, at }) => ({ index, ...this.#camera.toScreen(at) }))
      .filter((seen) => seen.depth > 0 && distanceBetween(seen, tapped) < TAP_REACH);
    const [nearest] = near.sort((a, b) => distanceBetween(a, tapped) - distanceBetween(b, tapped));
    if (nearest) this.#player.choose(nearest.index);
  };
}

/** @param {WebGL2RenderingContext} gl */
function isEmulated(gl) {
  const names = gl.getExtension("WEBGL_debug_renderer_info");
  return /SwiftShader|llvmpipe/.test(
    gl.getParameter(names?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER),
  );
}
