// What is drawn afresh in each frame, and can be seen through: lines, and puffs of cloud or light.

import { Program, Records } from "#viewer/scene/gl.js";
import { rgba } from "#viewer/scene/vectors.js";

/** @import { SceneCamera } from "#viewer/scene/camera.js" */
/** @import { Vector } from "#viewer/scene/vectors.js" */

const LINES = [
  `layout(location = 0) in vec3 from;
  layout(location = 1) in vec3 to;
  layout(location = 2) in vec4 paint;
  layout(location = 3) in float width;
  out vec4 tint;

  // The end of a line that is behind the camera is brought just in front of it.
  vec3 cut(vec3 end, vec3 other) {
    float nearest = 1.01 * depths.x;
    return end.z < nearest && other.z > nearest ? mix(end, other, (nearest - end.z) / (other.z - end.z)) : end;
  }

  void main() {
    vec4 a = projected(cut(seen(from), seen(to))), b = projected(cut(seen(to), seen(from)));
    vec2 way = normalize((b.xy / b.w - a.xy / a.w) * pixels + 1e-6);
    gl_Position = gl_VertexID < 2 ? a : b;
    gl_Position.xy += vec2(-way.y, way.x) * (float(gl_VertexID & 1) * 2.0 - 1.0) * width / pixels * gl_Position.w;
    tint = vec4(paint.rgb, paint.a * (1.0 - haziness(from)));
  }`,
  `in vec4 tint;
  void main() { colour = vec4(tint.rgb, 1) * tint.a; }`,
];

const PUFFS = [
  `layout(location = 0) in vec4 ball;
  layout(location = 1) in vec4 paint;
  layout(location = 2) in float seed;
  out vec2 spot;
  out vec4 tint;
  flat out float shape;
  void main() {
    spot = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    vec3 view = seen(ball.xyz);
    gl_Position = projected(view + vec3(spot * ball.w, 0));
    // It thins as the camera comes into it, so that it does not vanish all at once.
    float clear = smoothstep(0.3, 1.5, view.z / ball.w);
    tint = vec4(mix(paint.rgb, HAZE, haziness(ball.xyz)), paint.a * clear);
    shape = seed;
  }`,
  `in vec2 spot;
  in vec4 tint;
  flat in float shape;
  void main() {
    float billows = shape == 0.0 ? 0.0 : noise(2.5 * spot + 17.0 * shape) + 0.5 * noise(6.0 * spot + 31.0 * shape);
    float edge = length(spot) + 0.22 * billows;
    float body = shape == 0.0 ? 1.0 - smoothstep(0.0, 1.0, edge) : 1.0 - smoothstep(0.52, 0.84, edge);
    float light = shape == 0.0 ? 1.0 : 0.96 + 0.13 * spot.y + 0.05 * billows;
    colour = vec4(tint.rgb * light, 1) * tint.a * body;
  }`,
];

export class Sketch {
  #gl;
  #lines;
  #puffs;
  /** @type {number[]} */
  #segments = [];
  /** @type {{ at: Vector, record: number[] }[]} */
  #balls = [];
  /** @type {Map<string, number[]>} */
  #colours = new Map();

  /** @param {WebGL2RenderingContext} gl */
  constructor(gl) {
    this.#gl = gl;
    this.#lines = {
      program: new Program(gl, LINES[0], LINES[1]),
      records: new Records(gl, [3, 3, 4, 1], "copy"),
    };
    this.#puffs = {
      program: new Program(gl, PUFFS[0], PUFFS[1]),
      records: new Records(gl, [4, 4, 1], "copy"),
    };
  }

  /**
   * @template {Vector} Kind
   * @param {Kind[]} points
   * @param {number} width In pixels.
   * @param {string | ((point: Kind) => string)} colour
   */
  line(points, width, colour) {
    for (let i = 1; i < points.length; i++) {
      const [from, to] = [points[i - 1], points[i]];
      const name = typeof colour === "string" ? colour : colour(to);
      const parts = this.#colours.get(name) ?? rgba(name);
      this.#colours.set(name, parts);
      this.#segments.push(from.x, from.y, from.z, to.x, to.y, to.z, ...parts, width);
    }
  }

  /**
   * @param {Vector} at
   * @param {number} radius
   * @param {number[]} colour Red, green, blue and opacity, from 0 to 1.
   * @param {number} shape 0 for a smooth glow. Any other number is a billow of its own.
   */
  puff(at, radius, colour, shape = 0) {
    this.#balls.push({ at, record: [at.x, at.y, at.z, radius, ...colour, shape] });
  }

  /**
   * Draws all that has been added, and forgets it.
   * @param {SceneCamera} camera
   */
  flush(camera) {
    const gl = this.#gl;
    const balls = this.#balls
      .map(({ at, record }) => ({ record, depth: camera.toScreen(at).depth }))
      .filter(({ depth }) => depth > 0)
      .sort((a, b) => b.depth - a.depth);
    /** @type {(kind: { program: Program, records: Records }, numbers: number[]) => void} */
    const draw = ({ program, records }, numbers) => {
      program.use(camera.uniforms);
      gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, records.fill(numbers).count);
    };
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    gl.depthMask(false);
    draw(
      this.#puffs,
      balls.flatMap(({ record }) => record),
    );
    draw(this.#lines, this.#segments);
    gl.depthMask(true);
    gl.disable(gl.BLEND);
    [this.#segments, this.#balls] = [[], []];
  }
}
