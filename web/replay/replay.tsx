// A finished game: its story and highlights, then round by round, the costliest moves, and luck.
import "./replay.css";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { GameRecord, Replay as Replayed } from "../../shared/fair/index.ts";
import { luckOf } from "../../shared/odds/index.ts";
import { usualFace } from "../../shared/table/people/faces.ts";
import { moveText } from "../learn/coach-words.ts";
import { outcomeOf } from "../result/outcome.ts";
import { ShareOutcome } from "../result/picture.tsx";
import { playerIn, roundOf } from "../session/show/picture.ts";
import { keepPlace, placeInAddress } from "../table/scores/replay-place.ts";
import { type Cast, halfName } from "../table/words.ts";
import { language, t } from "../texts/index.ts";
import { nameIn } from "../texts/sentences.ts";
import { Button } from "../ui/controls/button.tsx";
import { Face } from "../ui/pieces/face.tsx";
import { ShareLink } from "../ui/share/share-link.tsx";
import { Chart } from "./chart.tsx";
import { highlightsOf, turningPoint } from "./highlights.ts";
import { LuckBars, luckText } from "./luck.tsx";
import { Reel } from "./reel.tsx";
import { Round } from "./round.tsx";
import { type ReplayCast, type RoundStory, roundsOf } from "./rounds.ts";

/** So many of the flagged moves are listed for the whole game. All of them are shown in their rounds. */
const MOST_LISTED = 3;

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
      <h3>{flags.length > 0 ? words.flagged(flags.length) : words.nothingFlagged}</h3>
      {flags.length > listed.length && <p class="muted">{words.costliest}</p>}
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

/** Records from before there were faces have none. */
const castIn = ({ rules, players }: GameRecord): ReplayCast => ({
  rules,
  players: players.map((player) => ({ ...player, face: player.face ?? usualFace(player) })),
  you: "",
});

/** `path` is given if others can open the replay there. Otherwise it is shared as a picture. */
export function Replay({ path, record, replayed }: { path?: string; record: GameRecord; replayed: Replayed }) {
  const words = t().replay;
  const { rules, players, number } = record;
  const cast = castIn(record);
  const rounds = useMemo(() => roundsOf(record, replayed), [record]);
  const luck = useMemo(() => luckOf(rules, replayed.steps, replayed.last), [record]);
  const [round, setRound] = useState(() => Math.min(rounds.length, placeInAddress("round") ?? 1));
  const [isUnfolded, setUnfolded] = useState(() => placeInAddress("round") !== undefined);
  const [jumps, setJumps] = useState(0);
  const roundPart = useRef<HTMLElement>(null);
  const story = rounds[round - 1] as RoundStory;
  const counts = rounds.map(({ count }) => count);
  const outcome = outcomeOf(cast, counts);
  const title = `${words.game(number)}: ${outcome.headline}`;

  function choose(next: number) {
    setRound(next);
    keepPlace({ round: next });
  }
  function jumpTo(next: number) {
    choose(next);
    setUnfolded(true);
    setJumps(jumps + 1);
  }
  // A link to a round shows that round at once, like a jump.
  useEffect(() => {
    if (!isUnfolded) return;
    roundPart.current?.scrollIntoView();
    roundPart.current?.focus({ preventScroll: true });
  }, [jumps]);

  return (
    <>
      <header class="replay-head">
        <Face face={outcome.loser.face} mood={outcome.loser.mood} />
        <div>
          <h2>{title}</h2>
          <p>{outcome.story}</p>
        </div>
      </header>
      <Reel cast={cast} highlights={highlightsOf(record, counts)} />
      <details class="every-round" open={isUnfolded} onToggle={({ currentTarget }) => setUnfolded(currentTarget.open)}>
        <summary>{words.everyRound(rounds.length)}</summary>
        <Chart
          cast={cast}
          rounds={rounds}
          turningPoint={turningPoint(record, counts)}
          round={round}
          onPass={setRound}
          onChoose={choose}
        />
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
      </details>
      <Costliest cast={cast} rounds={rounds} onChoose={jumpTo} />
      <section class="column">
        <h3>{words.luck}</h3>
        <p>{luckText(record, luck)}</p>
        <LuckBars players={players} luck={luck} />
      </section>
      {path ? (
        <ShareLink
          isOneButton
          labels={{ share: words.share, copy: words.share }}
          text={`${title}. ${outcome.story}`}
          url={`${location.origin}${path}${isUnfolded ? `?round=${round}` : ""}`}
        />
      ) : (
        <ShareOutcome outcome={outcome} link={location.origin}>
          {words.sharePicture}
        </ShareOutcome>
      )}
      <p class="played-at">
        {new Date(record.endedAt).toLocaleString(language.value, { dateStyle: "long", timeStyle: "short" })}
      </p>
    </>
  );
}
