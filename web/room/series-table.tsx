import type { Token } from "../../shared/wire/identity.ts";
import { useDevice } from "../browser/device.ts";
import { randomToken } from "../browser/saved.ts";
import { onlineTransport } from "../session/online/transport.ts";
import { useSessionOver } from "../session/use-session-over.ts";
import { DeadEnd } from "../start/dead-end.tsx";
import { SeriesContext, type SeriesTableProps } from "../table/series.tsx";
import { Button } from "../ui/controls/button.tsx";
import { PageFrame } from "../ui/page/page-frame.tsx";
import { SidePage } from "../ui/page/side-page.tsx";
import { Room } from "./room.tsx";

/** A table on the server with fixed players, as a tournament deals them. */
export function SeriesTable({ code, token, isTelevision, series }: SeriesTableProps) {
  const { waits, schedule } = useDevice();
  const { session, retry } = useSessionOver(() =>
    onlineTransport(
      { code, name: "", watch: !token, television: isTelevision, seriesToken: (token as Token) ?? randomToken() },
      waits,
      schedule,
    ),
  );
  const stop = session.stop.value;
  const isVisitor = !token && !isTelevision;
  if (!session.table.value && stop) {
    return (
      <DeadEnd trouble={stop} retry={retry}>
        {isVisitor && <Button onClick={series.leave}>{series.words.back}</Button>}
      </DeadEnd>
    );
  }
  return (
    <SeriesContext value={series}>
      {session.table.value ? (
        <Room session={session} title={series.title} isTelevision={isTelevision} />
      ) : (
        <PageFrame title={series.title} />
      )}
      {isVisitor && <SidePage onClose={series.leave} />}
    </SeriesContext>
  );
}
