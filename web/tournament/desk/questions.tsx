// The results that wait for the organiser's answer. Those about one game are answered together.
import type { Dispute, Slot, TournamentState } from "../../../shared/tournament/protocol.ts";
import { isMendable } from "../../../shared/tournament/score/progress.ts";
import { isolated } from "../../texts/sentences.ts";
import { tournamentTexts } from "../../texts/tournament.ts";
import { ActButton } from "../act-button.tsx";
import { useKnown, useNames } from "../context.ts";
import { ResultLine } from "../games/score-card.tsx";

const SHOWN = 4;

interface Disagreement {
  slot: Slot;
  results: Dispute[];
}

function Question({ state, slot, results }: Disagreement & { state: TournamentState }) {
  const words = tournamentTexts().desk;
  const nameOf = useNames();
  const { round, table, game } = slot;
  const standing = state.rounds[round - 1]?.tables[table - 1]?.games[game - 1];
  const canMend = isMendable(state, round);
  return (
    <section class="disagreement">
      <h2>{words[standing ? "disagree" : "uncounted"](round, table, game)}</h2>
      {!canMend && <p>{words.cannotMend}</p>}
      <div class="row wrap">
        <ActButton message={{ t: "dismiss", ...slot }}>
          {standing ? <em>{words.keep}</em> : words.leaveOut}
          {standing && <ResultLine result={standing} />}
        </ActButton>
        {results.map(({ from, halves, shockOuts }, at) => (
          <ActButton key={at} resting={!canMend} message={{ t: "result", ...slot, halves, shockOuts, replace: true }}>
            <em>{from ? words.takeFrom(isolated(nameOf(from))) : words.takeFromCard}</em>
            <ResultLine result={{ halves, shockOuts }} />
          </ActButton>
        ))}
      </div>
    </section>
  );
}

export function Questions({ state }: { state: TournamentState }) {
  const words = tournamentTexts().desk;
  const byGame = new Map<string, Disagreement>();
  // The latest round comes first, since it decides the next draw.
  const disputes = useKnown().desk.disputes.toSorted(
    (a, b) => b.round - a.round || a.table - b.table || a.game - b.game,
  );
  for (const dispute of disputes) {
    const { round, table, game } = dispute;
    const place = `${round} ${table} ${game}`;
    byGame.set(place, { slot: { round, table, game }, results: [...(byGame.get(place)?.results ?? []), dispute] });
  }
  return (
    <div class="questions" aria-live="polite">
      {[...byGame.values()].slice(0, SHOWN).map((disagreement) => (
        <Question key={JSON.stringify(disagreement)} state={state} {...disagreement} />
      ))}
      {byGame.size > SHOWN && <p>{words.moreQuestions(byGame.size - SHOWN)}</p>}
    </div>
  );
}
