// Plays scenes one after the other. Moves that arrive in a rush are shown faster, so that the page never falls far behind.
import { computed, signal } from "@preact/signals";
import type { Schedule } from "../../browser/schedule.ts";
import type { Scene } from "./scenes.ts";

/** Scenes are never shown for less than this share of their time. If that is not enough, the oldest are left out. */
const FASTEST = 0.25;

/** A tap cuts what is left to show to this share of its time. */
const HURRIED = 0.3;

export interface ShowOptions {
  schedule: Schedule;
  /** A multiple of the usual durations. */
  pace: () => number;
  /** How long a result is held, in milliseconds. */
  resultWait: number;
}

export function createShow({ schedule, pace, resultWait }: ShowOptions) {
  /** `tempo` is the share of its usual time that the scene gets. */
  const current = signal<{ scene: Scene; tempo: number; isResting: boolean } | null>(null);
  let queue: Scene[] = [];
  let rest: Scene | undefined;
  /** The time that the queue may still take, in milliseconds at the usual pace. */
  let timeLeft = 0;
  let cancel = () => {};

  const timeQueued = () => queue.reduce((sum, { duration }) => sum + duration, 0);

  function next(): void {
    cancel();
    while (queue[0] && !queue[0].hold && timeQueued() * FASTEST > timeLeft) queue.shift();
    const share = Math.min(1, timeLeft / (timeQueued() || 1));
    const scene = queue.shift();
    if (!scene) {
      current.value = rest ? { scene: rest, tempo: pace(), isResting: true } : null;
      return;
    }
    timeLeft -= scene.duration * share;
    const tempo = scene.hold ? pace() : share * pace();
    if (scene.hold !== "tap") cancel = schedule(scene.hold ? resultWait : scene.duration * tempo, next);
    current.value = { scene, tempo, isResting: false };
  }

  return {
    scene: computed(() => current.value?.scene ?? null),
    tempo: computed(() => current.value?.tempo ?? 1),
    /** Everything that the table has sent has been shown. */
    isResting: computed(() => current.value?.isResting ?? false),

    /** Adds `scenes`, after which the show rests on `resting`. All that is queued is shown `within` so many milliseconds. */
    add(scenes: Scene[], resting: Scene, within: number): void {
      rest = resting;
      const isNews = scenes.length > 0;
      if (isNews) {
        // The table has gone on, so nothing before this waits for a tap any longer.
        queue = [...queue.filter(({ hold }) => hold !== "tap"), ...scenes];
        timeLeft = within;
      }
      const shown = current.peek();
      if (!shown || shown.isResting || (isNews && shown.scene.hold === "tap")) next();
    },

    /** Drops whatever has not been shown. A result that is on screen still gets its time. */
    jumpTo(resting: Scene | undefined): void {
      queue = [];
      rest = resting;
      if (!resting || current.peek()?.scene.hold !== "result") next();
    },

    /** Ends the present scene, and shortens those after it. A result cannot be hurried. */
    hurry(): void {
      const { scene, isResting } = current.peek() ?? {};
      if (!scene || isResting || scene.hold === "result") return;
      if (!scene.hold && !scene.awaitsLift) timeLeft = Math.min(timeLeft, timeQueued() * HURRIED);
      next();
    },

    close: () => cancel(),
  };
}
export type Show = ReturnType<typeof createShow>;
