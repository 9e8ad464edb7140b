// The middle of the table, where the cup comes down and the dice tumble out: large for the reader, on a mat for others.
import type { ComponentChildren } from "preact";
import type { Named } from "../../shared/protocol.ts";
import { type Face, type GameView, isCovered, openHand, POSITIONS, rankOf } from "../../shared/rules/index.ts";
import { useSession } from "../session/context.ts";
import type { Picture, Stage as StageView } from "../session/picture.ts";
import { useLayout } from "../table/frame/layout.tsx";
import { Name } from "../table/seats/name.tsx";
import { type Nearest, placesOf } from "../table/seats/seating.tsx";
import { type Cast, endsGame, halfName, handName } from "../table/words.ts";
import { t } from "../texts/index.ts";
import { nameIn } from "../texts/sentences.ts";
import { Button } from "../ui/button.tsx";
import { Cube, Die } from "../ui/dice.tsx";
import { Avatar, Cup, colourOf } from "../ui/pieces.tsx";
import { useMoves } from "./moves.ts";
import { RoundCard, useHasRoundCard } from "./round-card.tsx";

interface StageProps {
  cast: Cast;
  /** In playing order, with their whole names. */
  players: Named[];
  nearest: Nearest;
  game: GameView;
  picture: Picture;
}

type RollProps = StageProps & { stage: StageView };

/** The faces to draw, and the positions that lie in front of the cup. */
function useDice({ game, picture }: StageProps, { cup, entrance }: StageView) {
  const { turn, relayedAside } = useSession();
  const isWaiting = picture.moment === "waiting";
  const [ownAside, planned] = [turn.aside.value, turn.plannedRoll.value];
  if (isWaiting && turn.isShown.value && ownAside && planned) {
    // A die that stays out without being kept is a six that has been turned.
    const faces = cup.dice.map((face, at) => (ownAside.includes(at) && !planned.keep.includes(at) ? 1 : face));
    return { faces, aside: ownAside };
  }
  const relayed = isWaiting && relayedAside.value?.step === game.step ? relayedAside.value.keep : undefined;
  return { faces: cup.dice, aside: entrance === "best" ? [] : (relayed ?? cup.kept) };
}

function StageCup({ stage: { cup, entrance }, isRattling }: { stage: StageView; isRattling: boolean }) {
  const thrown = POSITIONS.filter((at) => !cup.kept.includes(at));
  // Two dice on either side of a kept one cannot both be under the cup, so it stands on the first.
  const place = cup.kept.join() === "1" ? 0 : thrown.reduce((sum, at) => sum + at, 0) / thrown.length;
  const pose = isRattling ? "rattling" : cup.rolls === 0 ? "ready" : isCovered(cup) ? "covering" : entrance;
  return (
    <span class="cup-place" style={{ "--place": isRattling ? 1 : place }}>
      <Cup class={pose} />
    </span>
  );
}

function StageDice(props: RollProps & { isOnMat: boolean }) {
  const { picture, stage, isOnMat } = props;
  const { turn } = useSession();
  const moves = useMoves();
  const { cup, entrance, player } = stage;
  const { faces, aside } = useDice(props, stage);
  const isOwn = turn.isShown.value;
  const isRattling = isOwn && turn.underWay.value === "roll" && picture.moment === "waiting";
  // A new key starts the styles' animations, once for each roll.
  const roll = `${picture.round}:${player}:${cup.rolls}:${entrance}`;
  // A count shows one hand after the other. They do not tumble, and as cubes they would cost a slow phone frames.
  const isFlat = isOnMat && entrance !== "thrown";
  const lookOf = (at: number) => (entrance === "best" ? "pops" : cup.kept.includes(at) ? "" : entrance);
  return (
    <div class="stage-dice">
      {POSITIONS.map((at) => {
        const face: Face | null | undefined = faces[at];
        const isAside = aside.includes(at);
        return (
          <span key={at} class={`slot ${isAside && face ? "aside" : ""} ${isRattling && !isAside ? "scooped" : ""}`}>
            {face && isFlat && <Die key={roll} face={face} class={`flat ${lookOf(at)}`} />}
            {face && !isFlat && <Cube key={roll} face={face} class={lookOf(at)} tumbles={lookOf(at) === "thrown"} />}
            {face && isOwn && (
              <Button
                look="none"
                aria-label={t().game.die(at + 1, face)}
                meaning={roll}
                pressed={isAside}
                resting={!turn.mayChoose.value}
                onClick={() => moves.toggleDie(at)}
              />
            )}
          </span>
        );
      })}
      <StageCup key={roll} stage={stage} isRattling={isRattling} />
      {isOwn && cup.rolls === 0 && (
        <button type="button" class="cup-tap" tabIndex={-1} aria-hidden="true" onClick={moves.rollOrLift} />
      )}
    </div>
  );
}

const Banner = ({ look, children }: { look: string; children: ComponentChildren }) => (
  <p class={`banner ${look}`}>{children}</p>
);

/** The words under the dice: whose turn it is until the cup has been rolled, and then the hand. */
function Caption({ cast, picture, stage: { cup, player, entrance }, isOnMat }: RollProps & { isOnMat: boolean }) {
  const hand = openHand(cup);
  const isPaused = useSession().latest.value?.paused;
  const name = player === cast.you && !isPaused ? t().game.yourTurn : nameIn(cast.players, player);
  const beforeRoll = isOnMat ? t().game.upNow : name;
  const isShockOut = hand && rankOf(cast.rules, hand).kind === "shockOut";
  const text = hand
    ? `${handName(cast.rules, hand)}${isShockOut ? "!" : ""}`
    : cup.rolls > 0
      ? t().game.covered
      : beforeRoll;
  return (
    <p
      key={`${picture.round}:${player}:${cup.rolls}:${entrance}`}
      class={`caption ${cup.rolls > 0 ? entrance : ""} ${isShockOut ? "shock-out" : ""}`}
    >
      {text}
    </p>
  );
}

/** The side of the table at which a player sits, and how far down that side, from 0 to 1. */
function placeOf({ players, nearest, stage }: RollProps) {
  const ids = players.map(({ id }) => id);
  const sides = Object.entries(placesOf(ids, nearest));
  const [side = "far", seats = []] = sides.find(([, seats]) => seats.includes(stage.player)) ?? [];
  return { side, down: seats.length > 1 ? seats.indexOf(stage.player) / (seats.length - 1) : 0.5 };
}

/** Dice that are not for touching lie on a mat in their player's colour, towards their seat. */
function Mat(props: RollProps) {
  const { players, stage } = props;
  const seat = players.findIndex(({ id }) => id === stage.player);
  const name = players[seat]?.name ?? "";
  const { side, down } = placeOf(props);
  return (
    <div class="mat" data-side={side} style={{ "--colour": colourOf(seat), "--down-side": down }}>
      <p class="mat-name">
        <Avatar name={name} seat={seat} />
        <Name name={name} among={players} />
      </p>
      <StageDice {...props} isOnMat />
      <Caption {...props} isOnMat />
    </div>
  );
}

function StageContent(props: StageProps) {
  const { cast, game, picture } = props;
  const { moment, stage, count } = picture;
  const words = t().game;
  const { playsFor } = useSession();
  const hasCard = useHasRoundCard(game, picture);
  const isCramped = useLayout() === "cramped";
  if (moment === "final") {
    const [first = null, second = null] = picture.order;
    return (
      <Banner look="final">
        <b>{halfName(cast.rules, picture)}</b>{" "}
        {words.against(nameIn(cast.players, first), nameIn(cast.players, second))}
      </Banner>
    );
  }
  if (moment === "knock" && count) {
    const knock = cast.rules.game === "strokes" ? words.strokeBanner : words.knockBanner;
    return (
      <Banner look="knock">
        <b>{endsGame(cast.rules, count) ? words.gameOver : knock}</b> {nameIn(cast.players, count.loser)}
      </Banner>
    );
  }
  if (hasCard && !isCramped) return <RoundCard cast={cast} game={game} />;
  if (!stage) return null;
  // In a count nobody has a turn, and the reader's cup comes up like everyone else's.
  if (!playsFor(picture.turn)) return <Mat {...props} stage={stage} key={stage.player} />;
  return (
    <div class="own-roll">
      <StageDice {...props} stage={stage} isOnMat={false} />
      <Caption {...props} stage={stage} isOnMat={false} />
    </div>
  );
}

export const Stage = (props: StageProps) => (
  <div class="stage">
    <StageContent {...props} />
  </div>
);
