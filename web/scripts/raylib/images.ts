// raylib's images: pixels in ordinary memory, which can be changed before they become a texture.

import { fromBase64, toBase64 } from "../bytes";
import { decode } from "./decoding";
import { Shelf, type Box, type Color, type Handle, type Picture, type Point } from "./types";

export const images = new Shelf<Picture>();

export function keep(picture: Picture): Handle {
  return [images.add(picture), picture.width, picture.height];
}

/** All four bytes of each pixel as one number, which is quicker to move and to compare. */
export function dots({ pixels }: Picture): Uint32Array {
  return new Uint32Array(pixels.buffer, pixels.byteOffset, pixels.length / 4);
}

export function asDot(color: Color): number {
  return new Uint32Array(new Uint8Array(color).buffer)[0];
}

function blank(width: number, height: number): Picture {
  return { width, height, pixels: new Uint8Array(width * height * 4) };
}

/** A new picture, each of whose pixels is taken from some place in the old one. */
function rearranged(
  old: Picture,
  width: number,
  height: number,
  source: (x: number, y: number) => Point,
): Picture {
  const picture = blank(width, height);
  const [from, to] = [dots(old), dots(picture)];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const [oldX, oldY] = source(x, y);
      to[y * width + x] = from[oldY * old.width + oldX];
    }
  }
  return picture;
}

export function DecodeImage(file: string): Handle {
  try {
    return keep(decode(fromBase64(file)));
  } catch {
    return [0, 0, 0]; // raylib's way of failing; the game checks for it, and names the file
  }
}

export function GenImageColor(width: number, height: number, color: Color): Handle {
  const picture = blank(width, height);
  dots(picture).fill(asDot(color));
  return keep(picture);
}

export function ImageFromImage([id]: Handle, box: Box): Handle {
  const [left, top, width, height] = box.map(Math.trunc);
  return keep(rearranged(images.find(id), width, height, (x, y) => [left + x, top + y]));
}

export function UnloadImage([id]: Handle): void {
  images.delete(id);
}

export function GetImageColor([id, width]: Handle, x: number, y: number): number[] {
  const at = (y * width + x) * 4;
  return [...images.find(id).pixels.subarray(at, at + 4)];
}

export function ReadPixels([id]: Handle): string {
  return toBase64(images.find(id).pixels);
}

export function WritePixels([id]: Handle, pixels: string): void {
  images.find(id).pixels.set(fromBase64(pixels));
}

export function ImageFlipHorizontal([id, width, height]: Handle): void {
  images.set(
    id,
    rearranged(images.find(id), width, height, (x, y) => [width - 1 - x, y]),
  );
}

export function ImageFlipVertical([id, width, height]: Handle): void {
  images.set(
    id,
    rearranged(images.find(id), width, height, (x, y) => [x, height - 1 - y]),
  );
}

export function ImageRotateCW([id, width, height]: Handle): void {
  images.set(
    id,
    rearranged(images.find(id), height, width, (x, y) => [y, height - 1 - x]),
  );
}

export function ImageResizeNN(
  [id, oldWidth, oldHeight]: Handle,
  width: number,
  height: number,
): void {
  const nearest = (x: number, y: number): Point => [
    Math.floor((x * oldWidth) / width),
    Math.floor((y * oldHeight) / height),
  ];
  images.set(id, rearranged(images.find(id), width, height, nearest));
}

export function ImageColorTint([id]: Handle, tint: Color): void {
  const { pixels } = images.find(id);
  pixels.set(pixels.map((shade, at) => (shade * tint[at % 4]) / 255));
}

export function ImageColorBrightness([id]: Handle, change: number): void {
  const { pixels } = images.find(id);
  const changed = (shade: number) => Math.min(255, Math.max(0, shade + change));
  pixels.set(pixels.map((shade, at) => (at % 4 === 3 ? shade : changed(shade))));
}

export function ImageColorReplace([id]: Handle, color: Color, replacement: Color): void {
  const [all, from, to] = [dots(images.find(id)), asDot(color), asDot(replacement)];
  all.set(all.map((dot) => (dot === from ? to : dot)));
}

/** Lays one image over another. */
export function ImageDrawImage(
  [id]: Handle,
  [topId]: Handle,
  left: number,
  top: number,
  tint: Color,
): void {
  const [under, over] = [images.find(id), images.find(topId)];
  for (let y = Math.max(0, -top); y < Math.min(over.height, under.height - top); y++) {
    for (let x = Math.max(0, -left); x < Math.min(over.width, under.width - left); x++) {
      const from = (y * over.width + x) * 4;
      const to = ((top + y) * under.width + left + x) * 4;
      const newShare = (over.pixels[from + 3] * tint[3]) / 255;
      if (newShare === 0) continue;
      const oldShare = under.pixels[to + 3] * (1 - newShare / 255);
      for (let part = 0; part < 3; part++) {
        const shade = (over.pixels[from + part] * tint[part]) / 255;
        const sum = shade * newShare + under.pixels[to + part] * oldShare;
        under.pixels[to + part] = Math.round(sum / (newShare + oldShare));
      }
      under.pixels[to + 3] = Math.round(newShare + oldShare);
    }
  }
}

/** The box around all pixels that are more solid than `threshold`. */
export function GetImageAlphaBorder([id, width, height]: Handle, threshold: number): Box {
  const { pixels } = images.find(id);
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (pixels[(y * width + x) * 4 + 3] <= threshold * 255) continue;
      [left, top] = [Math.min(left, x), Math.min(top, y)];
      [right, bottom] = [Math.max(right, x + 1), Math.max(bottom, y + 1)];
    }
  }
  return right > left ? [left, top, right - left, bottom - top] : [0, 0, 0, 0];
}
