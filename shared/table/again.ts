// Between games, the players say that they are in, and the next game starts when all are or a count-down ends.
import { type Handlers, NOT_SEATED, refuse, type StepContext } from "./context.ts";
import { hasEnoughPlayers, startMatch } from "./match.ts";
import { comeBack, isConnected, isSeated, personByKey, seated } from "./people.ts";
import { NOBODY_READY, running } from "./state.ts";
import { waitsWith } from "./waits.ts";

export const againHandlers: Handlers<"again"> = {
  again({ table, now, waits }, from, { ready }) {
    const person = personByKey(table, from.key);
    if (!isSeated(table, person)) return NOT_SEATED;
    if (!table.match || running(table)) return refuse("not_now", "That is for after a finished game.");
    const { again } = table;
    if (!ready) {
      table.again = { ...again, ready: again.ready.filter((id) => id !== person.id) };
      return;
    }
    if (!hasEnoughPlayers(table)) return refuse("not_now", "A game needs two seated.", "too_few");
    comeBack(table, person);
    table.again = {
      ready: [...new Set([...again.ready, person.id])],
      startsAt: again.startsAt ?? now + waitsWith(waits).again,
    };
  },
};

/** Starts the next game, or calls the count-down off, if the time has come for either. */
export function settleAgain(context: StepContext): void {
  const { table, now } = context;
  const { startsAt } = table.again;
  if (startsAt === null) return;
  const ready = table.again.ready.filter((id) => table.seats.includes(id));
  const present = seated(table).filter(isConnected);
  const allAreIn =
    present.some(({ id }) => ready.includes(id)) && present.every(({ id, away }) => away || ready.includes(id));
  const isTime = startsAt <= now;

  if (ready.length === 0 || !hasEnoughPlayers(table) || (isTime && present.length === 0)) table.again = NOBODY_READY;
  else if (allAreIn || isTime) startMatch(context);
  else table.again = { ready, startsAt };
}
