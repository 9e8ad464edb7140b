// The top of the desk: what the tournament waits for, and the one button that draws the next round.
import { useState } from "preact/hooks";
import { TOURNAMENT_LIMITS } from "../../../shared/tournament/limits.ts";
import type { TournamentState } from "../../../shared/tournament/protocol.ts";
import { byPoints } from "../../../shared/tournament/score/points.ts";
import {
  canBeDrawn,
  decidesDraw,
  isCutNext,
  type NextRound,
  nextRound,
  tableCount,
} from "../../../shared/tournament/score/progress.ts";
import type { PersonId } from "../../../shared/wire/identity.ts";
import { sentences } from "../../texts/sentences.ts";
import { tournamentTexts } from "../../texts/tournament.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Switch } from "../../ui/controls/controls.tsx";
import { ActButton } from "../act-button.tsx";
import { useKnown, useTournament } from "../context.ts";
import { stillPlaying } from "../games/seating.ts";
import { allOf, formatText } from "../words.ts";

const MOST_TABLES_NAMED = 12;

/** Those who have as many penalties as the last who goes on, if not all of them can. */
function levelAtCut(state: TournamentState, places: number) {
  const ranked = byPoints(state).filter(({ entrant }) => canBeDrawn(entrant));
  const penalties = ranked[places - 1]?.penalties;
  return ranked[places]?.penalties === penalties ? ranked.filter((line) => line.penalties === penalties) : [];
}

function Draw({ state, next }: { state: TournamentState; next: NextRound }) {
  const words = tournamentTexts().desk;
  const { settings, rounds } = state;
  const [going, setGoing] = useState(next.players);
  const level = isCutNext(state) ? levelAtCut(state, next.players.length) : [];
  const isLevel = (id: PersonId) => level.some(({ entrant }) => entrant.id === id);
  const tables = next.kind === "final" ? 1 : tableCount(next.players.length, settings.tableSize);
  const round = rounds.length + 1;
  const open = useKnown().desk.disputes.filter((dispute) => decidesDraw(state, dispute.round)).length;
  return (
    <>
      <p>{sentences(round > 1 && words.allDone, words.willSeat(next.players.length, tables))}</p>
      {level[0] && (
        <fieldset class="choice">
          <legend>{words.level(next.players.filter(isLevel).length)}</legend>
          {level.map(({ entrant: { id, name } }) => (
            <Button
              key={id}
              look="none"
              pressed={going.includes(id)}
              onClick={() => setGoing(going.includes(id) ? going.filter((other) => other !== id) : [...going, id])}
            >
              <bdi>{name}</bdi>
            </Button>
          ))}
        </fieldset>
      )}
      {open > 0 && <p class="problem">{words.openQuestions(open)}</p>}
      <ActButton
        look="main"
        ask={
          open > 0 && { question: sentences(words.openQuestions(open), words.drawDismisses), answer: words.drawAnyway }
        }
        resting={going.length !== next.players.length}
        message={{ t: "draw", round, ids: level[0] && going }}
      >
        {next.kind === "final"
          ? words.drawFinal
          : next.kind === "points"
            ? words.draw(round)
            : words.drawKnockOut(round - settings.rounds)}
      </ActButton>
    </>
  );
}

export function NextStep({ state }: { state: TournamentState }) {
  const words = tournamentTexts().desk;
  const { act, isLive } = useTournament();
  const { unreachable } = useKnown().desk;
  const { settings, rounds, phase, held } = state;
  const present = rounds.at(-1);
  const playing = stillPlaying(state);
  const next = playing.length === 0 && nextRound(state);
  const named = playing.length <= MOST_TABLES_NAMED && allOf(playing.map(String));
  const undosLeft = TOURNAMENT_LIMITS.undoneDraws - state.undone;
  const isFresh = present?.tables.every(({ games }) => games.length === 0);
  const canUndo = isFresh && undosLeft > 0;
  const isLast = present?.kind === "final" || (settings.cut === 0 && rounds.length === settings.rounds);
  if (phase === "over" && !canUndo) return null;
  return (
    <section class="next-step" aria-label={words.nextStep}>
      {!present && <p class="muted">{formatText(settings)}</p>}
      {!present && !next && <p>{words.needsTwo}</p>}
      {playing.length > 0 && (
        <p role="status">
          <b>
            {named
              ? words.playing(named, playing.length)
              : words.manyPlaying(playing.length, present?.tables.length ?? 0)}
          </b>{" "}
          {!isLast && settings.dice === "real" && words.thenDraw}
        </p>
      )}
      {unreachable.length > 0 && <p class="problem">{words.unreachable(allOf(unreachable.map(String)))}</p>}
      {isFresh && present?.kind === "points" && present.repeats > 0 && (
        <p class="muted">{words.repeats(present.repeats)}</p>
      )}
      {next && <Draw key={`${rounds.length} ${next.players}`} state={state} next={next} />}
      {settings.dice === "online" && present && !isLast && (
        <Switch
          label={words.hold}
          checked={held}
          resting={!isLive.value}
          onChange={(on) => act({ t: "hold", held: on })}
        />
      )}
      {canUndo && (
        <ActButton
          look="link"
          message={{ t: "undoDraw", round: rounds.length }}
          ask={{
            question: sentences(words.reallyUndo, undosLeft <= 3 && words.undosLeft(undosLeft)),
            answer: words.undo,
          }}
        >
          {words.undo}
        </ActButton>
      )}
    </section>
  );
}
