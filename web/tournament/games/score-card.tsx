// A table's games so far, and the entry of the next.
import { useState } from "preact/hooks";
import type { Rules } from "../../../shared/rules/index.ts";
import { isDone, playersOfGame } from "../../../shared/table/series/score.ts";
import type { GameResult } from "../../../shared/tournament/protocol.ts";
import type { SeriesScore } from "../../../shared/wire/series.ts";
import { isolated } from "../../texts/sentences.ts";
import { tournamentTexts } from "../../texts/tournament.ts";
import { Button } from "../../ui/button.tsx";
import { useNames } from "../context.ts";
import { inRow } from "../words.ts";
import { GameEntry } from "./game-entry.tsx";

export type EnteredResult = GameResult & { game: number; replace?: true };

export function ResultLine({ result: { halves, shockOuts } }: { result: GameResult }) {
  const words = tournamentTexts().entry;
  const nameOf = useNames();
  const names = halves.map((id) => isolated(nameOf(id)));
  const thrown = Object.entries(shockOuts).map(([id, count]) => `${isolated(nameOf(id))} ${count}×`);
  return (
    <>
      <b>{words.lost(names.at(-1) ?? "")}</b>
      <small>
        {inRow(names.length > 1 && words.halves(names.join(", ")), thrown[0] && words.thrown(thrown.join(", ")))}
      </small>
    </>
  );
}

interface ScoreCardProps {
  score: SeriesScore;
  rule: Rules["game"];
  /** The games that have yet to leave this phone. */
  unsent?: number[];
  /** Left out for someone who can only read. It gives false if the result was not taken. */
  onEnter?: (result: EnteredResult) => boolean | Promise<boolean>;
  /** The first game that may be corrected. */
  correctsFrom: number;
}

export function ScoreCard({ score, rule, unsent = [], onEnter, correctsFrom }: ScoreCardProps) {
  const words = tournamentTexts();
  const [chosen, setChosen] = useState<number>();
  const [isUnderWay, setUnderWay] = useState(false);
  const corrected = chosen !== undefined && chosen >= correctsFrom ? score.games[chosen - 1] : undefined;
  const game = corrected && chosen ? chosen : score.games.length + 1;
  const players = playersOfGame(score, game);

  async function save(result: GameResult) {
    setUnderWay(true);
    if (await onEnter?.({ ...result, game, ...(corrected && { replace: true }) })) setChosen(undefined);
    setUnderWay(false);
  }
  return (
    <>
      {onEnter && (corrected || !isDone(score)) && (
        <GameEntry
          key={`${game} ${players}`}
          number={game}
          rule={rule}
          players={players}
          shockOuts={corrected?.shockOuts}
          resting={isUnderWay}
          onSave={save}
          onCancel={corrected && (() => setChosen(undefined))}
        />
      )}
      {score.games.length > 0 && (
        <ol class="slate played-games" aria-label={words.table.games}>
          {score.games.map((result, at) => (
            <li key={at}>
              <i>{at + 1}</i>
              <p>
                <ResultLine result={result} />
                {unsent.includes(at + 1) && <em>{words.entry.unsent}</em>}
              </p>
              {onEnter && at + 1 >= correctsFrom && (
                <Button look="link" aria-label={words.entry.correctGame(at + 1)} onClick={() => setChosen(at + 1)}>
                  {words.entry.correct}
                </Button>
              )}
            </li>
          ))}
        </ol>
      )}
    </>
  );
}
