// The turn of whoever plays at this device: which dice they have set aside, and the moves that their buttons send.
import { computed, effect, signal } from "@preact/signals";
import {
  isLegal,
  type Move,
  maySetAside,
  openHand,
  POSITIONS,
  stayingOut,
  thrownSixes,
} from "../../../shared/rules/index.ts";
import { load, save } from "../../browser/saved.ts";
import { playerIn, roundOf } from "../show/picture.ts";
import type { Show } from "../show/show.ts";
import type { State } from "../state.ts";
import type { Transport } from "../transport.ts";

type Roll = Extract<Move, { t: "roll" }>;

/** Why a tap on a die or a button does nothing. */
export type Objection = "onlyOnes" | "staysOut" | "oneMustRoll" | "mustRoll" | "noSixes" | "sixesTooLate";

export function createOwnTurn(state: State, show: Show, send: Transport["send"]) {
  const current = computed(() => {
    const { code, game, match } = state.latest.value ?? {};
    const cup = game && state.playsFor(game.turn) ? playerIn(game, game.turn) : undefined;
    return game && match && cup
      ? { game, rules: match.rules, cup, situation: `${code}:${match.serial}:${game.step}` }
      : null;
  });

  /** Tied to one step, so that nothing stays set aside into the next roll, round or game. */
  const chosen = signal(load("aside"));
  const sent = signal<{ turn: string; move: Move["t"] } | null>(null);

  /** The move that is on its way. It is answered by the next step, or by its reply. */
  const underWay = computed(() =>
    sent.value && sent.value.turn === current.value?.situation ? sent.value.move : null,
  );

  /** The roll that the button would make. */
  const plannedRoll = computed((): Roll | null => {
    if (!current.value) return null;
    const { rules, cup, situation } = current.value;
    if (chosen.value?.turn === situation)
      return { t: "roll", keep: chosen.value.keep, turnSixes: chosen.value.turnSixes };
    const keep = rules.setAside === "ones" ? POSITIONS.filter((at) => cup.dice[at] === 1) : cup.kept;
    // Whoever must roll again on three ones gives up one that was just thrown.
    const spare = keep.length === 3 && rules.blind === "every" ? keep.findLast((at) => !cup.kept.includes(at)) : -1;
    return { t: "roll", keep: keep.filter((at) => at !== spare) };
  });

  /** The planned roll, with the sixes turned. */
  const withSixesTurned = computed((): Roll | null => {
    const sixes = current.value ? thrownSixes(current.value.cup) : [];
    const keep = plannedRoll.value?.keep.filter((at) => !sixes.includes(at));
    return keep ? { t: "roll", keep, turnSixes: true } : null;
  });

  /** Someone else's break is not ended by a move, although the table would allow it. */
  const canSend = computed(() => {
    const { paused, pausedBy } = state.latest.value ?? {};
    return state.isLive.value && !underWay.value && (!paused || pausedBy === state.id.value);
  });
  const isReady = computed(() => current.value !== null && canSend.value && show.isResting.value);
  const mayChoose = computed(() => isReady.value && current.value !== null && openHand(current.value.cup) !== null);

  const may = (move: Move | null): boolean =>
    isReady.value && move !== null && current.value !== null && isLegal(current.value.rules, current.value.cup, move);

  /** Sends a move without waiting for the show. */
  function transmit(move: Move, onRefused?: () => void): void {
    const turn = current.value;
    if (!turn || !canSend.value) return;
    const made = { turn: turn.situation, move: move.t };
    const isSent = send({ ...move, step: turn.game.step }, turn.cup.id, (reply) => {
      if (reply.t === "refused") onRefused?.();
      if (sent.peek() === made) sent.value = null;
    });
    if (isSent) sent.value = made;
  }

  function make(move: Move | null): Objection | undefined {
    if (move && may(move)) transmit(move);
    else if (move && mayChoose.value) return move.t === "roll" ? "oneMustRoll" : "mustRoll";
  }

  /** Sets these dice aside for the next roll. */
  function choose({ keep, turnSixes }: Pick<Roll, "keep" | "turnSixes">): undefined {
    if (!current.value || !mayChoose.value) return;
    chosen.value = { turn: current.value.situation, keep, turnSixes };
    save("aside", chosen.value);
  }

  function toggleSixes(): Objection | undefined {
    const turned = withSixesTurned.value;
    if (!current.value || !turned || !mayChoose.value) return;
    if (may(turned)) return choose({ keep: turned.keep, turnSixes: !plannedRoll.value?.turnSixes });
    const { rules, cup } = current.value;
    return isLegal({ ...rules, sixesFirstOnly: false }, cup, turned) ? "sixesTooLate" : "noSixes";
  }

  function toggleDie(position: number): Objection | undefined {
    const roll = plannedRoll.value;
    if (!current.value || !roll || !mayChoose.value) return;
    const { rules, cup } = current.value;
    if (roll.turnSixes && thrownSixes(cup).includes(position)) return toggleSixes();
    if (!maySetAside(rules, cup, position)) return "onlyOnes";
    if (!roll.keep.includes(position)) return choose({ ...roll, keep: [...roll.keep, position] });
    if (!rules.takeBack && cup.kept.includes(position)) return "staysOut";
    return choose({ ...roll, keep: roll.keep.filter((at) => at !== position) });
  }

  /** As text, so that the effect below runs only when there is something new to tell. */
  const asideMessage = computed(() => {
    const turn = current.value;
    const keep = plannedRoll.value?.keep;
    if (!state.isLive.value || !turn || !keep || !openHand(turn.cup)) return "";
    // The others start from what stayed out of the last roll, so that needs no message.
    const isNews = chosen.value?.turn === turn.situation || keep.length !== turn.cup.kept.length;
    return isNews ? JSON.stringify({ t: "aside", step: turn.game.step, keep }) : "";
  });

  return {
    /** The turn as the table has it, if it is this device's. The show may not have got there yet. */
    current,
    /** The show has got to this turn. */
    isShown: computed(() => {
      const [turn, picture] = [current.value, state.picture.value];
      return turn !== null && picture?.turn === turn.cup.id && picture.round === roundOf(turn.game);
    }),
    /** The positions that lie in front of the cup, turned sixes too. */
    aside: computed(() => current.value && plannedRoll.value && stayingOut(current.value.cup, plannedRoll.value)),
    underWay,
    plannedRoll,
    withSixesTurned,
    isReady,
    mayChoose,
    may,
    make,
    transmit,
    choose,
    toggleDie,
    toggleSixes,
    close: effect(() => {
      if (asideMessage.value) send(JSON.parse(asideMessage.value), current.peek()?.cup.id);
    }),
  };
}
export type OwnTurn = ReturnType<typeof createOwnTurn>;
