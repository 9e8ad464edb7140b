// Carries the reports of a table that plays a series to the series' owner.
import { type Report, Reporter, withAcknowledged } from "../../shared/table/series/reports.ts";
import { waitsWith } from "../../shared/table/waits.ts";
import type { Env } from "../env.ts";
import type { Alarm } from "../room/alarm.ts";
import { reportToOwner } from "../room/call.ts";
import { logError } from "../room/log.ts";
import type { Store } from "./store.ts";

/** The runtime holds a call back until the writes before it are done, so the owner never hears of a game that is lost. */
export function reporterFor(
  ctx: DurableObjectState,
  env: Env,
  store: Store,
  alarm: Alarm,
  erase: (owner: string) => Promise<void>,
): Reporter {
  async function send(report: Report): Promise<void> {
    try {
      if ((await reportToOwner(env, report)) === "unwanted") return await erase(report.owner);
      // Other events have run meanwhile, so the table is read again.
      if (typeof store.table !== "object") return;
      const table = withAcknowledged(store.table, report);
      if (table !== store.table) store.save(table);
    } catch (error) {
      logError("call_failed", { table: report.code }, error);
      if (typeof store.table === "object") reporter.failed(store.table, Date.now());
    }
  }
  const reporter = new Reporter(
    { send: (report) => ctx.waitUntil(send(report)), wakeBy: (time) => alarm.wakeBy(time, Date.now()) },
    waitsWith(env.WAITS),
  );
  return reporter;
}
