// The settings, built from the definitions that `sparring config` prints.

import { find, make, setLabel, setText } from "#viewer/dom.js";
import { WORDS, say } from "#viewer/words.js";

/** @import { Field, Game, Section } from "#viewer/live/game.js" */

/** @typedef {HTMLInputElement | HTMLSelectElement} Input */

export class Settings {
  #game;
  #search = find("settings-search", HTMLInputElement);
  /** @type {Section[] | undefined} */
  #shown;
  /** @type {Map<string, Row>} */
  #rows = new Map();
  /** @type {Map<string, HTMLElement>} */
  #titles = new Map();

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    const isOwn = (/** @type {Section} */ { name }) => Number(name === "play");
    const sections = game.sections.toSorted((a, b) => isOwn(b) - isOwn(a));
    find("settings-form").append(...sections.map((section) => this.#build(section)));
    this.#search.addEventListener("input", () => this.#filter());
    addEventListener("words", () => this.#fill());
    game.watch(() => game.sections !== this.#shown && this.#fill());
  }

  /** @param {Section} section */
  #build({ name, fields }) {
    const title = make("summary", "");
    this.#titles.set(name, title);
    const rows = fields.map((field) => {
      const key = `${name}.${field.name}`;
      const row = new Row(key, field, (value) => this.#game.set(key, value));
      this.#rows.set(key, row);
      return row.element;
    });
    return Object.assign(make("details", "", title, ...rows), { open: name === "play" });
  }

  #fill() {
    const { sections, file } = this.#game;
    this.#shown = sections;
    for (const { name, title, fields } of sections) {
      this.#titles.get(name)?.replaceChildren(translated("settings", name) ?? title);
      for (const field of fields) this.#rows.get(`${name}.${field.name}`)?.fill(field);
    }
    this.#search.placeholder = say("live.search");
    setText(find("settings-file"), say("live.saved_in", { file }));
  }

  #filter() {
    const wanted = this.#search.value.trim().toLowerCase();
    for (const { element } of this.#rows.values())
      element.hidden = !element.textContent?.toLowerCase().includes(wanted);
    for (const section of find("settings-form").querySelectorAll("details")) {
      section.hidden = !section.querySelector(".setting:not([hidden])");
      section.open = wanted !== "" || !section.previousElementSibling;
    }
  }
}

/** One setting. */
class Row {
  #key;
  #input;
  #name = make("label", "");
  #when = make("span", "when");
  #help = make("p", "");
  #facts = make("p", "facts");
  #reset = make("button", "reset", "↺");

  /**
   * @param {string} key
   * @param {Field} field
   * @param {(value: unknown) => void} onChange
   */
  constructor(key, field, onChange) {
    const input = inputFor(field);
    this.#key = key;
    this.#input = input;
    this.#name.htmlFor = input.id = `set-${key}`;
    input.addEventListener("change", () =>
      onChange("checked" in input && field.kind === "switch" ? input.checked : input.value),
    );
    this.#reset.addEventListener("click", () => onChange(field.default));
    const about = make("div", "", this.#name, this.#when, this.#help, this.#facts);
    this.element = make("div", "setting", about, this.#reset, input);
  }

  /** @param {Field} field */
  fill(field) {
    const [key, input] = [this.#key, this.#input];
    const english = field.name.replaceAll("_", " ");
    setText(this.#name, translated("setting", key) ?? english[0].toUpperCase() + english.slice(1));
    setText(this.#when, say(field.at_once ? "live.at_once" : "live.next_start"));
    this.#when.classList.toggle("later", !field.at_once);
    setText(this.#help, translated("about", key) ?? field.help);
    const range = field.kind === "number" ? ` · ${field.least} … ${field.most} ${field.unit}` : "";
    setText(this.#facts, key + range);
    setLabel(this.#reset, say("live.default", { value: field.default }));
    this.#reset.disabled = field.value === field.default;
    if (input instanceof HTMLSelectElement)
      for (const option of input.options) setText(option, say(`choice.${option.value}`));
    else input.checked = field.value === true;
    input.value = String(field.value);
  }
}

/**
 * @param {Field} field
 * @returns {Input}
 */
function inputFor(field) {
  if (field.kind === "choice")
    return make("select", "", ...field.words.map((word) => new Option(word, word)));
  if (field.kind === "switch") return Object.assign(make("input", ""), { type: "checkbox" });
  const { least: min, most: max, whole } = field;
  return Object.assign(make("input", ""), { type: "number", min, max, step: whole ? 1 : "any" });
}

/**
 * Table cars have their own copy of the rules of a race, which goes by the same words.
 * @param {string} topic
 * @param {string} key
 */
function translated(topic, key) {
  return WORDS[`${topic}.${key}`] ?? WORDS[`${topic}.${key.replace(/^table\./, "")}`];
}
