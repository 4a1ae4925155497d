// Finding, making and changing elements. Text is only ever set as text, never parsed as markup.

export const FONT = "Inter, system-ui, 'Segoe UI', Helvetica, Arial, sans-serif";

/**
 * The element of the page with this id.
 * @template {HTMLElement} [Kind=HTMLElement]
 * @param {string} id
 * @param {new () => Kind} [kind]
 * @returns {Kind}
 */
export function find(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof (kind ?? HTMLElement))) throw new Error(`the page lacks #${id}`);
  return /** @type {Kind} */ (found);
}

/**
 * The elements that have a `data-` attribute, each with its value.
 * @param {string} name
 * @returns {[HTMLElement, string][]}
 */
export function marked(name) {
  const elements = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(`[data-${name}]`)]);
  return elements.map((element) => [element, element.dataset[name] ?? ""]);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/**
 * Sets the text if it differs, which spares the browser a layout.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Sets an attribute if it differs.
 * @param {Element} element
 * @param {string} name
 * @param {string | number | boolean} value
 */
export function setAttribute(element, name, value) {
  if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}

/**
 * Names a control that shows only an icon.
 * @param {Element} element
 * @param {string} label
 */
export function setLabel(element, label) {
  setAttribute(element, "aria-label", label);
  setAttribute(element, "title", label);
}

/** A canvas that is drawn on in CSS pixels, and is sharp at any size and pixel density. */
export class Surface {
  width = 0;
  height = 0;
  #density = 1;

  /**
   * @param {string} id
   * @param {() => void} onResize
   */
  constructor(id, onResize) {
    const canvas = find(id, HTMLCanvasElement);
    this.canvas = canvas;
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    new ResizeObserver(([{ contentRect }]) => {
      [this.width, this.height] = [contentRect.width, contentRect.height];
      onResize();
    }).observe(canvas);
  }

  get isShown() {
    return this.width > 0 && this.height > 0;
  }

  /** Changes whenever what was drawn no longer fits. */
  get shape() {
    return `${this.width} ${this.height} ${devicePixelRatio}`;
  }

  /** Wipes it, and returns its context. */
  begin() {
    const { canvas, context } = this;
    this.#density = devicePixelRatio;
    const [width, height] = [this.width, this.height].map((side) =>
      Math.round(side * this.#density),
    );
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    context.resetTransform();
    context.clearRect(0, 0, width, height);
    context.lineJoin = "round";
    return this.inPixels();
  }

  /** Goes back to CSS pixels from the top left corner, and returns its context. */
  inPixels() {
    this.context.setTransform(this.#density, 0, 0, this.#density, 0, 0);
    return this.context;
  }
}

/**
 * Fills a circle.
 * @param {CanvasRenderingContext2D} context
 * @param {{ x: number, y: number }} centre
 * @param {number} radius
 * @param {string} colour
 */
export function fillCircle(context, { x, y }, radius, colour) {
  context.fillStyle = colour;
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fill();
}

/**
 * Draws a line through `points`.
 * @param {CanvasRenderingContext2D} context
 * @param {{ x: number, y: number }[]} points
 * @param {number} width
 * @param {string} colour
 */
export function strokeLine(context, points, width, colour) {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.beginPath();
  for (const { x, y } of points) context.lineTo(x, y);
  context.stroke();
}
