import { useMemo } from "preact/hooks";
import {
  type Cup as CupView,
  type Face,
  isCovered,
  openHand,
  type Player,
  type Rules,
  rankOf,
} from "../../shared/rules/index.ts";
import type { Picture } from "../session/picture.ts";
import { Name } from "../table/seats/name.tsx";
import { type Cast, cupText, forfeited, handName } from "../table/words.ts";
import { t } from "../texts/index.ts";
import { Die, inReadingOrder } from "../ui/dice.tsx";
import { Avatar, Cup, colourOf, Stack } from "../ui/pieces.tsx";

/** What a seat shows beside what is in the picture. */
export interface SeatExtras {
  /** A word on why they may be slow, or that they are a bot. */
  tag?: string;
  rollOff?: Face;
  /** Their cup is down before their turn has come. */
  isEarly?: boolean;
}

export type Mark = "best" | "worst";

interface SeatProps extends SeatExtras {
  cast: Cast;
  picture: Picture;
  player: Player & CupView;
  mark?: Mark;
}

/** More strokes than this are written as a number. */
const MOST_STROKES = 3;

function Knocks({ rules, count }: { rules: Rules; count: number }) {
  const words = t().game;
  const isChalk = rules.game === "strokes";
  const strokes = count > MOST_STROKES ? count : "|".repeat(count);
  return (
    <span
      class={isChalk ? "knocks chalk" : "knocks"}
      role="img"
      aria-label={(isChalk ? words.strokes : words.knocks)(count)}
    >
      {isChalk ? strokes : count === 1 ? "½" : "✕"}
    </span>
  );
}

function handText({ cast: { rules }, picture, player, isEarly, rollOff }: SeatProps): string {
  const words = t().game;
  const hand = openHand(player);
  if (rollOff) return words.rollOff;
  if (picture.turn === player.id) {
    const rolls = picture.stage?.cup.rolls;
    return rolls ? words.rollOf(rolls, picture.rollLimit) : words.upNow;
  }
  if (isEarly) return words.hasRolled;
  if (hand) {
    const isLimit = picture.order[0] === player.id;
    const note = forfeited(rules, hand) ? words.built : isLimit && words.rolls(player.rolls);
    // The dice above it say which Straight or General it is.
    const { kind } = rankOf(rules, hand);
    const name = kind === "straight" || kind === "general" ? t().hands.kinds[kind] : handName(rules, hand);
    return [name, note].filter(Boolean).join(" · ");
  }
  if (player.rolls > 0) return words.covered;
  if (!picture.order.includes(player.id)) return picture.final ? words.isSafe : words.resting;
  return picture.verdict ? words.didNotRoll : "";
}

/** What lies on the seat's card: a finished hand, the die of the roll-off, a cup that is down early or idle, or nothing. */
type Holding =
  | { is: "hand"; dice: CupView["dice"]; label: string }
  | { is: "rollOff"; face: Face }
  | { is: "early" | "idle" | "nothing" };

function holdingOf({ cast, picture, player, isEarly, rollOff }: SeatProps): Holding {
  const isUp = picture.turn === player.id;
  if (rollOff) return { is: "rollOff", face: rollOff };
  if (isEarly && !isUp) return { is: "early" };
  // After a count the opener's last hand stays, although the turn is theirs again.
  if (player.rolls > 0 && (!isUp || picture.count))
    return { is: "hand", dice: player.dice, label: cupText(cast.rules, player) };
  return { is: !isUp && picture.order.includes(player.id) ? "idle" : "nothing" };
}

function Held({ holding }: { holding: Holding }) {
  if (holding.is === "hand") {
    return (
      <span key="hand" class="dice arrives" role="img" aria-label={holding.label}>
        {inReadingOrder(holding.dice.filter((face) => face !== null)).map((face, at) => (
          <Die key={at} face={face} />
        ))}
        {isCovered(holding) && <Cup class="covering" />}
      </span>
    );
  }
  if (holding.is === "rollOff") {
    return (
      <span class="dice" role="img" aria-label={String(holding.face)}>
        <Die face={holding.face} class="pops" />
      </span>
    );
  }
  return <span class="dice">{holding.is !== "nothing" && <Cup class={holding.is} />}</span>;
}

export function Seat(props: SeatProps) {
  const { cast, picture, player, mark, tag } = props;
  const { id, coasters, knocks } = player;
  const seat = cast.players.findIndex((each) => each.id === id);
  const name = cast.players[seat]?.name ?? "";
  const hand = handText(props);
  const holding = holdingOf(props);
  const isUp = picture.turn === id;
  const looks = [
    "seat",
    mark,
    id === cast.you && "own",
    picture.stage?.player === id && "staged",
    !picture.order.includes(id) && "out",
    picture.moment === "knock" && picture.count?.loser === id && "knocked",
  ];
  // Most moments change one seat or none, and drawing all of them again makes a slow phone miss frames.
  const shown = JSON.stringify([looks, isUp, tag, hand, holding, coasters, knocks]);
  return useMemo(
    () => (
      <div
        class={looks.filter(Boolean).join(" ")}
        style={{ "--colour": colourOf(seat) }}
        data-player={id}
        aria-current={isUp}
      >
        <div class="seat-head">
          <Avatar name={name} seat={seat} />
        </div>
        <div class="seat-card">
          <Name name={name} among={cast.players} />
          {tag && <small class="tag">{tag}</small>}
          {knocks > 0 && <Knocks key={knocks} rules={cast.rules} count={knocks} />}
          <Held holding={holding} />
          <span class={coasters > 0 ? "held" : "held none"} role="img" aria-label={t().hands.coasters(coasters)}>
            <Stack count={Math.min(coasters, 6)} />
            <b key={coasters}>{coasters}</b>
          </span>
          <span class="hand">{hand}</span>
          {mark && <span class="mark">{t().game[mark]}</span>}
        </div>
      </div>
    ),
    [shown, cast, t()],
  );
}
