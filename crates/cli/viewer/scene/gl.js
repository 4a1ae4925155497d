// Programs and buffers of WebGL2, and what all the shaders share: the camera, the sun and the haze.

/** @typedef {Record<string, number | number[] | Float32Array>} Uniforms */

const COMMON = `#version 300 es
precision highp float;
uniform vec3 eye;
uniform mat3 axes; // Right, up and ahead.
uniform vec4 lens; // From a tangent to the screen, and where its middle is.
uniform vec2 depths; // The nearest and the farthest.
uniform vec2 pixels;
uniform float visibility;

const vec3 SUN = vec3(-0.52, -0.42, 0.744);
const vec3 HAZE = vec3(0.76, 0.83, 0.9);

vec3 seen(vec3 point) { return (point - eye) * axes; }

vec4 projected(vec3 view) {
  float depth = (view.z * (depths.y + depths.x) - 2.0 * depths.y * depths.x) / (depths.y - depths.x);
  return vec4(view.xy * lens.xy + view.z * lens.zw, depth, view.z);
}

vec3 lit(vec3 colour, vec3 normal, float shade) {
  vec3 sky = vec3(0.5, 0.56, 0.66) * (0.75 + 0.25 * normal.z);
  return colour * (sky + vec3(0.98, 0.9, 0.76) * max(dot(normal, SUN), 0.0) * (1.0 - shade));
}

float haziness(vec3 point) { return 1.0 - exp(-pow(distance(point, eye) / visibility, 1.3)); }

float chance(vec2 cell) {
  uvec2 bits = uvec2(ivec2(cell)) * uvec2(0x27d4eb2fu, 0x165667b1u);
  uint mixed = bits.x ^ bits.y;
  return float(((mixed ^ (mixed >> 15)) * 0x85ebca6bu) >> 8) / 16777216.0;
}

// Smooth, from -0.5 to 0.5.
float noise(vec2 at) {
  vec2 cell = floor(at), share = smoothstep(0.0, 1.0, at - cell), one = vec2(1, 0);
  float below = mix(chance(cell), chance(cell + one), share.x);
  return mix(below, mix(chance(cell + one.yx), chance(cell + one.xx), share.x), share.y) - 0.5;
}
`;

export class Program {
  #gl;
  #program;
  /** @type {Map<string, { place: WebGLUniformLocation | null, type: number }>} */
  #uniforms = new Map();

  /**
   * @param {WebGL2RenderingContext} gl
   * @param {string} vertex
   * @param {string} fragment It writes to `colour`.
   */
  constructor(gl, vertex, fragment) {
    const program = gl.createProgram();
    const sources = new Map([
      [Number(gl.VERTEX_SHADER), vertex],
      [Number(gl.FRAGMENT_SHADER), `out vec4 colour;\n${fragment}`],
    ]);
    for (const [kind, source] of sources) {
      const shader = /** @type {WebGLShader} */ (gl.createShader(kind));
      gl.shaderSource(shader, COMMON + source);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
    }
    gl.linkProgram(program);
    if (!gl.getProgramParameter(program, gl.LINK_STATUS) && !gl.isContextLost()) {
      const logs = gl.getAttachedShaders(program)?.map((shader) => gl.getShaderInfoLog(shader));
      throw new Error(`${gl.getProgramInfoLog(program)} ${logs}`);
    }
    for (let i = 0; i < gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS); i++) {
      const { name, type } = /** @type {WebGLActiveInfo} */ (gl.getActiveUniform(program, i));
      this.#uniforms.set(name.replace("[0]", ""), {
        place: gl.getUniformLocation(program, name),
        type,
      });
    }
    this.#gl = gl;
    this.#program = program;
  }

  /** @param {Uniforms} values */
  use(values) {
    const gl = this.#gl;
    gl.useProgram(this.#program);
    for (const [name, { place, type }] of this.#uniforms) {
      const value = values[name];
      if (value === undefined) continue;
      if (typeof value === "number") {
        if (type === gl.FLOAT) gl.uniform1f(place, value);
        else gl.uniform1i(place, value);
      } else if (type === gl.FLOAT_MAT3) gl.uniformMatrix3fv(place, false, value);
      else if (type === gl.FLOAT_VEC2) gl.uniform2fv(place, value);
      else if (type === gl.FLOAT_VEC3) gl.uniform3fv(place, value);
      else gl.uniform4fv(place, value);
    }
  }
}

/** Records of numbers for a vertex shader: one for each vertex, or one for each copy of a shape. */
export class Records {
  count = 0;
  #gl;
  #array;
  #buffer;
  #width;

  /**
   * @param {WebGL2RenderingContext} gl
   * @param {number[]} sizes Of the shader's inputs, by location.
   * @param {"vertex" | "copy"} each
   */
  constructor(gl, sizes, each) {
    this.#gl = gl;
    this.#array = gl.createVertexArray();
    this.#buffer = gl.createBuffer();
    this.#width = sizes.reduce((sum, size) => sum + size, 0);
    this.bind();
    let offset = 0;
    sizes.forEach((size, location) => {
      gl.enableVertexAttribArray(location);
      gl.vertexAttribPointer(location, size, gl.FLOAT, false, 4 * this.#width, 4 * offset);
      gl.vertexAttribDivisor(location, Number(each === "copy"));
      offset += size;
    });
  }

  bind() {
    this.#gl.bindVertexArray(this.#array);
    this.#gl.bindBuffer(this.#gl.ARRAY_BUFFER, this.#buffer);
    return this;
  }

  /** @param {number[]} numbers */
  fill(numbers) {
    this.bind();
    this.#gl.bufferData(this.#gl.ARRAY_BUFFER, new Float32Array(numbers), this.#gl.DYNAMIC_DRAW);
    this.count = numbers.length / this.#width;
    return this;
  }
}
