// Every sound is synthesized: a knock or a click is a burst of filtered noise, a chime a fading sine.
import { signal } from "@preact/signals";
import { load, save } from "../app/saved.ts";

export const muted = signal(load("muted") ?? false);

export function toggleSound(): void {
  muted.value = !muted.value;
  save("muted", muted.value);
}

/** Start in seconds, pitch in hertz, length in seconds, loudness, and whether it rings. */
type Note = [at: number, pitch: number, length: number, gain: number, rings?: true];

const clicks = (times: number[], pitch: number, gain: number): Note[] =>
  times.map((at, index) => [at, pitch + (index % 3) * 330, 0.05, gain]);

const SOUNDS = {
  rattle: clicks([0, 0.05, 0.09, 0.16, 0.2], 900, 0.7),
  land: [[0, 170, 0.12, 2], ...clicks([0.06, 0.17, 0.25], 2200, 0.5)],
  tap: clicks([0], 2000, 0.4),
  slide: clicks([0, 0.1, 0.2], 500, 0.7),
  knock: [
    [0, 130, 0.16, 4],
    [0.2, 120, 0.2, 4],
  ],
  turn: [
    [0, 660, 0.3, 0.14, true],
    [0.13, 990, 0.45, 0.14, true],
  ],
  clink: [[0, 2350, 0.4, 0.06, true]],
} satisfies Record<string, Note[]>;

let context: AudioContext | undefined;
let noise: AudioBuffer | undefined;
const busyUntil: Record<string, number> = {};

/** Browsers allow sound only from a tap or a key, and iOS suspends it again whenever the page is left. */
export function armSound(): void {
  const wake = () => {
    if (muted.value || !globalThis.AudioContext) return;
    // Safari would otherwise take the audio session and stop the player's music.
    const { audioSession } = navigator as { audioSession?: { type: string } };
    if (audioSession) audioSession.type = "ambient";
    context ??= new AudioContext();
    if (context.state !== "running") context.resume().catch(() => {});
  };
  for (const type of ["pointerup", "click", "keydown"]) addEventListener(type, wake, true);
}

function noiseSource(audio: AudioContext): AudioBufferSourceNode {
  if (!noise) {
    noise = audio.createBuffer(1, audio.sampleRate / 4, audio.sampleRate);
    noise.getChannelData(0).forEach((_, index, samples) => {
      samples[index] = Math.random() * 2 - 1;
    });
  }
  return new AudioBufferSourceNode(audio, { buffer: noise });
}

export function sound(name: keyof typeof SOUNDS): void {
  const audio = context;
  // A suspended context would save sounds up and play them all at once.
  if (muted.value || audio?.state !== "running" || (document.hidden && name !== "turn")) return;
  const now = audio.currentTime;
  if (now < (busyUntil[name] ?? 0)) return;
  for (const [at, frequency, length, gain, rings] of SOUNDS[name] as Note[]) {
    const source = rings ? new OscillatorNode(audio, { frequency }) : noiseSource(audio);
    const volume = new GainNode(audio);
    const end = now + at + length;
    volume.gain.setValueAtTime(gain, now + at).exponentialRampToValueAtTime(0.001, end);
    source
      .connect(new BiquadFilterNode(audio, { type: "bandpass", frequency, Q: 2 }))
      .connect(volume)
      .connect(audio.destination);
    source.start(now + at);
    source.stop(end);
    busyUntil[name] = end;
  }
}
