// The table keeps a request and a watcher's new name only on the socket that they came on. So the page follows both,
// and sends them again on the next socket.
import type { ClientMessage, ServerMessage, TableView } from "../../../shared/protocol.ts";
import type { OwnRequest, Pending } from "../../browser/saved.ts";

export const sitsOrWaits = ({ seats, waiting }: TableView, you: string): boolean =>
  [...seats, ...waiting].some(({ id }) => id === you);

/** A view lists only the earliest requests, so one that is missing here may still be open. */
function listedIn(view: TableView | undefined, you: string): OwnRequest | undefined {
  const claim = view?.claims.find(({ id }) => id === you);
  if (claim) return { t: "claim", id: claim.seat };
  const companion = view?.asking.find((asker) => asker.with === you);
  if (companion) return { t: "bring", name: companion.name, ask: true };
  return view?.asking.some(({ id }) => id === you) ? { t: "askToSit" } : undefined;
}

export function afterSending(pending: Pending, message: ClientMessage): Pending {
  const without = (kind: OwnRequest["t"]) => (pending.request?.t === kind ? { name: pending.name } : pending);
  switch (message.t) {
    case "rename":
      return { ...pending, name: message.name };
    case "askToSit":
      return { ...pending, request: message };
    case "claim":
      return message.id === null ? without("claim") : { ...pending, request: { t: "claim", id: message.id } };
    // It may need no asking, so it counts as a request only once a view lists it.
    case "bring":
      return without("bring");
    case "stand":
      return without("askToSit");
    default:
      return pending;
  }
}

/** What the table has refused is not sent again. */
export function afterRefusal(pending: Pending, message: ClientMessage): Pending {
  if (message.t === "rename") return message.name === pending.name ? { request: pending.request } : pending;
  return JSON.stringify(message) === JSON.stringify(pending.request) ? { name: pending.name } : pending;
}

function afterView({ request, name }: Pending, view: TableView, you: string, before?: TableView): Pending {
  if (view.removed.some(({ id }) => id === you)) return {};
  const hasPlace = sitsOrWaits(view, you);
  const isGranted = request?.t === "claim" ? request.id === you : request?.t === "askToSit" && hasPlace;
  const isOver = isGranted || listedIn(before, you) !== undefined;
  return { request: listedIn(view, you) ?? (isOver ? undefined : request), name: hasPlace ? undefined : name };
}

/** `before` is the last view that came on the same socket. */
export function afterHearing(pending: Pending, message: ServerMessage, you: string, before?: TableView): Pending {
  if (message.t === "table") return afterView(pending, message, you, before);
  if (message.t === "declined") return { name: pending.name };
  return pending;
}

/** The name goes first, so that the request bears it. */
export function messagesFor({ request, name }: Pending): ClientMessage[] {
  const rename: ClientMessage[] = name === undefined ? [] : [{ t: "rename", name }];
  return request ? [...rename, request] : rename;
}
