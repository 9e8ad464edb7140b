// The standings, the teams and the Shock Outs as rows of text, which the page, the wall, paper and the picture all show.

import type { TournamentState } from "../../../shared/tournament/protocol.ts";
import { mostShockOuts, teamsOf } from "../../../shared/tournament/score/prizes.ts";
import { language } from "../../texts/index.ts";
import { tournamentTexts } from "../../texts/tournament.ts";

interface RankingRow {
  id: string;
  place: number;
  name: string;
  /** Shown small beside the name. */
  remark?: string;
  figures: string[];
}

export interface Ranking {
  title: string;
  /** One for each of a row's figures. */
  columns: string[];
  rows: RankingRow[];
}

export function standingsRanking({ entrants, standings, settings }: TournamentState): Ranking {
  const words = tournamentTexts().results;
  const byId = new Map(entrants.map((entrant) => [entrant.id, entrant]));
  const hasPoints = settings.rounds > 0;
  return {
    title: words.standings,
    columns: hasPoints ? [words.penalties, words.lost, words.shockOuts] : [],
    rows: standings.map(({ id, place, penalties, lost, shockOuts }) => {
      const { name = "", team, withdrawn } = byId.get(id) ?? {};
      const figures = hasPoints ? [penalties, lost, shockOuts].map(String) : [];
      return { id, place, name, remark: withdrawn ? words.withdrawn : (team ?? undefined), figures };
    }),
  };
}

function teamRanking(state: TournamentState): Ranking {
  const words = tournamentTexts().results;
  const hasPoints = state.settings.rounds > 0;
  const { format } = new Intl.NumberFormat(language.value, { minimumFractionDigits: 2, maximumFractionDigits: 2 });
  return {
    title: words.teams,
    columns: [hasPoints ? words.meanPenalties : words.meanPlace],
    rows: teamsOf(state).map(({ place, team, members, meanPenalties, meanPlace }) => ({
      id: team,
      place,
      name: team,
      remark: words.members(members.length),
      figures: [format(hasPoints ? meanPenalties : meanPlace)],
    })),
  };
}

function shockOutRanking(state: TournamentState): Ranking {
  const words = tournamentTexts().results;
  const names = new Map(state.entrants.map(({ id, name }) => [id, name]));
  return {
    title: words.shockOuts,
    columns: [words.thrown],
    rows: mostShockOuts(state).map(({ id, place, shockOuts }) => ({
      id,
      place,
      name: names.get(id) ?? "",
      figures: [String(shockOuts)],
    })),
  };
}

/** The lists beside the standings, as far as anyone is on them. */
export const prizeRankings = (state: TournamentState): Ranking[] =>
  [teamRanking(state), shockOutRanking(state)].filter(({ rows }) => rows.length > 0);

/** Before the first game the order is only that of the lot. */
export const hasAnyGame = ({ rounds }: TournamentState): boolean =>
  rounds.some(({ tables }) => tables.some(({ games }) => games.length > 0));

export const RankingTable = ({ ranking: { title, columns, rows }, own }: { ranking: Ranking; own?: string }) => (
  <table class="ranking">
    <thead>
      <tr>
        <th colSpan={2}>{title}</th>
        {columns.map((column) => (
          <th key={column}>{column}</th>
        ))}
      </tr>
    </thead>
    <tbody>
      {rows.map(({ id, place, name, remark, figures }) => (
        <tr key={id} aria-current={id === own || undefined}>
          <td>{place}.</td>
          <th scope="row">
            <bdi>{name}</bdi> {remark && <small dir="auto">{remark}</small>}
          </th>
          {figures.map((figure, at) => (
            <td key={at}>{figure}</td>
          ))}
        </tr>
      ))}
    </tbody>
  </table>
);
