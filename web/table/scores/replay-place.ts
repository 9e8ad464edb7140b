// Where the reader is in a replay. It is kept in the page's address, so that a reload or a shared link finds it again.
import { changeEntry } from "../../browser/history-entry.ts";
import type { GameAddress } from "../../session/transport.ts";

/** `replay` is the number of the game that is open over a table, and `round` the round on show. */
type Part = "replay" | "round";

/** The replay's own page, which needs no seat and no connection to the table. */
export const replayPath = ({ mode, code, number }: GameAddress): string =>
  `${mode === "online" ? `/t/${code}` : `/${mode}`}/games/${number}`;

/** Undefined unless the address has a whole number from 1 for it. */
export function placeInAddress(part: Part): number | undefined {
  const text = new URLSearchParams(location.search).get(part) ?? "";
  return /^[1-9]\d{0,8}$/.test(text) ? Number(text) : undefined;
}

/** A part that is null is taken out. */
export function keepPlace(place: Partial<Record<Part, number | null>>): void {
  const address = new URL(location.href);
  for (const [part, value] of Object.entries(place)) {
    if (value === null) address.searchParams.delete(part);
    else address.searchParams.set(part, String(value));
  }
  changeEntry({}, address);
}

/** For a table whose replay has been closed, so that a reload does not open it again. */
export function forgetPlace(): void {
  if (placeInAddress("replay")) keepPlace({ replay: null, round: null });
}
