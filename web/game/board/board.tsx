// The table of a game: everyone on its rim, their things on the wood, and the pile.
import { useMemo } from "preact/hooks";
import type { MatchView, TableView } from "../../../shared/protocol.ts";
import type { Cup, GameView, Player, Rules } from "../../../shared/rules/index.ts";
import type { Reaction } from "../../../shared/wire/limits.ts";
import { useSession } from "../../session/context.ts";
import type { Session } from "../../session/session.ts";
import { type Picture, playerIn } from "../../session/show/picture.ts";
import { playsIn } from "../../session/state.ts";
import { useLayout } from "../../table/frame/layout.tsx";
import { absenceOf } from "../../table/seats/people.ts";
import { t } from "../../texts/index.ts";
import type { Mood } from "../../ui/pieces/face.tsx";
import { mayHeckle } from "../heckles.tsx";
import { FlyingCoasters, FlyingHeckles } from "./flights.tsx";
import { type Extras, holdingOf, marksOf, moodOf } from "./looks.ts";
import { OwnRoll } from "./own-roll.tsx";
import { at, type Place, planFor } from "./plan.ts";
import { Coasters, Seat, type SeatLook } from "./seat.tsx";

export interface BoardProps {
  table: TableView;
  game: GameView;
  match: MatchView;
  picture: Picture;
}

/** The face that someone pulls while their heckle is in the air. */
const HECKLING: Record<Reaction, Mood> = {
  cheers: "sure",
  wow: "stunned",
  laugh: "gloating",
  ouch: "worried",
  hurry: "keen",
};

function Pile({ rules, pile, multiplier, style }: { rules: Rules; pile: number; multiplier: number; style: object }) {
  const words = t().game;
  const isTakeOff = pile === 0 && rules.half === "takeOff";
  return (
    <p class="pile" style={{ ...style }}>
      {!isTakeOff && <Coasters count={pile} />}
      <span class={isTakeOff ? "take-off" : "unseen"}>{isTakeOff ? words.takeOff : words.inPile}</span>
      {multiplier > 1 && <i key={multiplier}>×{multiplier}</i>}
    </p>
  );
}

function extrasOf({ early, relayedAside, shaking }: Session, { game, picture }: BoardProps, id: string): Extras {
  const { moment, count, turn } = picture;
  const isWaiting = moment === "waiting";
  // Between two rounds the seats still hold the last one's hands, so only the view knows who has not rolled.
  const hasNotRolled = playerIn(isWaiting ? game : picture, id)?.rolls === 0;
  const isEarly = early.isDownFor(id) && hasNotRolled && !(count && turn === null);
  const showsRollOff = game.step === 0 && (moment === "rollOff" || isWaiting) && !isEarly;
  const isMover = isWaiting && turn === id;
  return {
    isEarly,
    rollOff: showsRollOff ? game.rollOff?.[game.players.findIndex((player) => player.id === id)] : undefined,
    isShaking: isMover && shaking.isOthers.value,
    aside: isMover && relayedAside.value?.step === game.step ? relayedAside.value.keep : undefined,
  };
}

export function Board(props: BoardProps) {
  const { table, match, picture } = props;
  const { rules } = match;
  const { stage, moment, count } = picture;
  const session = useSession();
  const { id, you, can, talk, playsFor, isShared } = session;
  const shape = useLayout() === "laptop" ? "wide" : "tall";
  const plan = useMemo(() => planFor(shape, match.players.length), [shape, match.players.length]);
  const nearest = can.passPhone
    ? 0
    : Math.max(
        0,
        match.players.findIndex((player) => player.id === id.value),
      );
  const places: Record<string, Place | undefined> = Object.fromEntries(
    match.players.map((player, seat) => [player.id, plan.places.at(seat - nearest)]),
  );
  const ownStage = playsFor(picture.turn) ? stage : null;
  const marks = marksOf(rules, picture);
  const mayAim = mayHeckle(session);

  function lookOf(player: Player & Cup, seat: number): SeatLook {
    const { name = "", face = 0 } = match.players[seat] ?? {};
    const place = places[player.id] as Place;
    const sitter = table.seats.find((each) => each.id === player.id && playsIn(table, each.id));
    const holding = holdingOf(rules, picture, player, extrasOf(session, props, player.id));
    const heckle = talk.bubbles.value.find((line) => line.player === player.id);
    const mark = marks[player.id];
    const isOnOwnStage = ownStage?.player === player.id;
    const hasMiddle = seat === nearest && !ownStage && !isShared.value;
    const classes = [
      player.id === you.value && "own",
      seat === nearest && (hasMiddle ? "near has-middle" : "near"),
      stage?.player === player.id && !ownStage && !count && "stage",
      seat !== nearest && place.face[0] === 50 && "far",
      !picture.order.includes(player.id) && "out",
      talk.bubbles.value.some((line) => "to" in line && line.to === player.id) && "hit",
    ];
    return {
      id: player.id,
      name,
      face,
      mood: heckle && "reaction" in heckle ? HECKLING[heckle.reaction] : moodOf(rules, picture, player, mark),
      place: hasMiddle ? { ...place, hand: plan.ownDice } : place,
      holding: isOnOwnStage && (holding.dice.length === 0 || stage?.cup.rolls) ? null : holding,
      mark,
      coasters: player.coasters,
      knocks: player.knocks,
      hasStrokes: rules.game === "strokes",
      absence: absenceOf(sitter),
      isBot: Boolean(sitter?.bot) && can.tellBotsApart,
      isUp: picture.turn === player.id,
      isAimedAt: mayAim && sitter && !playsFor(player.id) ? talk.aim.value === player.id : undefined,
      classes: classes.filter(Boolean).join(" "),
    };
  }

  const aim = (target: string) => (talk.aim.value = talk.aim.value === target ? null : target);
  return (
    <div class={`places ${shape} players-${match.players.length} ${isShared.value ? "shared" : ""}`} style={plan.sizes}>
      <div class="wood" />
      {ownStage && <OwnRoll rules={rules} picture={picture} stage={ownStage} style={at(plan.ownDice)} />}
      {useMemo(
        () => (
          <Pile rules={rules} pile={picture.pile} multiplier={picture.multiplier} style={at(plan.pile)} />
        ),
        [picture.pile, picture.multiplier, plan, t()],
      )}
      {picture.players.map((player, seat) => (
        <Seat key={player.id} look={lookOf(player, seat)} onAim={aim} />
      ))}
      {moment === "paying" && count && <FlyingCoasters count={count} places={places} pile={plan.pile} />}
      <FlyingHeckles places={places} />
    </div>
  );
}
