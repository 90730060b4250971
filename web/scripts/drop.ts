// On a page that has no game in it, a dropped pack is put by for the page that has.

import { set } from "idb-keyval";
import { address } from "./downloads";
import { onDrop, onPick, WAITING_PACK, warn } from "./page";

async function play(file: File): Promise<void> {
  try {
    await set(WAITING_PACK, { name: file.name, data: await file.arrayBuffer() });
    location.href = address("../play/");
  } catch {
    warn(`${file.name} could not be taken. Zip the pack’s folder, and drop it on the game itself.`);
  }
}

onDrop(play);
if (document.getElementById("open-pack")) onPick("open-pack", ".zip", play);
