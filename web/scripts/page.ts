// Small things that every page needs. Text always goes in as text, and never as HTML.

import { Trouble } from "./downloads";

export const NO_WEBGL =
  "This browser has no WebGL2, which draws the game. " +
  "Turn on hardware acceleration in its settings, or try another browser.";

export function element<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no #${id}`);
  return found;
}

export function onClick(id: string, act: () => unknown): void {
  element(id, HTMLButtonElement).addEventListener("click", () => void act());
}

/** A line at the top of the page, which stays until it is clicked away. */
export function warn(message: string): void {
  element("warning-text", HTMLElement).textContent = message;
  const warning = element("warning", HTMLElement);
  warning.hidden = false;
  element("warning-close", HTMLButtonElement).onclick = () => (warning.hidden = true);
}

export function explain(error: unknown): string {
  return error instanceof Trouble ? error.message : `Something went wrong.\n${String(error)}`;
}

export function offerFile(name: string, data: Uint8Array): void {
  const url = URL.createObjectURL(new Blob([data as Uint8Array<ArrayBuffer>]));
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
}

/** A button that asks for a file, if this page has that button. */
export function onPick(id: string, accept: string, take: (file: File) => unknown): void {
  document.getElementById(id)?.addEventListener("click", () => {
    const picker = Object.assign(document.createElement("input"), { type: "file", accept });
    picker.onchange = () => void (picker.files?.[0] && take(picker.files[0]));
    picker.click();
  });
}

export function onDrop(take: (file: File, entry: FileSystemEntry | null) => unknown): void {
  const hasFile = (event: DragEvent) => event.dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => hasFile(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    const item = [...(event.dataTransfer?.items ?? [])].find((it) => it.kind === "file");
    const file = item?.getAsFile();
    if (!item || !file || event.defaultPrevented) return; // the editor may have taken it
    event.preventDefault();
    void take(file, item.webkitGetAsEntry());
  });
}
