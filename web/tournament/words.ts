// The sentences that several of a tournament's screens use.
import { livesOf } from "../../shared/table/series/score.ts";
import type { Refusal, Settings, Status } from "../../shared/tournament/protocol.ts";
import { formatOf } from "../../shared/tournament/settings.ts";
import type { SeriesScore } from "../../shared/wire/series.ts";
import { language } from "../texts/index.ts";
import { refusalText } from "../texts/refusal.ts";
import { isolated } from "../texts/sentences.ts";
import { tournamentTexts } from "../texts/tournament.ts";

export const inRow = (...parts: (string | false | null | undefined)[]): string => parts.filter(Boolean).join(" · ");

/** "Anna, Ben and Cem", however many there are. */
export const allOf = (names: string[]): string => new Intl.ListFormat(language.value).format(names.map(isolated));

/** What both the desk and someone who asks to join are shown, so that the desk can tell namesakes apart. */
export const requestNumber = (id: string): string => id.slice(0, 4).toUpperCase();

export function roundName(
  { rounds }: Settings,
  { kind, number }: Pick<NonNullable<Status["round"]>, "kind" | "number">,
) {
  const words = tournamentTexts().round;
  if (kind === "points") return words.points(number, rounds);
  return kind === "final" ? words.final : words.knockOut(number - rounds);
}

/** Where the tournament stands, in a few words. */
export function phaseName(settings: Settings, { phase, round, entrants }: Status): string {
  const words = tournamentTexts();
  if (phase === "over") return words.results.title;
  return round ? roundName(settings, round) : words.entered(entrants);
}

/** How it is played, in a sentence or two. */
export function formatText(settings: Settings): string {
  const { plan } = tournamentTexts();
  const { rounds, games, tableSize, cut, lives, finalSize } = settings;
  const format = formatOf(settings);
  if (format === "knockOut") return plan.knockOut(tableSize, lives, finalSize);
  const after = format === "pointsOnly" ? plan.fewestWins : plan[cut <= finalSize ? "final" : "cut"](cut, lives);
  return `${plan.points(rounds, games, tableSize)} ${after}`;
}

/** How far a table has got, or how many lives `id` has there. */
export function progressText(table: SeriesScore & { done: boolean }, id?: string): string {
  const words = tournamentTexts().table;
  const own = table.players.find((player) => player === id);
  const lives = own ? livesOf(table, own) : null;
  if (lives !== null) return words.lives(lives);
  if (table.done) return words.done;
  const game = table.games.length + 1;
  return table.goal.t === "games" ? words.gameOf(game, table.goal.games) : words.game(game);
}

export const refusalWords = (refusal: Refusal): string =>
  refusal.game ? tournamentTexts().desk.laterGame(refusal.game) : refusalText(refusal, tournamentTexts().refusals);
