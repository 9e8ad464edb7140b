// What the routes that reach a table or a tournament have in common.
import type { Context, MiddlewareHandler } from "hono";
import { readCode } from "../../shared/wire/code.ts";
import type { Token } from "../../shared/wire/identity.ts";
import { type Env, isLimited, random } from "../env.ts";
import { callTable } from "../room/call.ts";
import { type FailureCode, refused } from "../room/failure.ts";
import type { TableObject } from "../table/table-object.ts";
import { networkOf } from "./address.ts";

export type App = { Bindings: Env; Variables: { table?: string } };

type Rate = "NEW_TABLES" | "LOOKUPS" | "CONNECTIONS" | "HALL_LOOKUPS" | "HALL_CONNECTIONS" | "OPERATOR_REQUESTS";

/** Counts the request against its address's rate. */
export async function isWithinRate(c: Context<App>, binding: Rate): Promise<boolean> {
  if (!isLimited(c.env)) return true;
  const { success } = await c.env[binding].limit({ key: networkOf(c.req.header("CF-Connecting-IP") ?? "") });
  return success;
}

export const rateLimit =
  (binding: Rate): MiddlewareHandler<App> =>
  async (c, next) =>
    (await isWithinRate(c, binding)) ? next() : refused(c, "slow_down");

/** The token of an `Authorization: Bearer` header. */
export const bearerOf = (c: Context<App>): Token | undefined =>
  /^Bearer +(.+)$/i.exec(c.req.header("Authorization") ?? "")?.[1] as Token | undefined;

/** Calls the table that the address names. Undefined if it names none. */
export async function atTable<T>(c: Context<App>, call: (table: DurableObjectStub<TableObject>) => Promise<T>) {
  const code = readCode(c.req.param("code") ?? "");
  if (!code) return undefined;
  c.set("table", code);
  return callTable(c.env, code, call);
}

export const answer = (c: Context<App>, result: object | FailureCode = "no_such_table"): Response =>
  typeof result === "string" ? refused(c, result) : c.json(result);

// Hono sends HEAD to the GET routes too.
export const isUpgrade = ({ req }: Context): boolean =>
  req.method === "GET" && req.header("Upgrade")?.toLowerCase() === "websocket";

const CODE_TRIES = 8;

/** Draws codes until `open` has taken one. If a retry finds that its first try did open it, the unused one expires. */
export async function firstFreeCode(
  draw: (source: typeof random) => string,
  open: (code: string) => Promise<boolean>,
): Promise<string> {
  for (let tries = 0; tries < CODE_TRIES; tries++) {
    const code = draw(random);
    if (await open(code)) return code;
  }
  throw new Error("found no free code");
}
