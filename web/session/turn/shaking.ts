// The cup that rattles for as long as its player holds it. The others are told, and see and hear it too.
import { computed, signal } from "@preact/signals";
import type { ClientMessage } from "../../../shared/protocol.ts";
import { TIMES } from "../../../shared/wire/limits.ts";
import type { Schedule } from "../../browser/schedule.ts";
import type { State } from "../state.ts";
import type { OwnTurn } from "./own-turn.ts";

type Request = (message: ClientMessage, as: string) => Promise<unknown>;

/** A shake that goes on is told again this often, in milliseconds. One that is not is over a little later. */
const AGAIN = 2 * TIMES.reaction;
const OVER = AGAIN + 600;

export function createShaking(state: State, turn: OwnTurn, request: Request, schedule: Schedule) {
  /** Both are tied to one step, so that no cup rattles on into the next roll. */
  const own = signal<string | null>(null);
  const others = signal<number | null>(null);
  const isOwn = computed(() => own.value !== null && own.value === turn.current.value?.situation);
  let stopTelling = () => {};
  let stopHearing = () => {};

  function tell(): void {
    const current = turn.current.peek();
    if (!current || !isOwn.peek()) return;
    // A shake that the table refuses, for coming too soon, is no news for the player.
    void request({ t: "shake", step: current.game.step }, current.cup.id);
    stopTelling = schedule(AGAIN, tell);
  }

  return {
    isOwn,
    isOthers: computed(() => others.value === state.latest.value?.game?.step && !turn.current.value),
    /** Does nothing unless the player may roll. */
    start(): void {
      if (isOwn.value || !turn.may(turn.plannedRoll.value)) return;
      own.value = turn.current.value?.situation ?? null;
      stopTelling();
      tell();
    },
    /** Rolls if the cup was rattling, unless that is `cancelled`. */
    end({ cancelled = false } = {}): void {
      if (isOwn.value && !cancelled) turn.make(turn.plannedRoll.value);
      own.value = null;
    },
    heard(step: number): void {
      others.value = step;
      stopHearing();
      stopHearing = schedule(OVER, () => (others.value = null));
    },
    close(): void {
      stopTelling();
      stopHearing();
    },
  };
}
