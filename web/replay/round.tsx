// One round of a replay: the count, each player's rolls, and what the coach would have done otherwise.
import { type Count, isCovered, openHand, type Rules } from "../../shared/rules/index.ts";
import { CountCard } from "../game/board.tsx";
import { gainText, moveText, stakeText } from "../learn/coach-words.ts";
import { playerIn } from "../session/picture.ts";
import { type Cast, cupText, handName } from "../table/words.ts";
import { t } from "../texts/index.ts";
import { sentences } from "../texts/sentences.ts";
import { Die } from "../ui/dice.tsx";
import { Avatar, Cup } from "../ui/pieces.tsx";
import type { Flag, RoundStory, TurnStory } from "./story.ts";

export function Remark({ rules, flag }: { rules: Rules; flag: Flag }) {
  const words = t().replay;
  const { view, move, advised, gain, measure, cost } = flag;
  const cup = playerIn(view, view.turn);
  if (!cup) return null;
  const points = Math.round(cost * 100);
  const stake = stakeText(rules, view);
  const reason = gain === "open" ? words.cheapLoss(stake) : gainText(rules, view, gain);
  return (
    <div class="remark">
      <p>
        <span class="dice" role="img" aria-label={cupText(rules, cup)}>
          {cup.dice.map((face, at) => face && <Die key={at} face={face} />)}
          {!openHand(cup) && <Cup />}
        </span>{" "}
        {(move.by === "table" ? words.tablePlayed : words.played)(moveText(cup, move))}
      </p>
      <p>
        <b>{words.better(moveText(cup, advised))}</b> {reason}
      </p>
      <small>{measure === "game" ? words.costOfGame(points) : words.estimatedCost(points, stake)}</small>
    </div>
  );
}

function TurnCard({ cast, count, turn }: { cast: Cast; count: Count; turn: TurnStory }) {
  const words = t().game;
  const { player, rolls, flags } = turn;
  const seat = cast.players.findIndex(({ id }) => id === player);
  const name = cast.players[seat]?.name ?? "";
  const hand = count.hands.find((played) => played.player === player);
  const wasCovered = count.before.players.some((each) => each.id === player && isCovered(each));
  const mark = player === count.winner ? "best" : player === count.loser ? "worst" : "";
  return (
    <li class={`turn ${mark}`}>
      <Avatar name={name} seat={seat} />
      <p class="turn-head">
        <bdi>{name}</bdi>{" "}
        <span>
          {hand ? sentences(handName(cast.rules, hand), wasCovered && `· ${words.covered}`) : words.didNotRoll}
        </span>
        {mark && <span class="mark">{words[mark]}</span>}
      </p>
      <p class="turn-rolls">
        {rolls.map(({ dice, kept }, nth) => (
          <span key={nth} class="dice" role="img" aria-label={t().replay.roll(nth + 1, dice.join(", "))}>
            {dice.map((face, at) => (
              <Die key={at} face={face} class={kept.includes(at) ? "kept" : ""} />
            ))}
          </span>
        ))}
      </p>
      {flags.map((flag) => (
        <Remark key={flag.view.step} rules={cast.rules} flag={flag} />
      ))}
    </li>
  );
}

export const Round = ({ cast, story: { count, turns } }: { cast: Cast; story: RoundStory }) => (
  <div class="replay-round">
    <CountCard cast={cast} count={count} />
    <ol>
      {turns.map((turn) => (
        <TurnCard key={turn.player} cast={cast} count={count} turn={turn} />
      ))}
    </ol>
  </div>
);
