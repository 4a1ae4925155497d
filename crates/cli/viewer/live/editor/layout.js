// The layout editor: a table's track, piece by piece. Its whole state is the layout's code.

import { FONT, find, make, setText, strokeLine } from "#viewer/dom.js";
import { Board, cutsOf } from "#viewer/live/editor/board.js";
import { History } from "#viewer/live/editor/history.js";
import { nearest } from "#viewer/live/editor/sketch.js";
import { say } from "#viewer/words.js";

/** @import { Cut, SentCut } from "#viewer/live/editor/board.js" */
/** @import { Game } from "#viewer/live/game.js" */
/** @import { Bounds, Point } from "#viewer/maths.js" */

/**
 * @typedef {object} Preview
 * @property {number} edition
 * @property {string} [problem]
 * @property {string} code
 * @property {string} letters One for each piece.
 * @property {SentCut[][]} [pieces]
 * @property {number} length
 * @property {[number, number] | null} gap From its end to its beginning, in metres and degrees.
 */

/** In rows of left, straight and right. */
const PALETTE = "LGRMBKQEWJSH";
const CAR_LENGTH = 0.095;

export class LayoutEditor {
  #game;
  #board;
  #code = find("layout-code", HTMLInputElement);
  /** @type {History<string> | undefined} */
  #history;
  #letters = "";
  /** The piece after which the next one goes. */
  #chosen = Infinity;
  #edition = 0;
  /** @type {Cut[][]} */
  #pieces = [];
  /** @type {Cut[]} */
  #line = [];

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    this.#board = new Board("layout-map", CAR_LENGTH, this.#paint, (pixel) => this.#pick(pixel));
    for (const letter of PALETTE) {
      const name = make("span", "");
      name.dataset.word = `piece.${letter}`;
      name.textContent = say(name.dataset.word);
      const button = make("button", "", make("b", "", letter), name);
      button.addEventListener("click", () => this.#splice(this.#chosen + 1, 0, letter));
      find("layout-pieces").append(button);
    }
    find("layout-remove").addEventListener("click", () => this.#splice(this.#chosen, 1, ""));
    find("open-layout").addEventListener("click", () => this.#open());
    find("layout-race").addEventListener("click", () =>
      game.link.order("lay_out", { code: this.#code.value }),
    );
    this.#code.addEventListener("input", () => this.#try(this.#code.value));
    game.link.on("layout", (news) => this.#show(news));
    game.link.on("layout_line", ({ edition, cuts, lap }) => {
      if (edition !== this.#edition) return;
      this.#line = cutsOf(cuts, true);
      setText(find("layout-lap"), say("layout.seconds", { value: lap.toFixed(2) }));
      this.#board.refresh();
    });
  }

  #open() {
    find("layout", HTMLDialogElement).showModal();
    if (this.#history) return;
    const code = this.#game.status.code ?? "S";
    this.#history = new History("layout", code, (earlier) => this.#try(earlier));
    this.#try(code);
  }

  /**
   * @param {number} at
   * @param {number} removed
   * @param {string} added
   */
  #splice(at, removed, added) {
    const letters = this.#letters.slice(0, at) + added + this.#letters.slice(at + removed);
    if (!letters) return;
    [this.#letters, this.#chosen] = [letters, Math.max(0, at + added.length - 1)];
    this.#try(letters + (this.#code.value.match(/@\d+$/)?.[0] ?? ""));
  }

  /** @param {string} code */
  #try(code) {
    this.#game.link.order("try_layout", { code, edition: ++this.#edition });
  }

  /** @param {Preview} news */
  #show({ edition, problem, code, letters, pieces, length, gap }) {
    if (edition !== this.#edition) return;
    const opening = gap && { cm: Math.round(100 * gap[0]), degrees: Math.round(Math.abs(gap[1])) };
    setText(find("layout-problem"), problem ?? (opening ? say("layout.gap", opening) : ""));
    find("layout-race", HTMLButtonElement).disabled = Boolean(problem ?? gap);
    if (!pieces) return;
    this.#history?.record(code);
    if (document.activeElement !== this.#code) this.#code.value = code;
    [this.#letters, this.#line] = [letters, []];
    this.#chosen = Math.min(this.#chosen, letters.length - 1);
    this.#pieces = pieces.map((cuts) => cutsOf(cuts, false));
    setText(find("layout-length"), say("unit.m", { value: length.toFixed(2) }));
    setText(find("layout-count"), String(letters.length));
    setText(find("layout-lap"), "–");
    this.#board.frame(
      this.#pieces.flat().map((cut) => cut.line),
      2 * CAR_LENGTH,
    );
  }

  /** @param {Point} pixel */
  #pick(pixel) {
    this.#chosen = Math.max(
      0,
      nearest(this.#pieces.map(middleOf), this.#board.camera.toWorld(pixel)),
    );
    this.#board.refresh();
  }

  /** @type {(context: CanvasRenderingContext2D, sight: Bounds) => void} */
  #paint = (context, sight) => {
    const [board, { pixel }] = [this.#board, this.#board];
    board.drawGrid(context, sight);
    this.#pieces.forEach((cuts, i) => {
      // As on the real pieces, the left edge is blue and the right red.
      board.drawRoad(context, cuts, [
        i === this.#chosen ? "#6b5d1f" : "#23262c",
        "#2f7fe0",
        "#e0413c",
      ]);
      strokeLine(context, [cuts[0].left, cuts[0].right], pixel, "#ffffff60");
    });
    board.drawLine(context, this.#line);
    const end = this.#pieces[this.#chosen]?.at(-1);
    if (end) strokeLine(context, [end.left, end.right], 4 * pixel, "#ffd23f");
    context.scale(pixel, -pixel);
    Object.assign(context, { font: `700 13px ${FONT}`, textAlign: "center", fillStyle: "#fff" });
    this.#pieces.map(middleOf).forEach(({ x, y }, i) => {
      context.fillText(this.#letters[i] ?? "", x / pixel, 5 - y / pixel);
    });
  };
}

/** @param {Cut[]} cuts */
function middleOf(cuts) {
  return cuts[Math.floor(cuts.length / 2)].line;
}
