// What people have said at the table since this page opened. Nothing of it is stored.
import { computed, signal } from "@preact/signals";
import type { Reaction } from "../../shared/wire/limits.ts";
import type { Preferences } from "../browser/device.ts";
import type { Schedule } from "../browser/schedule.ts";

const LINES_KEPT = 20;

/** How long a bubble stays, in milliseconds. */
const BUBBLE = { least: 2500, eachCharacter: 50 };

export type Said = { player: string; name: string } & ({ text: string } | { reaction: Reaction });
export type Line = Said & { number: number };

export function createTalk(
  { talkMuted, mutedPeople }: Pick<Preferences, "talkMuted" | "mutedPeople">,
  schedule: Schedule,
) {
  const lines = signal<Line[]>([]);
  const bubbles = signal<Line[]>([]);
  const isHeard = ({ player }: Said) => !talkMuted.value && !mutedPeople.value.includes(player);
  let count = 0;

  return {
    /** Oldest first, without those of anyone muted. */
    lines: computed(() => lines.value.filter(isHeard)),
    /** What has just been said: at most one line for each person. */
    bubbles: computed(() => bubbles.value.filter(isHeard)),
    heard(said: Said): void {
      // Not even kept, or someone muted could push everyone else's lines out.
      if (!isHeard(said)) return;
      const line = { ...said, number: count++ };
      lines.value = [...lines.value, line].slice(-LINES_KEPT);
      bubbles.value = [...bubbles.value.filter(({ player }) => player !== said.player), line];
      schedule(BUBBLE.least + ("text" in said ? said.text.length * BUBBLE.eachCharacter : 0), () => {
        bubbles.value = bubbles.value.filter((bubble) => bubble !== line);
      });
    },
  };
}
