// Places, teams and Shock Outs: on the page, as a picture and as a file.
import { useState } from "preact/hooks";
import type { TournamentState } from "../../../shared/tournament/protocol.ts";
import { language, t } from "../../texts/index.ts";
import { tournamentTexts } from "../../texts/tournament.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Choice } from "../../ui/controls/controls.tsx";
import { Face } from "../../ui/pieces/face.tsx";
import { type ChalkPicture, SharePicture } from "../../ui/share/chalk-picture.tsx";
import { DownloadLink } from "../../ui/share/file-button.tsx";
import { apiPathOf } from "../api.ts";
import { useKnown, useWholeState } from "../context.ts";
import { linkOf } from "../notes.ts";
import { phaseName } from "../words.ts";
import { hasAnyGame, prizeRankings, type Ranking, RankingTable, standingsRanking } from "./rankings.tsx";

const ROWS_AT_FIRST = 30;
const ROWS_IN_PICTURE = 16;

export function Podium() {
  const { winners } = useKnown().status;
  return winners.length === 0 ? null : (
    <ol class="podium" aria-label={tournamentTexts().results.winners}>
      {winners.map(({ id, name, face, place }) => (
        <li key={id} data-place={place}>
          <Face face={face} mood={place === 1 ? "gloating" : "sure"} />
          <bdi>{name}</bdi>
          <b>{place}</b>
        </li>
      ))}
    </ol>
  );
}

function pictureOf({ code, settings }: TournamentState, { title, columns, rows }: Ranking, when: string): ChalkPicture {
  return {
    title: settings.title,
    subtitle: when,
    heading: [title, ...columns.slice(0, 1)],
    lines: rows
      .slice(0, ROWS_IN_PICTURE)
      .map(({ place, name, figures }) => [`${place}. ${name}`, ...figures.slice(0, 1)]),
    link: linkOf(code),
  };
}

export function NoState({ why }: { why: "fetching" | "failed" }) {
  return <p role="status">{tournamentTexts().results[why]}</p>;
}

export function Results() {
  const words = tournamentTexts().results;
  const { settings, status } = useKnown();
  const state = useWholeState();
  const [chosen, setChosen] = useState(0);
  const [showsAll, setShowsAll] = useState(false);
  if (typeof state === "string") return <NoState why={state} />;
  if (!hasAnyGame(state) && status.phase !== "over") return <p class="muted">{words.noGames}</p>;

  const standings = standingsRanking(state);
  const rankings = [standings, ...prizeRankings(state)];
  const ranking = rankings[chosen] ?? standings;
  const own = status.entrant?.id;
  const rows = ranking.rows.filter(({ id }, at) => showsAll || at < ROWS_AT_FIRST || id === own);
  const look = status.phase === "over" ? "plain" : "link";
  const titleOf = (at: number) => (at === 0 ? words.players : (rankings[at]?.title ?? ""));
  return (
    <>
      {rankings.length > 1 && (
        <Choice label={words.list} value={chosen} values={[...rankings.keys()]} text={titleOf} onChange={setChosen} />
      )}
      <div class="slate">
        <RankingTable ranking={{ ...ranking, rows }} own={own} />
        {rows.length < ranking.rows.length && (
          <Button look="link" onClick={() => setShowsAll(true)}>
            {t().home.showAll(ranking.rows.length)}
          </Button>
        )}
      </div>
      {ranking === standings && settings.rounds > 0 && <small class="muted">{words.howRanked}</small>}
      <div class="row wrap">
        <SharePicture look={look} picture={() => pictureOf(state, ranking, phaseName(settings, status))}>
          {words.picture}
        </SharePicture>
        <DownloadLink look={look} href={`${apiPathOf(state.code)}/results.csv?lang=${language.value}`}>
          {words.file}
        </DownloadLink>
      </div>
    </>
  );
}
