// raylib's textures: pictures on the graphics card, and the ways to draw them.

import { fromBase64 } from "../bytes";
import * as gpu from "./gpu";
import { corner, gl, textures } from "./gpu";
import { ImageFlipVertical, images, keep } from "./images";
import { rlPopMatrix, rlPushMatrix, rlRotatef, rlTranslatef } from "./modes";
import type { Box, Color, Handle, Point, RenderTexture } from "./types";

export function LoadTextureFromImage([id, width, height]: Handle): Handle {
  if (id === 0) return [0, 0, 0];
  const pixels = images.find(id).pixels.slice();
  return [textures.add(gpu.newTexture({ width, height, pixels })), width, height];
}

export function LoadRenderTexture(width: number, height: number): RenderTexture {
  const id = textures.add(gpu.newTexture({ width, height, pixels: new Uint8Array() }, true));
  return [id, [id, width, height]];
}

export function UnloadTexture([id]: Handle | RenderTexture): void {
  gpu.flush();
  const onCard = textures.get(id)?.onCard;
  gl.deleteTexture(onCard?.texture ?? null);
  gl.deleteFramebuffer(onCard?.frame ?? null);
  textures.delete(id);
}

export const UnloadRenderTexture = UnloadTexture;

export function LoadImageFromTexture([id, width, height]: Handle): Handle {
  const texture = textures.find(id);
  return texture.isTarget
    ? readBack(texture)
    : keep({ width, height, pixels: texture.pixels.slice() });
}

export function LoadImageFromScreen(): Handle {
  const image = readBack(null);
  ImageFlipVertical(image); // the card's rows begin at the bottom
  return image;
}

function readBack(texture: gpu.Texture | null): Handle {
  const { width, height } = texture ?? gl.canvas;
  const [before, pixels] = [gpu.target, new Uint8Array(width * height * 4)];
  gpu.drawOn(texture);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  gpu.drawOn(before);
  return keep({ width, height, pixels });
}

export function UpdateTextureRec([id]: Handle, [x, y, width, height]: Box, rows: string): void {
  const [texture, pixels] = [textures.find(id), fromBase64(rows)];
  for (let row = 0; row < height; row++) {
    const stripe = pixels.subarray(row * width * 4, (row + 1) * width * 4);
    texture.pixels.set(stripe, ((y + row) * texture.width + x) * 4);
  }
  gpu.bind(texture);
  gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
}

export function SetTextureFilter([id]: Handle, filter: number): void {
  textures.find(id).filter = filter === 0 ? gl.NEAREST : gl.LINEAR;
  gpu.applySettings(textures.find(id));
}

export function SetTextureWrap([id]: Handle, wrap: number): void {
  textures.find(id).wrap = [gl.REPEAT, gl.CLAMP_TO_EDGE, gl.MIRRORED_REPEAT, gl.CLAMP_TO_EDGE][
    wrap
  ];
  gpu.applySettings(textures.find(id));
}

/** Draws `source`, a part of a texture, over `place`. A negative size in `source` mirrors it. */
export function DrawTexturePro(
  handle: Handle,
  source: Box,
  place: Box,
  origin: Point,
  degrees: number,
  tint: Color,
): void {
  const [id, fullWidth, fullHeight] = handle;
  if (id === 0) return;
  const [x, y, width, height] = [place[0], place[1], Math.abs(place[2]), Math.abs(place[3])];
  if (degrees !== 0) {
    rlPushMatrix();
    rlTranslatef(x, y);
    rlRotatef(degrees);
    DrawTexturePro(handle, source, [0, 0, width, height], origin, 0, tint);
    rlPopMatrix();
    return;
  }
  const [left, top] = [x - origin[0], y - origin[1]];
  const u = (source[0] - Math.min(0, source[2])) / fullWidth;
  const v = (source[1] - Math.min(0, source[3])) / fullHeight;
  const [lastU, lastV] = [u + source[2] / fullWidth, v + source[3] / fullHeight];
  gpu.begin(textures.find(id));
  corner(left, top, tint, u, v);
  corner(left, top + height, tint, u, lastV);
  corner(left + width, top + height, tint, lastU, lastV);
  corner(left, top, tint, u, v);
  corner(left + width, top + height, tint, lastU, lastV);
  corner(left + width, top, tint, lastU, v);
}

export function DrawTextureRec(texture: Handle, source: Box, [x, y]: Point, tint: Color): void {
  DrawTexturePro(texture, source, [x, y, source[2], source[3]], [0, 0], 0, tint);
}

export function DrawTextureEx(
  texture: Handle,
  at: Point,
  turn: number,
  scale: number,
  tint: Color,
): void {
  const [, width, height] = texture;
  const place: Box = [...at, width * scale, height * scale];
  DrawTexturePro(texture, [0, 0, width, height], place, [0, 0], turn, tint);
}

export function DrawTextureV(texture: Handle, at: Point, tint: Color): void {
  DrawTextureEx(texture, at, 0, 1, tint);
}

export function DrawTexture(texture: Handle, x: number, y: number, tint: Color): void {
  DrawTextureEx(texture, [x, y], 0, 1, tint);
}

type Cuts = [source: Box, left: number, top: number, right: number, bottom: number];

/** A picture cut in nine: the corners keep their size, and the rest stretches. */
export function DrawTextureNPatch(
  texture: Handle,
  [source, left, top, right, bottom]: Cuts,
  place: Box,
  origin: Point,
  _degrees: number,
  tint: Color,
): void {
  const columns = thirds(source[0], source[2], place[0], place[2], left, right);
  const rows = thirds(source[1], source[3], place[1], place[3], top, bottom);
  for (const [v, tall, y, height] of rows) {
    for (const [u, wide, x, width] of columns) {
      DrawTexturePro(texture, [u, v, wide, tall], [x, y, width, height], origin, 0, tint);
    }
  }
}

/** One way across a cut picture: each strip's start and length in the texture, and on screen. */
function thirds(
  from: number,
  length: number,
  to: number,
  room: number,
  first: number,
  last: number,
) {
  room = Math.max(0, room);
  const squeeze = Math.min(1, room / (first + last));
  [first, last] = [first * squeeze, last * squeeze];
  return [
    [from, first, to, first],
    [from + first, length - first - last, to + first, room - first - last],
    [from + length - last, last, to + room - last, last],
  ];
}
