// Runs a learner's program on a thread of its own, so that an endless loop cannot freeze the page.

import type { Event } from "./devices";
import { explain, NO_WEBGL } from "./page";
import { startPython, writeFile, type Call, type Python } from "./python";
import * as gpu from "./raylib/gpu";

export type Files = Record<string, string>; // the text of each, by name
export interface Mistake {
  text: string;
  file: string;
  line: number;
}
export type ToWorker =
  | { kind: "prepare"; downloads: Blob[]; pageCalls: string[] }
  | { kind: "run"; files: Files; first: string; canvas: OffscreenCanvas }
  | { kind: "event"; event: Event };
export type FromWorker =
  | { kind: "call"; call: Call }
  | { kind: "print"; text: string }
  | { kind: "end"; mistake: Mistake | null };

const FOLDER = "/my_crawl";
const MOST_MESSAGES = 200; // between two frames; a loop that prints for ever would drown the page
const SLACK = 0.8; // of a frame's time; a screen's frames are never quite even

const events: Event[] = [];
let ready: Promise<Python>;
let messages = 0;
let lastFrame = 0;

function send(message: FromWorker): void {
  if (message.kind === "end" || ++messages < MOST_MESSAGES) postMessage(message);
  else if (messages === MOST_MESSAGES) postMessage({ kind: "print", text: "(and more)\n" });
}

/** Python sleeps until this is done, and meanwhile the frame is shown and events come in. */
async function nextFrame(framesASecond: number): Promise<void> {
  const due = lastFrame + (framesASecond > 0 ? (SLACK * 1000) / framesASecond : 0);
  do lastFrame = await new Promise(requestAnimationFrame);
  while (lastFrame < due);
  messages = 0;
}

async function prepare(downloads: Blob[], pageCalls: string[]): Promise<Python> {
  const calls: Record<string, unknown> = { TakeEvents: () => events.splice(0) };
  for (const name of pageCalls) {
    calls[name] = (...values: unknown[]) => send({ kind: "call", call: [name, ...values] });
  }
  const python = await startPython(downloads, calls, { nextFrame });
  const batched = (line: string) => send({ kind: "print", text: `${line}\n` });
  python.setStdout({ batched });
  python.setStderr({ batched });
  python.setStdin({ stdin: () => null });
  python.runPython("from web.browser.learn import run");
  return python;
}

async function run(files: Files, first: string, canvas: OffscreenCanvas): Promise<Mistake | null> {
  if (!gpu.open(canvas)) return { text: NO_WEBGL, file: "", line: 1 };
  try {
    const python = await ready;
    for (const [name, text] of Object.entries(files)) writeFile(python, `${FOLDER}/${name}`, text);
    const answer = (await python.runPythonAsync(`run(${JSON.stringify(first)})`)) as string;
    return JSON.parse(answer) as Mistake | null;
  } catch (error) {
    return { text: explain(error), file: "", line: 1 };
  }
}

onmessage = async ({ data }: MessageEvent<ToWorker>) => {
  if (data.kind === "prepare") ready = prepare(data.downloads, data.pageCalls);
  if (data.kind === "event") events.push(data.event);
  if (data.kind === "run") {
    send({ kind: "end", mistake: await run(data.files, data.first, data.canvas) });
  }
};
