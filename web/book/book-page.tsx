// The page /t/CODE/book.
import "../table/index.css";
import "./book.css";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { eveningAt, yearOf } from "../../shared/book/days.ts";
import { spacedCode } from "../../shared/wire/code.ts";
import { useDevice } from "../browser/device.ts";
import { load } from "../browser/saved.ts";
import { isWaitingAt } from "../browser/visits.ts";
import { onlineTransport } from "../session/online/transport.ts";
import { DeadEnd } from "../start/dead-end.tsx";
import { Undelivered } from "../start/undelivered.tsx";
import { TelevisionLink } from "../table/frame/television-link.tsx";
import { yearsOf } from "../table/scores/book-years.ts";
import { clubTexts } from "../texts/clubs.ts";
import { t } from "../texts/index.ts";
import { mendingTexts } from "../texts/mending.ts";
import { Icon } from "../ui/controls/icon-button.tsx";
import { Link } from "../ui/controls/link.tsx";
import { LanguageSwitch } from "../ui/page/language-switch.tsx";
import { PageFrame } from "../ui/page/page-frame.tsx";
import { useTitle } from "../ui/page/use-title.ts";
import type { FirstAnswer } from "./api.ts";
import { Entry } from "./entry/entry.tsx";
import { Keeping } from "./keeping/keeping.tsx";
import { KeyReminder, Ownership } from "./keeping/ownership.tsx";
import { Notices } from "./notices.tsx";
import { BookContext, createBookSession, useBook } from "./session.ts";
import { Chart } from "./standings/chart.tsx";
import { Games } from "./standings/games.tsx";
import { kindOf, Periods, settledPeriod, usualPeriod } from "./standings/periods.tsx";
import { Slate, Standings, useStandings } from "./standings/standings.tsx";
import { BookTelevision } from "./standings/television.tsx";

function Heading() {
  const words = t().book;
  const { code, title } = useBook();
  const name = title.value ?? t().common.table(spacedCode(code));
  useTitle(`${name} · ${words.book} · Schocken`);
  return (
    <header>
      <Link class="round" to={`/t/${code}`} label={t().common.toTable}>
        <Icon name="left" />
      </Link>
      <h1>
        <small>{words.book}</small> <bdi>{name}</bdi>
      </h1>
    </header>
  );
}

function Book({ onDeleted }: { onDeleted: () => void }) {
  const words = t().book;
  const { code, book, glance, fetched, games, view, timeZone, mayEnter, now, show } = useBook();
  const [chosen, setChosen] = useState<string>();
  const tonight = eveningAt(now(), timeZone.value);
  const period = settledPeriod(chosen ?? usualPeriod(games.value, tonight), games.value);
  useEffect(() => show(period), [period]);
  const otherYears = book.value ? yearsOf(book.value).filter((year) => !book.value?.fetched[year]) : [];
  const isPartial = otherYears.some((year) => year.startsWith(yearOf(period)));
  // Part of a period would give wrong standings, which is better than none only if the rest cannot be had.
  const isWaiting = (isPartial && fetched.value !== "failed") || period.endsWith("-");
  const sums = useStandings(period);
  const hasGames = games.value.length > 0 || otherYears.length > 0;
  return (
    <main class="book">
      <Heading />
      <Notices showDay={setChosen} />
      <div class="book-columns">
        <div class="column">
          <KeyReminder />
          {!book.value && glance.value && (
            <>
              <h2>{glance.value.year}</h2>
              <Slate standings={glance.value.standings} />
            </>
          )}
          {(!book.value || isPartial) && fetched.value === "failed" && <p class="muted">{words.noCopy}</p>}
          {book.value && !hasGames && <p class="slate empty">{words.empty}</p>}
          {hasGames && (
            <Periods
              games={games.value}
              otherYears={otherYears}
              tonight={tonight}
              period={period}
              onChange={setChosen}
            />
          )}
          {hasGames && !isWaiting && <Standings {...sums} />}
          {isWaiting && fetched.value !== "failed" && (
            <p class="slate empty" role="status">
              {mendingTexts().fetching}
            </p>
          )}
        </div>
        <div class="column">
          {kindOf(period) === "year" && !isWaiting && <Chart games={sums.counted} standings={sums.standings} />}
          {kindOf(period) === "evening" && <Games key={period} day={period} />}
          {view.value && !mayEnter.value && <Link to={`/t/${code}`}>{words.sitToEnter}</Link>}
          {book.value && <Keeping book={book.value} period={period} onDeleted={onDeleted} />}
          <Ownership />
          {hasGames && <TelevisionLink path={`/t/${code}/book`} label={clubTexts().television} />}
          <LanguageSwitch />
        </div>
      </div>
      {mayEnter.value && <Entry onEntered={setChosen} />}
    </main>
  );
}

export function BookPage({ code, firstAnswer }: { code: string; firstAnswer: FirstAnswer }) {
  const { waits, schedule } = useDevice();
  const [attempt, setAttempt] = useState(0);
  const [isDeleted, setDeleted] = useState(false);
  const television = new URLSearchParams(location.search).has("tv");
  const session = useMemo(() => {
    // The table forgets someone who only waits as soon as they hang up, so they have to ask for a seat again from here.
    const wantsSeat = !television && isWaitingAt(code, Date.now());
    const name = (wantsSeat && load("name")) || "";
    const transport = onlineTransport({ code, name, watch: !wantsSeat, onlyReads: true, television }, waits, schedule);
    return createBookSession(code, transport, waits, schedule, attempt === 0 ? firstAnswer : undefined);
  }, [attempt]);
  useLayoutEffect(() => session.close, [session]);

  const stop = session.deadEnd.value;
  if (isDeleted) {
    return (
      <PageFrame title={t().book.deleted}>
        <p role="alert">{t().book.deletedText}</p>
        <Link to="/">{t().common.home}</Link>
      </PageFrame>
    );
  }
  if (stop)
    return (
      <DeadEnd trouble={stop} retry={() => setAttempt(attempt + 1)}>
        {stop === "unknown" && <Undelivered code={code} />}
      </DeadEnd>
    );
  return (
    <BookContext value={session}>
      {television ? <BookTelevision /> : <Book onDeleted={() => setDeleted(true)} />}
    </BookContext>
  );
}
