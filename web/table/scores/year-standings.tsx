// A club's standings for this year, on the television beside its table.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { eveningAt, yearOf } from "../../../shared/book/days.ts";
import { gamesIn, type Standing, standingsOf } from "../../../shared/book/standings.ts";
import type { BookYear } from "../../../shared/book/year.ts";
import type { TableView } from "../../../shared/protocol.ts";
import { request } from "../../browser/api.ts";
import { t } from "../../texts/index.ts";
import { Name } from "../seats/name.tsx";
import { gamesOf, withYear } from "./book-years.ts";

const MOST_LINES = 10;

const standingsIn = (year: BookYear): Standing[] => standingsOf(gamesIn(gamesOf(withYear(null, year)), year.year));

/** Shows `otherwise` until there is anyone to rank. */
export function YearStandings({ table, otherwise }: { table: TableView; otherwise: VNode }) {
  const year = yearOf(eveningAt(table.now, table.timeZone));
  const [ranked, setRanked] = useState<Standing[]>([]);
  useEffect(() => {
    let isWanted = true;
    request<BookYear>(`/api/tables/${table.code}/book/games?year=${year}`).then((answer) => {
      if (isWanted && answer.ok) setRanked(standingsIn(answer.value).filter(({ rank }) => rank !== null));
    });
    return () => {
      isWanted = false;
    };
  }, [year, table.bookRevision]);
  if (ranked.length === 0) return otherwise;
  const lines = ranked.slice(0, MOST_LINES).map(({ name, rank, ...line }) => ({ ...line, name: `${rank}. ${name}` }));
  return (
    <section class="slate losses">
      <h2>
        {year} <span>{t().scores.lost}</span>
      </h2>
      <ol>
        {lines.map(({ name, lost, games }) => (
          <li key={name}>
            <Name name={name} /> <span>{t().scores.outOf({ lost, games })}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}
