// What this browser keeps of a table on the server: its line under "Your tables", the cookie, and the host's settings.

import type { ClientMessage, TableView } from "../../../shared/protocol.ts";
import type { Token } from "../../../shared/wire/identity.ts";
import { type Pending, save } from "../../browser/saved.ts";
import { renewCookie } from "../../browser/token.ts";
import { hasPlace, noteView, visitAt } from "../../browser/visits.ts";
import { sitsOrWaits } from "./pending.ts";

/** Someone who `onlyReads` the book, and is a stranger to the table, leaves no visit behind. */
export function createTableNotes({ onlyReads }: { onlyReads?: boolean }) {
  let hasConfigured = false;
  let hasRenewedCookie = false;
  return {
    sent(message: ClientMessage): void {
      hasConfigured ||= message.t === "configure";
    },
    viewed(view: TableView, you: string, token: Token, pending: Pending): void {
      const { code, host, seats, game, rules, note, stake, turnSeconds, loserLeaves } = view;
      if (!onlyReads || visitAt(code) || hasPlace(view, you)) {
        noteView(view, you, !sitsOrWaits(view, you), Date.now(), pending);
      }
      if (!hasRenewedCookie && (host === you || seats.some(({ id }) => id === you))) {
        hasRenewedCookie = true;
        renewCookie(token, Date.now());
      }
      // Remembered from what the table has confirmed, so that no change is missed however late its answer comes.
      if (hasConfigured && host === you && game?.loser !== null)
        save("settings", { rules, note, stake, turnSeconds, loserLeaves });
    },
    reconnected(): void {
      hasRenewedCookie = false;
    },
  };
}
