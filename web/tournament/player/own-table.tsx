// The table that a phone follows: its number, who sits there, and its games with those that still wait on this phone.
import { useState } from "preact/hooks";
import { isDone, livesOf } from "../../../shared/table/series/score.ts";
import type { FollowedTable } from "../../../shared/tournament/protocol.ts";
import { randomHex, type WaitingResult } from "../../browser/saved.ts";
import { t } from "../../texts/index.ts";
import { isolated } from "../../texts/sentences.ts";
import { tournamentTexts } from "../../texts/tournament.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Notice } from "../../ui/page/notice.tsx";
import { useNames, useTournament } from "../context.ts";
import { type EnteredResult, ScoreCard } from "../games/score-card.tsx";
import { allOf, progressText, refusalWords } from "../words.ts";

/** The table as it will be once these results have arrived. */
function withWaiting(table: FollowedTable, results: WaitingResult["result"][]): FollowedTable {
  const games = [...table.games];
  for (const { game, halves, shockOuts = {}, replace } of results) {
    const isTaken = game === games.length + 1 || (replace && game <= games.length);
    if (isTaken) games[game - 1] = { halves, shockOuts };
  }
  return { ...table, games, done: isDone({ ...table, games }) };
}

/** Results that the tournament would not take. They stay until someone has read why. */
export function RefusedResults() {
  const words = tournamentTexts().entry;
  const { waiting, remove } = useTournament().results;
  return waiting.value.map(({ key, result, refusal }) => {
    return refusal ? (
      <Notice key={key} stays text={`${words.refused(result.round, result.game)} ${refusalWords(refusal)}`}>
        <Button look="small" onClick={() => remove(key)}>
          {words.discard}
        </Button>
      </Notice>
    ) : null;
  });
}

export const TableNumber = ({ number }: { number: number }) => (
  <h2 class="table-number">
    <small>{tournamentTexts().table.word}</small> {number}
  </h2>
);

interface OwnTableProps {
  table: FollowedTable;
  /** The player from whose side it is described. */
  player?: string;
  mayEnter: boolean;
  /** The secret of the table's card. */
  card?: string;
}

export function OwnTable({ table: confirmed, player, mayEnter, card }: OwnTableProps) {
  const words = tournamentTexts();
  const { waiting, add } = useTournament().results;
  const nameOf = useNames();
  const [isStored, setStored] = useState(true);
  const slot = { round: confirmed.round, table: confirmed.table };
  const unsent = waiting.value
    .filter(({ result, refusal }) => !refusal && result.round === slot.round && result.table === slot.table)
    .map(({ result }) => result);
  const table = withWaiting(confirmed, unsent);
  const others = allOf(table.players.filter((id) => id !== player && !(id in table.left)).map(nameOf));
  const lives = table.players.map((id) => `${isolated(nameOf(id))} ${livesOf(table, id)}`);

  function enter(result: EnteredResult): boolean {
    setStored(add({ key: randomHex(), result: { t: "result", ...slot, ...result, card } }));
    return true;
  }
  return (
    <>
      <div class="own-table" aria-live="polite">
        <TableNumber number={table.table} />
        <p>
          <b>{player ? words.table.with(others) : others}</b>
          <span>{progressText(table, player)}</span>
          {table.goal.t === "lives" && <small>{words.table.livesLeft(lives.join(", "))}</small>}
        </p>
      </div>
      {!isStored && unsent.length > 0 && <p class="problem">{t().book.keepTabOpen}</p>}
      <ScoreCard
        key={slot.round}
        score={table}
        rule={table.game}
        unsent={unsent.map(({ game }) => game)}
        onEnter={mayEnter ? enter : undefined}
        correctsFrom={table.games.length}
      />
    </>
  );
}
