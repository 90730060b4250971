// raylib's calls that change how all that follows is drawn: where, moved how, and blended how.

import { drawOn, flush, gl, matrix, target, textures, UNMOVED } from "./gpu";
import { RADIANS, type Camera, type Color, type RenderTexture } from "./types";

export function ResizeCanvas(width: number, height: number): void {
  flush();
  Object.assign(gl.canvas, { width, height });
  drawOn(target);
}

export function BeginDrawing(): void {
  rlLoadIdentity();
}

export function EndDrawing(): void {
  flush();
}

export function rlDrawRenderBatchActive(): void {
  flush();
}

export function ClearBackground([red, green, blue, alpha]: Color): void {
  gl.clearColor(red / 255, green / 255, blue / 255, alpha / 255);
  gl.clear(gl.COLOR_BUFFER_BIT);
}

// Where

export function BeginTextureMode([id]: RenderTexture): void {
  drawOn(textures.find(id));
  rlLoadIdentity();
}

export function EndTextureMode(): void {
  drawOn(null);
  rlLoadIdentity();
}

export function rlGetFramebufferWidth(): number {
  return (target ?? gl.canvas).width;
}

export function BeginScissorMode(x: number, y: number, width: number, height: number): void {
  flush();
  gl.enable(gl.SCISSOR_TEST);
  const fromTheBottom = (target ?? gl.canvas).height - y - height; // as OpenGL counts
  gl.scissor(x, fromTheBottom, Math.max(0, width), Math.max(0, height));
}

export function EndScissorMode(): void {
  flush();
  gl.disable(gl.SCISSOR_TEST);
}

// Moved how

const earlierMatrices: (typeof matrix)[] = [];

export function rlLoadIdentity(): void {
  Object.assign(matrix, UNMOVED);
}

export function rlPushMatrix(): void {
  earlierMatrices.push({ ...matrix });
}

export function rlPopMatrix(): void {
  Object.assign(matrix, earlierMatrices.pop());
}

export function rlTranslatef(x: number, y: number): void {
  matrix.e += x * matrix.a + y * matrix.c;
  matrix.f += x * matrix.b + y * matrix.d;
}

export function rlScalef(x: number, y: number): void {
  const { a, b, c, d } = matrix;
  Object.assign(matrix, { a: a * x, b: b * x, c: c * y, d: d * y });
}

export function rlRotatef(degrees: number): void {
  const { a, b, c, d } = matrix;
  const [cos, sin] = [Math.cos(degrees * RADIANS), Math.sin(degrees * RADIANS)];
  matrix.a = a * cos + c * sin;
  matrix.b = b * cos + d * sin;
  matrix.c = c * cos - a * sin;
  matrix.d = d * cos - b * sin;
}

export function BeginMode2D([offset, [x, y], degrees, zoom]: Camera): void {
  rlLoadIdentity();
  rlTranslatef(...offset);
  rlRotatef(degrees);
  rlScalef(zoom, zoom);
  rlTranslatef(-x, -y);
}

export function EndMode2D(): void {
  rlLoadIdentity();
}

// Blended how

/** What multiplies the new colour and the old one; then the same for alpha. */
type Factors = [GLenum, GLenum, GLenum, GLenum];
let customFactors: Factors;

export function rlSetBlendFactors(forNew: GLenum, forOld: GLenum): void {
  customFactors = [forNew, forOld, forNew, forOld];
}

export function rlSetBlendFactorsSeparate(...[a, b, c, d]: Factors): void {
  customFactors = [a, b, c, d];
}

export function BeginBlendMode(mode: number): void {
  flush();
  const usual: Record<number, [GLenum, GLenum] | undefined> = {
    0: [gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA], // BLEND_ALPHA
    1: [gl.SRC_ALPHA, gl.ONE], // BLEND_ADDITIVE
    2: [gl.DST_COLOR, gl.ONE_MINUS_SRC_ALPHA], // BLEND_MULTIPLIED
    3: [gl.ONE, gl.ONE], // BLEND_ADD_COLORS
    5: [gl.ONE, gl.ONE_MINUS_SRC_ALPHA], // BLEND_ALPHA_PREMULTIPLY
  };
  if (usual[mode]) gl.blendFunc(...usual[mode]);
  else if (mode > 5) gl.blendFuncSeparate(...customFactors);
  else throw new Error("raylib has BLEND_SUBTRACT_COLORS, but this page does not");
}

export function EndBlendMode(): void {
  BeginBlendMode(0);
}

export function rlEnableColorBlend(): void {
  gl.enable(gl.BLEND);
}

export function rlDisableColorBlend(): void {
  gl.disable(gl.BLEND);
}
