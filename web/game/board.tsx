import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { type Count, ranked } from "../../shared/rules/index.ts";
import { openHands, type Picture } from "../session/picture.ts";
import { Seating } from "../table/seats/seating.tsx";
import { type Cast, countStory, headlineOf } from "../table/words.ts";
import { t } from "../texts/index.ts";
import { Stack } from "../ui/pieces.tsx";
import { type Mark, Seat, type SeatExtras } from "./seat.tsx";

interface BoardProps {
  cast: Cast;
  picture: Picture;
  extras: (id: string) => SeatExtras;
  /** The index of the reader's seat, and what stands there if they have none. */
  own: number;
  vacancy?: ComponentChildren;
  /** Lies in the middle of the table. */
  children?: ComponentChildren;
}

/** Who is best and worst: by the count once its cups are up, and until then among the hands that lie open. */
function marksOf({ rules }: Cast, picture: Picture): Record<Mark, string | null | undefined> {
  if (picture.verdict) return { best: picture.verdict.winner, worst: picture.verdict.loser };
  const [best, ...others] = ranked(rules, openHands(picture, picture.turn));
  return { best: best?.player, worst: others.at(-1)?.player };
}

function Pile({ cast, picture: { pile } }: Pick<BoardProps, "cast" | "picture">) {
  const words = t().game;
  const isTakeOff = pile === 0 && cast.rules.half === "takeOff";
  return (
    <p class="pile">
      {useMemo(
        () => (
          <Stack count={pile} />
        ),
        [pile],
      )}
      <b key={pile}>{pile}</b>
      <span class={isTakeOff ? "chalk" : "unseen"}>{isTakeOff ? words.takeOff : words.inPile}</span>
    </p>
  );
}

/** The table of a game: everyone in their place, and the pile. */
export function Board({ cast, picture, extras, own, vacancy, children }: BoardProps) {
  const { best, worst } = marksOf(cast, picture);
  const markOf = (id: string) => (id === best ? "best" : id === worst ? "worst" : undefined);
  return (
    <Seating
      own={own}
      vacancy={vacancy}
      seats={picture.players.map((player) => (
        <Seat
          key={player.id}
          cast={cast}
          picture={picture}
          player={player}
          mark={markOf(player.id)}
          {...extras(player.id)}
        />
      ))}
      middle={<Pile cast={cast} picture={picture} />}
    >
      {children}
    </Seating>
  );
}

export const CountCard = ({ cast, count }: { cast: Cast; count: Count }) => (
  <p class="card count-card">
    <b>{headlineOf(cast, count)}</b> {countStory(cast, count)}
  </p>
);
