import type { Call, CallResult } from "../../shared/tournament/online/calls.ts";
import type { Env } from "../env.ts";
import { callTable } from "../room/call.ts";
import { logError } from "../room/log.ts";

/** Makes one call from the tournament `owner` to one of its tables. It never throws. */
export async function resultOf(env: Env, owner: string, call: Call): Promise<CallResult> {
  const { code } = call;
  try {
    if (call.t === "order") return await callTable(env, code, async (table) => table.playSeries(code, call.order));
    await callTable(env, code, async (table) => table.deleteSeries(owner));
    return "deleted";
  } catch (error) {
    logError("call_failed", { tournament: owner, table: code }, error);
    return "failed";
  }
}
