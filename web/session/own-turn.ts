// The player's own turn: which dice they have set aside, and the moves that the buttons send.
import { computed, effect, signal } from "@preact/signals";
import {
  isLegal,
  type Move,
  maySetAside,
  openHand,
  POSITIONS,
  stayingOut,
  thrownSixes,
} from "../../shared/rules/index.ts";
import { load, save } from "../app/saved.ts";
import { t } from "../texts/index.ts";
import { sound } from "../ui/sound.ts";
import { tableNow } from "./clock.ts";
import { send } from "./online.ts";
import { isOwnTurn, live, say, toast, view, you } from "./session.ts";
import { stage } from "./show.ts";
import { entropyFor } from "./witnesses.ts";

/** Longer than the gap between the taps of a double tap, and as long as the dice tumble. */
const LANDING = 520;

const turn = computed(() => {
  const { code = "", game, match } = view.value ?? {};
  const cup = game?.players.find(({ id }) => id === you.value);
  if (!isOwnTurn.value || !game || !match || !cup) return null;
  return { code, game, match, rules: match.rules, cup, id: `${code}:${match.serial}:${game.step}` };
});

/** Tied to one step, so that nothing stays set aside into the next roll, round or game. */
const chosen = signal<{ turn: string; keep: number[]; turnSixes?: boolean } | undefined>(load("aside"));

/** The roll that the button would make. */
export const plannedRoll = computed(() => {
  const now = turn.value;
  if (!now) return null;
  const { rules, cup } = now;
  if (chosen.value?.turn === now.id)
    return { t: "roll" as const, keep: chosen.value.keep, turnSixes: chosen.value.turnSixes };
  const ones = POSITIONS.filter((at) => cup.dice[at] === 1);
  const keep = rules.setAside === "ones" ? ones : cup.kept;
  // Whoever must roll again on three ones gives up one that was just thrown.
  const spare = keep.length === 3 && rules.blind === "every" ? keep.findLast((at) => !cup.kept.includes(at)) : -1;
  return { t: "roll" as const, keep: keep.filter((at) => at !== spare) };
});

/** The positions that lie in front of the cup, turned sixes too. */
export const ownAside = computed(
  () => turn.value && plannedRoll.value && stayingOut(turn.value.cup, plannedRoll.value),
);

/** A move that is on its way. */
const sent = signal<{ turn: string; move: Move["t"] } | null>(null);
const landing = signal(false);
let landed: ReturnType<typeof setTimeout> | undefined;

export const isRattling = computed(() => sent.value?.move === "roll");

const isReady = computed(() => live.value && !sent.value && !landing.value && !stage.value);

export const may = (move: Move | null): boolean =>
  isReady.value && move !== null && turn.value !== null && isLegal(turn.value.rules, turn.value.cup, move);

export const mayChoose = computed(() => isReady.value && turn.value !== null && openHand(turn.value.cup) !== null);

export function makeMove(move: Move | null): void {
  const now = turn.value;
  if (!now || !move) return;
  if (!may(move)) {
    if (mayChoose.value) say(move.t === "roll" ? t().oneMustRoll : t().mustRoll);
    return;
  }
  const entropy = move.t === "roll" ? entropyFor(now.code, now.match, now.game, move) : undefined;
  if (!send({ ...move, step: now.game.step, at: Math.floor(tableNow()), ...(entropy && { entropy }) })) return;
  toast.value = null;
  sent.value = { turn: now.id, move: move.t };
  sound(move.t === "roll" ? "rattle" : "tap");
}

function choose(keep: number[], turnSixes?: boolean): void {
  if (!turn.value) return;
  chosen.value = { turn: turn.value.id, keep, turnSixes };
  save("aside", chosen.value);
  sound("tap");
}

export function toggleDie(position: number): void {
  const roll = plannedRoll.value;
  if (!turn.value || !roll || !mayChoose.value) return;
  const { rules, cup } = turn.value;
  if (roll.turnSixes && thrownSixes(cup).includes(position)) toggleSixes();
  else if (!maySetAside(rules, cup, position)) say(t().onlyOnes);
  else if (!roll.keep.includes(position)) choose([...roll.keep, position], roll.turnSixes);
  else if (!rules.takeBack && cup.kept.includes(position)) say(t().staysOut);
  else
    choose(
      roll.keep.filter((at) => at !== position),
      roll.turnSixes,
    );
}

export const sixesTurned = computed((): Extract<Move, { t: "roll" }> | null => {
  const sixes = turn.value ? thrownSixes(turn.value.cup) : [];
  const keep = plannedRoll.value?.keep.filter((at) => !sixes.includes(at));
  return keep ? { t: "roll", keep, turnSixes: true } : null;
});

export function toggleSixes(): void {
  if (sixesTurned.value && may(sixesTurned.value)) choose(sixesTurned.value.keep, !plannedRoll.value?.turnSixes);
}

// A move is answered by the next step, by an error, or by a lost connection.
effect(() => {
  if (!sent.value || (sent.value.turn === turn.value?.id && live.value && !toast.value)) return;
  sent.value = null;
  landing.value = true;
  clearTimeout(landed);
  landed = setTimeout(() => {
    landing.value = false;
  }, LANDING);
});

const asideToShow = computed(() => {
  const now = turn.value;
  const keep = plannedRoll.value?.keep;
  if (!live.value || !now || !keep || !openHand(now.cup)) return "";
  // The others start from what stayed out of the last roll, so that needs no message.
  const isNews = chosen.value?.turn === now.id || keep.length !== now.cup.kept.length;
  return isNews ? JSON.stringify({ t: "aside", step: now.game.step, keep }) : "";
});

effect(() => {
  if (asideToShow.value) send(JSON.parse(asideToShow.value));
});
