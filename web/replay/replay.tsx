import { useMemo, useState } from "preact/hooks";
import {
  checkAgainst,
  choiceOf,
  type GameRecord,
  type Replay as Replayed,
  type ReplayStep,
} from "../../shared/fair/index.ts";
import { adviceOf, luckOf, type Odds, oddsOf } from "../../shared/odds/index.ts";
import { legalMoves } from "../../shared/rules/index.ts";
import { Board, CountCard } from "../game/board.tsx";
import { type Cast, cupText, gameOverText, halfName } from "../game/words.ts";
import { moveText, percent } from "../learn/coach.tsx";
import { countPicture } from "../session/picture.ts";
import { witnesses } from "../session/witnesses.ts";
import { language, t } from "../texts/index.ts";
import { nameIn } from "../texts/sentences.ts";
import { Button } from "../ui/button.tsx";
import { Die } from "../ui/dice.tsx";
import { Link } from "../ui/link.tsx";
import { Cup } from "../ui/pieces.tsx";
import { Verdict } from "./dice-check.tsx";

const risks = ({ loseRound, knock }: Odds): string => t().replay.risks(percent(loseRound), percent(knock));

function Decision({ cast, step: { view, move } }: { cast: Cast; step: ReplayStep }) {
  const words = t().replay;
  const cup = view.players.find(({ id }) => id === view.turn);
  const advice = adviceOf(cast.rules, view);
  const made = oddsOf(cast.rules, view).find((odds) => choiceOf(odds.move) === choiceOf(move));
  if (!cup || !advice || !made) return null;
  // Keeping one six or the other is the same choice.
  const agrees = moveText(view, move) === moveText(view, advice.move);
  const isBot = cast.players.some((player) => player.id === cup.id && "bot" in player && player.bot);
  return (
    <li class={agrees ? "" : "differs"}>
      <span class="dice" role="img" aria-label={cupText(cast.rules, cup)}>
        {cup.dice.map((face, at) => face && <Die key={at} face={face} />)}
        {cup.dice.includes(null) && <Cup />}
      </span>
      <p>
        <b>
          {nameIn(cast.players, cup.id)}: {moveText(view, move)}
        </b>{" "}
        ({risks(made)}
        {move.by === "table" && !isBot && `; ${words.byTable}`})
        <span>
          {agrees ? `✓ ${words.agrees}` : `${t().coach.coach}: ${moveText(view, advice.move)} (${risks(advice)})`}
        </span>
      </p>
    </li>
  );
}

function Luck({ record, replayed: { steps, last } }: { record: GameRecord; replayed: Replayed }) {
  const luck = useMemo(() => luckOf(record.rules, steps, last), [record]);
  const of = (id: string) => luck[id] ?? 0;
  const most = Math.max(1, ...Object.values(luck).map(Math.abs));
  const signed = { signDisplay: "exceptZero", minimumFractionDigits: 1, maximumFractionDigits: 1 } as const;
  return (
    <ul class="luck slate">
      {record.players
        .toSorted((a, b) => of(b.id) - of(a.id))
        .map(({ id, name }) => (
          <li key={id}>
            <bdi>{name}</bdi>
            <i class={of(id) < 0 ? "bad" : ""} style={{ "--share": of(id) / most }} />
            {of(id).toLocaleString(language.value, signed)}
          </li>
        ))}
    </ul>
  );
}

interface ReplayProps {
  record: GameRecord;
  replayed: Replayed;
  tablePath: string;
  /** A game in the page has no dice check, since there is nobody to distrust. */
  isLocal: boolean;
}

export function Replay({ record, replayed, tablePath, isLocal }: ReplayProps) {
  const words = t().replay;
  const [round, setRound] = useState(1);
  const { steps, last } = replayed;
  const { rules, code } = record;
  const cast = { ...record, you: "" };
  const checked = useMemo(
    () =>
      checkAgainst(
        record,
        replayed,
        witnesses().find(({ hash }) => hash === record.hash),
      ),
    [record],
  );
  const rounds = last.lastCount?.round ?? 1;
  const count = steps.find(({ view }) => view.lastCount?.round === round)?.view.lastCount ?? last.lastCount;
  const decisions = steps.filter(
    ({ view }) => (view.lastCount?.round ?? 0) === round - 1 && legalMoves(rules, view).length > 1,
  );
  if (!count) return null;
  return (
    <main class="replay">
      <header>
        <h1>
          {words.game(record.number)}: {gameOverText(cast, record.loser)}
        </h1>
      </header>
      <div class="round-stepper">
        <Button resting={round === 1} onClick={() => setRound(Math.max(1, round - 1))}>
          {words.previous}
        </Button>
        <h2 aria-live="polite">
          {words.roundOf(round, rounds)} <small>{halfName(rules, count.before)}</small>
        </h2>
        <Button look="main" resting={round === rounds} onClick={() => setRound(Math.min(rounds, round + 1))}>
          {words.next}
        </Button>
      </div>
      <div class="replay-board screen" key={round}>
        <Board cast={cast} picture={countPicture(rules, count, "paid")}>
          <CountCard cast={cast} count={count} />
        </Board>
      </div>
      <h2>{words.decisions}</h2>
      {decisions.length === 0 && <p>{words.noDecisions}</p>}
      <ol class="decisions">
        {decisions.map((step) => (
          <Decision key={step.view.step} cast={cast} step={step} />
        ))}
      </ol>
      <h2>{words.luck}</h2>
      <p>{words.luckText}</p>
      <Luck record={record} replayed={replayed} />
      {!isLocal && <Verdict checked={checked} />}
      <div class="row">
        <Link to={tablePath}>{t().common.toTable}</Link>
        {!isLocal && (
          <a class="link" href={`/api/tables/${code}/games/${record.number}`}>
            {words.record}
          </a>
        )}
      </div>
    </main>
  );
}
