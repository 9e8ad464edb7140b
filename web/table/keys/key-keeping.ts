// Whether the host of a club still has to be reminded of the key link.
import type { TableView } from "../../../shared/protocol.ts";
import { load, save } from "../../browser/saved.ts";

export const isUnkept = (code: string): boolean => load("unkeptKeys")?.includes(code) ?? false;

export function noteKey(code: string, state: "unkept" | "kept"): void {
  const others = load("unkeptKeys")?.filter((each) => each !== code) ?? [];
  save("unkeptKeys", state === "kept" ? others : [...others, code]);
}

export const mayMakeKey = ({ club, host, standIn, provisionalUntil }: TableView, you: string): boolean =>
  club && host === you && !standIn && provisionalUntil === null;

/** A key that was made in another browser counts as kept, since making a new one would void it. */
export const needsKey = (table: TableView, you: string): boolean =>
  mayMakeKey(table, you) && (!table.hasHostKey || isUnkept(table.code));
