// raylib's plain shapes. Each is cut into the same triangles as there, to give the same pixels.

import { begin, corner, plain } from "./gpu";
import { RADIANS, type Box, type Color, type Point } from "./types";

const CIRCLE_PIECES = 36;

export function DrawTriangle(a: Point, b: Point, c: Point, color: Color): void {
  begin(plain);
  for (const [x, y] of [a, b, c]) corner(x, y, color);
}

function quad(a: Point, b: Point, c: Point, d: Point, color: Color): void {
  DrawTriangle(a, b, c, color);
  DrawTriangle(a, c, d, color);
}

// Rectangles

export function DrawRectangleGradientV(
  x: number,
  y: number,
  width: number,
  height: number,
  top: Color,
  bottom: Color,
): void {
  begin(plain);
  corner(x, y, top);
  corner(x, y + height, bottom);
  corner(x + width, y + height, bottom);
  corner(x, y, top);
  corner(x + width, y + height, bottom);
  corner(x + width, y, top);
}

export function DrawRectangle(x: number, y: number, w: number, h: number, color: Color): void {
  DrawRectangleGradientV(x, y, w, h, color, color);
}

export function DrawRectangleRec(box: Box, color: Color): void {
  DrawRectangle(...box, color);
}

export function DrawRectangleV(at: Point, size: Point, color: Color): void {
  DrawRectangle(...at, ...size, color);
}

export function DrawPixel(x: number, y: number, color: Color): void {
  DrawRectangle(x, y, 1, 1, color);
}

export function DrawRectangleLinesEx(
  [x, y, width, height]: Box,
  thick: number,
  color: Color,
): void {
  if (thick > width || thick > height) thick = Math.min(width, height) / 2;
  DrawRectangle(x, y, width, thick, color);
  DrawRectangle(x, y + height - thick, width, thick, color);
  DrawRectangle(x, y + thick, thick, height - 2 * thick, color);
  DrawRectangle(x + width - thick, y + thick, thick, height - 2 * thick, color);
}

export function DrawRectangleLines(x: number, y: number, w: number, h: number, color: Color): void {
  DrawRectangleLinesEx([x, y, w, h], 1, color);
}

// Lines

export function DrawLineEx([x1, y1]: Point, [x2, y2]: Point, thick: number, color: Color): void {
  const length = Math.hypot(x2 - x1, y2 - y1);
  if (length === 0) return;
  const [x, y] = [((y1 - y2) * thick) / 2 / length, ((x2 - x1) * thick) / 2 / length]; // sideways
  quad([x1 - x, y1 - y], [x1 + x, y1 + y], [x2 + x, y2 + y], [x2 - x, y2 - y], color);
}

export function DrawLineV(start: Point, end: Point, color: Color): void {
  DrawLineEx(start, end, 1, color);
}

export function DrawLine(x1: number, y1: number, x2: number, y2: number, color: Color): void {
  DrawLineEx([x1, y1], [x2, y2], 1, color);
}

// Round things

function around([x, y]: Point, degrees: number, across: number, down = across): Point {
  return [x + Math.cos(degrees * RADIANS) * across, y + Math.sin(degrees * RADIANS) * down];
}

export function DrawRing(
  center: Point,
  inner: number,
  outer: number,
  start: number,
  end: number,
  pieces: number,
  color: Color,
): void {
  if (outer < inner) [inner, outer] = [outer, inner];
  if (end < start) [start, end] = [end, start];
  if (pieces < Math.ceil((end - start) / 90)) pieces = Math.ceil((end - start) / 10);
  const step = (end - start) / pieces;
  for (let piece = 0; piece < pieces; piece++) {
    const [from, to] = [start + piece * step, start + (piece + 1) * step];
    const [a, b] = [around(center, from, outer), around(center, from, Math.max(0, inner))];
    const [c, d] = [around(center, to, Math.max(0, inner)), around(center, to, outer)];
    quad(a, b, c, d, color);
  }
}

export function DrawCircleSector(
  center: Point,
  radius: number,
  start: number,
  end: number,
  pieces: number,
  color: Color,
): void {
  DrawRing(center, 0, Math.max(0, radius), start, end, pieces, color);
}

export function DrawCircleV(center: Point, radius: number, color: Color): void {
  DrawCircleSector(center, radius, 0, 360, CIRCLE_PIECES, color);
}

export function DrawCircle(x: number, y: number, radius: number, color: Color): void {
  DrawCircleV([x, y], radius, color);
}

export function DrawCircleLines(x: number, y: number, radius: number, color: Color): void {
  DrawRing([x, y], radius - 0.5, radius + 0.5, 0, 360, CIRCLE_PIECES, color);
}

function fan(center: Point, sides: number, degrees: number, size: Point, color: Color): void {
  for (let side = 0; side < sides; side++) {
    const [from, to] = [degrees + (side * 360) / sides, degrees + ((side + 1) * 360) / sides];
    DrawTriangle(center, around(center, to, ...size), around(center, from, ...size), color);
  }
}

export function DrawPoly(
  at: Point,
  sides: number,
  radius: number,
  turn: number,
  color: Color,
): void {
  fan(at, Math.max(3, sides), turn, [radius, radius], color);
}

export function DrawEllipse(
  x: number,
  y: number,
  across: number,
  down: number,
  color: Color,
): void {
  fan([x, y], CIRCLE_PIECES, 0, [across, down], color);
}
