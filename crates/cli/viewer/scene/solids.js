// Things made of flat faces: vehicles, rocks and posts.

import { TAU } from "#viewer/maths.js";
import { Program, Records } from "#viewer/scene/gl.js";
import { listed, rgba } from "#viewer/scene/vectors.js";

/** @import { Uniforms } from "#viewer/scene/gl.js" */
/** @import { Vector, axesOf } from "#viewer/scene/vectors.js" */

/** @typedef {number[]} Corner Ahead, left and up. */

/** Stands for the colour of the vehicle that a mesh is drawn for. */
export const OWN_COLOUR = "#ffffff00";

export class Mesh {
  /** @type {number[]} For each corner of each triangle, its place and its colour. */
  numbers = [];

  /**
   * @param {string} colour
   * @param {Corner[]} corners Of a convex outline.
   */
  face(colour, corners) {
    const parts = rgba(colour);
    for (let i = 2; i < corners.length; i++)
      for (const corner of [corners[0], corners[i - 1], corners[i]])
        this.numbers.push(...corner, ...parts);
    return this;
  }

  /**
   * A closed skin over outlines that each have as many corners.
   * @param {string} colour
   * @param {Corner[][]} outlines
   */
  loft(colour, ...outlines) {
    outlines.slice(1).forEach((outline, i) =>
      outline.forEach((corner, j) => {
        const next = (j + 1) % outline.length;
        this.face(colour, [outlines[i][j], outlines[i][next], outline[next], corner]);
      }),
    );
    return this.face(colour, outlines[0]).face(colour, outlines[outlines.length - 1]);
  }

  /**
   * A tube.
   * @param {string} colour
   * @param {Corner} from
   * @param {Corner} to
   * @param {number} radius
   */
  rod(colour, from, to, radius, sides = 4) {
    const way = unit(to.map((part, axis) => part - from[axis]));
    const across = unit(cross(way, Math.abs(way[2]) < 0.9 ? [0, 0, 1] : [1, 0, 0]));
    const over = cross(way, across);
    /** @param {Corner} end */
    const ring = (end) =>
      Array.from({ length: sides }, (_, side) => {
        const angle = (TAU * (side + 0.5)) / sides;
        return end.map(
          (part, axis) =>
            part + radius * (across[axis] * Math.cos(angle) + over[axis] * Math.sin(angle)),
        );
      });
    return this.loft(colour, ring(from), ring(to));
  }
}

/** @type {(a: Corner, b: Corner) => Corner} */
const cross = (a, b) =>
  [0, 1, 2].map((i) => a[(i + 1) % 3] * b[(i + 2) % 3] - a[(i + 2) % 3] * b[(i + 1) % 3]);
/** @type {(vector: Corner) => Corner} */
const unit = (vector) => vector.map((part) => part / Math.hypot(...vector));

/**
 * A mesh in its place.
 * @typedef {object} Placed
 * @property {Mesh} mesh
 * @property {Vector} at
 * @property {ReturnType<typeof axesOf>} axes
 * @property {number} size
 * @property {string} colour
 */

const VERTEX = `
  uniform vec3 place;
  uniform mat3 turn;
  uniform vec4 own;
  layout(location = 0) in vec3 corner;
  layout(location = 1) in vec4 paint;
  out vec3 way, tint;
  void main() {
    way = place - eye + turn * corner;
    tint = mix(own.rgb, paint.rgb, paint.a);
    gl_Position = projected(way * axes);
  }`;

const FRAGMENT = `
  in vec3 way, tint;
  void main() {
    vec3 normal = normalize(cross(dFdx(way), dFdy(way)));
    // A sail lets the sun through, and nothing else is the worse for a little of that.
    vec3 surface = 0.86 * lit(tint, normal, 0.0) + 0.4 * tint * max(-dot(normal, SUN), 0.0);
    colour = vec4(mix(surface, HAZE, haziness(eye + way)), 1);
  }`;

export class Solids {
  #gl;
  #program;
  /** @type {Map<Mesh, Records>} */
  #uploaded = new Map();

  /** @param {WebGL2RenderingContext} gl */
  constructor(gl) {
    this.#gl = gl;
    this.#program = new Program(gl, VERTEX, FRAGMENT);
  }

  /**
   * @param {Uniforms} camera
   * @param {Placed[]} solids
   */
  draw(camera, solids) {
    const gl = this.#gl;
    this.#program.use(camera);
    for (const { mesh, at, axes, size, colour } of solids) {
      const records =
        this.#uploaded.get(mesh) ?? new Records(gl, [3, 4], "vertex").fill(mesh.numbers);
      this.#uploaded.set(mesh, records);
      const turn = [axes.ahead, axes.left, axes.up].flatMap(listed).map((part) => part * size);
      this.#program.use({ place: listed(at), turn, own: rgba(colour) });
      gl.drawArrays(gl.TRIANGLES, 0, records.bind().count);
    }
  }
}
