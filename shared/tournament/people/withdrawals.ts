// Leaving a tournament, and being taken back. Neither may spare anyone a penalty or a life.
import { isDone } from "../../table/series/score.ts";
import type { PersonId } from "../../wire/identity.ts";
import { refuse, refuseField } from "../../wire/message.ts";
import { type Handlers, isOrganiser, NOT_ORGANISER } from "../context.ts";
import { changeTables } from "../games/tables.ts";
import { entrantById } from "../lookup.ts";
import { phaseOf } from "../score/progress.ts";
import type { DrawnTable, Entrant, Tournament } from "../stored/shapes.ts";

/** Takes those who have withdrawn from their tables of the present round. An online table that still plays is told to. */
export function takeOutWithdrawn(tournament: Tournament): void {
  changeTables(tournament, tournament.rounds.length, (table) => {
    const { players, link, games, left } = table;
    const leaving = players.filter((id) => entrantById(tournament, id)?.withdrawn && !(id in left));
    if (leaving.length === 0) return table;
    if (!link || isDone(table)) {
      return { ...table, left: { ...left, ...Object.fromEntries(leaving.map((id) => [id, games.length])) } };
    }
    const untold = leaving.filter((id) => !link.withdrawn.includes(id));
    return untold.length > 0 ? { ...table, link: { ...link, withdrawn: [...link.withdrawn, ...untold] } } : table;
  });
}

/** Whoever has sat out a game for lives stays out. An online table cannot be made to deal anyone in again. */
function withReturnOf(table: DrawnTable, id: PersonId): DrawnTable {
  const { [id]: played, ...left } = table.left;
  if (played === undefined || (table.goal.t === "lives" && played < table.games.length)) return table;
  const games = table.games.map((game, at) => (at < played ? game : { ...game, absent: [...(game.absent ?? []), id] }));
  const returned = { ...table, left, games };
  return table.link && !isDone(returned) ? table : returned;
}

/** Also true of someone who has been removed, so that removing them twice is no mistake. */
const hasEverEntered = ({ entered }: Tournament, id: PersonId): boolean =>
  /^e[1-9]\d*$/.test(id) && Number(id.slice(1)) <= entered;

export const withdrawalHandlers: Handlers<"withdraw"> = {
  withdraw({ tournament, effects }, { tokenHash }, { ids, withdrawn }) {
    const { entrants, rounds, settings } = tournament;
    const isOver = phaseOf(tournament) === "over";
    if (!isOrganiser(tournament, tokenHash)) {
      if (!withdrawn || ids.some((id) => entrantById(tournament, id)?.key !== tokenHash)) return NOT_ORGANISER;
      if (isOver) return refuse("not_now", "The tournament is over.", "over");
      // Only an organiser can take it back.
      if (rounds.length > 0) effects.isBounded = true;
    }
    const isKnown = (id: PersonId) => (withdrawn ? hasEverEntered(tournament, id) : entrantById(tournament, id));
    if (!ids.every(isKnown)) return refuseField("ids", "names someone who is no entrant");
    const removes = withdrawn && rounds.length === 0;
    const concerned = new Set(
      ids.filter((id) => {
        const entrant = entrantById(tournament, id);
        return entrant && (removes || entrant.withdrawn !== withdrawn);
      }),
    );
    if (concerned.size === 0) return;
    const withdrewIn = isOver ? Math.max(rounds.length, settings.rounds) + 1 : rounds.length;
    const changed = ({ withdrewIn: _, ...entrant }: Entrant): Entrant =>
      withdrawn ? { ...entrant, withdrawn, withdrewIn } : { ...entrant, withdrawn };
    tournament.entrants = removes
      ? entrants.filter(({ id }) => !concerned.has(id))
      : entrants.map((entrant) => (concerned.has(entrant.id) ? changed(entrant) : entrant));
    if (withdrawn) return;
    changeTables(tournament, rounds.length, (table) =>
      table.players.filter((id) => concerned.has(id)).reduce(withReturnOf, table),
    );
  },
};
