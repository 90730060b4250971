// Fetches the large files, and counts their bytes as they come.
//
// All of a release lies in one folder, named after its contents. So a browser can never mix a file
// that it remembers from an old release with those of a new one.

/** The build fills this in: the size in bytes of each file that may be fetched. */
declare const SIZES: Record<string, number | undefined>;

/** A failure that has been put into plain words for the player. */
export class Trouble extends Error {}

export function address(name: string): string {
  return new URL(name, import.meta.url).href;
}

export function isInRelease(name: string): boolean {
  return Object.hasOwn(SIZES, name);
}

export function notArrived(name: string): Trouble {
  return new Trouble(`The file ${name} did not arrive. Check your connection, and try again.`);
}

export async function download(name: string, onBytes?: (count: number) => void): Promise<Blob> {
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(piece, next) {
      onBytes?.(piece.length);
      next.enqueue(piece);
    },
  });
  try {
    if (!isInRelease(name)) throw notArrived(name);
    const response = await fetch(address(name));
    const file = await new Response(response.body?.pipeThrough(counter)).blob();
    if (response.ok && file.size === SIZES[name]) return file;
  } catch {
    // A lost connection is no different, to the player, from a wrong answer.
  }
  throw notArrived(name);
}

/** The build has compressed these itself, since some hosts compress nothing. */
export async function downloadAll(names: string[], bar: HTMLProgressElement): Promise<Blob[]> {
  bar.max = names.reduce((sum, name) => sum + (SIZES[name] ?? 0), 0);
  bar.value = 0;
  return Promise.all(
    names.map(async (name) => {
      const file = await download(name, (count) => (bar.value += count));
      return new Response(file.stream().pipeThrough(new DecompressionStream("gzip"))).blob();
    }),
  );
}
