import type { Env } from "./env.ts";
import type { TableObject } from "./table-object.ts";

/** In milliseconds, before the second and the third try. */
const RETRY_AFTER = [50, 250];

const namespaceOf = ({ TABLES, JURISDICTION }: Env): Env["TABLES"] =>
  JURISDICTION ? TABLES.jurisdiction(JURISDICTION) : TABLES;

/** Cloudflare marks passing faults, such as an object restarted by a deploy. A retry would only add to an overload. */
function isWorthRetrying(error: unknown): boolean {
  const { retryable, overloaded } = (error ?? {}) as { retryable?: boolean; overloaded?: boolean };
  return retryable === true && !overloaded;
}

/** Calls a table's object, and tries again after a passing fault. So `call` must be harmless to repeat. */
export async function callTable<T>(
  env: Env,
  code: string,
  call: (table: DurableObjectStub<TableObject>) => Promise<T>,
): Promise<T> {
  for (let tries = 0; ; tries++) {
    try {
      // A stub that has thrown stays broken, so each try takes a new one.
      return await call(namespaceOf(env).getByName(code));
    } catch (error) {
      const wait = RETRY_AFTER[tries];
      if (wait === undefined || !isWorthRetrying(error)) throw error;
      await scheduler.wait(wait * (1 + Math.random()));
    }
  }
}
