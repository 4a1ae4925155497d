// The sky and the terrain. The terrain is copies of one patch, smaller near the camera, which the
// vertex shader lifts to the heights.

import { Bounds } from "#viewer/maths.js";
import { Program, Records } from "#viewer/scene/gl.js";

/** @import { Heights } from "#viewer/map/heights.js" */
/** @import { Scenery } from "#viewer/map/stage.js" */
/** @import { Look } from "#viewer/map/terrain.js" */
/** @import { SceneCamera } from "#viewer/scene/camera.js" */

/** Squares along a side of the patch. One more all round hangs down, to close the seams. */
const CELLS = 16;
/** A patch is split while the camera is nearer than this many of its sides. */
const NEARNESS = 2.2;
export const MOST_SHADOWS = 12;
/** The markings are painted on a square of so many pixels and metres, round what is watched. */
const DECAL = { pixels: 1536, metres: 200 };

const SKY = [
  `out vec3 ray;
  void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
    ray = axes * vec3((corner - lens.zw) / lens.xy, 1);
    gl_Position = vec4(corner, 1, 1);
  }`,
  `in vec3 ray;
  void main() {
    vec3 way = normalize(ray);
    vec3 blue = mix(HAZE, vec3(0.2, 0.42, 0.78), 1.0 - exp(-4.0 * max(way.z, 0.0)));
    float glare = max(dot(way, SUN), 0.0);
    colour = vec4(blue + vec3(1, 0.9, 0.7) * (0.25 * pow(glare, 24.0) + pow(glare, 3000.0)), 1);
  }`,
];

const FIELD = `
  uniform highp sampler2D nodes; // Height, and slope to the east and to the north.
  uniform vec3 grid; // West, south and spacing.
  uniform vec3 levels; // Lowest, highest, and that of the plain beyond the terrain.

  // Height and slope between the nodes. Beyond the edge they ease into a plain.
  vec3 field(vec2 at) {
    vec2 place = (at - grid.xy) / grid.z, size = vec2(textureSize(nodes, 0));
    vec2 within = clamp(place, vec2(0), size - 1.001), share = fract(within);
    ivec2 node = ivec2(within);
    vec4 below = mix(texelFetch(nodes, node, 0), texelFetch(nodes, node + ivec2(1, 0), 0), share.x);
    vec4 above = mix(texelFetch(nodes, node + ivec2(0, 1), 0), texelFetch(nodes, node + 1, 0), share.x);
    float beyond = distance(place, within);
    vec3 here = mix(below, above, share.y).xyz;
    return vec3(mix(here.x, levels.z, smoothstep(0.0, size.x, beyond)), here.yz / (1.0 + 0.2 * beyond));
  }`;

const TERRAIN = [
  `${FIELD}
  layout(location = 0) in vec3 square; // West, south and side.
  out vec3 point;
  void main() {
    vec2 node = vec2(gl_VertexID % ${CELLS + 3}, gl_VertexID / ${CELLS + 3}) - 1.0;
    vec2 within = clamp(node, 0.0, ${CELLS}.0);
    point.xy = square.xy + within * square.z / ${CELLS}.0;
    point.z = field(point.xy).x - (node == within ? 0.0 : 0.05 * square.z);
    gl_Position = projected(seen(point));
  }`,
  `${FIELD}
  uniform vec3 tints[3], rock, decalSquare;
  uniform float grain;
  uniform vec4 shadows[${MOST_SHADOWS}]; // Place, radius and darkness.
  uniform sampler2D decal;
  in vec3 point;

  // Mottling of one size, which fades before it would shimmer.
  float mottle(float size, float pixel) {
    return noise(mat2(0.8, 0.6, -0.6, 0.8) * point.xy / size) * smoothstep(1.0, 3.0, size / pixel);
  }

  void main() {
    vec3 here = field(point.xy);
    float pixel = length(fwidth(point.xy));
    float fine = mottle(0.25 * grain, pixel) + mottle(grain, pixel);
    float coarse = mottle(5.3 * grain, pixel) + mottle(29.0 * grain, pixel);
    float height = 2.0 * (here.x - levels.x) / (levels.y - levels.x) + 0.35 * coarse;
    vec3 tint = mix(mix(tints[0], tints[1], clamp(height, 0.0, 1.0)), tints[2], clamp(height - 1.0, 0.0, 1.0));
    tint = mix(tint, rock, 0.8 * smoothstep(0.3, 0.7, length(here.yz) + 0.15 * (coarse + fine)));
    tint *= 1.0 + 0.14 * fine + 0.1 * coarse;

    vec2 onDecal = (point.xy - decalSquare.xy) / decalSquare.z;
    vec4 paint = texture(decal, onDecal) * (1.0 - smoothstep(0.3, 0.5, distance(onDecal, vec2(0.5))));
    float shade = 0.0;
    for (int i = 0; i < ${MOST_SHADOWS}; i++) {
      float away = distance(point.xy, shadows[i].xy) / shadows[i].z;
      shade = max(shade, shadows[i].w * (1.0 - smoothstep(0.6, 1.1, away)));
    }
    vec3 surface = lit(tint * (1.0 - paint.a) + paint.rgb, normalize(vec3(-here.yz, 1)), shade);
    colour = vec4(mix(surface, HAZE, haziness(point)), 1);
  }`,
];

export class Ground {
  #gl;
  #heights;
  #markings;
  #sky;
  #terrain;
  #patches;
  #fixed;
  #decal = Object.assign(document.createElement("canvas"), { width: 1, height: 1 });
  #decalSquare = [0, 0, 1];
  /** What the decal shows. */
  #decalShown = "";

  /**
   * @param {WebGL2RenderingContext} gl
   * @param {Heights} heights
   * @param {Look} look
   * @param {Scenery[]} markings What is painted on the ground.
   */
  constructor(gl, heights, { tints, rock, grain }, markings) {
    const { bounds, spacing, lowest, highest } = heights;
    this.#gl = gl;
    this.#heights = heights;
    this.#markings = markings;
    this.#sky = new Program(gl, SKY[0], SKY[1]);
    this.#terrain = new Program(gl, TERRAIN[0], TERRAIN[1]);
    this.#patches = new Records(gl, [3], "copy");
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, patchTriangles(), gl.STATIC_DRAW);

    addTexture(gl, 0, gl.NEAREST);
    gl.texImage2D(
      gl.TEXTURE_2D,
      0,
      gl.RGB32F,
      heights.columns,
      heights.rows,
      0,
      gl.RGB,
      gl.FLOAT,
      nodesOf(heights),
    );
    addTexture(gl, 1, gl.LINEAR_MIPMAP_LINEAR);
    const corners = [bounds.west, bounds.east].flatMap((x) =>
      [bounds.south, bounds.north].map((y) => heights.at({ x, y })),
    );
    this.#fixed = {
      nodes: 0,
      decal: 1,
      grid: [bounds.west, bounds.south, spacing],
      levels: [lowest, highest, corners.reduce((sum, z) => sum + z) / 4],
      tints: [0, 1, -1].flatMap((i) => tints.at(i) ?? []).map((part) => part / 255),
      rock: rock.map((part) => part / 255),
      grain,
    };
  }

  /**
   * @param {SceneCamera} camera
   * @param {number[][]} shadows Each its x, y, radius and darkness.
   * @param {string} marked Changes whenever the markings do.
   */
  draw(camera, shadows, marked) {
    const gl = this.#gl;
    this.#paintDecal(camera.target, marked);
    this.#terrain.use({
      ...camera.uniforms,
      ...this.#fixed,
      decalSquare: this.#decalSquare,
      shadows: Array.from({ length: MOST_SHADOWS }, (_, i) => shadows[i] ?? [0, 0, 1, 0]).flat(),
    });
    const { count } = this.#patches.fill(this.#patchesFor(camera));
    gl.drawElementsInstanced(gl.TRIANGLES, 6 * (CELLS + 2) ** 2, gl.UNSIGNED_SHORT, 0, count);
    this.#sky.use(camera.uniforms);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
  }

  /** @param {SceneCamera} camera */
  #patchesFor(camera) {
    const { bounds, spacing, lowest, highest } = this.#heights;
    const { eye } = camera;
    const above = eye.z - this.#heights.at(eye);
    /** @type {(x: number, y: number, side: number) => number[]} */
    const split = (x, y, side) => {
      const middle = { x: x + side / 2, y: y + side / 2, z: (lowest + highest) / 2 };
      if (camera.toScreen(middle).depth < -side - (highest - lowest)) return [];
      const away = Math.hypot(middle.x - eye.x, middle.y - eye.y, above);
      if (away > NEARNESS * side || side <= (CELLS * spacing) / 4) return [x, y, side];
      return [x, middle.x].flatMap((west) =>
        [y, middle.y].flatMap((south) => split(west, south, side / 2)),
      );
    };
    // Its corners lie on the nodes of the terrain, and so do those of all its parts.
    const whole = CELLS * spacing * 2 ** 11;
    return split(bounds.west - whole / 2, bounds.south - whole / 2, whole);
  }

  /**
   * @param {{ x: number, y: number }} target
   * @param {string} marked
   */
  #paintDecal(target, marked) {
    const { pixels, metres } = DECAL;
    const isBare = this.#markings.length === 0;
    const [x, y] = [target.x, target.y].map(
      (part) => (Math.round((8 * part) / metres) * metres) / 8,
    );
    const shown = isBare ? "bare" : `${x} ${y} ${marked}`;
    if (shown === this.#decalShown) return;
    this.#decalShown = shown;
    const sight = new Bounds().hold({ x, y }, metres / 2);
    const scale = pixels / metres;
    this.#decalSquare = [sight.west, sight.south, metres];
    this.#decal.width = this.#decal.height = isBare ? 1 : pixels;
    const context = /** @type {CanvasRenderingContext2D} */ (this.#decal.getContext("2d"));
    context.setTransform(scale, 0, 0, scale, -sight.west * scale, -sight.south * scale);
    for (const layer of this.#markings) layer.paint(context, sight, scale);

    const gl = this.#gl;
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, this.#decal);
    gl.generateMipmap(gl.TEXTURE_2D);
  }
}

/**
 * Makes a texture, and leaves it as the one that is written to.
 * @param {WebGL2RenderingContext} gl
 * @param {number} unit
 * @param {number} filter
 */
function addTexture(gl, unit, filter) {
  gl.activeTexture(gl.TEXTURE0 + unit);
  gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, filter);
  gl.texParameteri(
    gl.TEXTURE_2D,
    gl.TEXTURE_MAG_FILTER,
    filter === gl.NEAREST ? filter : gl.LINEAR,
  );
  // Markings are seen at a glancing angle, at which they would blur.
  const sharper = filter !== gl.NEAREST && gl.getExtension("EXT_texture_filter_anisotropic");
  if (sharper) gl.texParameterf(gl.TEXTURE_2D, sharper.TEXTURE_MAX_ANISOTROPY_EXT, 8);
}

/**
 * The height of each node, and its slope to the east and to the north.
 * @param {Heights} heights
 */
function nodesOf({ values, columns, rows, spacing }) {
  const nodes = new Float32Array(3 * values.length);
  values.forEach((height, node) => {
    const column = node % columns;
    const row = (node - column) / columns;
    const [west, east] = [Number(column > 0), Number(column < columns - 1)];
    const [south, north] = [Number(row > 0), Number(row < rows - 1)];
    nodes[3 * node] = height;
    nodes[3 * node + 1] = (values[node + east] - values[node - west]) / ((west + east) * spacing);
    nodes[3 * node + 2] =
      (values[node + north * columns] - values[node - south * columns]) /
      ((south + north) * spacing);
  });
  return nodes;
}

function patchTriangles() {
  const width = CELLS + 3;
  const squares = Array.from(
    { length: (width - 1) ** 2 },
    (_, i) => i + Math.floor(i / (width - 1)),
  );
  return Uint16Array.from(
    squares.flatMap((first) => [0, 1, width, 1, width + 1, width].map((step) => first + step)),
  );
}
