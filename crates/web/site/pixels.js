// Puts the game's pixels on a canvas.

/** @import { Pixels } from "./masmorra.js" */

/**
 * @param {HTMLCanvasElement} canvas it takes their size
 * @param {Pixels | undefined} pixels
 * @param {WebAssembly.Memory} memory
 */
export function putPixels(canvas, pixels, memory) {
  if (!pixels) return;
  const { address, width, height } = pixels;
  pixels.free();
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const bytes = new Uint8ClampedArray(memory.buffer, address, 4 * width * height);
  canvas.getContext("2d")?.putImageData(new ImageData(bytes, width, height), 0, 0);
}
