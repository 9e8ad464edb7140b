import type { ComponentChildren } from "preact";
import {
  type Cup as CupView,
  type Face,
  openHand,
  type Player,
  POSITIONS,
  type Rules,
} from "../../shared/rules/index.ts";
import { coveredIn, type Picture } from "../session/picture.ts";
import { t } from "../texts/index.ts";
import { Avatar, Cup, Die, Stack } from "../ui/pieces.tsx";
import { type Cast, cupText, forfeited, handName } from "./words.ts";

/** What a live table adds to a seat, and a replay does not. */
export interface SeatExtras {
  /** A word on why they may be slow, or that they are a bot. */
  tag?: string;
  aside?: number[];
  rollOff?: Face;
  ring?: ComponentChildren;
  bubble?: ComponentChildren;
}

interface SeatProps extends SeatExtras {
  cast: Cast;
  picture: Picture;
  player: Player & CupView;
}

function Knocks({ rules, count }: { rules: Rules; count: number }) {
  const isChalk = rules.game === "strokes";
  return (
    <span class={isChalk ? "strokes" : "knocks"} role="img" aria-label={(isChalk ? t().strokes : t().knocks)(count)}>
      {isChalk ? Array.from({ length: count }, (_, stroke) => <i key={stroke} />) : <span>{t().knock}</span>}
      {!isChalk && count > 1 && "×2"}
    </span>
  );
}

function Dice({
  rules,
  cup,
  aside = [],
  wasCovered,
}: {
  rules: Rules;
  cup: CupView;
  aside?: number[];
  wasCovered: boolean;
}) {
  const covered = cup.dice.filter((face) => face === null).length;
  const stayedFirst = [...cup.kept, ...POSITIONS.filter((at) => !cup.kept.includes(at))];
  return (
    <span class="dice" role="img" aria-label={cupText(rules, cup)}>
      {stayedFirst.map((at) => {
        const face = cup.dice[at];
        const isThrown = !cup.kept.includes(at) && !wasCovered;
        const look = `${isThrown ? "thrown" : ""} ${aside.includes(at) ? "aside" : ""}`;
        return face && <Die key={`${at}:${cup.rolls}`} face={face} class={look} />;
      })}
      {(covered > 0 || wasCovered) && <Cup key={cup.rolls} class={covered > 0 ? "slammed" : "lifted"} />}
    </span>
  );
}

function handText({ rules }: Cast, picture: Picture, player: Player & CupView): string {
  const words = t();
  const hand = openHand(player);
  if (hand) return `${handName(rules, hand)}${forfeited(rules, hand) ? ` ${words.built}` : ""}`;
  if (player.rolls > 0) return words.covered;
  if (!picture.order.includes(player.id)) return words.resting;
  if (picture.turn === player.id) return words.upNow;
  return picture.verdict ? words.didNotRoll : words.waiting;
}

export function Seat({ cast, picture, player, tag, aside, rollOff, ring, bubble }: SeatProps) {
  const words = t();
  const { id, rolls, coasters, knocks } = player;
  const { verdict, count } = picture;
  const seat = cast.players.findIndex((each) => each.id === id);
  const name = cast.players[seat]?.name ?? "";
  const mark = verdict?.winner === id ? "best" : verdict?.loser === id ? "worst" : undefined;
  const isResting = !picture.order.includes(id);
  const isKnocked = knocks > (count?.before.players[seat]?.knocks ?? knocks);
  return (
    <li
      class={`seat ${mark ?? ""} ${id === cast.you ? "own" : ""} ${isResting ? "resting" : ""} ${isKnocked ? "knocked" : ""}`}
      data-player={id}
      aria-current={picture.turn === id}
    >
      <span class="face">
        <Avatar name={name} seat={seat} />
        {picture.turn === id && ring}
      </span>
      <span class="who">
        <bdi>{name}</bdi>
        {id === cast.you && <small class="tag own">{words.you}</small>}
        {tag && <small class="tag">{tag}</small>}
        {knocks > 0 && <Knocks key={knocks} rules={cast.rules} count={knocks} />}
      </span>
      <span class="hand">
        <span>{rollOff ? `${words.rollOff}: ${rollOff}` : handText(cast, picture, player)}</span>
        {rolls > 0 && <span class="rolls">{words.rolls(rolls)}</span>}
      </span>
      {rolls > 0 ? (
        <Dice
          rules={cast.rules}
          cup={player}
          aside={aside}
          wasCovered={count ? coveredIn(count).includes(id) : false}
        />
      ) : (
        <span class="dice">{rollOff ? <Die face={rollOff} class="thrown" /> : !isResting && <Cup class="idle" />}</span>
      )}
      <span class="held" role="img" aria-label={words.coasters(coasters)}>
        <Stack count={coasters} />
        <b key={coasters}>{coasters}</b>
      </span>
      {mark && <span class="verdict">{words[mark]}</span>}
      {bubble}
    </li>
  );
}
