import { type Allowance, hasLeft, spend, TOO_MANY_CHANGES } from "../wire/allowance.ts";
import { newToken, type TokenHash } from "../wire/identity.ts";
import {
  type Context,
  type Effects,
  type Handlers,
  isOrganiser,
  type Listener,
  NOT_ORGANISER,
  type World,
} from "./context.ts";
import { drawRound, roundHandlers } from "./draw/rounds.ts";
import { mendingHandlers } from "./games/mending.ts";
import { resultHandlers } from "./games/results.ts";
import { isSameInSight } from "./games/tables.ts";
import { KEPT } from "./limits.ts";
import { welcomeBack } from "./online/away.ts";
import { hearTable, type TableEvent } from "./online/calls.ts";
import { deleteTournament } from "./online/deletion.ts";
import { entrantHandlers } from "./people/entrants.ts";
import { organiserHandlers } from "./people/organisers.ts";
import { takeOutWithdrawn, withdrawalHandlers } from "./people/withdrawals.ts";
import type { NewTournament, Refusal, TournamentMessage } from "./protocol.ts";
import { isRoundDone, nextRound, phaseOf } from "./score/progress.ts";
import { DEFAULT_SETTINGS, settingsWith } from "./settings.ts";
import { FORMAT, type Tournament } from "./stored/shapes.ts";

/** Any message but `hello`. */
export type Action = Exclude<TournamentMessage, { t: "hello" }>;

export type TournamentEvent =
  | { t: "message"; from: Listener; message: Action }
  | { t: "hello"; from: Listener }
  /** Whoever runs the server deletes it. */
  | { t: "delete" }
  | { t: "wake" }
  | TableEvent;

export interface Outcome extends Effects {
  /** The same tournament back means that there is nothing to store. */
  tournament: Tournament;
  refusal?: Refusal;
}

const handlers: Handlers<Action["t"]> = {
  ...entrantHandlers,
  ...roundHandlers,
  ...withdrawalHandlers,
  ...resultHandlers,
  ...mendingHandlers,
  ...organiserHandlers,
  follow({ effects }, from, { entrant = null, table = null }) {
    effects.listener = { ...from, entrant, table };
  },
};

/** All other messages are for organisers. The handlers of these check for themselves who may do what. */
const FOR_ANYONE: Action["t"][] = ["follow", "join", "rename", "withdraw", "result", "useHostKey"];

/** A change to one of these is a new revision, as is one that can be seen at a table. */
const SHOWN = ["settings", "entrants", "locked", "held", "drawAt"] as const;

export const newTournament = (
  code: string,
  chosen: NewTournament,
  organiser: TokenHash,
  { now, random }: Pick<World, "now" | "random">,
): Tournament => ({
  format: FORMAT,
  revision: 1,
  changedAt: now,
  spent: {},
  code,
  settings: settingsWith(DEFAULT_SETTINGS, chosen),
  secret: newToken(random),
  organisers: [organiser],
  hostKey: null,
  locked: false,
  held: false,
  drawAt: null,
  entered: 0,
  entrants: [],
  rounds: [],
  undone: 0,
  undoneKeys: [],
  abandoned: [],
  deleted: false,
});

export const expiresAt = ({ changedAt, rounds }: Tournament): number =>
  changedAt + (rounds.length > 0 ? KEPT.drawn : KEPT.undrawn);

/** Starts or stops the count-down to the next online round, and draws it when its time has come. */
function keepDrawing(context: Context): void {
  const { tournament, now, waits } = context;
  const { settings, rounds, held } = tournament;
  const mayDraw = settings.dice === "online" && rounds.length > 0 && !held && isRoundDone(tournament);
  const next = mayDraw ? nextRound(tournament) : null;
  const drawAt = tournament.drawAt ?? now + waits.nextDraw;
  tournament.drawAt = next && drawAt > now ? drawAt : null;
  if (next && drawAt <= now) drawRound(context, next);
}

const differs = (a: Tournament, b: Tournament, fields: readonly string[] = Object.keys(a)): boolean =>
  fields.some((field) => a[field as keyof Tournament] !== b[field as keyof Tournament]);

/** Draws the consequences of a change, and charges it to `payer`. Gives `before` itself back if there was none. */
function finish(before: Tournament, context: Context, payer?: Allowance): Tournament {
  const { tournament, now } = context;
  if (!differs(before, tournament)) return before;
  // Once it is over, a withdrawal takes nobody's place at a table away.
  if (phaseOf(before) !== "over" || phaseOf(tournament) !== "over") takeOutWithdrawn(tournament);
  keepDrawing(context);
  const isRevised = differs(before, tournament, SHOWN) || !isSameInSight(before.rounds, tournament.rounds);
  return {
    ...tournament,
    format: FORMAT,
    revision: before.revision + Number(isRevised),
    changedAt: now,
    spent: spend(before.spent, payer ? [payer] : [], now),
  };
}

/** For changes that could be repeated without end, such as a new name. A large hall gets a reserve of one for each entrant. */
const allowanceOf = (
  { entrants }: Tournament,
  account: string,
  { changesPerMinute: perMinute }: Context,
): Allowance | undefined =>
  perMinute === undefined ? undefined : { account, perMinute, burst: perMinute + entrants.length };

function handle(before: Tournament, context: Context, from: Listener, message: Action): Outcome {
  const { effects } = context;
  const side = isOrganiser(before, from.tokenHash) ? "organisers" : "others";
  if (side === "others" && !FOR_ANYONE.includes(message.t)) return { tournament: before, refusal: NOT_ORGANISER };
  const handler = handlers[message.t] as (context: Context, from: Listener, message: Action) => Refusal | undefined;
  const refusal = handler(context, from, message);
  if (refusal && !effects.isBounded) return { ...effects, refusal, tournament: before };
  // Whoever has the key is an organiser, and must not be kept out by what guests have spent.
  const account = message.t === "useHostKey" ? "organisers" : side;
  const isCharged = !effects.isBounded && differs(before, context.tournament);
  const payer = isCharged ? allowanceOf(before, account, context) : undefined;
  if (payer && !hasLeft(before.spent, payer, context.now)) return { tournament: before, refusal: TOO_MANY_CHANGES };
  welcomeBack(context.tournament, from.tokenHash);
  return { ...effects, refusal, tournament: finish(before, context, payer) };
}

/** Gives the tournament as it is after one event. It changes none of its arguments. */
export function apply(tournament: Tournament, event: TournamentEvent, world: World): Outcome {
  const context: Context = { ...world, tournament: { ...tournament }, effects: {} };
  if (event.t === "message") return handle(tournament, context, event.from, event.message);
  if (event.t === "hello") welcomeBack(context.tournament, event.from.tokenHash);
  else if (event.t === "delete") deleteTournament(context.tournament);
  else if (event.t === "wake") keepDrawing(context);
  else hearTable(context, event);
  return { tournament: finish(tournament, context) };
}
