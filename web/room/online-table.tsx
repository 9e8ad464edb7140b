import { useEffect, useRef } from "preact/hooks";
import { spacedCode } from "../../shared/wire/code.ts";
import { useDevice } from "../browser/device.ts";
import { visitAt } from "../browser/visits.ts";
import { createOutbox } from "../session/online/outbox.ts";
import { type Entry, onlineTransport, type Wish } from "../session/online/transport.ts";
import { useSessionOver } from "../session/use-session-over.ts";
import { DeadEnd } from "../start/dead-end.tsx";
import { BookLink } from "../table/scores/book-link.tsx";
import { t } from "../texts/index.ts";
import { adoptName } from "../texts/names.ts";
import { PageFrame } from "../ui/page/page-frame.tsx";
import { Room } from "./room.tsx";

export interface OnlineTableProps {
  entry: Entry;
  /** Only for someone who is new to this table. */
  wish?: Wish;
  /** They have said already that they are not the one who had their name here before. */
  wasAsked?: boolean;
  showsInvitation?: boolean;
}

/** A table on the server. */
export function OnlineTable({ entry, wish, wasAsked, showsInvitation }: OnlineTableProps) {
  const { waits, schedule } = useDevice();
  const { session, retry } = useSessionOver(() => {
    // On a second try, the visit knows whether this person has sat down or stood up in the meantime.
    const watch = entry.television || (visitAt(entry.code)?.watch ?? entry.watch);
    const transport = onlineTransport({ ...entry, watch }, waits, schedule);
    if (!entry.television) createOutbox(entry.code, transport, schedule);
    return transport;
  });
  // Someone who has got their seat back goes by its name from now on.
  const claimedName = session.hasClaimed.value && session.ownSeat.value?.name;
  useEffect(() => void (claimedName && adoptName(claimedName)), [claimedName]);
  // They had tapped "Sit down" before they were asked who they are.
  const isBack = session.id.value === entry.claims && session.isLive.value;
  const hasAskedForSeat = useRef(false);
  useEffect(() => {
    if (isBack && !hasAskedForSeat.current) hasAskedForSeat.current = session.send({ t: "sit", wait: true });
  }, [isBack]);
  // The place that they came for was removed, so they ask again once the host has let it back in.
  const isRemoved = session.latest.value?.removed.some(({ id }) => id === entry.claims);
  const wasRemoved = useRef(false);
  useEffect(() => {
    if (wasRemoved.current && !isRemoved && entry.claims) session.send({ t: "claim", id: entry.claims });
    wasRemoved.current = isRemoved ?? false;
  }, [isRemoved]);
  const title = session.latest.value?.title ?? t().common.table(spacedCode(entry.code));
  if (session.table.value) {
    return (
      <Room
        session={session}
        title={title}
        isTelevision={entry.television}
        typedName={wish && wish !== "claim" && !wasAsked ? entry.name : undefined}
        firstSheet={wish === "claim" && !entry.claims ? "claim" : showsInvitation ? "invite" : undefined}
      />
    );
  }
  const stop = session.stop.value;
  // Games with real dice can be entered without a connection.
  const toBook = visitAt(entry.code)?.sat && <BookLink code={entry.code} class="button" />;
  if (stop) {
    return (
      <DeadEnd trouble={stop} retry={retry}>
        {(stop === "offline" || stop === "server" || stop === "blocked") && toBook}
      </DeadEnd>
    );
  }
  return (
    <PageFrame title={title}>
      <p role="alert">{session.toast.value}</p>
    </PageFrame>
  );
}
