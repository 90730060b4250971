// Starts and stops a learner's program. Each run has a new worker, and so a clean Python.

import { listen, setFullscreen, type Event } from "./devices";
import { address, notArrived } from "./downloads";
import { openSpeakers } from "./speakers";
import type { Files, FromWorker, Mistake, ToWorker } from "./worker";

interface Listener {
  onPrint(text: string): void;
  onEnd(mistake: Mistake | null): void;
}

export class Runner {
  private running?: Worker;
  private spare?: Worker; // Python takes a moment to start, so the next one starts in advance
  private speakers = this.openSpeakers();

  constructor(
    private readonly screen: HTMLElement,
    private readonly downloads: Blob[],
    private readonly listener: Listener,
  ) {
    const readPad = listen(screen, (event) => this.report(event));
    setInterval(() => this.running && readPad(), 1000 / 60);
    this.spare = this.newWorker();
  }

  run(files: Files, first: string): void {
    this.stop();
    const worker = (this.running = this.spare ?? this.newWorker());
    this.spare = undefined;
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.hear(data);

    const onPage = document.createElement("canvas");
    this.screen.replaceChildren(onPage);
    const canvas = onPage.transferControlToOffscreen();
    worker.postMessage({ kind: "run", files, first, canvas } satisfies ToWorker, [canvas]);
    this.screen.focus();
  }

  stop(): void {
    if (!this.running) return;
    this.running.onmessage = null;
    this.running.terminate();
    this.running = undefined;
    this.speakers.close();
    this.speakers = this.openSpeakers();
    this.screen.replaceChildren();
    this.screen.style.cursor = "";
    void setFullscreen(this.screen, false);
    this.spare ??= this.newWorker();
  }

  private newWorker(): Worker {
    const worker = new Worker(address("worker.js"), { type: "module" });
    const pageCalls = Object.keys(this.pageCalls());
    worker.postMessage({
      kind: "prepare",
      downloads: this.downloads,
      pageCalls,
    } satisfies ToWorker);
    worker.onerror = (event) => {
      if (worker === this.spare) this.spare = undefined; // the next run will try again
      const text = event.message || notArrived("worker.js").message;
      if (worker === this.running) this.hear({ kind: "end", mistake: { text, file: "", line: 1 } });
    };
    return worker;
  }

  /** What a worker cannot do for itself. */
  private pageCalls(): Record<string, (...values: never[]) => unknown> {
    return {
      ...this.speakers.calls,
      SetFullscreen: (wanted: boolean) => setFullscreen(this.screen, wanted),
      SetCursor: (look: string) => (this.screen.style.cursor = look),
    };
  }

  private hear(message: FromWorker): void {
    if (message.kind === "print") this.listener.onPrint(message.text);
    if (message.kind === "call") {
      const [name, ...values] = message.call;
      this.pageCalls()[name](...(values as never[]));
    }
    if (message.kind === "end") {
      this.stop();
      this.listener.onEnd(message.mistake);
    }
  }

  private report(event: Event): void {
    this.running?.postMessage({ kind: "event", event } satisfies ToWorker);
  }

  private openSpeakers() {
    return openSpeakers(
      (event) => this.report(event),
      (trouble) => this.listener.onPrint(`${trouble}\n`),
    );
  }
}
