// Plays the game's sounds and music.

import { loopStart, sampleRate, synthesise } from "./masmorra.js";

/** The milliseconds of silence after which the audio device is let go, to spare a battery. */
const IDLE = 4000;
/** The seconds in which a tune that is no longer wanted dies away. */
const FADE = 0.25;

export class Speaker {
  /** @type {AudioContext | undefined} */
  #context;
  /** @type {Map<number, AudioBuffer>} */
  #effects = new Map();
  /** @type {number | undefined} */
  #tune;
  /** Stops the present tune, or the making of it. */
  #stopTune = () => {};
  #timer = 0;
  #module;

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.#module = module;
  }

  /**
   * @param {Uint32Array} cues each sound's number, then its delay in milliseconds
   * @param {number | undefined} tune the one that should be playing
   */
  play(cues, tune) {
    if (!cues.length && tune === this.#tune) return;
    // Until the player has touched the page, browsers refuse sound and complain.
    if (navigator.userActivation?.hasBeenActive === false || !globalThis.AudioContext) return;
    const context = (this.#context ??= new AudioContext());
    context.resume().catch(() => {});
    for (let index = 0; index < cues.length; index += 2) {
      const source = new AudioBufferSourceNode(context, { buffer: this.#effect(cues[index]) });
      source.connect(context.destination);
      source.start(context.currentTime + cues[index + 1] / 1000);
    }
    if (tune !== this.#tune) this.#changeTune(context, tune);
    clearTimeout(this.#timer);
    if (tune === undefined) this.#timer = setTimeout(() => context.suspend().catch(() => {}), IDLE);
  }

  /**
   * @param {number} sound
   * @returns {AudioBuffer}
   */
  #effect(sound) {
    let buffer = this.#effects.get(sound);
    if (!buffer) {
      buffer = toBuffer(synthesise(sound));
      this.#effects.set(sound, buffer);
    }
    return buffer;
  }

  /**
   * @param {AudioContext} context
   * @param {number | undefined} tune
   */
  #changeTune(context, tune) {
    this.#stopTune();
    this.#stopTune = () => {};
    this.#tune = tune;
    if (tune === undefined) return;

    const worker = new Worker(new URL("tune-worker.js", import.meta.url), { type: "module" });
    const endWorker = () => {
      worker.onmessage = null;
      worker.terminate();
    };
    this.#stopTune = endWorker;
    worker.onmessage = ({ data }) => {
      endWorker();
      this.#stopTune = startLoop(context, toBuffer(data));
    };
    worker.postMessage({ module: this.#module, tune });
  }
}

/**
 * @param {Float32Array} samples
 * @returns {AudioBuffer}
 */
function toBuffer(samples) {
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: sampleRate() });
  buffer.getChannelData(0).set(samples);
  return buffer;
}

/**
 * The audio device repeats it, so the page can sleep.
 * @param {AudioContext} context
 * @param {AudioBuffer} buffer
 * @returns {() => void} fades it out
 */
function startLoop(context, buffer) {
  const source = new AudioBufferSourceNode(context, { buffer, loop: true, loopStart: loopStart(), loopEnd: buffer.duration });
  const volume = new GainNode(context);
  source.connect(volume).connect(context.destination);
  source.start();
  return () => {
    volume.gain.setValueAtTime(1, context.currentTime);
    volume.gain.linearRampToValueAtTime(0, context.currentTime + FADE);
    source.stop(context.currentTime + FADE);
  };
}
