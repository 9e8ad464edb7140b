// The limit on stored changes, for tables and tournaments. What has been spent is part of the stored model, where it
// outlasts hibernation and costs no row of its own.
import * as v from "valibot";
import { refuse } from "./message.ts";

/** For each account, the time at which its allowance is full again. */
export const Spent = v.record(v.string(), v.number());
export type Spent = v.InferOutput<typeof Spent>;

/** Holds `burst` changes, and fills up again at `perMinute`. */
export interface Allowance {
  account: string;
  perMinute: number;
  burst: number;
}

export const TOO_MANY_CHANGES = refuse("slow_down", "Too many changes in a minute.");

/** When the allowance would be full again after one more change, and the latest time that this may be. */
function timesOf(spent: Spent, { account, perMinute, burst }: Allowance, now: number) {
  const each = Math.ceil(60_000 / perMinute);
  return { fullAt: Math.max(now, spent[account] ?? now) + each, latest: now + Math.ceil(burst) * each };
}

export function hasLeft(spent: Spent, allowance: Allowance, now: number): boolean {
  const { fullAt, latest } = timesOf(spent, allowance, now);
  return fullAt <= latest;
}

/** Takes one change from each of the allowances that has any left. Accounts that are full again are dropped. */
export function spend(spent: Spent, allowances: Allowance[], now: number): Spent {
  const after = Object.fromEntries(Object.entries(spent).filter(([, fullAt]) => fullAt > now));
  for (const allowance of allowances) {
    const { fullAt, latest } = timesOf(spent, allowance, now);
    after[allowance.account] = Math.min(fullAt, latest);
  }
  return after;
}
