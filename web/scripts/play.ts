// The page that plays the game. Its other half is web/browser/play.py.

import { listen, setFullscreen, type Event } from "./devices";
import { downloadAll, Trouble } from "./downloads";
import { onPack, takeWaiting, type Pack } from "./packs";
import { element, explain, NO_WEBGL, offerFile, onClick, onPick, warn } from "./page";
import { startPython, writeFile, type Python } from "./python";
import * as gpu from "./raylib/gpu";
import { openSpeakers } from "./speakers";
import { Storage } from "./storage";

/** The class of this name in play.py. */
interface Game {
  open(adventure: string, seed: string, pack: string): string;
  frame(seconds: number): string;
  is_running(): boolean;
  take_pack(file: string): void;
  tap(button: string): void;
  save(): void;
  export_saves(): { toJs(): Uint8Array };
  import_saves(file: string): string;
}

const PACK = document.body.dataset.pack ?? ""; // if the site was built for one
const FILES = [
  "python.bin",
  "library.bin",
  "shared.bin",
  "game.bin",
  ...(PACK ? ["pack.bin"] : []),
];
const [WIDTH, HEIGHT] = [640, 360];
const [SMALLEST_SCALE, LARGEST_SCALE] = [2, 4];
const KEEP_EVERY = 200; // milliseconds

const screen = element("screen", HTMLCanvasElement);
const events: Event[] = [];
const report = (event: Event) => void events.push(event);
const speakers = openSpeakers(report, warn);
let isStopped = false;

/** Covers the game with a message, and a button that starts it again. */
function stop(title: string, message: string, button: string): void {
  isStopped = true;
  speakers.close();
  void setFullscreen(document.documentElement, false);
  document.body.dataset.state = "stopped";
  element("notice-title", HTMLElement).textContent = title;
  element("notice-text", HTMLElement).textContent = message;
  element("again", HTMLButtonElement).textContent = button;
  element("again", HTMLButtonElement).focus();
}

async function main(): Promise<void> {
  onClick("again", () => location.reload());
  if (!gpu.open(screen)) throw new Trouble(NO_WEBGL);
  const readPad = listen(screen, report);
  const files = await downloadAll(FILES, element("progress", HTMLProgressElement));
  element("notice-title", HTMLElement).textContent = "Lighting the lanterns…";
  const python = await startPython(files, {
    ...speakers.calls,
    TakeEvents: () => events.splice(0),
    SetFullscreen: askForFullscreen,
    SetCursor: (look: string) => void (screen.style.cursor = look),
    ShowWeaponButton: (shown: boolean) => void (element("weapon", HTMLElement).hidden = !shown),
  });
  const game = python.runPython("from web.browser.play import Game; game = Game(); game") as Game;
  Object.assign(window, { python }); // for the curious, in the browser's console

  await shown(); // a tab that was opened in the background must not take over from another
  const storage = new Storage(python, warn);
  await storage.open(() => {
    stop("Open in another tab", "One tab plays at a time, to keep your saves safe.", "Play here");
  });
  const waitingPack = PACK ? undefined : await takeWaiting();
  if (isStopped) return; // yet another tab has been opened meanwhile
  const link = new URLSearchParams(location.search);
  followSize();
  const trouble = game.open(link.get("adventure") ?? "", link.get("seed") ?? "", PACK);
  if (trouble) throw new Trouble(trouble);

  document.body.dataset.state = "playing";
  screen.focus();
  keepSaves(game, storage);
  connectButtons(python, game, storage);
  const openPack = ({ name, data }: Pack) => {
    if (isStopped) return;
    writeFile(python, `/dropped/${name}`, data);
    game.take_pack(`/dropped/${name}`);
    screen.focus();
  };
  if (PACK) element("open-pack", HTMLElement).remove();
  else onPack(openPack);
  if (waitingPack) openPack(waitingPack);
  runLoop(game, storage, readPad);
}

function runLoop(game: Game, storage: Storage, readPad: () => void): void {
  let last: number | undefined;
  requestAnimationFrame(function frame(now) {
    if (isStopped) return;
    readPad();
    const trouble = game.frame((now - (last ?? now)) / 1000);
    last = now;
    if (!trouble && game.is_running()) return void requestAnimationFrame(frame);
    storage.keep();
    if (trouble) stop("The game has stopped", trouble, "Start again");
    else stop("Farewell", "The lanterns will stay lit for you.", "Play again");
  });
  // Nobody can play what they cannot see, so this pauses the game as leaving the window does.
  screen.addEventListener("webglcontextlost", () => report(["focus", false]));
  screen.addEventListener("webglcontextrestored", () => report(["focus", true]));
}

function keepSaves(game: Game, storage: Storage): void {
  const saveNow = () => {
    if (isStopped) return; // after a crash the state may be half changed
    game.save();
    storage.keep();
  };
  setInterval(() => isStopped || storage.keep(), KEEP_EVERY);
  screen.addEventListener("blur", saveNow);
  addEventListener("pagehide", saveNow);
  document.addEventListener("visibilitychange", () => document.hidden && saveNow());
}

function connectButtons(python: Python, game: Game, storage: Storage): void {
  async function importSaves(file: File): Promise<void> {
    writeFile(python, `/dropped/${file.name}`, new Uint8Array(await file.arrayBuffer()));
    const trouble = game.import_saves(`/dropped/${file.name}`);
    element("saves-trouble", HTMLElement).textContent = trouble;
    if (trouble) return;
    isStopped = true;
    if (storage.keep()) return storage.settle().then(() => location.replace(location.pathname));
    element("saves", HTMLDialogElement).close();
    stop("The saves were not all kept", "This browser has no room for them.", "Start again");
  }

  onPick("import", ".zip,.json", importSaves);
  onClick("export", () => offerFile("wickhollow-saves.zip", game.export_saves().toJs()));
  onClick("open-saves", () => element("saves", HTMLDialogElement).showModal());
  element("saves", HTMLDialogElement).addEventListener("close", () => screen.focus());
  onClick("fullscreen", () => {
    askForFullscreen(!document.fullscreenElement);
    screen.focus();
  });
  element("fullscreen", HTMLButtonElement).hidden = !document.fullscreenEnabled;

  // These are keys for a finger. They must not take the focus, since losing it pauses the game.
  for (const id of ["pause", "weapon"]) {
    element(id, HTMLElement).addEventListener("mousedown", (event) => event.preventDefault());
    onClick(id, () => game.tap(id));
  }
}

/** If the browser refuses, as it does when the game has just opened, the next click asks again. */
function askForFullscreen(wanted: boolean): void {
  const ask = () => setFullscreen(document.documentElement, wanted);
  void ask().then((isOn) => {
    if (isOn === wanted) return;
    const waiting = new AbortController();
    const askAgain = () => {
      waiting.abort();
      void ask().then((isOn) => report(["fullscreen", isOn]));
    };
    for (const name of ["pointerup", "keydown"]) {
      screen.addEventListener(name, askAgain, { signal: waiting.signal });
    }
  });
}

/** The game draws at the next whole scale up, and the browser shrinks that a little to fit. */
function followSize(): void {
  const measure = () => {
    const fit = Math.ceil((screen.clientWidth * devicePixelRatio) / WIDTH);
    const scale = Math.min(LARGEST_SCALE, Math.max(SMALLEST_SCALE, fit));
    report(["size", WIDTH * scale, HEIGHT * scale]);
  };
  measure();
  new ResizeObserver(measure).observe(screen);
}

async function shown(): Promise<void> {
  while (document.hidden) {
    await new Promise((wake) =>
      document.addEventListener("visibilitychange", wake, { once: true }),
    );
  }
}

main().catch((error: unknown) => stop("The game cannot start", explain(error), "Try again"));
