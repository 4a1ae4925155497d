// What the program has said of the game, besides its stream.

/** @import { Link } from "#viewer/live/link.js" */

/**
 * @typedef {{ name: string, help: string, at_once: boolean, value: any, default: any } & (
 *   { kind: "switch" } | { kind: "choice", words: string[] } |
 *   { kind: "number", unit: string, least: number, most: number, whole: boolean }
 * )} Field
 */

/** @typedef {{ name: string, title: string, fields: Field[] }} Section */

/**
 * @typedef {object} TableCar
 * @property {string} name
 * @property {string} role
 * @property {string} level
 * @property {boolean} sound
 * @property {number | null} charge From 0 to 1.
 * @property {[number, number] | null} place The piece from 1, and the percentage of it behind.
 * @property {number} revs
 */

/**
 * Each kind of game has only some of the fields after `own`.
 * @typedef {object} Status
 * @property {"race" | "fly" | "table"} kind
 * @property {number | null} own The person's vehicle.
 * @property {boolean} is_named Whether the person has given a name.
 * @property {Record<string, (string | null)[]>} [names] Each vehicle's, by language.
 * @property {number | null} [queue] The person's place in it; 0 is the launch.
 * @property {{ members: number, leader: string | null, leads: boolean, is_cut_off: boolean, reasons: string[] }} [zone]
 * @property {"ready" | "running" | "stopping" | "over"} [run]
 * @property {boolean} [is_yellow]
 * @property {string} [code]
 * @property {TableCar[]} [cars]
 */

export class Game {
  /** @type {Status} */
  status = { kind: "race", own: null, is_named: false };
  isPaused = true;
  canPause = true;
  isConnected = true;
  /** Whether the page is about to load again. */
  isLeaving = false;
  /** @type {Section[]} */
  sections = [];
  /** Where settings are saved. */
  file = "";
  /** @type {(() => void)[]} */
  #watchers = [];

  /** @param {Link} link */
  constructor(link) {
    this.link = link;
    /** @type {(type: string, changes: (news: any) => Partial<Game>) => void} */
    const follow = (type, changes) =>
      link.on(type, (news) => {
        Object.assign(this, changes(news));
        for (const watcher of this.#watchers) watcher();
      });
    follow("status", (it) => ({ status: it.game, isPaused: it.paused, canPause: it.can_pause }));
    follow("settings", ({ sections, file }) => ({ sections, file }));
    follow("closed", () => ({ isConnected: this.isLeaving, isPaused: true }));
  }

  /**
   * Calls `watcher` now, and after every change.
   * @param {() => void} watcher
   */
  watch(watcher) {
    this.#watchers.push(watcher);
    watcher();
  }

  /**
   * One of the page's own settings.
   * @param {string} name
   */
  setting(name) {
    const section = this.sections.find((it) => it.name === "play");
    return section?.fields.find((field) => field.name === name)?.value;
  }

  /**
   * @param {string} key
   * @param {unknown} value
   */
  set(key, value) {
    this.link.send({ type: "set", key, value: String(value) });
  }

  /** @param {boolean} paused */
  pause(paused) {
    this.link.send({ type: "pause", paused });
  }

  /**
   * Opens a dialog. The game waits meanwhile, if it can.
   * @param {HTMLDialogElement} dialog
   */
  open(dialog) {
    // Nothing may cover the stop button while cars drive on a table.
    if (this.status.run === "running" || this.status.run === "stopping") return;
    this.pause(true);
    dialog.showModal();
  }
}
