// The projector's view. It has no controls, and pages through whatever is too long for one screen.
import "./wall.css";
import { useEffect, useState } from "preact/hooks";
import type { RoundView, TournamentState } from "../../../shared/tournament/protocol.ts";
import { spacedCode } from "../../../shared/wire/code.ts";
import { stayAwake } from "../../browser/stay-awake.ts";
import { tournamentTexts } from "../../texts/tournament.ts";
import { Qr } from "../../ui/share/qr.tsx";
import { RoundClock } from "../clock.tsx";
import { useKnown, useTournament, useWholeState } from "../context.ts";
import { Invitation } from "../entrants/invitation.tsx";
import { stillPlaying } from "../games/seating.ts";
import { TableTile } from "../games/table-tile.tsx";
import { groupsOf } from "../groups.ts";
import { linkOf } from "../notes.ts";
import { OnlineTable } from "../player/online-table.tsx";
import { hasAnyGame, prizeRankings, type Ranking, RankingTable, standingsRanking } from "../standings/rankings.tsx";
import { Podium } from "../standings/results.tsx";
import { allOf, phaseName } from "../words.ts";
import { Final } from "./final.tsx";
import { Paged } from "./paged.tsx";
import { SeatsByName } from "./seats-by-name.tsx";

/** How much fits on a page. wall.css measures everything in the screen's size, so this is the same on every screen. */
const FITS = { rankingRows: 10, names: 22, tileLines: 13, tablesNamed: 10 };

const rankingPages = (ranking: Ranking) =>
  groupsOf(ranking.rows, FITS.rankingRows).map((rows, at) => (
    <RankingTable
      key={at}
      ranking={{
        ...ranking,
        columns: ranking.columns.slice(0, 1),
        rows: rows.map((row) => ({ ...row, figures: row.figures.slice(0, 1) })),
      }}
    />
  ));

/** The newest first, so that whoever has just entered finds their name. */
function Entering({ state }: { state: TournamentState }) {
  const words = tournamentTexts();
  const pages = groupsOf(state.entrants.toReversed(), FITS.names).map((entrants, at) => (
    <ul key={at} class="wall-names">
      {entrants.map(({ id, name }) => (
        <li key={id}>
          <bdi>{name}</bdi>
        </li>
      ))}
    </ul>
  ));
  return (
    <>
      <Invitation caption={state.locked ? words.desk.scanToFollow : words.desk.scanToEnter} />
      <Paged class="slate" pages={pages[0] ? pages : [words.people.nobodyYet]} />
    </>
  );
}

function Round({ state, round: { tables } }: { state: TournamentState; round: RoundView }) {
  const showsStandings = hasAnyGame(state) && state.settings.rounds > 0 && state.phase === "points";
  const lines = Math.max(...tables.map(({ players }) => players.length)) + 1.5;
  const columns = Math.min(tables.length, showsStandings || tables.length <= 6 ? 3 : 4);
  const perPage = columns * Math.max(1, Math.floor(FITS.tileLines / lines));
  // In a large hall people look for their name, until most tables have sat down and played.
  const isSeating = state.settings.dice === "real" && tables.filter(({ games }) => games[0]).length < tables.length / 2;
  if (isSeating && tables.length > perPage) return <SeatsByName state={state} />;
  const pages = groupsOf([...tables.entries()], perPage).map((page, at) => (
    <div key={at} class={tables.length > 2 ? "wall-tables" : "wall-tables few"} style={{ "--columns": columns }}>
      {page.map(([index, table]) => (
        <TableTile key={index} number={index + 1} table={table} isBrief />
      ))}
    </div>
  ));
  return (
    <>
      <Paged class="wide" pages={pages} />
      {showsStandings && <Paged class="slate" pages={rankingPages(standingsRanking(state))} />}
    </>
  );
}

function Body({ state }: { state: TournamentState }) {
  const round = state.rounds.at(-1);
  if (!round) return <Entering state={state} />;
  if (state.phase === "final" && round.tables[0]) return <Final state={state} table={round.tables[0]} />;
  if (state.phase !== "over") return <Round key={state.rounds.length} state={state} round={round} />;
  // Each list's first page comes round before the rest of a long one.
  const lists = [standingsRanking(state), ...prizeRankings(state)].map(rankingPages);
  return (
    <>
      <div class="wall-winners table-top">
        <Podium />
      </div>
      <Paged class="slate" pages={[...lists.map(([first]) => first), ...lists.flatMap((pages) => pages.slice(1))]} />
    </>
  );
}

function Footer({ state }: { state: TournamentState }) {
  const words = tournamentTexts();
  const { isLive } = useTournament();
  const playing = stillPlaying(state);
  const all = state.rounds.at(-1)?.tables.length ?? 0;
  if (!isLive.value) return <p class="problem">{words.offline(0)}</p>;
  if (all === 0 || state.phase === "over") return null;
  if (playing.length === 0) return <p>{words.desk.allDone}</p>;
  if (playing.length === all) return <p>{words.wall.goodLuck}</p>;
  const named = playing.length <= FITS.tablesNamed;
  return (
    <p>
      {named
        ? words.desk.playing(allOf(playing.map(String)), playing.length)
        : words.desk.manyPlaying(playing.length, all)}
    </p>
  );
}

/** The code of an online final's table, from its start until its last game has been shown. */
function useFinal(state: TournamentState | null) {
  const final = state?.rounds.at(-1)?.kind === "final" ? state.rounds.at(-1)?.tables[0] : undefined;
  const [shown, setShown] = useState<string | null>();
  useEffect(() => {
    if (final && !final.done) setShown(final.code);
  }, [final?.code]);
  return { code: final && final.code === shown ? shown : null, leave: () => setShown(null) };
}

export function Wall() {
  const { code } = useTournament();
  const { settings, status } = useKnown();
  const whole = useWholeState(1000);
  const state = typeof whole === "object" ? whole : null;
  const final = useFinal(state);
  useEffect(stayAwake, []);
  if (!state) return null;
  if (final.code) return <OnlineTable code={final.code} isTelevision onLeave={final.leave} />;
  return (
    <main class="wall" translate={false}>
      <header>
        <h1 dir="auto">{settings.title}</h1>
        <h2>{phaseName(settings, status)}</h2>
        <RoundClock />
        {status.round && (
          <div class="qr">
            <Qr url={linkOf(code)} />
          </div>
        )}
      </header>
      <div class="wall-body">
        <Body state={state} />
      </div>
      <footer>
        <Footer state={state} />
        {status.round && <small>{`${location.host} · ${spacedCode(code)}`}</small>}
      </footer>
    </main>
  );
}
