// raylib's structs, as they arrive from Python: each is a list of its fields.

export type Point = [x: number, y: number];
export type Box = [x: number, y: number, width: number, height: number];
export type Color = [red: number, green: number, blue: number, alpha: number];
export type Camera = [offset: Point, target: Point, degrees: number, zoom: number];

/** An image or a texture. Python knows only its number and its size. */
export type Handle = [id: number, width: number, height: number];
export type RenderTexture = [id: number, texture: Handle];
export type Font = [id: number, height: number, texture: Handle];

/** Rows from the top, with a byte each for red, green, blue and alpha. */
export interface Picture {
  width: number;
  height: number;
  pixels: Uint8Array;
}

export const RADIANS = Math.PI / 180; // in a degree

/** Things that Python has loaded, by number. */
export class Shelf<Thing> extends Map<number, Thing> {
  private lastId = 0;

  add(thing: Thing): number {
    this.set(++this.lastId, thing);
    return this.lastId;
  }

  find(id: number): Thing {
    const thing = this.get(id);
    if (!thing) throw new Error("a picture was used that was never loaded, or has been unloaded");
    return thing;
  }
}
