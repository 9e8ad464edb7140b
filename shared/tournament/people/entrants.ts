// The list of entrants.

import { isDone } from "../../table/series/score.ts";
import { idFrom, type KeyHash, type PersonId } from "../../wire/identity.ts";
import { refuse, refuseField } from "../../wire/message.ts";
import { looksOf, nameUnlike } from "../../wire/name.ts";
import { type Context, type Handlers, isOrganiser, NOT_ORGANISER, REAL_DICE_ONLY } from "../context.ts";
import { changeTables } from "../games/tables.ts";
import { TOURNAMENT_LIMITS } from "../limits.ts";
import { entrantById, entrantByKey, oncePer } from "../lookup.ts";
import type { Refusal } from "../protocol.ts";
import { hasPointsRoundLeft, phaseOf } from "../score/progress.ts";
import type { DrawnTable, Entrant, Tournament } from "../stored/shapes.ts";

const looksOfEntrant = oncePer(({ name }: Entrant) => looksOf(name));

interface Newcomer {
  name: string;
  team?: string | null;
  key?: KeyHash;
}

function refusalOfMore(tournament: Tournament, more: number): Refusal | undefined {
  const { rounds, entrants, settings } = tournament;
  if (rounds.length > 0 && !hasPointsRoundLeft(tournament)) {
    return refuse("not_now", "No points round is left to draw, so nobody can enter.", "too_late");
  }
  const most = TOURNAMENT_LIMITS.entrants[settings.dice];
  if (entrants.length + more > most) return refuse("table_full", `There is room for ${most} entrants.`, "too_many");
}

function enter({ tournament, random }: Context, newcomers: Newcomer[]): Refusal | undefined {
  const refusal = refusalOfMore(tournament, newcomers.length);
  if (refusal || newcomers.length === 0) return refusal;
  const looks = new Set(tournament.entrants.flatMap(looksOfEntrant));
  const added = newcomers.map(({ name, team, key }) => {
    const entrant: Entrant = {
      id: `e${++tournament.entered}` as PersonId,
      name: nameUnlike(name, looks),
      team: team || null,
      withdrawn: false,
      lot: random(4).reduce((lot, byte) => lot * 256 + byte, 0),
      key: key ?? null,
    };
    for (const look of looksOfEntrant(entrant)) looks.add(look);
    return entrant;
  });
  tournament.entrants = [...tournament.entrants, ...added];
}

/** The table with these people out of it, or back in it. An online table is told, and has the last word. */
function withWithdrawals(table: DrawnTable, ids: Set<PersonId>, withdrawn: boolean): DrawnTable {
  const { players, link, games, left } = table;
  const here = players.filter((id) => ids.has(id));
  if (here.length === 0) return table;
  if (link) {
    const added = withdrawn && !isDone(table) ? here.filter((id) => !link.withdrawn.includes(id)) : [];
    return added.length > 0 ? { ...table, link: { ...link, withdrawn: [...link.withdrawn, ...added] } } : table;
  }
  const others = Object.entries(left).filter(([id]) => !ids.has(id as PersonId));
  const leaving = withdrawn ? here.map((id) => [id, games.length] as const) : [];
  return { ...table, left: Object.fromEntries([...others, ...leaving]) };
}

/** Also true of someone who has been removed, so that removing them twice is no mistake. */
const hasEverEntered = ({ entered }: Tournament, id: PersonId): boolean =>
  /^e[1-9]\d*$/.test(id) && Number(id.slice(1)) <= entered;

export const entrantHandlers: Handlers<"join" | "admit" | "decline" | "lock" | "add" | "rename" | "withdraw"> = {
  join(context, from, { name, team }) {
    const { tournament, effects, now } = context;
    const { key } = from;
    if (entrantByKey(tournament, key)) return;
    const isOpen = !tournament.locked && tournament.rounds.length === 0;
    if (isOpen || isOrganiser(tournament, key)) return enter(context, [{ name, team, key }]);
    const refusal = refusalOfMore(tournament, 1);
    if (refusal) return refusal;
    const asking = { id: idFrom(key, () => false), name, team: team || null, at: from.asking?.at ?? now };
    effects.listener = { ...from, asking };
    return refuse("not_now", "The list is closed. The organiser has been asked to let you in.", "locked");
  },

  admit(context, _, { id }) {
    const { key, asking } = context.listeners().find((listener) => listener.asking?.id === id) ?? {};
    if (!key || !asking) return refuseField("id", "is not asking to join");
    return entrantByKey(context.tournament, key) ? undefined : enter(context, [{ ...asking, key }]);
  },

  decline({ effects }, _, { ids }) {
    effects.declined = ids;
  },

  lock({ tournament }, _, { locked }) {
    tournament.locked = locked;
  },

  add: (context, _, { entrants }) =>
    context.tournament.settings.dice === "real" ? enter(context, entrants) : REAL_DICE_ONLY,

  rename({ tournament }, { key }, { id, name, team }) {
    const entrant = entrantById(tournament, id);
    if (entrant?.key !== key && !isOrganiser(tournament, key)) return NOT_ORGANISER;
    if (!entrant) return refuseField("id", "is no entrant");
    const looks = new Set(tournament.entrants.filter((other) => other !== entrant).flatMap(looksOfEntrant));
    const renamed = {
      ...entrant,
      name: nameUnlike(name, looks),
      team: team === undefined ? entrant.team : team || null,
    };
    if (renamed.name === entrant.name && renamed.team === entrant.team) return;
    tournament.entrants = tournament.entrants.map((other) => (other === entrant ? renamed : other));
  },

  withdraw({ tournament }, { key }, { ids, withdrawn }) {
    const { entrants, rounds } = tournament;
    if (!isOrganiser(tournament, key)) {
      if (!withdrawn || ids.some((id) => entrantById(tournament, id)?.key !== key)) return NOT_ORGANISER;
      if (phaseOf(tournament) === "over") return refuse("not_now", "The tournament is over.", "over");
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
    tournament.entrants = removes
      ? entrants.filter(({ id }) => !concerned.has(id))
      : entrants.map((entrant) => (concerned.has(entrant.id) ? { ...entrant, withdrawn } : entrant));
    changeTables(tournament, rounds.length, (table) => withWithdrawals(table, concerned, withdrawn));
  },
};
