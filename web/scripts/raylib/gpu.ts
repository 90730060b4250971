// The graphics card, through WebGL2. Everything that is drawn becomes triangles here.
//
// A card is quick at a long list of triangles and slow at many short lists. So corners gather in a
// batch, which is sent when it is full, or when something such as the way of blending changes.

import { Shelf, type Color, type Picture } from "./types";

/** A picture on the card. We keep its pixels, since a browser may empty the card at any time. */
export interface Texture extends Picture {
  filter: GLenum;
  wrap: GLenum;
  isTarget: boolean; // it is drawn on, so only the card has its pixels
  onCard?: { texture: WebGLTexture; frame?: WebGLFramebuffer };
}

const FOR_EACH_CORNER = `#version 300 es
layout(location = 0) in vec4 placeOnScreenAndInPicture;
layout(location = 1) in vec4 color;
uniform vec2 size;
out vec2 placeInPicture;
out vec4 tint;
void main() {
  vec2 share = placeOnScreenAndInPicture.xy / size;
  gl_Position = vec4(share.x * 2.0 - 1.0, 1.0 - share.y * 2.0, 0.0, 1.0);
  placeInPicture = placeOnScreenAndInPicture.zw;
  tint = color;
}`;
const FOR_EACH_PIXEL = `#version 300 es
precision highp float;
in vec2 placeInPicture;
in vec4 tint;
uniform sampler2D picture;
out vec4 color;
void main() { color = texture(picture, placeInPicture) * tint; }`;

const MOST_CORNERS = 3 * 8192;
const CORNER_BYTES = 20; // four numbers of four bytes, and a colour

export let gl: WebGL2RenderingContext;
export const textures = new Shelf<Texture>();
export let plain: Texture; // one white pixel, for shapes
export let target: Texture | null = null; // or else the canvas

/** Where a point lands: at (x * a + y * c + e, x * b + y * d + f), as in a browser's DOMMatrix. */
export const UNMOVED = { a: 1, b: 0, c: 0, d: 1, e: 0, f: 0 };
export const matrix = { ...UNMOVED };

const batch = new Uint8Array(MOST_CORNERS * CORNER_BYTES);
const numbers = new Float32Array(batch.buffer);
let corners = 0;
let runs: { texture: Texture; first: number }[] = []; // stretches of the batch with one texture
let sizeInShader: WebGLUniformLocation | null;

/** Returns false if this browser has no WebGL2. */
export function open(canvas: HTMLCanvasElement | OffscreenCanvas): boolean {
  const options = { alpha: false, antialias: false, depth: false };
  const context = canvas.getContext("webgl2", options) as WebGL2RenderingContext | null;
  if (!context) return false;
  gl = context;
  plain = newTexture({ width: 1, height: 1, pixels: new Uint8Array([255, 255, 255, 255]) });
  canvas.addEventListener("webglcontextlost", (event) => event.preventDefault()); // "give it back"
  canvas.addEventListener("webglcontextrestored", setUp);
  setUp();
  return true;
}

function setUp(): void {
  for (const texture of [plain, ...textures.values()]) texture.onCard = undefined;
  const program = gl.createProgram();
  addShader(program, gl.VERTEX_SHADER, FOR_EACH_CORNER);
  addShader(program, gl.FRAGMENT_SHADER, FOR_EACH_PIXEL);
  gl.linkProgram(program);
  gl.useProgram(program);
  sizeInShader = gl.getUniformLocation(program, "size");
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.vertexAttribPointer(0, 4, gl.FLOAT, false, CORNER_BYTES, 0);
  gl.vertexAttribPointer(1, 4, gl.UNSIGNED_BYTE, true, CORNER_BYTES, 16);
  gl.enableVertexAttribArray(0);
  gl.enableVertexAttribArray(1);
  gl.enable(gl.CULL_FACE); // as in raylib, a triangle shows only if its corners go anticlockwise
  gl.enable(gl.BLEND);
  gl.blendFunc(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA);
  drawOn(null);
}

function addShader(program: WebGLProgram, kind: GLenum, source: string): void {
  const shader = gl.createShader(kind);
  if (!shader) return; // the card has been taken away again
  gl.shaderSource(shader, source);
  gl.compileShader(shader);
  gl.attachShader(program, shader);
}

export function newTexture(picture: Picture, isTarget = false): Texture {
  return { ...picture, filter: gl.NEAREST, wrap: gl.REPEAT, isTarget };
}

/** Makes this the texture that the card works with, first sending it over if need be. */
export function bind(texture: Texture): NonNullable<Texture["onCard"]> {
  if (texture.onCard) {
    gl.bindTexture(gl.TEXTURE_2D, texture.onCard.texture);
    return texture.onCard;
  }
  const { width, height } = texture;
  const pixels = texture.isTarget ? null : texture.pixels;
  texture.onCard = { texture: gl.createTexture() };
  gl.bindTexture(gl.TEXTURE_2D, texture.onCard.texture);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  applySettings(texture);
  return texture.onCard;
}

export function applySettings(texture: Texture): void {
  bind(texture);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, texture.filter);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, texture.filter);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, texture.wrap);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, texture.wrap);
}

export function drawOn(texture: Texture | null): void {
  flush();
  target = texture;
  const onCard = texture && bind(texture);
  if (onCard && !onCard.frame) {
    gl.bindFramebuffer(gl.FRAMEBUFFER, (onCard.frame = gl.createFramebuffer()));
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, onCard.texture, 0);
  }
  gl.bindFramebuffer(gl.FRAMEBUFFER, onCard?.frame ?? null);
  const { width, height } = texture ?? gl.canvas;
  gl.viewport(0, 0, width, height);
  gl.uniform2f(sizeInShader, width, height);
}

/** Call this before adding the corners of one or two triangles. */
export function begin(texture: Texture): void {
  if (corners + 6 > MOST_CORNERS) flush();
  if (runs.at(-1)?.texture !== texture) runs.push({ texture, first: corners });
}

/** `u` and `v` are the corner's place in the texture, in shares of its width and height. */
export function corner(x: number, y: number, color: Color, u = 0, v = 0): void {
  const at = corners++ * CORNER_BYTES;
  numbers[at / 4] = x * matrix.a + y * matrix.c + matrix.e;
  numbers[at / 4 + 1] = x * matrix.b + y * matrix.d + matrix.f;
  numbers[at / 4 + 2] = u;
  numbers[at / 4 + 3] = v;
  for (let part = 0; part < 4; part++) batch[at + 16 + part] = color[part];
}

export function flush(): void {
  if (corners === 0) return;
  gl.bufferData(gl.ARRAY_BUFFER, batch, gl.STREAM_DRAW, 0, corners * CORNER_BYTES);
  runs.forEach(({ texture, first }, place) => {
    bind(texture);
    gl.drawArrays(gl.TRIANGLES, first, (runs.at(place + 1)?.first ?? corners) - first);
  });
  corners = 0;
  runs = [];
}
