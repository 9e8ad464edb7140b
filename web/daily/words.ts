// A day, a choice and a result in words.
import { beats, type Choice, FALLS, rankOfDice, type Spot } from "../../shared/odds/daily/choices.ts";
import { numberOfDay } from "../../shared/odds/daily/days.ts";
import type { DailyTurn, Decision } from "../../shared/odds/daily/turn.ts";
import { FACES, type Face, POSITIONS, possibleHands, STANDARD_KINDS } from "../../shared/rules/index.ts";
import { dailyTexts } from "../texts/daily.ts";
import { language, t } from "../texts/index.ts";
import { sentences } from "../texts/sentences.ts";

export const dateOf = (day: string, options: Intl.DateTimeFormatOptions): string =>
  new Date(day).toLocaleDateString(language.value, { ...options, timeZone: "UTC" });

/** "#12". A day before the first has no number, and goes by its date. */
export function labelOf(day: string): string {
  const number = numberOfDay(day) ?? 0;
  return number > 0 ? `#${number}` : dateOf(day, { dateStyle: "short" });
}

/** The chances of choices that are shown together, with as many decimals as it takes to tell different ones apart. */
export function percentsOf(choices: Choice[]): string[] {
  const withDecimals = (digits: number) => {
    const format = new Intl.NumberFormat(language.value, { style: "percent", minimumFractionDigits: digits });
    return choices.map(({ ways }) => format.format(ways / FALLS));
  };
  const different = new Set(choices.map(({ ways }) => ways)).size;
  const digits = [0, 1].find((each) => new Set(withDecimals(each)).size === different);
  return withDecimals(digits ?? 2);
}

const listOf = (parts: string[], type: Intl.ListFormatType) =>
  new Intl.ListFormat(language.value, { type }).format(parts);

const throwsWith = (kept: Face[]): Face[][] =>
  possibleHands({ dice: POSITIONS.map((position) => kept[position] ?? null), rolls: 1, kept: [] }).map(
    ({ dice }) => dice,
  );

/** What gets these dice out on the next roll: single faces where one is enough, and otherwise the kinds of hand. */
function wayOut({ toBeat }: Spot, kept: Face[], winners: Face[][]): string {
  const words = dailyTexts().why;
  if (kept.length === 0) return words.afresh;
  const enough = FACES.filter((face) => throwsWith([...kept, face]).every((dice) => beats(dice, toBeat)));
  const [face] = kept;
  if (enough.length === 1 && kept.concat(enough).every((other) => other === face)) {
    return face === 1 ? words.secondOne : words.oneMore(`${face}`);
  }
  if (enough.length > 0) return words.enough(kept.join("-"), listOf(enough.map(String), "disjunction"));
  const kinds = STANDARD_KINDS.filter((kind) => winners.some((dice) => rankOfDice(dice).kind === kind));
  const names = kinds
    .toReversed()
    .map((kind) => (kind === "number" ? words.higherNumber : words.kind(t().hands.kinds[kind])));
  return words.becomes(kept.join("-"), listOf(names, "disjunction"));
}

/** Why the best choice is best. */
export function whyBest({ spot, best: { kept } }: Decision): string {
  const words = dailyTexts().why;
  const throws = throwsWith(kept);
  const winners = throws.filter((dice) => beats(dice, spot.toBeat));
  const count = spot.rollsLeft === 1 ? words.throws : words.firstThrows;
  return sentences(wayOut(spot, kept, winners), count(winners.length, throws.length));
}

/** The decision of a turn that gave up most, or else its first. */
export const keyDecision = ({ decisions }: DailyTurn): Decision =>
  decisions.reduce((key, next) => (next.best.ways - next.chosen.ways > key.best.ways - key.chosen.ways ? next : key));

export const countBest = (turns: DailyTurn[]): number => turns.filter(({ grade }) => grade === "best").length;

export const countOut = (turns: DailyTurn[]): number => turns.filter(({ isOut }) => isOut).length;

const SQUARES = { best: "🟩", close: "🟨", off: "🟥" };

/** The line for the chat. It tells nothing of the dice or the answers. */
export const sharedLine = (day: string, turns: DailyTurn[]): string =>
  `Schocken ${labelOf(day)} ${turns.map(({ grade }) => SQUARES[grade]).join("")} ${t().home.daily.out(countOut(turns))}`;
