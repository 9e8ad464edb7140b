import { useMemo } from "preact/hooks";
import { Name } from "../../table/seats/name.tsx";
import { t } from "../../texts/index.ts";
import { isolated } from "../../texts/sentences.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Face, type Mood } from "../../ui/pieces/face.tsx";
import { Stack } from "../../ui/pieces/pieces.tsx";
import { DiceRow } from "./dice-row.tsx";
import type { Holding, Mark } from "./looks.ts";
import { at, type Place } from "./plan.ts";

/** Plain values only, so that two of these can be compared as text. */
export interface SeatLook {
  id: string;
  name: string;
  face: number;
  mood: Mood;
  place: Place;
  /** Null while the reader's large dice stand in for it. */
  holding: Holding | null;
  mark?: Mark;
  coasters: number;
  knocks: number;
  /** Knocks are chalked up as strokes. */
  hasStrokes: boolean;
  /** A word on why they may be slow. */
  absence?: string;
  isBot: boolean;
  isUp: boolean;
  /** Whether a heckle is aimed at them; undefined if none can be. */
  isAimedAt?: boolean;
  classes: string;
}

/** More strokes than this are written as a number. */
const MOST_STROKES = 3;

export function Knocks({ knocks, hasStrokes }: Pick<SeatLook, "knocks" | "hasStrokes">) {
  const words = t().game;
  const strokes = knocks > MOST_STROKES ? knocks : "|".repeat(knocks);
  return (
    <span
      class={hasStrokes ? "knocks strokes" : "knocks"}
      role="img"
      aria-label={(hasStrokes ? words.strokes : words.knocks)(knocks)}
    >
      {hasStrokes ? strokes : knocks === 1 ? "½" : "✕"}
    </span>
  );
}

/** A stack of coasters with its number. */
export const Coasters = ({ count }: { count: number }) => (
  <>
    <Stack count={count} />
    <b key={count}>{count}</b>
  </>
);

function SeatContent({ look, onAim }: { look: SeatLook; onAim: (id: string) => void }) {
  const { id, name, face, mood, place, holding, mark, coasters, knocks, absence, isAimedAt } = look;
  return (
    <div class={`seat ${look.classes} ${mark ?? ""}`} style={at(place.face)} data-player={id} aria-current={look.isUp}>
      <Face face={face} mood={mood} class={place.face[0] > 50 ? "turned" : ""} />
      <Name name={name} />
      {absence && <small class="tag">{absence}</small>}
      {look.isBot && <small class="tag bot">{t().game.botTag}</small>}
      {knocks > 0 && <Knocks key={knocks} knocks={knocks} hasStrokes={look.hasStrokes} />}
      {holding && (
        <div class="hand" style={at(place.hand, place.face)}>
          <DiceRow {...holding} />
          {(mark || holding.label) && (
            <p key={holding.motion} class={holding.fresh.length > 0 ? "hand-name after-landing" : "hand-name"}>
              {mark && <span class="mark" role="img" aria-label={t().game[mark]} />}
              <span>{holding.label}</span>
            </p>
          )}
        </div>
      )}
      {coasters > 0 && (
        <span class="held" style={at(place.stack, place.face)} role="img" aria-label={t().hands.coasters(coasters)}>
          <Coasters count={coasters} />
        </span>
      )}
      {isAimedAt !== undefined && (
        <Button
          look="none"
          class="aim"
          aria-label={t().talk.aimAt(isolated(name))}
          pressed={isAimedAt}
          onClick={() => onAim(id)}
        />
      )}
    </div>
  );
}

/** Most moments change one seat or none, and drawing all of them again makes a slow phone miss frames. */
export const Seat: typeof SeatContent = (props) =>
  useMemo(() => <SeatContent {...props} />, [JSON.stringify(props.look), t()]);
