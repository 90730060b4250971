// Copies the game's folder, which is only in memory, to and from the browser's own storage.
//
// Saves go to localStorage, which takes them at once, even while the tab is closing. Packs are too
// large for it, and go to IndexedDB.

import * as database from "idb-keyval";
import { HOME, writeFile, type Python } from "./python";

const OWNER = "wickhollow: the tab that is playing";
const NOT_KEPT =
  "This browser is not keeping your saves: its storage is full, or switched off. " +
  "You can play on, and keep them with Saves → Export.";

export class Storage {
  private readonly tab = String(Math.random());
  private kept = new Map<string, string>(); // the size and date that each file had when kept
  private isOwner = false;
  private hasWarned = false;

  constructor(
    private readonly python: Python,
    private readonly warn: (message: string) => void,
  ) {}

  /**
   * Only one tab may play, or each would overwrite the other's runs. The newest takes over, and
   * `onLost` is called in the old one, which saved when the player left it.
   */
  async open(onLost: () => void): Promise<void> {
    this.python.FS.mkdirTree(HOME);
    this.attempt(() => {
      for (const path of Object.keys(localStorage).filter(isOurs)) {
        writeFile(this.python, path, localStorage.getItem(path) ?? "");
      }
    });
    this.attempt(() => {
      localStorage.removeItem(OWNER); // this much works even when the storage is full
      localStorage.setItem(OWNER, this.tab);
      this.isOwner = true;
    });
    addEventListener("storage", (event) => event.key === OWNER && onLost());
    addEventListener("pageshow", () => this.isOusted() && onLost()); // after the Back button
    for (const [path, data] of await storedPacks()) writeFile(this.python, path, data);
    this.kept = this.stamps(HOME);
  }

  /** Stores whatever has changed, and returns whether every save is now stored. */
  keep(): boolean {
    if (this.isOusted()) return false;
    const stamps = this.stamps(HOME);
    let allWent = true;
    for (const path of new Set([...this.kept.keys(), ...stamps.keys()])) {
      const stamp = stamps.get(path);
      if (stamp === this.kept.get(path)) continue;
      if (!this.attempt(() => this.store(path, stamp !== undefined))) allWent = false;
      else if (stamp) this.kept.set(path, stamp);
      else this.kept.delete(path);
    }
    if (allWent && this.isOwner) this.hasWarned = false;
    return allWent;
  }

  /** Waits for the packs that are still on their way to the database. */
  async settle(): Promise<void> {
    await database.keys().catch(() => undefined);
  }

  private store(path: string, exists: boolean): void {
    const data = exists ? this.python.FS.readFile(path) : null;
    if (path.endsWith(".zip")) {
      (data ? database.set(path, data) : database.del(path)).catch(() => this.complain());
    } else if (data) localStorage.setItem(path, new TextDecoder().decode(data));
    else localStorage.removeItem(path);
  }

  private stamps(folder: string, found = new Map<string, string>()): Map<string, string> {
    const files = this.python.FS;
    for (const name of files.readdir(folder).filter((name) => !name.startsWith("."))) {
      const path = `${folder}/${name}`;
      const { mode, size, mtime, ino } = files.stat(path);
      if (files.isDir(mode)) this.stamps(path, found);
      else if (/\.(json|zip)$/.test(name)) found.set(path, [size, +mtime, ino].join());
    }
    return found;
  }

  private isOusted(): boolean {
    const owner = this.isOwner ? localStorage.getItem(OWNER) : null;
    return owner !== null && owner !== this.tab;
  }

  private attempt(work: () => void): boolean {
    try {
      work();
      return true;
    } catch {
      this.complain();
      return false;
    }
  }

  private complain(): void {
    if (!this.hasWarned) this.warn(NOT_KEPT);
    this.hasWarned = true;
  }
}

/** Other games on the same host share the storage. */
function isOurs(key: string): boolean {
  return key.startsWith(`${HOME}/`);
}

async function storedPacks(): Promise<[string, Uint8Array][]> {
  try {
    const paths = (await database.keys()).filter((key) => typeof key === "string").filter(isOurs);
    const packs = await database.getMany<Uint8Array>(paths);
    return paths.map((path, at) => [path, packs[at] ?? new Uint8Array()]);
  } catch {
    return []; // storage is switched off, and the player has been told
  }
}
