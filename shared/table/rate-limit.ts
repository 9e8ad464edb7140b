// Whose allowance pays for a stored change other than a move, and how large each is.
import { hasPlayedHere, type Person } from "../club/index.ts";
import { type Allowance, hasLeft, spend } from "../wire/allowance.ts";
import type { World } from "./context.ts";
import { isSeated } from "./people/seating.ts";
import type { Table } from "./state.ts";

export interface Account {
  by: string;
  /** Counted apart from the allowance that the whole table shares. */
  apart?: true;
}

const NEWCOMERS = "";

/** Someone's share of the common allowance. Newcomers all share one, since a new token costs nothing. */
export function commonAccount(table: Table, person: Person | undefined): Account {
  const isKnown = person && (hasPlayedHere(person) || person.id === table.club.host || isSeated(table, person));
  return { by: isKnown ? person.id : NEWCOMERS };
}

const allowance = (account: string, perMinute: number): Allowance => ({ account, perMinute, burst: perMinute });

/** The allowance of an account that is kept apart, or else the common one and the account's share of it. */
function allowancesOf(table: Table, { by, apart }: Account, perMinute: number): Allowance[] {
  if (!apart) return [allowance("common", perMinute), allowance(`share:${by}`, perMinute / 12)];
  const isHost = by === table.club.host || by === table.standIn;
  return [allowance(`own:${by}`, isHost ? (perMinute * 2) / 3 : perMinute / 6)];
}

/** Anyone may use the first two thirds of the common allowance. The rest is for those who have not used up their share. */
export function mayChange(table: Table, account: Account, { now, changesPerMinute }: World): boolean {
  if (changesPerMinute === undefined) return true;
  const openToAll = { ...allowance("common", changesPerMinute), burst: (changesPerMinute * 2) / 3 };
  if (!account.apart && hasLeft(table.spent, openToAll, now)) return true;
  return allowancesOf(table, account, changesPerMinute).every((each) => hasLeft(table.spent, each, now));
}

export function charge(table: Table, account: Account, { now, changesPerMinute }: World): void {
  if (changesPerMinute === undefined) return;
  table.spent = spend(table.spent, allowancesOf(table, account, changesPerMinute), now);
}

/** Fills up someone's own allowance. */
export function forgive(table: Table, id: string): void {
  const { [`own:${id}`]: _, ...others } = table.spent;
  table.spent = others;
}
