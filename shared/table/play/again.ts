// Between games, the players say that they are in, and the next game starts when all are or a count-down ends.
import { refuse } from "../../wire/message.ts";
import type { Context, Handlers } from "../context.ts";
import { comeBack, isPresent, isSeated, seatOf, withCompanions } from "../people/seating.ts";
import { reassignHost } from "../people/stand-in.ts";
import { NOBODY_READY, running } from "../state.ts";
import { hasEnoughPlayers, nextPlayers, startMatch } from "./match.ts";

export const againHandlers: Handlers<"again" | "start"> = {
  /** A phone answers for all who play from it. */
  again(context, { person }, { ready }) {
    const { table, now, waits } = context;
    if (!person || !table.match || running(table)) return refuse("not_now", "That is for after a finished game.");
    const { again } = table;
    const ids = withCompanions(table, person).flatMap((one) => (isSeated(table, one) ? one.id : []));
    if (!ready) {
      table.again = { ...again, ready: again.ready.filter((id) => !ids.includes(id)) };
      return;
    }
    if (!hasEnoughPlayers(context))
      return refuse("not_now", "A game needs two seated whose claim does not wait.", "too_few");
    comeBack(table, person);
    table.again = { ready: [...new Set([...again.ready, ...ids])], startsAt: again.startsAt ?? now + waits.again };
  },

  start(context, { person }) {
    const { table } = context;
    if (running(table)) return refuse("not_now", "A game is running.");
    if (!hasEnoughPlayers(context)) {
      return refuse("not_now", "A game needs two seated, and one of them a person.", "too_few");
    }
    if (person) comeBack(table, person);
    startMatch(context);
  },
};

/** Starts the next game, or calls the count-down off, if the time has come for either. */
export function settleAgain(context: Context): void {
  const { table, now } = context;
  const { startsAt } = table.again;
  if (startsAt === null) return;
  const ready = table.again.ready.filter((id) => seatOf(table, id));
  const present = nextPlayers(context).filter((person) => isPresent(table, person));
  const allAreIn =
    present.some(({ id }) => ready.includes(id)) &&
    present.every(({ id }) => seatOf(table, id)?.away || ready.includes(id));
  const isTime = startsAt <= now;

  if (ready.length === 0 || !hasEnoughPlayers(context) || (isTime && present.length === 0)) table.again = NOBODY_READY;
  else if (allAreIn || isTime) {
    startMatch(context);
    // The stand-in may not be among the players, who come first.
    reassignHost(context);
  } else table.again = { ready, startsAt };
}
