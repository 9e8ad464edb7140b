// What people have said at the table since this page opened. Nothing of it is stored.
import { computed, signal } from "@preact/signals";
import type { Reaction } from "../../shared/wire/limits.ts";
import type { Preferences } from "../browser/device.ts";
import type { Schedule } from "../browser/schedule.ts";

const LINES_KEPT = 20;

/** How long a bubble stays, in milliseconds. */
const BUBBLE = { least: 2500, eachCharacter: 50 };

export type Said = { player: string; name: string } & ({ text: string } | { reaction: Reaction; to?: string });
export type Line = Said & { number: number };

export function createTalk(
  { talkMuted, mutedPeople }: Pick<Preferences, "talkMuted" | "mutedPeople">,
  schedule: Schedule,
) {
  const lines = signal<Line[]>([]);
  const bubbles = signal<Line[]>([]);
  const isHeard = ({ player }: Said) => !talkMuted.value && !mutedPeople.value.includes(player);
  let count = 0;

  /** Shows it for a moment. Whoever is muted is not even kept, or they could push everyone else's lines out. */
  function show(said: Said): Line | undefined {
    if (!isHeard(said)) return;
    const line = { ...said, number: count++ };
    bubbles.value = [...bubbles.peek().filter(({ player }) => player !== said.player), line];
    schedule(BUBBLE.least + ("text" in said ? said.text.length * BUBBLE.eachCharacter : 0), () => {
      bubbles.value = bubbles.value.filter((bubble) => bubble !== line);
    });
    return line;
  }

  return {
    /** Oldest first, without those of anyone muted, and without the bots'. */
    lines: computed(() => lines.value.filter(isHeard)),
    /** What has just been said: at most one line for each person. */
    bubbles: computed(() => bubbles.value.filter(isHeard)),
    /** The seat at which the reader's next reaction is aimed. */
    aim: signal<string | null>(null),
    heard(said: Said): void {
      const line = show(said);
      if (line) lines.value = [...lines.value, line].slice(-LINES_KEPT);
    },
    heardBot: show,
  };
}
export type Talk = ReturnType<typeof createTalk>;
