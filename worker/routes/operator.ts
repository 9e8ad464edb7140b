// What the operator of a site can do with the secret OPERATOR_KEY: delete any table or tournament.
import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import type { Context, Handler } from "hono";
import { LIMITS } from "../../shared/wire/limits.ts";
import { type FailureCode, refused } from "../room/failure.ts";
import { type App, bearerOf, isWithinRate } from "./request.ts";

/** Hashes are compared, so that the time tells nothing of the key, not even its length. */
function isOperator(c: Context<App>): boolean {
  const { OPERATOR_KEY: key = "" } = c.env;
  const isSame = crypto.subtle.timingSafeEqual(sha256(utf8ToBytes(key)), sha256(utf8ToBytes(bearerOf(c) ?? "")));
  return isSame && key.length >= LIMITS.operatorKeyCharacters;
}

/** `remove` gives true if there was something to delete. The right key counts against the rate too, or guesses would not. */
export const operatorDeletion =
  (missing: FailureCode, remove: (c: Context<App>) => Promise<unknown>): Handler<App> =>
  async (c) => {
    if (!(await isWithinRate(c, "OPERATOR_REQUESTS"))) return refused(c, "slow_down");
    if (!isOperator(c)) return refused(c, "not_operator");
    return (await remove(c)) === true ? c.body(null, 204) : refused(c, missing);
  };
