// "Roll early": a player who is still to come puts their cup down now, and the page sends the roll when the turn arrives.
// The dice fall only then, so the rules and the dice check know nothing of it.
import { computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { load, save } from "../../browser/saved.ts";
import { playerIn, roundOf } from "../show/picture.ts";
import type { State } from "../state.ts";
import type { Transport } from "../transport.ts";
import type { OwnTurn } from "./own-turn.ts";

export function createEarlyRoll(state: State, turn: OwnTurn, send: Transport["send"], always: ReadonlySignal<boolean>) {
  const keyOf = (serial: number | undefined, round: number | undefined) =>
    `${state.latest.value?.code}:${serial}:${round}`;
  const tablesRound = computed(() => {
    const { game, match } = state.latest.value ?? {};
    return keyOf(match?.serial, game ? roundOf(game) : undefined);
  });
  const shownRound = computed(() => keyOf(state.table.value?.match?.serial, state.picture.value?.round));

  /** The round in which this player has put their cup down early. The others have seen that, so it outlasts a reload. */
  const own = signal(load("early") ?? "");
  function setOwn(round: string): void {
    own.value = round;
    save("early", round);
  }
  /** For each of the others, the last round in which they did. */
  const others = signal<Record<string, string>>({});
  /** The round in which the table refused the roll. It is not sent again by itself. */
  const refused = signal<string | null>(null);

  const isDown = computed(() => own.value === shownRound.value);

  /** In the round on screen, this player's turn is still to come. */
  const isStillToCome = computed(() => {
    const [picture, you] = [state.picture.value, state.you.value];
    if (!picture || !state.playsFor(you) || picture.turn === you || shownRound.value !== tablesRound.value)
      return false;
    return picture.order.includes(you) && (picture.count !== null || playerIn(picture, you)?.rolls === 0);
  });

  const isOffered = computed(() => {
    const isAway = state.ownSeat.value?.away ?? true;
    return isStillToCome.value && !isDown.value && !isAway && state.isLive.value && !state.latest.value?.paused;
  });

  function roll(): void {
    const round = state.picture.value?.round;
    if (isOffered.value && round && send({ t: "early", round })) setOwn(shownRound.value);
  }

  /** After a refusal of the roll, the player makes it by hand. */
  function giveUp(): void {
    refused.value = tablesRound.value;
    setOwn("");
  }

  const effects = [
    effect(() => {
      if (always.value && isOffered.value && refused.value !== tablesRound.value) untracked(roll);
    }),
    effect(() => {
      const isDue = own.value === tablesRound.value && turn.current.value?.cup.rolls === 0;
      if (isDue && !state.latest.value?.paused) turn.transmit({ t: "roll", keep: [] }, giveUp);
    }),
  ];

  return {
    isOffered,
    isStillToCome,
    isDown,
    roll,
    /** Whether that player's cup has come down early in the round on screen. */
    isDownFor: (player: string): boolean =>
      player === state.you.value ? isDown.value : others.value[player] === shownRound.value,
    heard(player: string, round: number): void {
      others.value = { ...others.value, [player]: keyOf(state.latest.value?.match?.serial, round) };
    },
    close(): void {
      for (const dispose of effects) dispose();
    },
  };
}
