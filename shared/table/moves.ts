// Moves by players, and moves that the table makes for them.
import { LIMITS, TIMES } from "../limits.ts";
import { botMove } from "../odds/index.ts";
import type { Refusal, Sent } from "../protocol.ts";
import { maySetAside, openHand, type PlayError, viewOf } from "../rules/index.ts";
import { type Handlers, NOT_SEATED, refuse, type StepContext, type Visitor } from "./context.ts";
import { hasEnoughPlayers, makeMove, startMatch } from "./match.ts";
import { actingHost, comeBack, idOf, isPlaying, isSeated, personById, personByKey } from "./people.ts";
import { type Match, type Person, running, type Table } from "./state.ts";

const MISSES_UNTIL_AWAY = 2;

const NO_GAME = refuse("not_now", "No game is running.");
const PLAY_ERRORS: Record<PlayError, Refusal> = {
  not_now: NO_GAME,
  not_your_turn: refuse("not_your_turn", "It is not your turn."),
  illegal_move: refuse("illegal_move", "The rules do not allow that move."),
};

/** False for a bot, and for someone who is away or has stood up. */
export function playsInPerson(table: Table, id: string | undefined): boolean {
  const person = personById(table, id);
  return isPlaying(table, person) && !person.away;
}

function moveForPlayer(context: StepContext, match: Match): void {
  const view = viewOf(match.game);
  const person = personById(context.table, view.turn);
  const error = makeMove(
    context,
    match,
    view.turn ?? "",
    botMove(match.game.rules, view, person?.bot ?? "easy"),
    "table",
  );
  if (error) throw new Error(`the table's own move was refused: ${error}`);
  // If the turn now has no roll yet, the move has ended the turn before it.
  if (match.game.turn?.rolls) return;
  match.overdue = false;
  if (person && person.misses >= MISSES_UNTIL_AWAY) person.away = true;
}

/** Makes one move for the player whose turn it is, and counts a missed turn if they should have made it. */
export function moveOnDeadline(context: StepContext, match: Match): void {
  const person = personById(context.table, match.game.turn?.player);
  if (person && playsInPerson(context.table, person.id) && !match.overdue) {
    match.overdue = true;
    person.misses++;
  }
  moveForPlayer(context, match);
}

function turnOf(table: Table, from: Visitor, step: number): Refusal | { match: Match; person: Person } {
  const { match } = table;
  if (!match) return NO_GAME;
  if (step !== match.game.step) return refuse("stale_step", `The game is at step ${match.game.step}.`);
  if (!match.game.turn) return NO_GAME;
  const person = personByKey(table, from.key);
  return isPlaying(table, person) && person.id === match.game.turn.player
    ? { match, person }
    : PLAY_ERRORS.not_your_turn;
}

function move(context: StepContext, from: Visitor, message: Sent<"roll" | "lift" | "cupDown">): Refusal | undefined {
  const turn = turnOf(context.table, from, message.step);
  if ("code" in turn) return turn;
  // A stalled connection may deliver a tap long after the page has told the player that it failed.
  if (context.now - (message.at ?? context.now) >= TIMES.answer)
    return refuse("not_now", "The move was too long on its way.");
  comeBack(context.table, turn.person);
  turn.match.paused = false;
  turn.match.pausedBy = null;
  const error = makeMove(context, turn.match, turn.person.id, message, "player");
  return error && PLAY_ERRORS[error];
}

const setPaused =
  (paused: boolean) =>
  ({ table, now }: StepContext, from: Visitor): Refusal | undefined => {
    const match = running(table);
    const person = personByKey(table, from.key);
    if (!isSeated(table, person)) return NOT_SEATED;
    if (!match) return NO_GAME;
    if (match.paused && !paused) match.movedAt = now;
    match.paused = paused;
    match.pausedBy = paused ? (match.pausedBy ?? person.id) : null;
  };

export const moveHandlers: Handlers<
  "roll" | "lift" | "cupDown" | "aside" | "early" | "start" | "pause" | "resume" | "back" | "skip" | "rounds"
> = {
  roll: move,
  lift: move,
  cupDown: move,
  pause: setPaused(true),
  resume: setPaused(false),

  aside({ table, effects }, from, { step, keep }) {
    const turn = turnOf(table, from, step);
    if ("code" in turn) return turn;
    const { game } = turn.match;
    const cup = viewOf(game).players.find(({ id }) => id === turn.person.id);
    const allowed = (position: number) => cup && openHand(cup) && maySetAside(game.rules, cup, position);
    if (new Set(keep).size < keep.length || !keep.every(allowed)) return PLAY_ERRORS.illegal_move;
    effects.relay = { t: "aside", player: turn.person.id, step, keep };
  },

  /** Shows everyone that a player's first roll is ready. One that comes too late is answered with a view. */
  early({ table, effects }, from, { round }) {
    const person = personByKey(table, from.key);
    if (!isPlaying(table, person)) return refuse("not_now", "That is for the players of the game.", "not_seated");
    const game = running(table)?.game;
    if (!game || round !== (game.lastCount?.round ?? 0) + 1) return;
    const isStillToCome = game.order.indexOf(person.id) > game.done.length;
    if (isStillToCome) effects.relay = { t: "early", player: person.id, round };
  },

  start(context, from) {
    const { table } = context;
    const person = personByKey(table, from.key);
    const again = table.match !== null && isSeated(table, person);
    if (!again && idOf(table, from.key) !== actingHost(table)) return refuse("not_host", "The host starts the game.");
    if (running(table)) return refuse("not_now", "A game is running.");
    if (!hasEnoughPlayers(table)) {
      return refuse("not_now", "A game needs two seated, and one of them a person.", "too_few");
    }
    if (person) comeBack(table, person);
    startMatch(context);
  },

  back({ table }, from) {
    const person = personByKey(table, from.key);
    if (isSeated(table, person)) comeBack(table, person);
  },

  /** Makes the bots' moves without waiting, for as long as no person takes part in the round. */
  skip(context, from) {
    const { table } = context;
    if (!isSeated(table, personByKey(table, from.key))) return NOT_SEATED;
    const skippable = () => {
      const match = running(table);
      const isPerson = (id: string) => isPlaying(table, personById(table, id));
      return match && !match.paused && !match.game.order.some(isPerson) ? match : null;
    };
    if (!skippable()) return refuse("not_now", "Only rounds without a person in them can be skipped.");
    for (let left = LIMITS.movesPerSkip, match = skippable(); match && left > 0; left--, match = skippable()) {
      moveForPlayer(context, match);
    }
  },

  rounds({ table, effects }) {
    effects.reply = { t: "rounds", rounds: table.match?.rounds ?? [] };
  },
};
