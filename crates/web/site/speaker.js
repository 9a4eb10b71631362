// Plays the game's sounds.

import { sampleRate, synthesise } from "./masmorra.js";

/** After so many milliseconds of silence the audio device is let go, to spare a battery. */
const IDLE = 4000;

export class Speaker {
  /** @type {AudioContext | undefined} */
  #context;
  /** @type {Map<number, AudioBuffer>} */
  #buffers = new Map();
  #timer = 0;

  /** @param {Uint32Array} cues each sound's number, then its delay in milliseconds */
  play(cues) {
    // Until the player has touched the page, browsers refuse sound and complain.
    if (!cues.length || navigator.userActivation?.hasBeenActive === false || !globalThis.AudioContext) return;
    const context = (this.#context ??= new AudioContext());
    context.resume().catch(() => {});
    for (let index = 0; index < cues.length; index += 2) {
      const source = new AudioBufferSourceNode(context, { buffer: this.#buffer(cues[index]) });
      source.connect(context.destination);
      source.start(context.currentTime + cues[index + 1] / 1000);
    }
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => context.suspend().catch(() => {}), IDLE);
  }

  /**
   * @param {number} sound
   * @returns {AudioBuffer}
   */
  #buffer(sound) {
    let buffer = this.#buffers.get(sound);
    if (!buffer) {
      const samples = synthesise(sound);
      buffer = new AudioBuffer({ length: samples.length, sampleRate: sampleRate() });
      buffer.getChannelData(0).set(samples);
      this.#buffers.set(sound, buffer);
    }
    return buffer;
  }
}
