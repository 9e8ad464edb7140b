import { TIMES } from "../limits.ts";
import type { World } from "./context.ts";
import { playsInPerson } from "./moves.ts";
import { isConnected, isWatcher, personById, seated } from "./people.ts";
import { nextStandIn, whenGoneFor } from "./presence.ts";
import { type Match, running, type Table } from "./state.ts";
import { type Waits, waitsWith } from "./waits.ts";

/** How long the table waits for the next move before it makes one; null if it waits for good. */
function moveDelay(table: Table, waits: Waits): number | null {
  const match = running(table);
  if (!match || match.paused || !seated(table).some(isConnected)) return null;
  if (!playsInPerson(table, match.game.turn?.player)) return waits.botMove;
  if (match.overdue) return waits.overdueMove;
  return table.turnSeconds * 1000 || null;
}

/** Everyone left while a turn was overdue. It gets a fresh timer later, and must not then count as missed twice. */
function forgiveTurn(table: Table, match: Match): void {
  const person = personById(table, match.game.turn?.player);
  if (person) person.misses = Math.max(0, person.misses - 1);
  match.overdue = false;
}

/** How much longer pages will show the result of the game that has just ended. */
function resultStillShown({ match }: Table, now: number, { result }: Waits): number {
  return match?.game.loser ? Math.max(0, match.movedAt + result - now) : 0;
}

/** Keeps the deadline of `before` while the same wait goes on, and starts it afresh otherwise. */
export function setDeadline(table: Table, before: Table, world: World): void {
  const { match } = table;
  if (!match) return;
  const { now } = world;
  const waits = waitsWith(world.waits);
  const wait = moveDelay(table, waits);
  const previous = before.started === table.started ? before.match?.game : undefined;
  if (wait === null) {
    match.deadline = null;
    if (match.overdue && !seated(table).some(isConnected)) forgiveTurn(table, match);
  } else if (match.deadline === null || match.game !== previous || wait !== moveDelay(before, waits)) {
    const afterCount = previous !== undefined && match.game.lastCount !== previous.lastCount;
    const afterRollOff = previous === undefined && !playsInPerson(table, match.game.turn?.player);
    match.deadline = now + wait + (afterCount || afterRollOff ? waits.count : 0) + resultStillShown(before, now, waits);
  }
}

export const expiresAt = (table: Table): number =>
  table.changedAt + (table.host === null ? TIMES.unusedLife : table.title ? TIMES.titledLife : TIMES.life);

/** When the table must next act by itself. A change that nobody is connected to see can wait for the next event. */
export function wakeAt(table: Table, waits?: Partial<Waits>): number {
  const times = [expiresAt(table), table.match?.deadline ?? Number.POSITIVE_INFINITY];
  if (table.again.startsAt !== null) times.push(table.again.startsAt);
  if (table.standIn === null && nextStandIn(table)) {
    times.push(whenGoneFor(personById(table, table.host), waitsWith(waits).hostGone));
  }
  if (!running(table) && table.people.some((person) => isConnected(person) && !isWatcher(table, person))) {
    times.push(...seated(table).map((person) => whenGoneFor(person, TIMES.seatGone)));
  }
  return Math.min(...times);
}
