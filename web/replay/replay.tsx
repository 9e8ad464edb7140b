// A finished game: the chart, one round at a time, the costliest moves, and luck.
import "./replay.css";
import { useMemo, useRef, useState } from "preact/hooks";
import type { GameRecord, Replay as Replayed } from "../../shared/fair/index.ts";
import { luckOf } from "../../shared/odds/index.ts";
import type { Count } from "../../shared/rules/index.ts";
import { moveText, stakeText } from "../learn/coach-words.ts";
import { playerIn, roundOf } from "../session/picture.ts";
import { keepPlace, placeInAddress } from "../table/scores/replay-place.ts";
import { type Cast, castOf, gameOverText, halfName, handName } from "../table/words.ts";
import { language, t } from "../texts/index.ts";
import { nameIn } from "../texts/sentences.ts";
import { Button } from "../ui/button.tsx";
import type { ChalkPicture } from "../ui/chalk-picture.tsx";
import { SharePicture } from "../ui/chalk-picture.tsx";
import { ShareLink } from "../ui/share-link.tsx";
import { Chart } from "./chart.tsx";
import { LuckBars, luckText } from "./luck.tsx";
import { Round } from "./round.tsx";
import { type RoundStory, roundsOf, turningPoint } from "./story.ts";

/** So many of the flagged moves are listed for the whole game. All of them are shown in their rounds. */
const MOST_LISTED = 3;

function turningText({ rules, players }: Cast, count: Count): string {
  const words = t().replay;
  const [loser, winner] = [nameIn(players, count.loser), nameIn(players, count.winner)];
  const [best] = count.hands;
  const hand = best ? handName(rules, best) : "";
  return count.knock
    ? words.turnedByKnock(loser, stakeText(rules, count.before), winner, hand)
    : words.turnedByCoasters(loser, t().hands.coasters(count.coasters), winner, hand);
}

interface CostliestProps {
  cast: Cast;
  rounds: RoundStory[];
  onChoose: (round: number) => void;
}

function Costliest({ cast, rounds, onChoose }: CostliestProps) {
  const words = t().replay;
  const flags = rounds.flatMap(({ turns }) => turns.flatMap((turn) => turn.flags));
  const listed = flags.toSorted((a, b) => b.cost - a.cost).slice(0, MOST_LISTED);
  return (
    <section class="column costliest">
      <h3>{words.toLearn}</h3>
      <p class="muted">
        {flags.length > 0 ? words.flagged(flags.length) : words.nothingFlagged}{" "}
        {flags.length > listed.length && words.costliest}
      </p>
      {listed.map(({ view, advised }) => {
        const cup = playerIn(view, view.turn);
        return (
          <Button key={view.step} look="none" class="jump" onClick={() => onChoose(roundOf(view))}>
            <b>{words.flagLine(roundOf(view), nameIn(cast.players, view.turn))}</b>{" "}
            {cup && words.better(moveText(cup, advised))}
          </Button>
        );
      })}
    </section>
  );
}

function pictureOf(cast: Cast, title: string, counts: Count[], turning: Count): ChalkPicture {
  const words = t().replay;
  const lostBy = (id: string) => counts.filter(({ loser }) => loser === id);
  const hands = [turning.loser, turning.winner].flatMap(
    (id) => turning.hands.find(({ player }) => player === id) ?? [],
  );
  return {
    title,
    dice: hands.map(({ dice }) => dice),
    heading: [t().game.lost, words.roundsLost, words.coastersTaken],
    lines: cast.players.map(({ id, name }) => [
      name,
      String(lostBy(id).length),
      String(lostBy(id).reduce((sum, { coasters }) => sum + coasters, 0)),
    ]),
    link: location.origin,
  };
}

/** `path` is given if others can open the replay there. Otherwise it is shared as a picture. */
export function Replay({ path, record, replayed }: { path?: string; record: GameRecord; replayed: Replayed }) {
  const words = t().replay;
  const { rules, players, number } = record;
  const cast = castOf(record, "");
  const rounds = useMemo(() => roundsOf(record, replayed), [record]);
  const luck = useMemo(() => luckOf(rules, replayed.steps, replayed.last), [record]);
  const [round, setRound] = useState(() => Math.min(rounds.length, placeInAddress("round") ?? 1));
  const roundPart = useRef<HTMLElement>(null);
  const story = rounds[round - 1] as RoundStory;
  const counts = rounds.map(({ count }) => count);
  const turning = turningPoint(record, counts);
  const title = `${words.game(number)}: ${gameOverText(cast, record.loser)}`;

  function choose(next: number) {
    setRound(next);
    keepPlace({ round: next });
  }
  function jumpUpTo(next: number) {
    choose(next);
    roundPart.current?.scrollIntoView();
    roundPart.current?.focus({ preventScroll: true });
  }

  return (
    <>
      <header>
        <h2>{title}</h2>
        <p class="played-at">
          {new Date(record.endedAt).toLocaleString(language.value, { dateStyle: "long", timeStyle: "short" })}
        </p>
      </header>
      <Chart cast={cast} rounds={rounds} turningPoint={turning} round={round} onPass={setRound} onChoose={choose} />
      <Button look="none" class="jump turning-point" onClick={() => choose(turning.round)}>
        <b>★ {words.turningPoint(turning.round)}</b> {turningText(cast, turning)}
      </Button>
      <section class="round-part" ref={roundPart} tabIndex={-1} aria-labelledby="replay-round">
        <div class="round-stepper">
          <Button look="small" repeats resting={round === 1} onClick={() => choose(round - 1)}>
            {words.previous}
          </Button>
          <h3 id="replay-round" aria-live="polite">
            {words.roundOf(round, rounds.length)}{" "}
            <small>
              {halfName(rules, story.count.before)} · {words.pile(story.count.before.pile)}
            </small>
          </h3>
          <Button look="smallMain" repeats resting={round === rounds.length} onClick={() => choose(round + 1)}>
            {words.next}
          </Button>
        </div>
        <Round cast={cast} story={story} />
      </section>
      <Costliest cast={cast} rounds={rounds} onChoose={jumpUpTo} />
      <section class="column">
        <h3>{words.luck}</h3>
        <p>{luckText(record, luck)}</p>
        <LuckBars players={players} luck={luck} />
      </section>
      {path ? (
        <ShareLink
          isOneButton
          labels={{ share: words.share, copy: words.share }}
          text={title}
          url={`${location.origin}${path}?round=${round}`}
        />
      ) : (
        <SharePicture picture={() => pictureOf(cast, title, counts, turning)}>{t().replay.sharePicture}</SharePicture>
      )}
    </>
  );
}
