// Plays what web/browser/raylib/audio.py asks for, through Web Audio.

import { fromBase64 } from "./bytes";
import type { Report } from "./devices";
import { download } from "./downloads";

interface Voice {
  loudness: GainNode;
  source: AudioBufferSourceNode;
}

export function openSpeakers(report: Report, onTrouble: (message: string) => void) {
  const audio = new AudioContext();
  const master = new GainNode(audio);
  master.connect(audio.destination);
  const recordings = new Map<number, Promise<AudioBuffer | null>>();
  const voices = new Map<number, Voice>();

  // A browser allows sound only after a click or a key, and a hidden tab should be quiet.
  const listening = new AbortController();
  const follow = () => void (document.hidden ? audio.suspend() : audio.resume());
  for (const name of ["pointerup", "keydown", "visibilitychange"]) {
    document.addEventListener(name, follow, { capture: true, signal: listening.signal });
  }

  async function decode(file: Promise<Blob> | Blob): Promise<AudioBuffer | null> {
    try {
      return await audio.decodeAudioData(await (await file).arrayBuffer());
    } catch {
      if (!listening.signal.aborted) {
        onTrouble("A sound did not arrive, or this browser cannot play it. Play goes on.");
      }
      return null;
    }
  }

  function StopVoice(id: number): void {
    const voice = voices.get(id);
    voices.delete(id);
    if (voice?.source.buffer) voice.source.stop();
  }

  async function start(
    id: number,
    recording: number,
    volume: number,
    pitch: number,
    loop: boolean,
  ) {
    StopVoice(id);
    const source = new AudioBufferSourceNode(audio, { playbackRate: pitch, loop });
    const voice = { source, loudness: new GainNode(audio, { gain: volume }) };
    voices.set(id, voice);
    const finish = () => {
      voice.loudness.disconnect();
      if (voices.get(id) !== voice) return;
      voices.delete(id);
      report(["silent", id]);
    };
    const buffer = await recordings.get(recording);
    if (voices.get(id) !== voice) return; // it was stopped while we waited
    // Music waits for the first click. Effects must not, or they would all come at once.
    if (!buffer || (audio.state !== "running" && !loop)) return finish();
    source.buffer = buffer;
    source.onended = finish;
    source.connect(voice.loudness).connect(master);
    source.start();
  }

  const calls = {
    KeepRecording(id: number, file: string): void {
      recordings.set(id, decode(new Blob([fromBase64(file)])));
    },
    FetchRecording(id: number, name: string): void {
      recordings.set(id, decode(download(name)));
    },
    DropRecording(id: number): void {
      recordings.delete(id);
    },
    StartVoice(...values: Parameters<typeof start>): void {
      void start(...values);
    },
    StopVoice,
    SetVoiceVolume(id: number, volume: number): void {
      voices.get(id)?.loudness.gain.setValueAtTime(volume, 0);
    },
    SetMasterVolume(volume: number): void {
      master.gain.value = volume;
    },
  };

  function close(): void {
    if (listening.signal.aborted) return;
    listening.abort();
    void audio.close();
  }
  return { calls, close };
}
