// The column beside the table on a large screen: tonight's slate, and under it the talk or, on a television, the code.
import type { TableView } from "../../shared/protocol.ts";
import { useSession } from "../session/context.ts";
import { useRoom } from "../table/context.ts";
import { useLayout } from "../table/frame/layout.tsx";
import { Talk } from "../table/frame/talk.tsx";
import { Tonight } from "../table/scores/tonight.tsx";
import { SeriesScore } from "../table/series.tsx";
import { t } from "../texts/index.ts";
import { lazy } from "../ui/page/lazy.tsx";

const JoinHere = lazy(async () => (await import("./join-here.tsx")).JoinHere);
const YearStandings = lazy(async () => (await import("../table/scores/year-standings.tsx")).YearStandings);

export function Side({ table }: { table: TableView }) {
  const { can } = useSession();
  const { isTelevision } = useRoom();
  const isLaptop = useLayout() === "laptop";
  if (!isLaptop && !isTelevision) return null;
  const tonight = table.series ? <SeriesScore table={table} /> : <Tonight table={table} />;
  const showsYear = isTelevision && table.club && table.game?.loser !== null;
  return (
    <aside class="beside" aria-label={t().book.tonight}>
      {isLaptop && (showsYear ? <YearStandings table={table} otherwise={tonight} /> : tonight)}
      {isTelevision && can.invite && <JoinHere code={table.code} />}
      {!isTelevision && can.talk && (
        <section class="side-talk" aria-labelledby="side-talk">
          <h2 id="side-talk">{t().talk.title}</h2>
          <Talk table={table} />
        </section>
      )}
    </aside>
  );
}
