// Starts Python, and answers the calls that web/browser/host.py sends.

import { unzipSync } from "fflate";
import type { PyodideAPI } from "pyodide";
import { address, notArrived } from "./downloads";
import * as images from "./raylib/images";
import * as modes from "./raylib/modes";
import * as shapes from "./raylib/shapes";
import * as text from "./raylib/text";
import * as textures from "./raylib/textures";

export type Python = PyodideAPI;
export type Call = [name: string, ...values: unknown[]];

export const HOME = "/wickhollow"; // where the game keeps saves

/**
 * `files` are Python itself, its standard library, and then zips of our own files.
 * `more` has the functions that Python may call, beside those that draw.
 */
export async function startPython(files: Blob[], more: object, page = {}): Promise<Python> {
  const [interpreter, library, ...zips] = files;
  const python = await loadPyodide(interpreter, library);
  for (const zip of zips) {
    const contents = unzipSync(new Uint8Array(await zip.arrayBuffer()));
    for (const [path, data] of Object.entries(contents)) writeFile(python, `/${path}`, data);
  }

  const all: object = { ...images, ...modes, ...shapes, ...text, ...textures, ...more };
  const functions = all as Record<string, (...values: unknown[]) => unknown>;
  const decoder = new TextDecoder();
  function run(json: Uint8Array): string {
    let answer: unknown;
    for (const [name, ...values] of JSON.parse(decoder.decode(json)) as Call[]) {
      answer = functions[name](...values);
    }
    return JSON.stringify(answer ?? null);
  }
  python.registerJsModule("page", { names: Object.keys(functions), run, ...page });
  python.runPython("import sys; sys.path.append('/python')");
  return python;
}

async function loadPyodide(interpreter: Blob, library: Blob): Promise<Python> {
  const [pyodide, core] = (await Promise.all(
    ["pyodide.js", "pyodide.asm.js"].map(importScript),
  )) as [typeof import("pyodide"), { default: never }];
  // Pyodide insists on fetching its two large files. We have them already, for the sake of the
  // progress bar, so for a moment we answer in the network's place.
  const realFetch = globalThis.fetch;
  globalThis.fetch = (url) => {
    const file = (url as URL).toString().endsWith(".wasm") ? interpreter : library;
    return Promise.resolve(new Response(file, { headers: { "Content-Type": "application/wasm" } }));
  };
  try {
    return await pyodide.loadPyodide({
      indexURL: address("."),
      createPyodideModule: core.default,
      lockFileContents: LOCK_FILE,
      env: { WICKHOLLOW_HOME: HOME },
    });
  } finally {
    globalThis.fetch = realFetch;
  }
}

/** The build fills this in. It would list the packages that Pyodide may fetch, and lists none. */
declare const LOCK_FILE: string;

async function importScript(name: string): Promise<unknown> {
  try {
    return (await import(address(name))) as unknown;
  } catch {
    throw notArrived(name);
  }
}

/** Python's files are only in memory, and are gone when the page is closed. */
export function writeFile(python: Python, path: string, data: Uint8Array | string): void {
  python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  python.FS.writeFile(path, data);
}
