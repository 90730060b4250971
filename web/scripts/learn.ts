// The workbench beside each chapter: an editor, and the program running.

import { strToU8, unzipSync, zipSync } from "fflate";
import { download, downloadAll, Trouble } from "./downloads";
import { Editor } from "./editor";
import { element, explain, offerFile, onClick, onDrop, onPick, warn } from "./page";
import { Runner } from "./runner";
import type { Files, Mistake } from "./worker";

const FILES = ["python.bin", "library.bin", "shared.bin", "course.bin"];
const WORK = "wickhollow: the learner's files";
const EARLIER_WORK = "wickhollow: the learner's files before the last jump";
const FOLDER = "my_crawl/";
const LONGEST_OUTPUT = 20_000; // letters
const LARGEST_FILE = 1_000_000; // bytes
const NO_PAUSING =
  "This browser cannot run a game loop in Python, because it lacks JavaScript Promise " +
  "Integration. Use a newer browser, or download your work and run it on a desktop.";

const chapter = Number(document.body.dataset.chapter);
const output = element("output", HTMLElement);
const editor = new Editor(element("editor", HTMLElement), element("tabs", HTMLElement), () => {
  store(WORK, editor.files);
});

// Keeping the work

const unstored = new Map<string, Files>(); // what the browser would not take

function stored(key: string): Files | null {
  try {
    return unstored.get(key) ?? (JSON.parse(localStorage.getItem(key) ?? "null") as Files | null);
  } catch {
    return null;
  }
}

function store(key: string, files: Files): void {
  try {
    localStorage.setItem(key, JSON.stringify(files));
    unstored.delete(key);
  } catch {
    unstored.set(key, files);
    warn("This browser is not keeping your work: its storage is full, or off. Use Download.");
  }
}

/** Puts other files in the editor. The ones that were there can be had back. */
function replaceWork(files: Files, message: string, isWorthKeeping = true): void {
  if (isWorthKeeping) store(EARLIER_WORK, editor.files);
  editor.files = files;
  store(WORK, editor.files);
  element("undo", HTMLElement).hidden = stored(EARLIER_WORK) === null;
  output.textContent = message;
}

async function jumpToTheEndOf(number: number, message: string): Promise<void> {
  const programs = JSON.parse(await (await download("chapters.json")).text()) as Files[];
  const floors = Object.entries(editor.files).filter(([name]) => !name.endsWith(".py"));
  // After two jumps in a row, Undo must still bring back what the learner had typed.
  const hasOwnWork = Object.entries(editor.files).some(
    ([name, text]) => text && name.endsWith(".py") && !programs.some((it) => it[name] === text),
  );
  replaceWork({ ...programs[number], ...Object.fromEntries(floors) }, message, hasOwnWork);
}

// Files

function openOrCreate(name: string): void {
  if (!(name in editor.files)) editor.files = { ...editor.files, [name]: "" };
  store(WORK, editor.files);
  editor.show(name);
  editor.focus();
}

function newFile(): void {
  const typed = prompt("What is the new file called? For example: game.py")?.trim();
  if (!typed) return;
  const name = `${typed.replace(/\.py$/i, "")}.py`;
  if (/^[a-z_]\w*\.py$/i.test(name)) openOrCreate(name);
  else warn(`Python could not import “${typed}”. Use letters, digits and _, as in game.py.`);
}

function deleteFile(): void {
  const others = Object.entries(editor.files).filter(([name]) => name !== editor.current);
  replaceWork(Object.fromEntries(others), `${editor.current} is deleted. Undo brings it back.`);
}

async function uploadFile(file: File): Promise<void> {
  if (!/\.(py|json)$/i.test(file.name) || file.size > LARGEST_FILE) {
    return warn(`${file.name} was left out: add a .py file, or a floor as .json, of up to 1 MB.`);
  }
  const name = /\.py$/i.test(file.name) ? file.name : `assets/floors/${file.name}`;
  replaceWork({ ...editor.files, [name]: await file.text() }, `${name} is added.`);
  editor.show(name);
}

async function downloadWork(downloads: Promise<Blob[]>): Promise<void> {
  const readyMade = (await downloads)[FILES.indexOf("course.bin")];
  const files = unzipSync(new Uint8Array(await readyMade.arrayBuffer()));
  for (const [name, text] of Object.entries(editor.files)) files[FOLDER + name] = strToU8(text);
  offerFile("my_crawl.zip", zipSync(files));
}

// Running

function print(text: string): void {
  output.textContent = (output.textContent + text).slice(-LONGEST_OUTPUT);
  output.scrollTop = output.scrollHeight;
}

function onEnd(mistake: Mistake | null): void {
  document.body.dataset.state = "stopped";
  print(mistake?.text ?? "The program has ended.");
  editor.focus();
  if (mistake) editor.pointAt(mistake.file, mistake.line);
}

async function run(ready: Promise<Runner>, first: string): Promise<void> {
  if (!("Suspending" in WebAssembly)) throw new Trouble(NO_PAUSING);
  const runner = await ready;
  output.textContent = "";
  document.body.dataset.state = "running";
  runner.run(editor.files, first);
}

function main(): void {
  editor.files = stored(WORK) ?? {};
  element("undo", HTMLElement).hidden = stored(EARLIER_WORK) === null;
  addEventListener("storage", (event) => {
    if (event.key === WORK) editor.files = stored(WORK) ?? editor.files; // typed in another tab
  });
  addEventListener("pageshow", () => (editor.files = stored(WORK) ?? editor.files)); // after Back

  const bar = element("progress", HTMLProgressElement);
  const downloads = downloadAll(FILES, bar).finally(() => (bar.hidden = true));
  const screen = element("screen", HTMLElement);
  const runner = downloads.then((files) => new Runner(screen, files, { onPrint: print, onEnd }));
  const showTrouble = (error: unknown) => (output.textContent = explain(error));
  runner.catch(showTrouble);
  // Here Tab has no use in the program, and has to lead on to the editor.
  addEventListener(
    "keydown",
    (event) => {
      if (event.key === "Tab" && event.target === screen) event.stopPropagation();
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
        event.preventDefault();
        event.stopPropagation();
        element("run", HTMLElement).click();
      }
    },
    { capture: true },
  );

  const jumped = (where: string) => `Your files are now as at the ${where} of this chapter.`;
  const buttons: Record<string, () => unknown> = {
    run: () => run(runner, "main.py"),
    "run-file": () => run(runner, editor.current),
    stop: async () => {
      (await runner).stop();
      document.body.dataset.state = "stopped";
    },
    "to-start": () => jumpToTheEndOf(Math.max(0, chapter - 1), jumped("start")),
    "to-end": () => jumpToTheEndOf(chapter, jumped("end")),
    undo: () => replaceWork(stored(EARLIER_WORK) ?? editor.files, "Your earlier files are back."),
    new: newFile,
    delete: deleteFile,
    download: () => downloadWork(downloads),
  };
  for (const [id, act] of Object.entries(buttons)) {
    onClick(id, () => Promise.resolve().then(act).catch(showTrouble));
  }
  onPick("upload", ".py,.json", uploadFile);
  onDrop(uploadFile);

  // A piece of code names its file in bold. A click there opens that file, or creates it.
  for (const button of document.querySelectorAll<HTMLElement>("button[data-file]")) {
    button.onclick = () => openOrCreate(button.dataset.file ?? "");
  }
}

main();
