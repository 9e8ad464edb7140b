// A table's link: someone new is asked for a name, and anyone else goes straight in.

import { useEffect, useState } from "preact/hooks";
import { takeFlag } from "../browser/router.ts";
import { load } from "../browser/saved.ts";
import { visitAt } from "../browser/visits.ts";
import { Arrival, type ArrivalProps } from "../home/arrival.tsx";
import type { OnlineTableProps } from "../room/online-table.tsx";
import { madeUpName } from "../texts/names.ts";
import { lazy } from "../ui/page/lazy.tsx";

const fetchTable = () => import("../room/online-table.tsx");
const OnlineTable = lazy(async () => (await fetchTable()).OnlineTable);

/** How the page was come to. The flags are set by "Open Table", and are taken out of the address. */
const readAddress = () => ({
  isTelevision: new URLSearchParams(location.search).has("tv"),
  isJustOpened: takeFlag("new"),
  invitesAtOnce: takeFlag("invite"),
});

function knownVisitor(code: string, address: ReturnType<typeof readAddress>): OnlineTableProps | undefined {
  if (address.isTelevision) return { entry: { code, name: "", watch: true, television: true } };
  const visit = visitAt(code);
  const entry = { code, name: load("name") ?? madeUpName(), watch: visit?.watch ?? false };
  if (address.invitesAtOnce) return { entry, showsInvitation: true };
  return visit || (address.isJustOpened && load("name")) ? { entry } : undefined;
}

export function TableLink({ code }: { code: string }) {
  const [address] = useState(readAddress);
  const [visitor, setVisitor] = useState(() => knownVisitor(code, address));
  // The table's file arrives while the name is being typed. If it fails to, `lazy` says so later.
  useEffect(() => void fetchTable().catch(() => {}), []);
  if (visitor) return <OnlineTable {...visitor} />;
  // The look-up may answer after the player has gone in, and must then change nothing.
  const enter: ArrivalProps["enter"] = (who, wish, namesake) => {
    const entry = { code, ...who, watch: wish !== "sit", claims: namesake?.isSelf ? namesake.id : undefined };
    setVisitor((entered) => entered ?? { entry, wish, wasAsked: namesake !== undefined });
  };
  return <Arrival code={code} isJustOpened={address.isJustOpened} enter={enter} />;
}
