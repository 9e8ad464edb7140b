// A table's games so far, and the entry of the next.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Rules } from "../../../shared/rules/index.ts";
import { isDone, playersOfGame } from "../../../shared/table/series/score.ts";
import { isSameResult } from "../../../shared/tournament/games/questions.ts";
import type { GameResult } from "../../../shared/tournament/protocol.ts";
import type { SeriesScore } from "../../../shared/wire/series.ts";
import { isolated } from "../../texts/sentences.ts";
import { tournamentTexts } from "../../texts/tournament.ts";
import { Button } from "../../ui/controls/button.tsx";
import { useNames } from "../context.ts";
import { inRow } from "../words.ts";
import { GameEntry } from "./game-entry.tsx";

export type EnteredResult = GameResult & { game: number; replace?: true };

export function ResultLine({ result: { halves, shockOuts, free } }: { result: GameResult }) {
  const words = tournamentTexts().entry;
  const nameOf = useNames();
  const names = halves.map((id) => isolated(nameOf(id)));
  const thrown = Object.entries(shockOuts).map(([id, count]) => `${isolated(nameOf(id))} ${count}×`);
  return (
    <>
      <b>{words.lost(names.at(-1) ?? "")}</b>
      <small>
        {inRow(
          names.length > 1 && words.halves(names.join(", ")),
          thrown[0] && words.thrown(thrown.join(", ")),
          free && words.free,
        )}
      </small>
    </>
  );
}

const NOTHING_TAPPED: GameResult = { halves: [], shockOuts: {} };

interface OvertakenProps {
  game: number;
  result: GameResult;
  onSame: () => void;
  /** Each is left out where it is no possible answer. */
  onNext?: () => void;
  onDifferent?: () => void;
}

/** Another phone has entered the game whose form was open here. Typing it in again would count it twice. */
function Overtaken({ game, result, onSame, onNext, onDifferent }: OvertakenProps) {
  const words = tournamentTexts().entry;
  return (
    <section class="asked-back" role="alert">
      <h3>{words.overtaken(game)}</h3>
      <p>
        <ResultLine result={result} />
      </p>
      <Button look="main" onClick={onSame}>
        {words.sameGame}
      </Button>
      {onDifferent && <Button onClick={onDifferent}>{words.wentDifferently}</Button>}
      {onNext && <Button onClick={onNext}>{words.nextGame(game + 1)}</Button>}
    </section>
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
  /** What else can be done with the game that is being corrected. */
  mendingOf?: (game: number, onDone: () => void) => ComponentChildren;
}

export function ScoreCard({ score, rule, unsent = [], onEnter, correctsFrom, mendingOf }: ScoreCardProps) {
  const words = tournamentTexts();
  const { games } = score;
  const [form, setForm] = useState<{
    /** How many games there were when the form was last begun. */
    seen: number;
    /** The game that is being corrected, if it is not the next that is being entered. */
    corrects?: number;
    draft: GameResult;
  }>({ seen: games.length, draft: NOTHING_TAPPED });
  const [isUnderWay, setUnderWay] = useState(false);
  const { seen, corrects = 0, draft } = form;
  const begin = (next: Partial<typeof form> = {}) => setForm({ seen: games.length, draft: NOTHING_TAPPED, ...next });
  // A game has been deleted, so the numbers have moved.
  if (games.length < seen && !isUnderWay) begin();

  const isCorrecting = corrects >= correctsFrom && games[corrects - 1] !== undefined;
  const game = isCorrecting ? corrects : games.length + 1;
  const hasTapped = draft.halves.length > 0;
  const newer = !isCorrecting && !isUnderWay && games.length > seen && (hasTapped || !isDone(score)) && games.at(-1);

  async function save(result: GameResult) {
    setUnderWay(true);
    const isTaken = await onEnter?.({ ...result, game, ...(isCorrecting && { replace: true }) });
    if (isTaken) begin({ seen: Math.max(game, seen) });
    setUnderWay(false);
  }
  return (
    <>
      {onEnter && newer && (
        <Overtaken
          game={games.length}
          result={newer}
          onSame={() => begin()}
          onNext={isDone(score) ? undefined : () => begin({ draft })}
          onDifferent={
            hasTapped && !isSameResult(draft, newer) ? () => begin({ draft, corrects: games.length }) : undefined
          }
        />
      )}
      {onEnter && !newer && (isCorrecting || !isDone(score)) && (
        <GameEntry
          key={game}
          number={game}
          rule={rule}
          players={playersOfGame(score, game)}
          draft={draft}
          onChange={(changed) => setForm({ ...form, draft: changed })}
          resting={isUnderWay}
          onSave={save}
          onCancel={isCorrecting ? () => begin() : undefined}
        >
          {isCorrecting && mendingOf?.(game, () => begin())}
        </GameEntry>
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
                <Button
                  look="link"
                  aria-label={words.entry.correctGame(at + 1)}
                  onClick={() => begin({ corrects: at + 1, draft: { halves: [], shockOuts: result.shockOuts } })}
                >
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
