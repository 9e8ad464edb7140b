// Calls to Durable Objects, from the Worker and from one another.
import type { Receipt, Report } from "../../shared/table/series/reports.ts";
import type { Env } from "../env.ts";

/** In milliseconds, before the second and the third try. */
const RETRY_AFTER = [50, 250];

/** Cloudflare marks passing faults, such as an object restarted by a deploy. A retry would only add to an overload. */
function isWorthRetrying(error: unknown): boolean {
  const { retryable, overloaded } = (error ?? {}) as { retryable?: boolean; overloaded?: boolean };
  return retryable === true && !overloaded;
}

/** Calls the object that has this code, and tries again after a passing fault. So `call` must be harmless to repeat. */
const callerOf =
  <Class extends Rpc.DurableObjectBranded>(namespaceIn: (env: Env) => DurableObjectNamespace<Class>) =>
  async <T>(env: Env, code: string, call: (stub: DurableObjectStub<Class>) => Promise<T>): Promise<T> => {
    const namespace = env.JURISDICTION ? namespaceIn(env).jurisdiction(env.JURISDICTION) : namespaceIn(env);
    for (let tries = 0; ; tries++) {
      try {
        // A stub that has thrown stays broken, so each try takes a new one.
        return await call(namespace.getByName(code));
      } catch (error) {
        const wait = RETRY_AFTER[tries];
        if (wait === undefined || !isWorthRetrying(error)) throw error;
        await scheduler.wait(wait * (1 + Math.random()));
      }
    }
  };

export const callTable = callerOf((env) => env.TABLES);
export const callTournament = callerOf((env) => env.TOURNAMENTS);

/** A table does not know what kind of object owns its series. */
export const reportToOwner = (env: Env, report: Report): Promise<Receipt> =>
  callTournament(env, report.owner, async (owner) => owner.report(report));
