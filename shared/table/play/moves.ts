// Moves by players, and moves that the table makes for them.
import { personById } from "../../club/index.ts";
import { botMove } from "../../odds/index.ts";
import type { Refusal, Sent } from "../../protocol.ts";
import { maySetAside, openHand, viewOf } from "../../rules/index.ts";
import { LIMITS, TIMES } from "../../wire/limits.ts";
import { refuse } from "../../wire/message.ts";
import { type Context, type Handlers, NO_GAME, type Sender } from "../context.ts";
import { isOnline, markUnreached } from "../people/presence.ts";
import { comeBack, hasPresentPlayers, isPlaying, playsInPerson, seatOf } from "../people/seating.ts";
import { may } from "../permissions.ts";
import { type Match, running } from "../state.ts";
import { makeMove } from "./match.ts";

const MISSES_UNTIL_AWAY = 2;

const ILLEGAL: Refusal = refuse("illegal_move", "The rules do not allow that move.");

function moveForPlayer(context: Context, match: Match): void {
  const view = viewOf(match.game);
  const player = view.turn ?? "";
  const level = personById(context.club, player)?.bot ?? "easy";
  const error = makeMove(context, match, player, botMove(match.game.rules, view, level), "table");
  if (error) throw new Error(`the table's own move was refused: ${error}`);
  // If the turn now has no roll yet, the move has ended the turn before it.
  if (match.game.turn?.rolls) return;
  match.overdue = false;
  const seat = seatOf(context.table, player);
  if (seat && seat.misses >= MISSES_UNTIL_AWAY) seat.away = true;
}

/** Makes one move for the player whose turn it is, and counts a missed turn if they should have made it. */
export function moveOnDeadline(context: Context, match: Match): void {
  const { table, club, waits } = context;
  const seat = seatOf(table, match.game.turn?.player);
  const person = personById(club, seat?.id);
  if (seat && person && playsInPerson(table, seat.id) && !match.overdue) {
    match.overdue = true;
    seat.misses++;
    if (!isOnline(context, person, waits.silentTurn)) markUnreached(context, seat);
  }
  moveForPlayer(context, match);
}

function move(context: Context, { person }: Sender, message: Sent<"roll" | "lift" | "cupDown">): Refusal | undefined {
  const { table, now } = context;
  const match = running(table);
  if (!match || !person) return NO_GAME;
  // A stalled connection may deliver a tap long after the page has told the player that it failed.
  if (now - (message.at ?? now) >= TIMES.answer) return refuse("not_now", "The move was too long on its way.");
  comeBack(table, person);
  match.paused = false;
  match.pausedBy = null;
  return makeMove(context, match, person.id, message, "player") && ILLEGAL;
}

export const moveHandlers: Handlers<
  "roll" | "lift" | "cupDown" | "aside" | "shake" | "early" | "pause" | "resume" | "finishTurn" | "skip" | "rounds"
> = {
  roll: move,
  lift: move,
  cupDown: move,

  aside({ table, effects }, { person }, { step, keep }) {
    const game = running(table)?.game;
    if (!game || !person) return NO_GAME;
    const cup = viewOf(game).players.find(({ id }) => id === person.id);
    const allowed = (position: number) => cup && openHand(cup) && maySetAside(game.rules, cup, position);
    if (new Set(keep).size < keep.length || !keep.every(allowed)) return ILLEGAL;
    effects.relay = { t: "aside", player: person.id, step, keep };
  },

  shake({ effects }, { person }, { step }) {
    if (person) effects.relay = { t: "shake", player: person.id, step };
  },

  /** Shows everyone that a player's first roll is ready. One that comes too late is answered with a view. */
  early({ table, effects }, { person }, { round }) {
    const game = running(table)?.game;
    if (!game || !person || round !== (game.lastCount?.round ?? 0) + 1) return;
    const isStillToCome = game.order.indexOf(person.id) > game.done.length;
    if (isStillToCome) effects.relay = { t: "early", player: person.id, round };
  },

  pause({ table }, { person }) {
    const match = running(table);
    if (!match) return NO_GAME;
    match.paused = true;
    match.pausedBy ??= person?.id ?? null;
  },

  resume({ table, now }) {
    const match = running(table);
    if (!match) return NO_GAME;
    if (match.paused) Object.assign(match, { paused: false, pausedBy: null, movedAt: now });
  },

  finishTurn(context, { person }) {
    const { table, now } = context;
    const match = running(table);
    if (!match) return NO_GAME;
    const isLineGone = match.playForAt !== null && match.playForAt <= now;
    const isSlow = match.deadline === null && !match.paused && match.movedAt + TIMES.finishTurn <= now;
    if (!hasPresentPlayers(table) || !(isLineGone || (isSlow && may(context, person, "keepOrder")))) {
      return refuse(
        "not_now",
        "A turn can be finished ten seconds after its player's connection has closed. " +
          "With the timer off, the host can also finish it 30 seconds after the last move.",
      );
    }
    moveOnDeadline(context, match);
  },

  /** Makes the bots' moves without waiting, for as long as no person takes part in the round. */
  skip(context) {
    const { table, club } = context;
    const skippable = () => {
      const match = running(table);
      const isPerson = (id: string) => isPlaying(table, personById(club, id));
      return match && !match.paused && !match.game.order.some(isPerson) ? match : null;
    };
    if (!skippable()) return refuse("not_now", "Only rounds without a person in them can be skipped.");
    for (let left = LIMITS.movesPerSkip, match = skippable(); match && left > 0; left--, match = skippable()) {
      moveForPlayer(context, match);
      match.movedAt = context.now;
    }
  },

  rounds({ table, effects }) {
    effects.reply = { t: "rounds", rounds: table.match?.rounds ?? [] };
  },
};
