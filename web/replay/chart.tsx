// The game at a glance, in chalk: a line for each player and a column for each round.
import "./chart.css";
import { useRef } from "preact/hooks";
import type { Count } from "../../shared/rules/index.ts";
import { countPicture, playerIn } from "../session/show/picture.ts";
import { type Cast, headlineOf } from "../table/words.ts";
import { t } from "../texts/index.ts";
import { Face } from "../ui/pieces/face.tsx";
import type { ReplayCast, RoundStory } from "./rounds.ts";

interface ChartProps {
  cast: ReplayCast;
  rounds: RoundStory[];
  turningPoint: Count;
  round: number;
  /** Called for each round that a finger passes. */
  onPass: (round: number) => void;
  onChoose: (round: number) => void;
}

/** A finger that has moved fewer pixels sideways may be about to scroll the page, and chooses no round yet. */
const LEAST_SLIDE = 16;

const classes = (...names: (string | false)[]) => names.filter(Boolean).join(" ");

function Column({ cast: { rules, players }, story: { count, turns } }: { cast: Cast; story: RoundStory }) {
  const paid = countPicture(rules, count, "paid");
  return players.map(({ id }) => {
    const hasLost = id === count.loser;
    const isFlagged = turns.some(({ player, flags }) => player === id && flags.length > 0);
    return (
      <span key={id} class={classes("cell", hasLost && "took", hasLost && count.knock && "knock")}>
        <i style={{ "--share": (playerIn(paid, id)?.coasters ?? 0) / rules.coasters }} />
        {isFlagged && <b>!</b>}
      </span>
    );
  });
}

export function Chart({ cast, rounds, turningPoint, round, onPass, onChoose }: ChartProps) {
  const words = t().replay;
  /** Where the finger came down, or infinity once it is sliding. */
  const pressedAt = useRef(0);
  const shown = rounds[round - 1]?.count;
  const hasFlags = rounds.some(({ turns }) => turns.some(({ flags }) => flags.length > 0));

  function roundUnder({ clientX, currentTarget }: PointerEvent): number {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    return Math.min(rounds.length, Math.max(1, Math.ceil(((clientX - left) / width) * rounds.length)));
  }

  function slide(event: PointerEvent) {
    if (event.buttons === 0 || Math.abs(event.clientX - pressedAt.current) < LEAST_SLIDE) return;
    pressedAt.current = Number.POSITIVE_INFINITY;
    onPass(roundUnder(event));
  }

  return (
    <figure class="slate chart">
      <div class="chart-names" aria-hidden="true">
        {cast.players.map(({ id, name, face }) => (
          <span key={id} title={name}>
            <Face face={face} />
          </span>
        ))}
      </div>
      {/* A column can be far thinner than a finger, so one can also slide along the chart. */}
      <div
        class="chart-rounds"
        onPointerDown={({ clientX }) => (pressedAt.current = clientX)}
        onPointerMove={slide}
        onPointerUp={(event) => onChoose(roundUnder(event))}
      >
        {rounds.map((story) => (
          <div
            key={story.count.round}
            class={classes("chart-round", story.count === shown && "shown", story.count.knock && "ends-half")}
            aria-hidden="true"
          >
            <span class="star">{story.count === turningPoint && "★"}</span>
            <Column cast={cast} story={story} />
          </div>
        ))}
        {/* For keys and screen readers. It takes no taps, since iOS moves a slider only by its thumb. */}
        <input
          type="range"
          min={1}
          max={rounds.length}
          value={round}
          aria-label={words.jump}
          aria-valuetext={shown && `${words.roundOf(round, rounds.length)}: ${headlineOf(cast, shown)}`}
          onInput={({ currentTarget }) => onChoose(currentTarget.valueAsNumber)}
        />
      </div>
      <figcaption>
        <span class="key held-key">{words.legend.held}</span>
        <span class="key knock-key">{cast.rules.game === "strokes" ? words.legend.stroke : words.legend.knock}</span>
        <span class="key">★ {words.kinds.turningPoint}</span>
        {hasFlags && <span class="key flag-key">{words.legend.flag}</span>}
      </figcaption>
    </figure>
  );
}
