import type { Waits } from "../shared/table/index.ts";
import type { TournamentWaits } from "../shared/tournament/limits.ts";
import type { Rate } from "./room/connection.ts";
import type { TableObject } from "./table/table-object.ts";
import type { TournamentObject } from "./tournament/tournament-object.ts";

/** The bindings of wrangler.toml. */
export interface Env {
  ASSETS: Fetcher;
  TABLES: DurableObjectNamespace<TableObject>;
  TOURNAMENTS: DurableObjectNamespace<TournamentObject>;
  NEW_TABLES: RateLimit;
  LOOKUPS: RateLimit;
  CONNECTIONS: RateLimit;
  HALL_LOOKUPS: RateLimit;
  HALL_CONNECTIONS: RateLimit;
  OPERATOR_REQUESTS: RateLimit;
  JURISDICTION: DurableObjectJurisdiction | "";
  LEGAL_URL: string;
  LEGAL_TEXT: string;
  /** A secret, and so not in wrangler.toml. */
  OPERATOR_KEY?: string;
  RATE_LIMITS: string;
  MESSAGES_PER_SECOND: number;
  MESSAGE_BURST: number;
  CHANGES_PER_MINUTE: number;
  /** Not in wrangler.toml. It is how tests hand in shorter waits. */
  WAITS?: Partial<Waits & TournamentWaits>;
}

export const isLimited = (env: Env): boolean => env.RATE_LIMITS !== "off";

// A variable set in the dashboard or on the command line arrives as text.
export const messageRate = (env: Env): Rate | undefined =>
  isLimited(env) ? { perSecond: Number(env.MESSAGES_PER_SECOND), burst: Number(env.MESSAGE_BURST) } : undefined;

export const changesPerMinute = (env: Env): number | undefined =>
  isLimited(env) ? Number(env.CHANGES_PER_MINUTE) : undefined;

export const random = (bytes: number): Uint8Array => crypto.getRandomValues(new Uint8Array(bytes));
