// The list of entrants.

import { idFrom, type PersonId, type TokenHash } from "../../wire/identity.ts";
import { refuse, refuseField } from "../../wire/message.ts";
import { looksOf, nameUnlike, numberingOf } from "../../wire/name.ts";
import { type Context, type Handlers, isOrganiser, NOT_ORGANISER, REAL_DICE_ONLY } from "../context.ts";
import { TOURNAMENT_LIMITS } from "../limits.ts";
import { entrantById, entrantByToken, oncePer } from "../lookup.ts";
import type { Refusal } from "../protocol.ts";
import { hasPointsRoundLeft } from "../score/progress.ts";
import type { Entrant, Tournament } from "../stored/shapes.ts";

const looksOfEntrant = oncePer(({ name }: Entrant) => looksOf(name));
const byLook = oncePer(
  (entrants: Entrant[]) =>
    new Map(entrants.flatMap((entrant) => looksOfEntrant(entrant).map((look) => [look, entrant]))),
);

interface Newcomer {
  name: string;
  team?: string | null;
  face?: number;
  tokenHash?: TokenHash;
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
  const added = newcomers.map(({ name, team, face, tokenHash }) => {
    const entrant: Entrant = {
      id: `e${++tournament.entered}` as PersonId,
      name: nameUnlike(name, (look) => looks.has(look)),
      team: team || null,
      ...(face !== undefined && { face }),
      withdrawn: false,
      lot: random(4).reduce((lot, byte) => lot * 256 + byte, 0),
      key: tokenHash ?? null,
    };
    for (const look of looksOfEntrant(entrant)) looks.add(look);
    return entrant;
  });
  tournament.entrants = [...tournament.entrants, ...added];
}

/** "Anna 7" is already called Anna, for as long as someone else has the plain name. */
function isCalled(present: string, wanted: string, isTaken: (look: string) => boolean): boolean {
  const [, number] = present.match(/ (\d{1,7})$/) ?? [];
  if (present === wanted || !number) return present === wanted;
  return looksOf(wanted).some(isTaken) && numberingOf(wanted)(Number(number)) === present;
}

export const entrantHandlers: Handlers<"join" | "admit" | "decline" | "lock" | "add" | "rename"> = {
  join(context, from, { name, team, face }) {
    const { tournament, effects, now } = context;
    const { tokenHash } = from;
    if (entrantByToken(tournament, tokenHash)) return;
    const isOpen = !tournament.locked && tournament.rounds.length === 0;
    effects.isBounded = true;
    if (isOpen || isOrganiser(tournament, tokenHash)) return enter(context, [{ name, team, face, tokenHash }]);
    const refusal = refusalOfMore(tournament, 1);
    if (refusal) return refusal;
    const asking = { id: idFrom(tokenHash, () => false), name, team: team || null, face, at: from.asking?.at ?? now };
    if (JSON.stringify(asking) !== JSON.stringify(from.asking)) effects.listener = { ...from, asking };
    return refuse("not_now", "The list is closed. The organiser has been asked to let you in.", "locked");
  },

  admit(context, _, { id }) {
    const { tokenHash, asking } = context.listeners().find((listener) => listener.asking?.id === id) ?? {};
    if (!tokenHash || !asking) return refuseField("id", "is not asking to join");
    return entrantByToken(context.tournament, tokenHash) ? undefined : enter(context, [{ ...asking, tokenHash }]);
  },

  decline({ effects }, _, { ids }) {
    effects.declined = ids;
  },

  lock({ tournament }, _, { locked }) {
    tournament.locked = locked;
  },

  add: (context, _, { entrants }) =>
    context.tournament.settings.dice === "real" ? enter(context, entrants) : REAL_DICE_ONLY,

  rename({ tournament }, { tokenHash }, { id, name, team }) {
    const entrant = entrantById(tournament, id);
    const isOwn = entrant?.key === tokenHash && tournament.rounds.length === 0;
    if (!isOwn && !isOrganiser(tournament, tokenHash)) return NOT_ORGANISER;
    if (!entrant) return refuseField("id", "is no entrant");
    const isTaken = (look: string) => (byLook(tournament.entrants).get(look) ?? entrant) !== entrant;
    const renamed = {
      ...entrant,
      name: isCalled(entrant.name, name, isTaken) ? entrant.name : nameUnlike(name, isTaken),
      team: team === undefined ? entrant.team : team || null,
    };
    if (renamed.name === entrant.name && renamed.team === entrant.team) return;
    tournament.entrants = tournament.entrants.map((other) => (other === entrant ? renamed : other));
  },
};
