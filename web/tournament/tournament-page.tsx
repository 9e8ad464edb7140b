// The pages below /tournament/CODE. They connect, and show the wall, a table's card, the desk or a player's page.
import "../table/index.css";
import "./tournament.css";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { linkIn } from "../../shared/wire/code.ts";
import { useDevice } from "../browser/device.ts";
import { notify } from "../browser/notifications.ts";
import { DeadEnd } from "../start/dead-end.tsx";
import { JoinForm } from "../start/join-form.tsx";
import { t } from "../texts/index.ts";
import { tournamentTexts } from "../texts/tournament.ts";
import { Link } from "../ui/controls/link.tsx";
import { lazy } from "../ui/page/lazy.tsx";
import { PageFrame } from "../ui/page/page-frame.tsx";
import { useTitle } from "../ui/page/use-title.ts";
import { TournamentContext, useKnown, useTournament } from "./context.ts";
import { Frame } from "./frames.tsx";
import { Card } from "./player/card.tsx";
import { OnlineTable, type TableComponent, TableContext, useSeat } from "./player/online-table.tsx";
import { Player } from "./player/player.tsx";
import { createTournamentSession, type Purpose } from "./session.ts";
import { Results } from "./standings/results.tsx";

const Desk = lazy(async () => (await import("./desk/desk.tsx")).Desk);
const Wall = lazy(async () => (await import("./wall/wall.tsx")).Wall);

/** Calls a player whose table has just been drawn or changed. */
function useCall(): void {
  const { sound, preferences } = useDevice();
  const { table, settings } = useKnown();
  const place = table && `${table.round} ${table.table}`;
  const [placeAtFirst] = useState(place);
  useEffect(() => {
    if (!table || place === placeAtFirst) return;
    sound("turn");
    if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.([70, 50, 70]);
    if (document.hidden && preferences.notify.value)
      notify(tournamentTexts().player.called(table.table), settings.title);
  }, [place]);
}

function Page() {
  const words = tournamentTexts();
  const { organiser, status } = useKnown();
  const state = useTournament().state.value;
  const { seat, leave } = useSeat();
  const [watched, setWatched] = useState<string>();
  useCall();
  useEffect(() => setWatched(undefined), [status.round?.number, seat?.code]);
  if (seat) {
    const content = <div class="column">{organiser ? <Desk /> : <Results />}</div>;
    const sheet = { title: organiser ? words.desk.title : words.results.standings, content };
    return <OnlineTable code={seat.code} token={seat.token} sheet={sheet} onLeave={leave} />;
  }
  const isWatchable = state?.rounds.at(-1)?.tables.some(({ code }) => code === watched);
  if (watched && isWatchable) return <OnlineTable code={watched} onLeave={() => setWatched(undefined)} />;
  if (!organiser) return <Player onWatch={setWatched} />;
  return (
    <Frame isWide>
      <Desk onWatch={setWatched} />
    </Frame>
  );
}

function NoTournament() {
  const [title, advice] = tournamentTexts().unknown;
  return (
    <PageFrame title={title}>
      <p role="alert">{advice}</p>
      <JoinForm />
      <Link to="/tournament">{t().home.runTournament}</Link>
      <Link to="/">{t().common.home}</Link>
    </PageFrame>
  );
}

function Connected({ code, purpose }: { code: string; purpose: Purpose }) {
  const { waits, schedule } = useDevice();
  const [attempt, setAttempt] = useState(0);
  const session = useMemo(() => createTournamentSession(code, purpose, waits, schedule), [attempt]);
  useLayoutEffect(() => session.close, [session]);
  const { settings } = session.known.value;
  useTitle(settings ? `${settings.title} · Schocken` : undefined);

  const stop = session.deadEnd.value ?? (settings ? null : session.stop.value);
  if (stop === "unknown") return <NoTournament />;
  if (stop) return <DeadEnd trouble={stop} retry={() => setAttempt(attempt + 1)} />;
  if (!settings) return <PageFrame title={t().home.tournament} />;
  return (
    <TournamentContext value={session}>
      {purpose.t === "wall" && <Wall />}
      {purpose.t === "card" && <Card number={purpose.table} secret={purpose.secret} />}
      {purpose.t === "page" && <Page />}
    </TournamentContext>
  );
}

const CARD = /\/table\/([1-9]\d{0,3})\/?(?:(?:#|%23)(\w{0,64}))?/;

interface TournamentPageProps {
  /** The path with the fragment. */
  address: string;
  Table: TableComponent;
}

export function TournamentPage({ address, Table }: TournamentPageProps) {
  const code = linkIn(address.replace(/#.*/, ""), "tournament")?.code;
  const [, table, secret = ""] = address.match(CARD) ?? [];
  if (!code) return <NoTournament />;
  const isWall = /[?&]wall\b/.test(location.search);
  const purpose: Purpose = table ? { t: "card", table: Number(table), secret } : isWall ? { t: "wall" } : { t: "page" };
  return (
    <TableContext value={Table}>
      <Connected code={code} purpose={purpose} />
    </TableContext>
  );
}
