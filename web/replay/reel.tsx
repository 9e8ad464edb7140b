// A game's highlights, played one after the other: the cups go up, and the loser's last.
import { useTimer } from "../ui/timer.ts";
import "./reel.css";
import { useState } from "preact/hooks";
import type { Count } from "../../shared/rules/index.ts";
import { Name } from "../table/seats/name.tsx";
import { handName, headlineOf } from "../table/words.ts";
import { t } from "../texts/index.ts";
import { Button } from "../ui/controls/button.tsx";
import { IconButton } from "../ui/controls/icon-button.tsx";
import { wantsStillness } from "../ui/motion.ts";
import { Dice, inReadingOrder } from "../ui/pieces/dice.tsx";
import { Face, type Mood } from "../ui/pieces/face.tsx";
import { Cup } from "../ui/pieces/pieces.tsx";
import type { Highlight } from "./highlights.ts";
import type { ReplayCast } from "./rounds.ts";

/** In milliseconds. */
const WAITS = { cup: 450, lastCup: 1300, verdict: 3200 };

const liftingOrder = ({ before, loser }: Count): string[] =>
  before.order.toSorted((a, b) => Number(a === loser) - Number(b === loser));

function Scene({ cast, count, lifted }: { cast: ReplayCast; count: Count; lifted: number }) {
  const order = liftingOrder(count);
  const isOver = lifted >= order.length;
  function moodOf(id: string): Mood {
    if (isOver) return id === count.loser ? "beaten" : id === count.winner ? "gloating" : "calm";
    return lifted === order.length - 1 && id === order.at(-1) ? "worried" : "calm";
  }
  return (
    <ul class={cast.players.length > 4 ? "reel-seats many" : "reel-seats"}>
      {cast.players.map(({ id, name, face }) => {
        const hand = count.hands.find(({ player }) => player === id);
        const isUp = order.slice(0, lifted).includes(id);
        const mark = !order.includes(id)
          ? "out"
          : isOver && (id === count.loser ? "worst" : id === count.winner && "best");
        return (
          <li key={id} class={mark || ""}>
            <Face face={face} mood={moodOf(id)} />
            <Name name={name} />
            <span class={isUp && hand ? "under-cup up" : "under-cup"}>
              {hand && isUp && <Dice faces={inReadingOrder(hand.dice)} />}
              {order.includes(id) && <Cup />}
            </span>
            <small>{isUp && (hand ? handName(cast.rules, hand) : t().replay.didNotRoll)}</small>
          </li>
        );
      })}
    </ul>
  );
}

export function Reel({ cast, highlights }: { cast: ReplayCast; highlights: Highlight[] }) {
  const words = t().replay;
  /** `goesOn` is false for a highlight that was picked, which plays and then stays. */
  const start = (at: number, goesOn: boolean) => ({ at, goesOn, lifted: wantsStillness() ? cast.players.length : 0 });
  const [state, setState] = useState(() => start(0, !wantsStillness()));
  const { at, lifted, goesOn } = state;
  const { count } = highlights[at] as Highlight;
  const cupsDown = count.before.order.length - lifted;
  const isPlaying = cupsDown > 0 || (goesOn && at < highlights.length - 1);
  const wait = cupsDown > 1 ? WAITS.cup : cupsDown === 1 ? WAITS.lastCup : WAITS.verdict;
  const goOn = () => setState(cupsDown > 0 ? { ...state, lifted: lifted + 1 } : start(at + 1, true));
  useTimer(isPlaying && wait, goOn, [state]);

  return (
    <section class="reel" aria-label={words.highlights}>
      <div class="reel-tabs">
        {highlights.map(({ kind, count: { round } }, nth) => (
          <Button key={round} look="none" repeats pressed={nth === at} onClick={() => setState(start(nth, false))}>
            <b>{words.kinds[kind]}</b> <small>{words.round(round)}</small>
          </Button>
        ))}
      </div>
      <Scene key={at} cast={cast} count={count} lifted={lifted} />
      <div class="reel-caption">
        <p>{cupsDown > 0 ? words.cupsUp : headlineOf(cast, count)}</p>
        <IconButton
          icon={isPlaying ? "pause" : "play"}
          label={isPlaying ? words.stop : words.play}
          onClick={() => setState(isPlaying ? { at, goesOn: false, lifted: cast.players.length } : start(0, true))}
        />
      </div>
    </section>
  );
}
