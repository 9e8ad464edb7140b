// What the table has to say about the reader's own place.
import type { ComponentChildren } from "preact";
import { foldName } from "../../../shared/book/people.ts";
import type { Named, TableView } from "../../../shared/protocol.ts";
import type { OwnRequest } from "../../browser/saved.ts";
import { useSession } from "../../session/context.ts";
import { t } from "../../texts/index.ts";
import { isolated, nameIn } from "../../texts/sentences.ts";
import { iconProps } from "../../ui/controls/icon-button.tsx";
import { useRoom } from "../context.ts";
import { peopleIn } from "../seats/people.ts";
import { SendButton } from "../send-button.tsx";
import { useClaimable } from "./claims.tsx";

export interface NoticeContent {
  key: string;
  text: string;
  buttons?: ComponentChildren;
  /** Its buttons end it, so it cannot just be closed. */
  stays?: boolean;
  /** It goes by itself although it has buttons. One without buttons always does. */
  passes?: boolean;
  /** Ends its cause. Without this, the room remembers that it was closed. */
  onClose?: () => void;
}

/** Shown to both sides of a claim, so that the approver can tell their friend's request from a stranger's. */
export const checkOf = (id: string): string => id.slice(0, 3).toUpperCase();

function claimText(table: TableView, you: string): string {
  const check = checkOf(you);
  const { approver, seat, opensSoon } = table.claims.find(({ id }) => id === you) ?? {};
  if (!approver) return opensSoon ? t().presence.opensSoon : t().presence.needsFriend(check);
  return approver === seat
    ? t().presence.confirmThere(check)
    : t().room.asked(nameIn(peopleIn(table), approver), check);
}

function requestNotice(table: TableView, you: string, request: OwnRequest): NoticeContent {
  const words = t().room;
  const host = isolated(table.hostName ?? "");
  if (request.t === "bring") return { key: request.t, text: t().presence.askedToBring(host, isolated(request.name)) };
  return {
    key: request.t,
    stays: true,
    text: request.t === "claim" ? claimText(table, you) : words.askedIn(host),
    buttons: (
      <SendButton
        {...iconProps("close", words.withdraw)}
        message={request.t === "claim" ? { t: "claim", id: null } : { t: "stand" }}
      />
    ),
  };
}

/** Offers their old place to a newcomer who has typed a name that someone here has already. */
function useNamesakeNotice(table: TableView): NoticeContent | undefined {
  const { ownSeat, hasClaimed, hasLostSeat } = useSession();
  const { typedName } = useRoom();
  const isTyped = ({ name }: { name: string }) => foldName(name) === foldName(typedName.value ?? "");
  const namesake = useClaimable(table).find(isTyped);
  // Someone whose place has moved away from this browser is no newcomer, and is told where it has gone.
  if (!namesake || hasClaimed.value || hasLostSeat.value || (ownSeat.value && isTyped(ownSeat.value))) return undefined;
  return {
    key: "namesake",
    text: t().presence.areYou(isolated(namesake.name)),
    buttons: (
      <SendButton look="smallMain" message={{ t: "claim", id: namesake.id }}>
        {t().common.seatBack}
      </SendButton>
    ),
  };
}

/** `owed` is the place, if someone else gave it away. */
function movedNotice(owed: Named | null): NoticeContent {
  const words = t().room;
  const buttons = owed && (
    <SendButton look="smallMain" message={{ t: "claim", id: owed.id }}>
      {words.takeBack}
    </SendButton>
  );
  return { key: "moved", text: owed ? words.givenAway : words.moved, buttons };
}

/** Where the reader stands, with the most useful first. Only one is shown at a time. */
export function useOwnNotices(table: TableView): NoticeContent[] {
  const words = t().room;
  const { id, ownSeat, ownRequest, declined, isRemoved, hasLostSeat, mayTakeBack, wasUnseated } = useSession();
  const namesake = useNamesakeNotice(table);
  const remover = table.unseated.find((person) => person.id === id.value)?.by;
  if (isRemoved.value) return [{ key: "removed", text: remover ? words.removedBy(isolated(remover)) : words.removed }];
  const hasMoved = hasLostSeat.value && !ownSeat.value;
  const wasDeclined = declined.value && (declined.value !== "askToSit" || !ownSeat.value);
  const refusals = { claim: words.notApproved, askToSit: words.notLetIn, bring: t().presence.notBrought };
  return [
    namesake,
    ownRequest.value && requestNotice(table, id.value, ownRequest.value),
    wasDeclined && declined.value && { key: "declined", text: refusals[declined.value] },
    hasMoved && movedNotice(mayTakeBack.value),
    remover && { key: "unseated", text: t().presence.seatFreedBy(isolated(remover)) },
    wasUnseated.value && { key: "unseated", text: t().presence.seatFreed },
  ].filter((notice) => typeof notice === "object" && notice !== null);
}
