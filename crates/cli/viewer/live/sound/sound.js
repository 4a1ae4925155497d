// Decides who is heard, how loud and from where.

import { Exhaust, Gearbox, OPPONENT, varioTone } from "#viewer/live/sound/rules.js";
import { Engine, Variometer } from "#viewer/live/sound/voices.js";
import { clamp, distanceBetween } from "#viewer/maths.js";
import { decode } from "#viewer/stream/packet.js";

/** @import { Game } from "#viewer/live/game.js" */
/** @import { Player } from "#viewer/player.js" */
/** @import { Car, Moment as Race } from "#viewer/race/state.js" */
/** @import { Moment as Sky } from "#viewer/sky/state.js" */

/** More engines would only be a blur. */
const MOST_ENGINES = 8;
/** On a circuit, a car that is this many lengths away is half as loud. */
const EARSHOT = 6;

export class Sound {
  #game;
  #player;
  /** @type {{ audio: AudioContext, master: GainNode } | undefined} */
  #output;
  /** @type {Variometer | undefined} */
  #variometer;
  /** @type {Map<number, { engine: Engine, gearbox: Gearbox, exhaust: Exhaust }>} By vehicle. */
  #cars = new Map();
  #topSpeed = 1;

  /**
   * @param {Game} game
   * @param {Player} player
   */
  constructor(game, player) {
    this.#game = game;
    this.#player = player;
    const { header, headerBody } = player.recording;
    if (header.course)
      this.#topSpeed = decode(headerBody, header.course.line.speed).reduce((a, b) =>
        Math.max(a, b),
      );
    // A browser lets a page sound only once the person has done something on it.
    for (const event of ["keydown", "pointerup", "gamepadconnected", "visibilitychange"])
      addEventListener(event, () => this.#adjust());
    game.watch(() => this.#adjust());
  }

  /** @param {Race | Sky} moment */
  draw(moment) {
    if (this.#output?.audio.state !== "running") return;
    const { master } = this.#output;
    if ("cars" in moment) return this.#playEngines(moment, master);
    const { status, climb } = moment.gliders[this.#player.chosen];
    this.#variometer ??= new Variometer(master);
    this.#variometer.play(status === "flying" ? varioTone(climb) : undefined);
  }

  #adjust() {
    const game = this.#game;
    const isIdle = game.isPaused || (game.status.run ?? "running") !== "running";
    const isWanted = game.setting("sound") && !isIdle && !document.hidden;
    if (!this.#output && isWanted && navigator.userActivation?.hasBeenActive !== false) {
      const audio = new AudioContext();
      this.#output = { audio, master: new GainNode(audio) };
      this.#output.master.connect(new DynamicsCompressorNode(audio)).connect(audio.destination);
    }
    if (!this.#output) return;
    const { audio, master } = this.#output;
    master.gain.value = game.setting("volume");
    if (isWanted !== (audio.state === "running"))
      void (isWanted ? audio.resume() : audio.suspend());
  }

  /**
   * @param {Race} moment
   * @param {AudioNode} master
   */
  #playEngines({ cars }, master) {
    const placed = cars.map((car) => ({ car, ...this.#placeOf(car, cars) }));
    const audible = placed.filter(({ volume }) => volume > 0.02 && !this.#player.isAtEnd);
    const heard = audible.sort((a, b) => b.volume - a.volume).slice(0, MOST_ENGINES);
    for (const [index, { engine }] of this.#cars) {
      if (!heard.some(({ car }) => car.index === index) && this.#cars.delete(index)) engine.end();
    }
    for (const { car, volume, pan } of heard) {
      const voice = this.#cars.get(car.index) ?? {
        engine: new Engine(master),
        gearbox: new Gearbox(),
        exhaust: new Exhaust(),
      };
      this.#cars.set(car.index, voice);
      const modelled = this.#game.status.cars?.[car.index]?.revs;
      const revs = modelled ?? voice.gearbox.revsAt(Math.abs(car.speed) / this.#topSpeed);
      voice.engine.play({ revs, load: car.throttle, volume, pan });
      for (const delay of voice.exhaust.pops(car.brake, revs))
        voice.engine.pop(delay, volume * this.#game.setting("pop_volume"));
    }
  }

  /**
   * Beside a table each car has a place of its own; on a circuit it is heard from the chosen car.
   * @param {Car} car
   * @param {Car[]} cars
   */
  #placeOf({ index, pose, vehicle }, cars) {
    const { own, cars: garage } = this.#game.status;
    if (garage) {
      const volume = Number(garage[index]?.sound ?? false) * (index === own ? 1 : OPPONENT);
      return { volume, pan: index === own ? 0 : 1.6 * ((index + 0.5) / cars.length - 0.5) };
    }
    if (index === this.#player.chosen) return { volume: 1, pan: 0 };
    const ear = cars[this.#player.chosen].pose;
    const lengths = distanceBetween(pose, ear) / vehicle.length;
    const bearing = Math.atan2(pose.y - ear.y, pose.x - ear.x) - ear.heading;
    return {
      volume: OPPONENT / (1 + (lengths / EARSHOT) ** 2),
      pan: clamp(-Math.sin(bearing), -0.9, 0.9),
    };
  }
}
