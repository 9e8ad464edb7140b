import { type KeyHash, newToken } from "../wire/identity.ts";
import { refuse } from "../wire/message.ts";
import { mayChange, type Side, spentAt } from "./allowance.ts";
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
import { noteDispute, resultHandlers } from "./games/results.ts";
import { KEPT } from "./limits.ts";
import { hearTable, type TableEvent } from "./online/calls.ts";
import { entrantHandlers } from "./people/entrants.ts";
import { organiserHandlers } from "./people/organisers.ts";
import type { NewTournament, Refusal, TournamentMessage } from "./protocol.ts";
import { isRoundDone, nextRound } from "./score/progress.ts";
import { DEFAULT_SETTINGS, settingsWith } from "./settings.ts";
import type { Tournament } from "./stored/shapes.ts";

/** Any message but `hello`, which changes nothing. */
export type Action = Exclude<TournamentMessage, { t: "hello" }>;

export type TournamentEvent = { t: "message"; from: Listener; message: Action } | { t: "wake" } | TableEvent;

export interface Outcome extends Effects {
  /** The same tournament back means that there is nothing to store. */
  tournament: Tournament;
  refusal?: Refusal;
}

const handlers: Handlers<Action["t"]> = {
  ...entrantHandlers,
  ...roundHandlers,
  ...resultHandlers,
  ...organiserHandlers,
  follow({ effects }, from, { entrant = null, table = null }) {
    effects.listener = { ...from, entrant, table };
  },
};

/** All other messages are for organisers. The handlers of these check for themselves who may do what. */
const FOR_ANYONE: Action["t"][] = ["follow", "join", "rename", "withdraw", "result", "useHostKey"];

/** A change to one of these is a new revision. */
const SHOWN = ["settings", "entrants", "rounds", "locked", "held", "drawAt"] as const;

export const newTournament = (
  code: string,
  chosen: NewTournament,
  organiser: KeyHash,
  { now, random }: Pick<World, "now" | "random">,
): Tournament => ({
  revision: 1,
  changedAt: now,
  spent: { organisers: 0, others: 0 },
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
  disputes: [],
  abandoned: [],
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

/** Gives `before` itself back if nothing has changed. The change is charged to `payer`, if there is one. */
function finish(before: Tournament, context: Context, payer?: Side): Tournament {
  const { tournament, now } = context;
  if (!differs(before, tournament)) return before;
  const spent = spentAt(before, context);
  if (payer && context.changesPerMinute !== undefined) spent[payer]++;
  return {
    ...tournament,
    revision: before.revision + Number(differs(before, tournament, SHOWN)),
    changedAt: now,
    spent,
  };
}

function handle(before: Tournament, context: Context, from: Listener, message: Action): Outcome {
  const { effects } = context;
  const side = isOrganiser(before, from.key) ? "organisers" : "others";
  if (side === "others" && !FOR_ANYONE.includes(message.t)) return { tournament: before, refusal: NOT_ORGANISER };
  const handler = handlers[message.t] as (context: Context, from: Listener, message: Action) => Refusal | undefined;
  const refusal = handler(context, from, message);
  if (refusal) {
    const noted = { ...before };
    if (effects.dispute && mayChange(before, side, context)) noteDispute(noted, effects.dispute);
    return { ...effects, refusal, tournament: finish(before, { ...context, tournament: noted }, side) };
  }
  const isNewResult =
    message.t === "result" && !before.rounds[message.round - 1]?.tables[message.table - 1]?.games[message.game - 1];
  // Whoever has the key is an organiser, and must not be kept out by what guests have spent.
  const payer = message.t === "useHostKey" ? "organisers" : message.t === "join" || isNewResult ? undefined : side;
  if (payer && differs(before, context.tournament) && !mayChange(before, payer, context)) {
    return { tournament: before, refusal: refuse("slow_down", "Too many changes in a minute.") };
  }
  keepDrawing(context);
  return { ...effects, tournament: finish(before, context, payer) };
}

/** Gives the tournament as it is after one event. It changes none of its arguments. */
export function apply(tournament: Tournament, event: TournamentEvent, world: World): Outcome {
  const context: Context = { ...world, tournament: { ...tournament }, effects: {} };
  if (event.t === "message") return handle(tournament, context, event.from, event.message);
  if (event.t !== "wake") hearTable(context, event);
  keepDrawing(context);
  return { tournament: finish(tournament, context) };
}
