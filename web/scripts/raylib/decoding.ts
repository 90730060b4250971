// Turns an image file into pixels.
//
// The browser's own decoders answer later, and the game loads pictures in the middle of a frame.

import decodeBmp from "decode-bmp";
import { decode as decodeJpeg } from "jpeg-js";
import { GifReader } from "omggif";
import UPNG from "upng-js";
import type { Picture } from "./types";

/** Goes by the file's first byte, as raylib does, and throws an error if it is damaged. */
export function decode(file: Uint8Array<ArrayBuffer>): Picture {
  if (file[0] === 0xff) {
    const { width, height, data } = decodeJpeg(file, { useTArray: true });
    return { width, height, pixels: data };
  }
  if (file[0] === "G".charCodeAt(0)) {
    const gif = new GifReader(file);
    const pixels = new Uint8Array(gif.width * gif.height * 4);
    gif.decodeAndBlitFrameRGBA(0, pixels);
    return { width: gif.width, height: gif.height, pixels };
  }
  if (file[0] === "B".charCodeAt(0)) {
    const { width, height, data } = decodeBmp(file);
    return { width, height, pixels: new Uint8Array(data) };
  }
  const png = UPNG.decode(file.buffer);
  return { width: png.width, height: png.height, pixels: new Uint8Array(UPNG.toRGBA8(png)[0]) };
}
