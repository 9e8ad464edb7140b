// Drawing a round, and mending a draw.

import { isDone } from "../../table/series/score.ts";
import type { PersonId } from "../../wire/identity.ts";
import { refuse, refuseField } from "../../wire/message.ts";
import type { Goal } from "../../wire/series.ts";
import { type Context, type Handlers, REAL_DICE_ONLY } from "../context.ts";
import { DRAWN_FROM } from "../games/mending.ts";
import { isOpen, withAnswers, withLatestBy } from "../games/questions.ts";
import { changeTables, hasGames, replaceTable, tableAt } from "../games/tables.ts";
import { TOURNAMENT_LIMITS } from "../limits.ts";
import { entrantById, tableNumberOf } from "../lookup.ts";
import { markAway } from "../online/away.ts";
import { abandon, movedTable, newLink } from "../online/calls.ts";
import type { Refusal } from "../protocol.ts";
import {
  activeIds,
  decidesDraw,
  isCutNext,
  isMendable,
  isRoundDone,
  type NextRound,
  nextRound,
} from "../score/progress.ts";
import { EMPTY_LEDGER, type Round, type Settings, type Tournament } from "../stored/shapes.ts";
import { guestsOf, repeatsAt } from "./history.ts";
import { randomFrom, seat } from "./seating.ts";

const PLAYED = refuse("not_now", "A game has been played there.", "played");

/** A result that waits at the desk stands in the way as a game does, since it names the table's players. */
const hasResults = (tables: Round["tables"]): boolean =>
  hasGames({ tables }) || tables.some(({ ledger }) => ledger.questions.some(isOpen));

function goalOf({ games, lives }: Settings, kind: Round["kind"], players: number): Goal {
  if (kind === "points") return { t: "games", games };
  return { t: "lives", lives, remain: kind === "final" ? 1 : Math.ceil(players / 2) };
}

export function drawRound(context: Context, { kind, players: ids }: NextRound): void {
  const { tournament, now, random } = context;
  for (let round = 1; round <= tournament.rounds.length; round++) {
    if (decidesDraw(tournament, round)) changeTables(tournament, round, (table) => withAnswers(table, () => true));
  }
  const { settings, rounds } = tournament;
  const entrants = ids.flatMap((id) => entrantById(tournament, id) ?? []);
  const tableSize = kind === "final" ? ids.length : settings.tableSize;
  const tables = seat(guestsOf(entrants, rounds), tableSize, randomFrom(random(16))).map((numbers) => ({
    players: numbers.flatMap((number) => entrants[number]?.id ?? []),
    goal: goalOf(settings, kind, numbers.length),
    games: [],
    left: {},
    closed: false,
    link: settings.dice === "online" ? newLink(context) : null,
    ledger: EMPTY_LEDGER,
  }));
  const { rules, bothHalves } = settings;
  const repeats = repeatsAt(tables, rounds);
  tournament.rounds = [...rounds, { kind, startedAt: now, game: rules.game, bothHalves, repeats, tables }];
  tournament.held = false;
}

/** Why `ids` cannot be those who go on, in place of the best `places`. */
function refusalOfCut(tournament: Tournament, ids: PersonId[], places: number): Refusal | undefined {
  if (!isCutNext(tournament)) return refuseField("ids", "is only for the draw after the last points round");
  const active = new Set(activeIds(tournament));
  const isRight = ids.length === places && new Set(ids).size === places && ids.every((id) => active.has(id));
  return isRight ? undefined : refuseField("ids", `must name ${places} entrants who have not withdrawn, once each`);
}

function hasPlayers({ tables }: Round, ids: PersonId[]): boolean {
  const players = new Set(tables.flatMap((table) => table.players));
  return players.size === new Set(ids).size && ids.every((id) => players.has(id));
}

export const roundHandlers: Handlers<"draw" | "undoDraw" | "swap" | "closeTable" | "hold"> = {
  draw(context, _, { round, ids }) {
    const { tournament } = context;
    const { rounds } = tournament;
    const drawn = rounds[round - 1];
    if (drawn && ids && !hasPlayers(drawn, ids)) return refuse("not_now", "It was drawn with others.", "conflict");
    if (drawn) return;
    if (round > rounds.length + 1) return refuse("not_now", `Round ${rounds.length + 1} comes first.`, "order");
    if (!isRoundDone(tournament)) return refuse("not_now", "A table is still playing.", "playing");
    const next = nextRound(tournament);
    if (!next && rounds.length === 0) return refuse("not_now", "A draw needs two entrants.", "too_few");
    if (!next) return refuse("not_now", "The tournament is over.", "over");
    const refusal = ids && refusalOfCut(tournament, ids, next.players.length);
    if (refusal) return refusal;
    drawRound(context, { ...next, players: ids ?? next.players });
  },

  undoDraw({ tournament }, _, { round }) {
    const { rounds, settings } = tournament;
    // This is what the same message finds when it comes a second time.
    if (round === rounds.length + 1) return;
    const undone = rounds[round - 1];
    if (!undone) return refuse("not_now", "That round has not been drawn.", "order");
    if (round < rounds.length || hasResults(undone.tables)) return PLAYED;
    if (tournament.undone >= TOURNAMENT_LIMITS.undoneDraws) {
      return refuse(
        "not_now",
        `A draw can be undone ${TOURNAMENT_LIMITS.undoneDraws} times in a tournament.`,
        "no_undo",
      );
    }
    tournament.rounds = rounds.slice(0, -1);
    tournament.undone++;
    // The draw has ended the time in which a table could correct itself, and undoing it does not begin that again.
    changeTables(tournament, round - 1, (table) => withLatestBy(table, null));
    const keys = undone.tables.flatMap(({ ledger }) => ledger.receipts.flatMap(({ key }) => key ?? []));
    tournament.undoneKeys = [...tournament.undoneKeys, ...keys].slice(-TOURNAMENT_LIMITS.receipts);
    markAway(
      tournament,
      undone.tables.flatMap(({ noShows }) => noShows ?? []),
      false,
    );
    abandon(tournament, undone.tables);
    // Otherwise it would be drawn again by itself.
    tournament.held = settings.dice === "online" && round > 1;
  },

  swap(context, _, { a, b }) {
    const { tournament } = context;
    const present = tournament.rounds.at(-1);
    if (!present) return refuse("not_now", "Nothing has been drawn.", "order");
    const tableOf = (id: PersonId) =>
      entrantById(tournament, id)?.withdrawn ? undefined : present.tables[(tableNumberOf(tournament, id) ?? 0) - 1];
    const [first, second] = [tableOf(a), tableOf(b)];
    if (!first || a in first.left) return refuseField("a", "is at no table of this round");
    if (!second || b in second.left) return refuseField("b", "is at no table of this round");
    if (hasResults([first, second]) || first.closed || second.closed) return PLAYED;
    if (a === b) return;
    const tables = present.tables.map((table) => {
      if (table !== first && table !== second) return table;
      abandon(tournament, [table]);
      const players = table.players.map((id) => (id === a ? b : id === b ? a : id));
      return movedTable(context, { ...table, players });
    });
    const earlier = tournament.rounds.slice(0, -1);
    tournament.rounds = [...earlier, { ...present, tables, repeats: repeatsAt(tables, earlier) }];
  },

  closeTable({ tournament }, _, { closed, ...place }) {
    const found = tableAt(tournament, place);
    if ("code" in found) return found;
    const { round, table } = found;
    const { countsNothing: _old, ...rest } = table;
    const { link } = table;
    if (round.kind !== "points") return refuse("not_now", "Only a table of a points round can be closed.");
    if (link && !closed) return REAL_DICE_ONLY;
    if (closed ? isDone(table) || link?.closing : !table.closed) return;
    if (!isMendable(tournament, place.round)) return DRAWN_FROM;
    // An online table may have finished a game that we have not heard of, so it is closed once it has answered.
    replaceTable(
      tournament,
      place.round,
      table,
      link ? { ...rest, link: { ...link, closing: true } } : { ...rest, closed },
    );
  },

  hold({ tournament }, _, { held }) {
    if (tournament.settings.dice === "real") return refuse("not_now", "That is for an online tournament.", "dice");
    tournament.held = held;
  },
};

/** Lets new settings reach as much of the present round as has not been played. An online table keeps its own. */
export function applyToPresentRound(tournament: Tournament): void {
  const { settings, rounds } = tournament;
  const present = rounds.at(-1);
  if (!present || settings.dice === "online") return;
  const isUntouched = !hasGames(present);
  const takesNewCount =
    present.kind === "points" &&
    present.tables.every((table) => table.games.length <= settings.games && (table.closed || !isDone(table)));
  if (isUntouched) {
    tournament.rounds = rounds.with(-1, { ...present, game: settings.rules.game, bothHalves: settings.bothHalves });
  }
  if (!isUntouched && (!takesNewCount || isRoundDone(tournament))) return;
  changeTables(tournament, rounds.length, (table) => {
    const goal = goalOf(settings, present.kind, table.players.length);
    return JSON.stringify(goal) === JSON.stringify(table.goal) ? table : { ...table, goal };
  });
}
