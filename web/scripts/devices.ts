// Listens to the keys, the mouse, fingers and pads, for web/browser/raylib/inputs.py.

export type Event = [kind: string, ...details: unknown[]];
export type Report = (event: Event) => void;

const [RELEASED, PRESSED, REPEATED] = [0, 1, 2];
const MOUSE_BITS = [1, 4, 2, 8, 16]; // in `buttons`: left, middle, right, back, forward
const WHEEL_NOTCH = [100, 3, 1]; // by `deltaMode`: in pixels, lines or pages
const SECOND_TAP = { milliseconds: 350, pixels: 16 };
const REMAPPABLE = /^(Escape|Enter|Backspace|Delete|Arrow\w+)$/;

/** Chromium's way to learn the keyboard's layout, and to keep Escape in fullscreen. */
interface Keyboard {
  getLayoutMap(): Promise<Map<string, string>>;
  lock(codes: string[]): Promise<void>;
}
const keyboard = (navigator as { keyboard?: Keyboard }).keyboard;

/** Returns a function to call once a frame, since a pad sends no events. */
export function listen(screen: HTMLElement, report: Report): () => void {
  listenToKeys(screen, report);
  listenToPointers(screen, report);
  screen.addEventListener("focus", () => report(["focus", true]));
  screen.addEventListener("blur", () => report(["focus", false]));
  document.addEventListener("fullscreenchange", () => {
    report(["fullscreen", document.fullscreenElement !== null]);
  });
  return padReader(report);
}

function listenToKeys(screen: HTMLElement, report: Report): void {
  const held = new Map<string, string>(); // each key that is down, and what we called it
  const release = (code: string) => {
    if (held.has(code)) report(["key", held.get(code), RELEASED]);
    held.delete(code);
  };
  screen.addEventListener("keydown", (event) => {
    if (belongsToTheBrowser(event)) return;
    event.preventDefault();
    const isLetter = Array.from(event.key).length === 1;
    if (isLetter && !event.shiftKey && !event.getModifierState("AltGraph")) {
      report(["layout", event.code, event.key.toLowerCase()]);
    }
    // Caps Lock, say, may have been made into Escape.
    const isRemapped = REMAPPABLE.test(event.key) && !event.code.startsWith("Numpad");
    held.set(event.code, isRemapped ? event.key : event.code);
    report(["key", held.get(event.code), event.repeat ? REPEATED : PRESSED]);
    if (isLetter) report(["letter", event.key]);
  });
  screen.addEventListener("keyup", (event) => release(event.code));
  screen.addEventListener("blur", () => [...held.keys()].forEach(release));
  screen.addEventListener("focus", () => {
    keyboard?.getLayoutMap().then(
      (layout) => layout.forEach((typed, code) => report(["layout", code, typed])),
      () => undefined, // a page inside another page may not ask; it learns key by key
    );
  });
}

/** Shortcuts such as Ctrl+R must keep working. The game uses Tab, so Shift+Tab leads out of it. */
function belongsToTheBrowser(event: KeyboardEvent): boolean {
  const isShortcut = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
  if (event.key === "Tab") return event.shiftKey;
  return ["F11", "F12"].includes(event.key) || (isShortcut && event.key !== "Control");
}

/** A finger counts as a mouse with one button. */
function listenToPointers(screen: HTMLElement, report: Report): void {
  let held = 0;
  let lastTap: PointerEvent | undefined;

  function follow(event: PointerEvent): void {
    if (!event.isPrimary) return;
    const byTouch = event.pointerType !== "mouse";
    let at = event;
    if (byTouch && event.type === "pointerdown") {
      // A finger never lands on the same pixel twice, and a double click has to.
      if (lastTap && isSecondTap(lastTap, event)) at = lastTap;
      lastTap = event;
    }
    if (event.type !== "pointercancel") {
      const { left, top, width, height } = screen.getBoundingClientRect();
      report(["point", (at.clientX - left) / width, (at.clientY - top) / height, byTouch]);
    }
    MOUSE_BITS.forEach((bit, button) => {
      if ((held ^ event.buttons) & bit) report(["button", button, held & bit ? RELEASED : PRESSED]);
    });
    held = event.buttons;
  }

  screen.addEventListener("pointerdown", (event) => {
    screen.focus({ preventScroll: true });
    screen.setPointerCapture(event.pointerId); // so that a drag may leave the picture
  });
  for (const name of ["pointerdown", "pointermove", "pointerup", "pointercancel"] as const) {
    screen.addEventListener(name, follow);
  }
  for (const name of ["contextmenu", "mouseup"]) {
    screen.addEventListener(name, (event) => event.preventDefault()); // no menu, no "go back"
  }
  screen.addEventListener("wheel", (event) => {
    if (event.ctrlKey || document.activeElement !== screen) return;
    event.preventDefault();
    const notch = WHEEL_NOTCH[event.deltaMode];
    report(["wheel", Math.max(-1, Math.min(1, -event.deltaY / notch))]);
  });
}

function isSecondTap(first: PointerEvent, second: PointerEvent): boolean {
  const gap = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.timeStamp - first.timeStamp < SECOND_TAP.milliseconds && gap < SECOND_TAP.pixels;
}

function padReader(report: Report): () => void {
  let [slot, reported] = [0, ""];
  return () => {
    const pads = connectedPads();
    const touched = pads.find((it) => it.buttons.some((button) => button.pressed));
    const pad = touched ?? pads.find((it) => it.index === slot) ?? pads.at(0);
    slot = pad?.index ?? 0;
    const event: Event = ["pad", pad?.buttons.map((it) => it.pressed) ?? [], pad?.axes ?? []];
    if (JSON.stringify(event) !== reported) report(event);
    reported = JSON.stringify(event);
  };
}

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    return []; // the site that shows this page has not allowed pads
  }
}

/** A browser grants fullscreen only just after a click or a key. Returns whether it is on now. */
export async function setFullscreen(element: HTMLElement, wanted: boolean): Promise<boolean> {
  try {
    if (!wanted) await document.exitFullscreen();
    else await element.requestFullscreen().then(() => keyboard?.lock(["Escape"]));
  } catch {
    // It was refused, which the answer shows.
  }
  return Boolean(document.fullscreenElement);
}
