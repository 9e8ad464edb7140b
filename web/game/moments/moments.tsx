// The moments for which the room stops. They are pictures only: the line and the live region say the same in words.
import type { ComponentChildren } from "preact";
import type { MatchView } from "../../../shared/protocol.ts";
import { type Count, openHand, POSITIONS } from "../../../shared/rules/index.ts";
import { type Picture, playerIn } from "../../session/show/picture.ts";
import { Name } from "../../table/seats/name.tsx";
import { endsGame, handName } from "../../table/words.ts";
import { t } from "../../texts/index.ts";
import { isolated } from "../../texts/sentences.ts";
import { Dice, inReadingOrder } from "../../ui/pieces/dice.tsx";
import { Face, type Mood } from "../../ui/pieces/face.tsx";
import { Stack } from "../../ui/pieces/pieces.tsx";
import { DiceRow } from "../board/dice-row.tsx";
import { Coasters, Knocks } from "../board/seat.tsx";
import { lastCupIn } from "./last-cup.ts";

interface MomentProps {
  /** What the loser of the game does. */
  stake?: string;
  match: MatchView;
  picture: Picture;
}

interface PersonProps {
  match: MatchView;
  id: string | null | undefined;
  mood: Mood;
  class: string;
  children?: ComponentChildren;
}

function Person({ match, id, mood, class: extra, children }: PersonProps) {
  const { name = "", face = 0 } = match.players.find((player) => player.id === id) ?? {};
  return (
    <div class={`person ${extra}`}>
      <Face face={face} mood={mood} />
      <Name name={name} />
      {children}
    </div>
  );
}

/** For someone with this chance of losing. */
function moodIn(danger: number): Mood {
  if (danger === 0 || danger === 1) return danger === 0 ? "gloating" : "beaten";
  return danger > 0.6 ? "stunned" : danger > 0.25 ? "worried" : "keen";
}

function LastCup({ match, picture }: MomentProps) {
  const last = lastCupIn(match.rules, picture);
  if (!last) return null;
  const { player, cup, rival, danger } = last;
  const hand = openHand(cup);
  const fresh = POSITIONS.filter((at) => !cup.kept.includes(at));
  return (
    <>
      <div class="pair">
        <Person
          match={match}
          id={player}
          mood={moodIn(danger)}
          class={danger === 0 ? "lit" : danger === 1 ? "lost" : "trembles"}
        />
        <Person match={match} id={rival.player} mood={moodIn(1 - danger)} class={danger === 0 ? "rival lost" : "rival"}>
          <Dice faces={inReadingOrder(rival.dice)} />
        </Person>
      </div>
      <DiceRow dice={cup.dice} aside={[]} fresh={fresh} cup={hand ? "lifted" : "covering"} motion="last" />
      <p class={danger === 0 ? "outcome-word safe" : "outcome-word"}>{hand && <b>{handName(match.rules, hand)}</b>}</p>
    </>
  );
}

const RAINING = 6;

function ShockOut({ match, count }: { match: MatchView; count: Count }) {
  const held = playerIn(count.before, count.loser)?.coasters ?? 0;
  return (
    <>
      <span class="rays" />
      <Person match={match} id={count.winner} mood="gloating" class="lit" />
      <DiceRow dice={[1, 1, 1]} aside={[]} fresh={[]} cup="none" motion="" />
      <b class="shout">{t().hands.kinds.shockOut}!</b>
      {count.source === "all" && (
        <div class="pair victim">
          <Person match={match} id={count.loser} mood="stunned" class="lost" />
          <span class="heap">
            <Coasters count={held + count.coasters} />
            {Array.from({ length: RAINING }, (_, nth) => (
              <span key={nth} class="raining" style={{ "--nth": nth }}>
                <Stack count={1} />
              </span>
            ))}
          </span>
        </div>
      )}
    </>
  );
}

function Knock({ match, picture, count }: MomentProps & { count: Count }) {
  const words = t().game;
  const hasStrokes = match.rules.game === "strokes";
  const knock = hasStrokes ? words.strokeBanner : words.knockBanner;
  const isLast = endsGame(match.rules, count);
  // Where one half is the whole game, its knock is no half.
  const knocks = Math.max(playerIn(picture, count.loser)?.knocks ?? 0, isLast ? 2 : 1);
  return (
    <>
      <Person match={match} id={count.loser} mood="beaten" class="lost">
        <Knocks knocks={knocks} hasStrokes={hasStrokes} />
      </Person>
      <b class="shout">{isLast ? words.gameOver : knock}</b>
    </>
  );
}

function Final({ match, stake, picture: { order } }: MomentProps) {
  return (
    <>
      <b class="shout">{t().game.final}</b>
      <div class="pair">
        <Person match={match} id={order[0]} mood="keen" class="lit" />
        <Person match={match} id={order[1]} mood="keen" class="lit rival" />
      </div>
      {match.rules.finalDoubles && <p class="price">{t().game.doubling}</p>}
      {stake && <p class="price">{t().lobby.stakeIs(isolated(stake))}</p>}
    </>
  );
}

function contentOf(props: MomentProps): ComponentChildren {
  const { moment, count } = props.picture;
  if (moment === "lastCup") return <LastCup {...props} />;
  if (moment === "final") return <Final {...props} />;
  if (moment === "shockOut" && count) return <ShockOut match={props.match} count={count} />;
  return moment === "knock" && count && <Knock {...props} count={count} />;
}

export function BigMoment(props: MomentProps) {
  const content = contentOf(props);
  const { moment } = props.picture;
  if (!content) return null;
  return (
    <>
      <div class="veil" />
      <div key={moment} class="moment" data-is={moment} aria-hidden="true">
        <div>{content}</div>
      </div>
    </>
  );
}
