// The route editor. The program bakes each sketch, and answers with its road, line and lap time.

import { find, setAttribute, setText, strokeLine } from "#viewer/dom.js";
import { lapTime, length } from "#viewer/figures.js";
import { Board, cutsOf } from "#viewer/live/editor/board.js";
import { History } from "#viewer/live/editor/history.js";
import { drawSketch, drawTrouble } from "#viewer/live/editor/picture.js";
import { MOST_HANDLES, fromStroke, insert, nearest } from "#viewer/live/editor/sketch.js";
import { pixelOf } from "#viewer/map/gestures.js";
import { Heights } from "#viewer/map/heights.js";
import { Terrain } from "#viewer/map/terrain.js";
import { Bounds, distanceBetween } from "#viewer/maths.js";
import { LOOK } from "#viewer/offroad/show.js";
import { say } from "#viewer/words.js";

/** @import { Cut, SentCut } from "#viewer/live/editor/board.js" */
/** @import { Handle, Sketch } from "#viewer/live/editor/sketch.js" */
/** @import { Game } from "#viewer/live/game.js" */
/** @import { Point } from "#viewer/maths.js" */
/** @import { Player } from "#viewer/player.js" */

/** A pointer within this many pixels of a handle takes hold of it. */
const REACH = 16;
/** Milliseconds between sketches that are sent while a handle is dragged. */
const INTERVAL = 120;
/** @type {Record<string, number[] | undefined>} */
const NUDGES = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

/** @type {(name: string) => HTMLInputElement} */
const input = (name) => find(`route-${name}`, HTMLInputElement);

export class RouteEditor {
  #game;
  #board;
  #terrain;
  #origin;
  /** @type {Sketch} */
  #sketch = { name: "", closed: true, handles: [] };
  /** @type {History<Sketch> | undefined} */
  #history;
  #chosen = 0;
  #isDrawing = false;
  /** @type {Point[] | undefined} While a pointer draws or drags, where it has been. */
  #stroke;
  /** Counts the changes, so that an answer is known to be about the sketch as it is now. */
  #edition = 0;
  #isSendDue = false;
  /** @type {{ edition: number, cuts: Cut[], trouble: Point[] }} */
  #baked = { edition: -1, cuts: [], trouble: [] };

  /**
   * @param {Game} game
   * @param {Player} player
   */
  constructor(game, { recording }) {
    this.#game = game;
    this.#origin = recording.header.origin;
    this.#terrain = recording.header.terrain && new Terrain(new Heights(recording), LOOK);
    const size = recording.vehicles[0].length;
    this.#board = new Board("route-map", size, this.#paint, (pixel) => this.#addAt(pixel));
    find("edit").addEventListener("click", () => {
      game.open(find("route", HTMLDialogElement));
      if (!this.#history) game.link.order("trace_route");
    });
    game.link.on("sketch", (news) => this.#begin(news));
    game.link.on("preview", (news) => this.#showPreview(news));
    game.link.on("trial", (news) => this.#showTrial(news));
    this.#listenToPointers();
    this.#listenToForm();
    this.#board.canvas.addEventListener("keydown", (event) => this.#onKey(event));
  }

  /** @param {{ sketch: Sketch, loses_parts: boolean }} news */
  #begin({ sketch, loses_parts: losesParts }) {
    find("route-loss").hidden = !losesParts;
    this.#history ??= new History("route", sketch, (state) => this.#change(state, false));
    this.#change(sketch, false);
    this.#board.frame(sketch.handles, 2 * sketch.handles[0].width);
  }

  /**
   * @param {Sketch} sketch
   * @param {boolean} isStep Whether undo comes back to it.
   */
  #change(sketch = this.#sketch, isStep = true) {
    this.#sketch = sketch;
    this.#edition++;
    if (isStep) this.#history?.record(sketch);
    this.#choose(Math.min(this.#chosen, sketch.handles.length - 1));
    setAttribute(find("route-figures"), "aria-busy", true);
    if (this.#isSendDue) return;
    this.#isSendDue = true;
    setTimeout(() => {
      this.#isSendDue = false;
      this.#game.link.order("try_route", { sketch: this.#sketch, edition: this.#edition });
    }, INTERVAL);
  }

  /** @param {number} index */
  #choose(index) {
    const { name, closed, handles } = this.#sketch;
    const { width, checkpoint, boost } = handles[(this.#chosen = index)];
    Object.assign(input("name"), { value: name });
    input("closed").checked = closed;
    input("checkpoint").checked = checkpoint;
    input("width").value = String(Number(width.toFixed(2)));
    input("boost").value = String(Math.round(100 * (boost - 1)));
    find("route-remove", HTMLButtonElement).disabled = handles.length <= 3;
    setText(find("route-point"), say("editor.point", { number: index + 1, of: handles.length }));
    this.#board.refresh();
  }

  #listenToForm() {
    /** @type {(name: string, event: string, edit: (handle: Handle, sketch: Sketch) => unknown) => void} */
    const on = (name, event, edit) =>
      find(`route-${name}`).addEventListener(event, ({ target }) => {
        if (!this.#history || (target instanceof HTMLInputElement && !target.reportValidity()))
          return;
        edit(this.#sketch.handles[this.#chosen], this.#sketch);
        this.#change();
      });
    on("name", "change", (_, sketch) => (sketch.name = input("name").value));
    on("closed", "change", (_, sketch) => (sketch.closed = input("closed").checked));
    on("width", "change", (handle) => (handle.width = input("width").valueAsNumber));
    on("boost", "change", (handle) => (handle.boost = 1 + input("boost").valueAsNumber / 100));
    on("checkpoint", "change", (handle) => (handle.checkpoint = input("checkpoint").checked));
    on("everywhere", "click", ({ width }, { handles }) =>
      handles.forEach((it) => (it.width = width)),
    );
    on("remove", "click", (_, { handles }) => handles.splice(this.#chosen, 1));
    find("route-draw").addEventListener("click", () => this.#setDrawing(!this.#isDrawing));
    for (const verb of ["save", "race"]) {
      const order = () => this.#game.link.order(`${verb}_route`, { sketch: this.#sketch });
      // A click takes no focus, and a field that still has it has not yet told of its change.
      find(`route-${verb}`).addEventListener("click", () => (this.#board.canvas.focus(), order()));
    }
  }

  /** @param {boolean} isDrawing */
  #setDrawing(isDrawing) {
    this.#isDrawing = isDrawing;
    setAttribute(find("route-draw"), "aria-pressed", isDrawing);
    setText(find("route-hint"), say(isDrawing ? "editor.hint_draw" : "editor.hint"));
  }

  /** These come before the board's own gestures, which get only what is not a handle's. */
  #listenToPointers() {
    const { canvas, camera } = this.#board;
    /** @type {(type: string, listener: (point: Point, event: PointerEvent) => void) => void} */
    const on = (type, listener) =>
      canvas.parentElement?.addEventListener(
        type,
        (event) => {
          const pointer = /** @type {PointerEvent} */ (event);
          const isOurs = this.#history && pointer.isPrimary && event.target === canvas;
          if (isOurs) listener(camera.toWorld(pixelOf(pointer)), pointer);
        },
        { capture: true },
      );
    on("pointerdown", (point, event) => {
      canvas.focus();
      const index = nearest(this.#sketch.handles, point);
      const isOnHandle =
        distanceBetween(this.#sketch.handles[index], point) < REACH * this.#board.pixel;
      if (!isOnHandle && !this.#isDrawing) return;
      event.stopPropagation();
      canvas.setPointerCapture(event.pointerId);
      this.#stroke = [point];
      this.#choose(index);
    });
    on("pointermove", (point) => {
      if (!this.#stroke?.push(point)) return;
      if (this.#isDrawing) return this.#board.refresh();
      const [handle, before] = [this.#sketch.handles[this.#chosen], this.#stroke.at(-2) ?? point];
      Object.assign(handle, { x: handle.x + point.x - before.x, y: handle.y + point.y - before.y });
      this.#change(this.#sketch, false);
    });
    for (const end of ["pointerup", "pointercancel"]) on(end, () => this.#letGo());
  }

  #letGo() {
    const stroke = this.#stroke;
    this.#stroke = undefined;
    if (!stroke || !this.#isDrawing) return this.#history?.record(this.#sketch);
    const drawn = fromStroke(stroke, this.#sketch.handles[this.#chosen].width, this.#board.pixel);
    if (drawn.handles.length < 3) return this.#board.refresh();
    this.#setDrawing(false);
    this.#chosen = 0;
    this.#change({ ...this.#sketch, ...drawn });
  }

  /** @param {Point} pixel */
  #addAt(pixel) {
    if (!this.#history || this.#sketch.handles.length >= MOST_HANDLES) return;
    this.#chosen = insert(this.#sketch, this.#board.camera.toWorld(pixel));
    this.#change();
  }

  /** @param {KeyboardEvent} event */
  #onKey({ code }) {
    const { handles } = this.#sketch;
    const [handle, nudge] = [handles[this.#chosen], NUDGES[code]];
    const step = { Comma: -1, Period: 1 }[code];
    if (step) this.#choose((this.#chosen + step + handles.length) % handles.length);
    if (code === "Delete" || code === "Backspace") find("route-remove").click();
    if (!nudge || !handle) return;
    const [right, up] = nudge.map((it) => 4 * it * this.#board.pixel);
    Object.assign(handle, { x: handle.x + right, y: handle.y + up });
    this.#change();
  }

  /** @param {{ edition: number, problem?: string, course?: { cuts: SentCut[], length: number, lap: number } }} news */
  #showPreview({ edition, problem, course }) {
    this.#baked = { edition, cuts: cutsOf(course?.cuts ?? [], this.#sketch.closed), trouble: [] };
    setText(find("route-problem"), problem ?? "");
    setText(find("route-length"), course ? length(course.length) : "–");
    setText(find("route-lap"), lapTime(course?.lap ?? null));
    setText(find("route-trial"), course ? "…" : "–");
    setAttribute(find("route-figures"), "aria-busy", edition !== this.#edition);
    find("route-race", HTMLButtonElement).disabled = !course;
    this.#board.refresh();
  }

  /** @param {{ edition: number, trial: { lap: number | null, trouble: number[][] } }} news */
  #showTrial({ edition, trial: { lap, trouble } }) {
    if (edition !== this.#baked.edition) return;
    this.#baked.trouble = trouble.map(([x, y]) => ({ x, y }));
    setText(find("route-trial"), lap ? lapTime(lap) : say("editor.unfinished"));
    this.#board.refresh();
  }

  /** @type {(context: CanvasRenderingContext2D, sight: Bounds) => void} */
  #paint = (context, sight) => {
    const [board, { pixel }, { cuts, trouble, edition }] = [this.#board, this.#board, this.#baked];
    if (this.#terrain) this.#paintTerrain(context, sight);
    else board.drawGrid(context, sight);
    board.drawRoad(context, cuts, [this.#terrain ? "#00000038" : "#3a4049", "#dfe5ec", "#dfe5ec"]);
    board.drawLine(context, cuts);
    drawTrouble(context, trouble, pixel);
    const isDraft = edition !== this.#edition || cuts.length === 0;
    drawSketch(context, this.#sketch, { chosen: this.#chosen, pixel, isDraft });
    if (this.#isDrawing) strokeLine(context, this.#stroke ?? [], 4 * pixel, "#ffd23f");
  };

  /**
   * The stream measures from its origin, and a sketch as the track's file does.
   * @param {CanvasRenderingContext2D} context
   * @param {Bounds} sight
   */
  #paintTerrain(context, { west, east, south, north }) {
    const [x, y] = this.#origin;
    const sight = new Bounds()
      .hold({ x: west - x, y: south - y })
      .hold({ x: east - x, y: north - y });
    context.save();
    context.translate(x, y);
    if (this.#terrain.paint(context, sight, 1 / this.#board.pixel)) this.#board.refresh();
    context.restore();
  }
}
