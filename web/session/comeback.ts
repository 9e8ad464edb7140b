// What happens when a player is back after a lost line, a reload or a look at another app: the table stops playing for
// them, and they are told what they have missed.
import { signal } from "@preact/signals";
import type { TableView } from "../../shared/protocol.ts";
import { load, type Saved, save } from "../browser/saved.ts";
import { playerIn } from "./show/picture.ts";
import type { State } from "./state.ts";
import type { Transport } from "./transport.ts";

export interface Missed {
  /** Names the game and the round at which the player came back. */
  id: string;
  isNewGame: boolean;
  rounds: number;
  /** The halves that the player lost meanwhile. */
  knocks: number;
  /** What they hold now. Null once the game is over. */
  coasters: number | null;
}

type Seen = Saved["lastSeen"];

/** Whoever has been gone for longer than this has not missed anything. They have left, and are new to the game. */
const LONGEST_GAP = 3_600_000;

export function createComeback(state: State, send: Transport["send"]) {
  const missed = signal<Missed | null>(null);
  let isGone = true;

  function seenIn({ code, game, match, now }: TableView): Seen | undefined {
    if (!game || !match || !state.playsFor(state.id.value)) return undefined;
    const knocks = playerIn(game, state.id.value)?.knocks ?? 0;
    return { code, serial: match.serial, round: game.lastCount?.round ?? 0, knocks, at: now };
  }

  function missedBetween(before: Seen, seen: Seen, { game }: TableView): Missed | null {
    if (before.code !== seen.code || seen.at - before.at > LONGEST_GAP) return null;
    const isNewGame = before.serial !== seen.serial;
    const start = isNewGame ? { round: 0, knocks: 0 } : before;
    const rounds = seen.round - start.round;
    const coasters = game?.loser === null ? (playerIn(game, state.id.value)?.coasters ?? 0) : null;
    const id = `${seen.serial}:${seen.round}`;
    return isNewGame || rounds > 0 ? { id, isNewGame, rounds, knocks: seen.knocks - start.knocks, coasters } : null;
  }

  /** Someone who has asked the table to play for them says themselves when they are back. */
  function endAbsences(): void {
    for (const { id, away, steppedOut } of state.ownSeats.value) if (away && !steppedOut) send({ t: "back" }, id);
  }

  return {
    missed,
    /** The player cannot follow the table for now. */
    gone(): void {
      isGone = true;
    },
    /** The player has this view before their eyes. */
    saw(view: TableView): void {
      const [before, seen] = [load("lastSeen"), seenIn(view)];
      if (isGone) endAbsences();
      if (isGone && before && seen) missed.value = missedBetween(before, seen, view) ?? missed.value;
      isGone = false;
      const isKept = before?.code === seen?.code && before?.serial === seen?.serial && before?.round === seen?.round;
      if (seen && !isKept) save("lastSeen", seen);
    },
  };
}
