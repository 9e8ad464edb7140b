// Every sound is synthesized. A blow is a burst of filtered noise, and what rings after it is a fading sine.
import type { ReadonlySignal } from "@preact/signals";

/** Start in seconds, pitch in hertz, length in seconds, loudness, and whether it rings. */
type Note = [at: number, pitch: number, length: number, gain: number, rings?: true];

/** A blow on the table: the crack of the contact, and two low modes of the board. */
const wood = (at: number, force: number): Note[] => [
  [at, 900, 0.03, force],
  [at, 118, 0.16, force * 0.5, true],
  [at, 267, 0.08, force * 0.25, true],
];

/** Leather is soft, so it has no crack and does not ring. */
const leather = (at: number, force: number): Note[] => [[at, 240, 0.09, force * 3]];

/** Dice that strike each other: bright and very short in the open, and duller inside the cup. */
const dice = (times: number[], pitch: number, force: number): Note[] =>
  times.flatMap((at, nth): Note[] => [
    [at, pitch * (1 + (nth % 3) * 0.17), 0.025, force],
    [at, pitch * (0.8 + (nth % 4) * 0.07), 0.03, force * 0.07, true],
  ]);

const chime = (pitches: number[], gap: number, from = 0): Note[] =>
  pitches.map((pitch, nth) => [from + nth * gap, pitch, 0.45, 0.14, true]);

/** Knuckles on the table, as a pub applauds. */
const knuckles = (times: number[], force: number): Note[] => times.flatMap((at) => wood(at, force));

const SOUNDS = {
  rattle: [...leather(0, 0.3), ...leather(0.12, 0.25), ...dice([0, 0.03, 0.055, 0.12, 0.14, 0.19], 1250, 0.7)],
  land: [...leather(0, 0.8), ...wood(0.005, 0.7), ...dice([0.07, 0.13, 0.21, 0.25, 0.28], 2900, 0.45)],
  slam: [...leather(0, 1), ...wood(0.005, 1), ...dice([0.02, 0.05], 1250, 0.5)],
  lift: [[0, 520, 0.14, 0.5], ...dice([0.08], 2900, 0.25)],
  tap: dice([0], 2600, 0.5),
  heartbeat: [...leather(0, 0.9), ...wood(0, 0.3), ...leather(0.17, 0.6)],
  coasters: [0.3, 0.38, 0.45, 0.5].map((at): Note => [at, 620, 0.05, 1.1]),
  knock: knuckles([0.2, 0.42], 1.2),
  turn: chime([660, 990], 0.13),
  clink: [
    [0, 2350, 0.4, 0.05, true],
    [0.01, 3610, 0.25, 0.03, true],
  ],
  tick: [[0, 1320, 0.08, 0.1, true]],
  arrival: chime([784, 622], 0.18),
  shockOut: [
    ...knuckles([0.1, 0.25, 0.4], 1.2),
    ...chime([523, 659, 784, 1047], 0.07, 0.5),
    ...knuckles([0.9, 0.98, 1.04, 1.15, 1.2, 1.31, 1.38, 1.5], 0.4),
  ],
  final: [...knuckles([0, 0.3], 1), ...chime([196, 196, 294], 0.3)],
} satisfies Record<string, Note[]>;

export type SoundName = keyof typeof SOUNDS;

/** The sounds that call someone back to a hidden tab. The rest would only be noise there. */
const CALLS: SoundName[] = ["turn", "arrival"];

function noiseFor(audio: AudioContext): AudioBuffer {
  const noise = audio.createBuffer(1, audio.sampleRate / 4, audio.sampleRate);
  noise.getChannelData(0).forEach((_, index, samples) => {
    samples[index] = Math.random() * 2 - 1;
  });
  return noise;
}

/** Gives the time at which the note ends. */
function playNote(audio: AudioContext, noise: AudioBuffer, [at, frequency, length, gain, rings]: Note): number {
  const source = rings ? new OscillatorNode(audio, { frequency }) : new AudioBufferSourceNode(audio, { buffer: noise });
  const volume = new GainNode(audio);
  const start = audio.currentTime + at;
  volume.gain.setValueAtTime(gain, start).exponentialRampToValueAtTime(0.001, start + length);
  source
    .connect(new BiquadFilterNode(audio, { type: "bandpass", frequency, Q: 2 }))
    .connect(volume)
    .connect(audio.destination);
  source.start(start);
  source.stop(start + length);
  return start + length;
}

export function createSound(muted: ReadonlySignal<boolean>): (name: SoundName) => void {
  let audio: AudioContext | undefined;
  let noise: AudioBuffer | undefined;
  const busyUntil: Partial<Record<SoundName, number>> = {};

  // Browsers allow sound only from a tap or a key, and iOS suspends it again whenever the page is left.
  function wake() {
    if (muted.value || !globalThis.AudioContext) return;
    // Safari would otherwise take the audio session and stop the player's music.
    const { audioSession } = navigator as { audioSession?: { type: string } };
    if (audioSession) audioSession.type = "ambient";
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => {});
  }
  for (const type of ["pointerup", "click", "keydown"]) addEventListener(type, wake, true);

  return (name) => {
    // A suspended context would save sounds up and play them all at once.
    if (muted.peek() || audio?.state !== "running" || (document.hidden && !CALLS.includes(name))) return;
    if (audio.currentTime < (busyUntil[name] ?? 0)) return;
    noise ??= noiseFor(audio);
    for (const note of SOUNDS[name] as Note[]) busyUntil[name] = playNote(audio, noise, note);
  };
}
