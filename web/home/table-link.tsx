// A table's link: someone new is asked for a name, and anyone else goes straight in.
import { useEffect, useState } from "preact/hooks";
import { lazy } from "../app/lazy.tsx";
import { load } from "../app/saved.ts";
import { visitAt } from "../app/visits.ts";
import type { OnlineTableProps } from "../room/online-table.tsx";
import { Arrival } from "./arrival.tsx";

const fetchTable = () => import("../room/online-table.tsx");
const OnlineTable = lazy(async () => (await fetchTable()).OnlineTable);

function knownGuest(code: string): OnlineTableProps | undefined {
  if (new URLSearchParams(location.search).has("tv"))
    return { entry: { code, name: "", watch: true, television: true } };
  const visit = visitAt(code);
  return visit && { entry: { code, name: load("name") ?? "", watch: visit.watch } };
}

export function TableLink({ code }: { code: string }) {
  const [guest, setGuest] = useState(() => knownGuest(code));
  // The table's file arrives while the name is being typed. If it fails to, `lazy` says so later.
  useEffect(() => void fetchTable().catch(() => {}), []);
  if (guest) return <OnlineTable {...guest} />;
  return (
    <Arrival code={code} enter={(name, wish) => setGuest({ entry: { code, name, watch: wish !== "sit" }, wish })} />
  );
}
