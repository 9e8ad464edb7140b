// Who is who in the book. A game refers to its players by id, so a new name or a new browser changes no game.
import { withoutInvisibles } from "../wire/name.ts";
import { BOOK_LIMITS } from "./game.ts";

/** Two names mean the same person if they differ only in letter case, in what does not show, or in how an accent is encoded. */
export const foldName = (name: string): string => withoutInvisibles(name.normalize("NFKC")).toLowerCase();

export const byDay = (a: { day: string; id: number }, b: { day: string; id: number }): number =>
  a.day === b.day ? a.id - b.id : a.day < b.day ? -1 : 1;

/** A name and those before it, oldest first. Of too many, the very first stays, since old lists are likely to use it. */
export function withFormerNames(name: string, earlier: readonly string[]): { name: string; formerNames: string[] } {
  const formerNames = [...new Set(earlier)].filter((former) => former !== name);
  formerNames.splice(1, Math.max(0, formerNames.length - BOOK_LIMITS.formerNames));
  return { name, formerNames };
}
