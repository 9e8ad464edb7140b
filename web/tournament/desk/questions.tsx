// What waits for the organiser's answer: results that disagree, and people who want to join late.
import type { Dispute, TournamentState } from "../../../shared/tournament/protocol.ts";
import { isolated } from "../../texts/sentences.ts";
import { tournamentTexts } from "../../texts/tournament.ts";
import { Notice } from "../../ui/notice.tsx";
import { ActButton } from "../act-button.tsx";
import { useKnown } from "../context.ts";
import { ResultLine } from "../games/score-card.tsx";

function Disagreement({ state, dispute }: { state: TournamentState; dispute: Dispute }) {
  const words = tournamentTexts().desk;
  const { round, table, game } = dispute;
  const standing = state.rounds[round - 1]?.tables[table - 1]?.games[game - 1];
  return (
    <section class="disagreement">
      <h2>{words.disagree(round, table, game)}</h2>
      <div class="row wrap">
        {standing && (
          <ActButton message={{ t: "dismiss", round, table, game }}>
            <em>{words.keepFirst}</em>
            <ResultLine result={standing} />
          </ActButton>
        )}
        <ActButton message={{ t: "result", ...dispute, replace: true }}>
          <em>{words.takeSecond}</em>
          <ResultLine result={dispute} />
        </ActButton>
      </div>
    </section>
  );
}

export function Questions({ state }: { state: TournamentState }) {
  const words = tournamentTexts().desk;
  const { disputes, asking } = useKnown().desk;
  return (
    <div class="questions" aria-live="polite">
      {disputes.map((dispute) => (
        <Disagreement key={JSON.stringify(dispute)} state={state} dispute={dispute} />
      ))}
      {asking.map(({ id, name, team }) => (
        <Notice key={id} stays text={words.asks(isolated(team ? `${name} (${team})` : name))}>
          <ActButton look="smallMain" message={{ t: "admit", id }}>
            {words.admit}
          </ActButton>
          <ActButton look="small" message={{ t: "decline", ids: [id] }}>
            {words.decline}
          </ActButton>
        </Notice>
      ))}
      {asking.length > 2 && (
        <ActButton look="link" message={{ t: "decline", ids: asking.map(({ id }) => id) }}>
          {words.declineAll}
        </ActButton>
      )}
    </div>
  );
}
