// What a browser notes about the key link of a table or a tournament. It never stores the key itself.
import type { TableView } from "../../../shared/protocol.ts";
import type { Refusal } from "../../../shared/wire/message.ts";
import { dropWaitingKey } from "../../browser/key-in-link.ts";
import { load, save } from "../../browser/saved.ts";
import type { Rights } from "../../session/rights.ts";

/** The link was made in this browser, and nobody has said that they have kept it. */
export const isUnkept = (code: string): boolean =>
  load("unkeptKeys")?.includes(code) || load(`tournament.${code}`)?.key === "made";

export function noteKey(code: string, state: "unkept" | "kept"): void {
  const others = load("unkeptKeys")?.filter((each) => each !== code) ?? [];
  save("unkeptKeys", state === "kept" ? others : [...others, code]);
  const notes = load(`tournament.${code}`);
  if (notes?.key) save(`tournament.${code}`, { ...notes, key: undefined });
}

/** A key that was made in another browser counts as kept, since making a new one would void it. */
export const needsKeeping = (code: string, hasHostKey: boolean): boolean => !hasHostKey || isUnkept(code);

export const isWrongKey = ({ code }: Refusal): boolean => code === "not_host" || code === "bad_message";

/** After `useHostKey`. A key that may still work stays for another try. */
export function settleKey(code: string, reply: { t: string; refusal?: Refusal }): void {
  if (reply.t === "done") noteKey(code, "kept");
  if (reply.t === "done" || (reply.refusal && isWrongKey(reply.refusal))) dropWaitingKey();
}

/** Only the host of a club is reminded. */
export const needsKey = ({ club, code, hasHostKey }: TableView, may: Rights["may"]): boolean =>
  club && may("hostKey") && needsKeeping(code, hasHostKey);
