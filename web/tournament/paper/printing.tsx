// What goes on A4: the tables' cards, a poster, the seating list and the standings.
import "./paper.css";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { TOURNAMENT_LIMITS } from "../../../shared/tournament/limits.ts";
import type { TournamentState } from "../../../shared/tournament/protocol.ts";
import { activeIds, tableCount } from "../../../shared/tournament/score/progress.ts";
import { tournamentTexts } from "../../texts/tournament.ts";
import { Button } from "../../ui/controls/button.tsx";
import { NumberChoice, numbersFrom } from "../../ui/controls/controls.tsx";
import { OnPaper } from "../../ui/page/on-paper.tsx";
import { Qr } from "../../ui/share/qr.tsx";
import { useKnown, useTournament } from "../context.ts";
import { Invitation } from "../entrants/invitation.tsx";
import { seatingList } from "../games/seating.ts";
import { groupsOf } from "../groups.ts";
import { cardLinkOf } from "../notes.ts";
import { hasAnyGame, prizeRankings, RankingTable, standingsRanking } from "../standings/rankings.tsx";
import { formatText, phaseName } from "../words.ts";

const CARDS_A_PAGE = 4;
const MOST_TABLES = tableCount(TOURNAMENT_LIMITS.entrants.real, 3);

function Cards({ state: { code, settings }, secrets }: { state: TournamentState; secrets: string[] }) {
  const words = tournamentTexts();
  return groupsOf([...secrets.entries()], CARDS_A_PAGE).map((cards, page) => (
    <div key={page} class="paper-cards">
      {cards.map(([at, secret]) => (
        <section key={at}>
          <p dir="auto">{settings.title}</p>
          <h2>
            <small>{words.table.word}</small> {at + 1}
          </h2>
          <a class="qr" href={cardLinkOf(code, at + 1, secret)}>
            <Qr url={cardLinkOf(code, at + 1, secret)} />
          </a>
          <p>{words.printing.onCard}</p>
        </section>
      ))}
    </div>
  ));
}

function Titled({ subtitle, children }: { subtitle: string; children: ComponentChildren }) {
  const { title } = useKnown().settings;
  return (
    <>
      <h1 dir="auto">{title}</h1>
      <h2>{subtitle}</h2>
      {children}
    </>
  );
}

type Job = { t: "cards"; secrets: string[] } | { t: "poster" | "seating" | "standings" };

function Paper({ state, job }: { state: TournamentState; job: Job }) {
  const words = tournamentTexts();
  const { settings, status } = useKnown();
  switch (job.t) {
    case "cards":
      return <Cards state={state} secrets={job.secrets} />;
    case "poster":
      return (
        <Titled subtitle={formatText(settings)}>
          <Invitation caption={words.printing.onPoster} />
        </Titled>
      );
    case "seating":
      return (
        <Titled subtitle={`${phaseName(settings, status)}: ${words.printing.whoSitsWhere}`}>
          <ul class="paper-seating">
            {seatingList(state).map(({ id, name, table }) => (
              <li key={id}>
                <bdi>{name}</bdi> <b>{words.table.numbered(table ?? 0)}</b>
              </li>
            ))}
          </ul>
        </Titled>
      );
    case "standings":
      return (
        <Titled subtitle={phaseName(settings, status)}>
          {/* Below the lists it could end up alone on a page. */}
          {settings.rounds > 0 && <p>{words.results.howRanked}</p>}
          {[standingsRanking(state), ...prizeRankings(state)].map((ranking) => (
            <RankingTable key={ranking.title} ranking={ranking} />
          ))}
        </Titled>
      );
  }
}

export function Printing({ state }: { state: TournamentState }) {
  const words = tournamentTexts().printing;
  const { request, isLive, failure } = useTournament();
  const { settings, rounds } = state;
  const needed = Math.max(tableCount(activeIds(state).length, settings.tableSize), rounds[0]?.tables.length ?? 0);
  const [tables, setTables] = useState(Math.ceil(needed / CARDS_A_PAGE) * CARDS_A_PAGE);
  /** It stays drawn afterwards, since a phone's print dialog does not say when it has finished. */
  const [job, setJob] = useState<Job>();
  useEffect(() => void (job && print()), [job]);

  async function printCards() {
    const reply = await request({ t: "cards", tables: Math.min(tables, MOST_TABLES) });
    if (reply.t !== "done") failure.value = reply.t === "lost" ? "lost" : reply.refusal;
    else if (reply.result?.t === "cards") setJob({ t: "cards", secrets: reply.result.cards.slice(0, tables) });
  }
  return (
    <>
      {settings.dice === "real" && (
        <>
          <p>{words.aboutCards}</p>
          <div class="row wrap ends">
            <NumberChoice
              label={words.tables}
              value={tables}
              values={numbersFrom(1, MOST_TABLES)}
              onChange={setTables}
            />
            <Button look="main" resting={!isLive.value} onClick={printCards}>
              {words.cards}
            </Button>
          </div>
        </>
      )}
      <Button onClick={() => setJob({ t: "poster" })}>{words.poster}</Button>
      {rounds.length > 0 && <Button onClick={() => setJob({ t: "seating" })}>{words.seating}</Button>}
      {hasAnyGame(state) && <Button onClick={() => setJob({ t: "standings" })}>{words.standings}</Button>}
      {job && (
        <OnPaper class={`tournament-paper ${job.t}-paper`}>
          <Paper state={state} job={job} />
        </OnPaper>
      )}
    </>
  );
}
