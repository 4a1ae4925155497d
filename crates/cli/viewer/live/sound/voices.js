// The synthesised sounds.

import { POP, Revs } from "#viewer/live/sound/rules.js";

/** The time constant, in seconds, with which a sound follows a change. Less would click. */
const GLIDE = 0.03;
/** A four-stroke six fires three times in a turn; an octave lower sounds fuller on small speakers. */
const BEATS_PER_TURN = 1.5;

/** @type {(parameter: AudioParam, value: number, audio: BaseAudioContext) => AudioParam} */
const glide = (parameter, value, audio) =>
  parameter.setTargetAtTime(value, audio.currentTime, GLIDE);

/** One car's engine and exhaust. */
export class Engine {
  #audio;
  #oscillators;
  #filter;
  #gain;
  #panner;

  /** @param {AudioNode} output */
  constructor(output) {
    const audio = (this.#audio = output.context);
    this.#filter = new BiquadFilterNode(audio, { type: "lowpass", Q: 2 });
    this.#gain = new GainNode(audio, { gain: 0 });
    this.#panner = new StereoPannerNode(audio);
    this.#filter.connect(this.#gain).connect(this.#panner).connect(output);
    // The slightly mistuned octave below gives the roughness of unequal cylinders.
    this.#oscillators = [0, -1190].map((detune) => {
      const oscillator = new OscillatorNode(audio, { type: "sawtooth", detune });
      oscillator.connect(this.#filter);
      oscillator.start();
      return oscillator;
    });
  }

  /** @param {{ revs: number, load: number, volume: number, pan: number }} state */
  play({ revs, load, volume, pan }) {
    const [audio, pitch] = [this.#audio, (revs / 60) * BEATS_PER_TURN];
    for (const { frequency } of this.#oscillators) glide(frequency, pitch, audio);
    glide(this.#filter.frequency, pitch * (3 + 6 * load), audio);
    glide(this.#gain.gain, volume * (0.04 + 0.04 * load + (0.02 * revs) / Revs.MOST), audio);
    glide(this.#panner.pan, pan, audio);
  }

  /** Fades out for good. */
  end() {
    glide(this.#gain.gain, 0, this.#audio);
    for (const oscillator of this.#oscillators)
      oscillator.stop(this.#audio.currentTime + 8 * GLIDE);
  }

  /**
   * A burst of noise that dies at once.
   * @param {number} delay
   * @param {number} volume
   */
  pop(delay, volume) {
    const audio = this.#audio;
    const buffer = audio.createBuffer(1, Math.round(0.09 * audio.sampleRate), audio.sampleRate);
    let level = 0;
    buffer.getChannelData(0).forEach((_, i, samples) => {
      level += 0.25 * (8 * Math.random() - 4 - level);
      samples[i] = POP * volume * level * Math.exp((-6 * i) / samples.length);
    });
    const source = new AudioBufferSourceNode(audio, { buffer });
    source.connect(this.#panner);
    source.start(audio.currentTime + delay);
  }
}

export class Variometer {
  #audio;
  #tone;
  #gain;
  /** The audio clock's time at which the next beep may begin. */
  #next = 0;

  /** @param {AudioNode} output */
  constructor(output) {
    this.#audio = output.context;
    this.#tone = new OscillatorNode(this.#audio, { type: "triangle" });
    this.#gain = new GainNode(this.#audio, { gain: 0 });
    this.#tone.connect(this.#gain).connect(output);
    this.#tone.start();
  }

  /**
   * Beeps are set down ahead on the audio clock, so that a slow picture does not make them limp.
   * @param {{ pitch: number, beeps: number } | undefined} tone
   */
  play(tone) {
    const now = this.#audio.currentTime;
    if (!tone) return;
    glide(this.#tone.frequency, tone.pitch, this.#audio);
    if (this.#next > now + 0.1) return;
    const [start, period] = [Math.max(this.#next, now), 1 / (tone.beeps || 4)];
    this.#next = start + period;
    this.#gain.gain.setTargetAtTime(0.2, start, 0.005);
    this.#gain.gain.setTargetAtTime(0, start + period * (tone.beeps ? 0.5 : 1), 0.005);
  }
}
