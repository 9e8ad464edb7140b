// One round of a replay: the count, each player's rolls, and what the coach would have done otherwise.
import { type Count, isCovered, openHand, type Rules } from "../../shared/rules/index.ts";
import { gainText, moveText, stakeText } from "../learn/coach-words.ts";
import { playerIn } from "../session/show/picture.ts";
import { countStory, cupText, handName, headlineOf } from "../table/words.ts";
import { t } from "../texts/index.ts";
import { sentences } from "../texts/sentences.ts";
import { Die } from "../ui/pieces/dice.tsx";
import { Face } from "../ui/pieces/face.tsx";
import { Cup } from "../ui/pieces/pieces.tsx";
import type { Flag, ReplayCast, RoundStory, TurnStory } from "./rounds.ts";

export function Remark({ rules, flag }: { rules: Rules; flag: Flag }) {
  const words = t().replay;
  const { view, move, advised, gain, measure, cost } = flag;
  const cup = playerIn(view, view.turn);
  if (!cup) return null;
  const oneIn = Math.max(2, Math.round(1 / cost));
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
      <small>{measure === "game" ? words.costOfGame(oneIn) : words.estimatedCost(oneIn, stake)}</small>
    </div>
  );
}

function TurnCard({ cast, count, turn }: { cast: ReplayCast; count: Count; turn: TurnStory }) {
  const words = t().replay;
  const { player, rolls, flags } = turn;
  const { name = "", face = 0 } = cast.players.find(({ id }) => id === player) ?? {};
  const hand = count.hands.find((played) => played.player === player);
  const wasCovered = count.before.players.some((each) => each.id === player && isCovered(each));
  const mark = player === count.winner ? "best" : player === count.loser ? "worst" : "";
  return (
    <li class={`turn ${mark}`}>
      <Face face={face} mood={mark === "best" ? "gloating" : mark ? "beaten" : "calm"} />
      <p class="turn-head">
        <bdi>{name}</bdi>{" "}
        <span>
          {hand ? sentences(handName(cast.rules, hand), wasCovered && `· ${words.covered}`) : words.didNotRoll}
        </span>
        {mark && <b class="turn-mark">{words[mark]}</b>}
      </p>
      <p class="turn-rolls">
        {rolls.map(({ dice, kept }, nth) => (
          <span key={nth} class="dice" role="img" aria-label={words.roll(nth + 1, dice.join(", "))}>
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

export const Round = ({ cast, story: { count, turns } }: { cast: ReplayCast; story: RoundStory }) => (
  <div class="replay-round">
    <p class="card round-count">
      <b>{headlineOf(cast, count)}</b> {countStory(cast, count)}
    </p>
    <ol>
      {turns.map((turn) => (
        <TurnCard key={turn.player} cast={cast} count={count} turn={turn} />
      ))}
    </ol>
  </div>
);
