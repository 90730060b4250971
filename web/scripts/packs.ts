// Takes a pack from the visitor: dropped on the page as a zip or a folder, or picked by a button.

import { zipSync } from "fflate";
import * as database from "idb-keyval";
import { Trouble } from "./downloads";
import { explain, onDrop, onPick, warn } from "./page";

/** The build fills this in, from the game's files/limits.py. */
declare const LIMITS: { files: number; megabytes: number };

export interface Pack {
  name: string;
  data: Uint8Array;
}

const WAITING = "wickhollow: a pack that was dropped on another page";

export function onPack(take: (pack: Pack) => unknown): void {
  const offer = (pack: Promise<Pack>) => pack.then(take).catch((error) => warn(explain(error)));
  onDrop((file, entry) => offer(entry?.isDirectory ? fromFolder(entry) : fromFile(file)));
  onPick("open-pack", ".zip", (file) => offer(fromFile(file)));
}

/** A page that has no game in it puts a pack by, for the page that has. */
export async function putBy(pack: Pack): Promise<void> {
  await database.set(WAITING, pack).catch(() => {
    throw new Trouble(`This browser would not keep ${pack.name}. Choose Play, and drop it there.`);
  });
}

export async function takeWaiting(): Promise<Pack | undefined> {
  try {
    const pack = await database.get<Pack>(WAITING);
    await database.del(WAITING);
    return pack;
  } catch {
    return undefined; // storage is switched off, so nothing was put by
  }
}

function checkSize(name: string, bytes: number, files = 1): void {
  if (bytes <= LIMITS.megabytes * 2 ** 20 && files <= LIMITS.files) return;
  const limits = `${LIMITS.megabytes} MB and ${LIMITS.files} files`;
  throw new Trouble(`${name} is past the limits for a pack, which are ${limits}.`);
}

async function fromFile(file: File): Promise<Pack> {
  checkSize(file.name, file.size);
  return { name: file.name, data: new Uint8Array(await file.arrayBuffer()) };
}

async function fromFolder(folder: FileSystemEntry): Promise<Pack> {
  const files: Record<string, Uint8Array> = {};
  const entries = [folder]; // which grows, as folders are opened
  let bytes = 0;
  for (const entry of entries) {
    if (entry.isDirectory) entries.push(...(await inside(entry as FileSystemDirectoryEntry)));
    const file = entry.isFile ? await fileOf(entry as FileSystemFileEntry) : null;
    checkSize(folder.name, (bytes += file?.size ?? 0), entries.length - 1);
    if (file) files[entry.fullPath.slice(1)] = new Uint8Array(await file.arrayBuffer());
  }
  return { name: `${folder.name}.zip`, data: zipSync(files, { level: 0 }) };
}

/** A browser lists a folder a part at a time. Hidden entries, such as git's, are left out. */
async function inside(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const found: FileSystemEntry[] = [];
  while (found.length <= LIMITS.files) {
    const part = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (part.length === 0) break;
    found.push(...part.filter((entry) => !entry.name.startsWith(".")));
  }
  return found;
}

function fileOf(entry: FileSystemFileEntry): Promise<File> {
  return new Promise((...ends) => entry.file(...ends));
}
