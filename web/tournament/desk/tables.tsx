// The desk's view of a round's tables, and the sheet in which one table's games are entered and mended.
import { useState } from "preact/hooks";
import type { TournamentState } from "../../../shared/tournament/protocol.ts";
import { isMendable } from "../../../shared/tournament/score/progress.ts";
import { tournamentTexts } from "../../texts/tournament.ts";
import { Button } from "../../ui/controls/button.tsx";
import { NumberChoice, numbersFrom, Switch } from "../../ui/controls/controls.tsx";
import { ActButton } from "../act-button.tsx";
import { useNames, useTournament } from "../context.ts";
import { Sheet } from "../frames.tsx";
import { ScoreCard } from "../games/score-card.tsx";
import { TableTile } from "../games/table-tile.tsx";
import { inRow, roundName } from "../words.ts";

export interface TablePlace {
  round: number;
  table: number;
}

/** With fewer tables, those that still play are seen at a glance. */
const FILTERED_FROM = 10;

const nameOfRound = ({ settings, rounds }: TournamentState, number: number): string =>
  roundName(settings, { kind: rounds[number - 1]?.kind ?? "points", number });

interface TableSheetProps {
  state: TournamentState;
  place: TablePlace;
  onEntrant: (id: string) => void;
  onWatch?: (code: string) => void;
  onClose: () => void;
}

export function TableSheet({ state, place, onEntrant, onWatch, onClose }: TableSheetProps) {
  const words = tournamentTexts();
  const { act } = useTournament();
  const nameOf = useNames();
  const round = state.rounds[place.round - 1];
  const table = round?.tables[place.table - 1];
  if (!round || !table) return null;
  const { code, done } = table;
  const isPresent = place.round === state.rounds.length;
  const canMend = state.settings.dice === "real" && isMendable(state, place.round);
  return (
    <Sheet title={inRow(words.table.numbered(place.table), nameOfRound(state, place.round))} onClose={onClose}>
      {done && <p role="status">{table.closed ? words.desk.tableClosed : words.desk.tableDone}</p>}
      {canMend && table.closed && (
        <ActButton message={{ t: "closeTable", ...place, closed: false }}>{words.desk.reopenTable}</ActButton>
      )}
      {code && onWatch && isPresent && <Button onClick={() => onWatch(code)}>{words.desk.watch}</Button>}
      <ScoreCard
        score={table}
        rule={round.game}
        correctsFrom={1}
        onEnter={canMend ? (result) => act({ t: "result", ...place, ...result }) : undefined}
        mendingOf={(game, onDone) => (
          <ActButton
            look="link"
            message={{ t: "deleteResult", ...place, game }}
            ask={{ question: words.desk.reallyDeleteGame(game), answer: words.desk.deleteGame(game) }}
            onDone={onDone}
          >
            {words.desk.deleteGame(game)}
          </ActButton>
        )}
      />
      <details class="folded" open={state.settings.dice === "online"}>
        <summary>{words.desk.changeTable}</summary>
        <ul class="entrants">
          {table.players.map((id) => (
            <li key={id}>
              <Button look="none" onClick={() => onEntrant(id)}>
                <bdi>{nameOf(id)}</bdi>
              </Button>
            </li>
          ))}
        </ul>
        {round.kind === "points" && !done && isMendable(state, place.round) && (
          <ActButton
            look="link"
            message={{ t: "closeTable", ...place }}
            ask={{ question: words.desk.reallyClose(place.table), answer: words.desk.closeTable }}
          >
            {words.desk.closeTable}
          </ActButton>
        )}
      </details>
    </Sheet>
  );
}

export function Tables({ state, onOpen }: { state: TournamentState; onOpen: (place: TablePlace) => void }) {
  const words = tournamentTexts().desk;
  const present = state.rounds.length;
  const [round, setRound] = useState(present);
  const [hidesDone, setHidesDone] = useState(false);
  const tables = state.rounds[round - 1]?.tables ?? [];
  const canHide = tables.length >= FILTERED_FROM && tables.some(({ done }) => !done);
  return (
    <>
      {canHide && <Switch label={words.onlyPlaying} checked={hidesDone} onChange={setHidesDone} />}
      <div class="table-tiles">
        {tables.map(
          (table, at) =>
            !(canHide && hidesDone && table.done) && (
              <Button key={at} look="none" onClick={() => onOpen({ round, table: at + 1 })}>
                <TableTile number={at + 1} table={table} />
              </Button>
            ),
        )}
      </div>
      {state.settings.dice === "real" && <small class="muted">{words.tapTable}</small>}
      {present > 1 && (
        <NumberChoice
          label={words.shownRound}
          value={round}
          values={numbersFrom(1, present)}
          text={(number) => nameOfRound(state, number)}
          onChange={setRound}
        />
      )}
    </>
  );
}
