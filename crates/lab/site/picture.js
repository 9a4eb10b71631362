// Puts a mine's picture on a canvas.

/**
 * @param {HTMLCanvasElement} canvas it takes the picture's size
 * @param {ArrayLike<number>} pixels red, green, blue and alpha, in reading order
 * @param {number} columns
 * @param {number} rows
 */
export function putPicture(canvas, pixels, columns, rows) {
  const side = Math.sqrt(pixels.length / 4 / (columns * rows));
  Object.assign(canvas, { width: side * columns, height: side * rows });
  canvas.getContext("2d")?.putImageData(new ImageData(Uint8ClampedArray.from(pixels), canvas.width), 0, 0);
}
