// raylib's fonts. A font is a texture, and the box of each letter in it.

import { asDot, dots, ImageColorReplace, ImageFromImage, images, UnloadImage } from "./images";
import { DrawTexturePro, LoadTextureFromImage } from "./textures";
import { Shelf, type Box, type Color, type Font, type Handle, type Point } from "./types";

const LINE_GAP = 2;

/** `padding` is how far the ink may reach outside a letter's box. */
const fonts = new Shelf<{ boxes: Map<string, Box>; padding: number }>();

export function MakeFont(
  height: number,
  _count: number,
  padding: number,
  texture: Handle,
  boxes: Box[],
  glyphs: [code: number][],
): Font {
  const pairs = glyphs.map(([code], at): [string, Box] => [String.fromCodePoint(code), boxes[at]]);
  return [fonts.add({ boxes: new Map(pairs), padding }), height, texture];
}

/** The letters stand in rows, in order, with the `key` colour all round each of them. */
export function LoadFontFromImage(image: Handle, key: Color, firstCode: number): Font {
  const [id, width, height] = image;
  const [all, keyDot] = [dots(images.find(id)), asDot(key)];
  const isLetter = (x: number, y: number) =>
    x < width && y < height && all[y * width + x] !== keyDot;
  const first = all.findIndex((dot) => dot !== keyDot);
  const [gap, rowGap] = [first % width, Math.floor(first / width)];
  let tall = 0;
  while (isLetter(gap, rowGap + tall)) tall++;

  const boxes: Box[] = [];
  for (let y = rowGap; tall > 0 && y < height; y += tall + rowGap) {
    for (let x = gap, wide = 0; isLetter(x, y); x += wide + gap, wide = 0) {
      while (isLetter(x + wide, y)) wide++;
      boxes.push([x, y, wide, tall]);
    }
  }
  const copy = ImageFromImage(image, [0, 0, width, height]);
  ImageColorReplace(copy, key, [0, 0, 0, 0]);
  const texture = LoadTextureFromImage(copy);
  UnloadImage(copy);
  return MakeFont(
    tall,
    boxes.length,
    0,
    texture,
    boxes,
    boxes.map((_, at) => [firstCode + at]),
  );
}

function boxOf(boxes: Map<string, Box>, letter: string): Box {
  return boxes.get(letter) ?? boxes.get("?") ?? [0, 0, 0, 0];
}

export function DrawTextEx(
  [id, height, texture]: Font,
  text: string,
  [left, top]: Point,
  size: number,
  gap: number,
  tint: Color,
): void {
  const { boxes, padding } = fonts.find(id);
  const scale = size / height;
  text.split("\n").forEach((line, row) => {
    let x = left;
    for (const letter of line) {
      const [u, v, wide, tall] = boxOf(boxes, letter);
      const ink: Box = [u - padding, v - padding, wide + 2 * padding, tall + 2 * padding];
      const place: Box = [x, top + row * (size + LINE_GAP), ink[2] * scale, ink[3] * scale];
      const origin: Point = [padding * scale, padding * scale];
      if (letter !== " " && letter !== "\t") DrawTexturePro(texture, ink, place, origin, 0, tint);
      x += wide * scale + gap;
    }
  });
}

export function MeasureTextEx([id, height]: Font, text: string, size: number, gap: number): Point {
  if (text === "") return [0, 0];
  const { boxes } = fonts.find(id);
  const widths = text.split("\n").map((line) => {
    let width = -gap;
    for (const letter of line) width += (boxOf(boxes, letter)[2] * size) / height + gap;
    return width;
  });
  return [Math.max(...widths), widths.length * (size + LINE_GAP) - LINE_GAP];
}
