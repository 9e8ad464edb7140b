// What the guide says and points at. It goes by what lies on the table, and not by a count of steps, so it stays true
// when the learner does something else than they were told.
import {
  type Count,
  type Cup,
  type Kind,
  MOST_ROLLS,
  openHand,
  POSITIONS,
  rankOf,
} from "../../../shared/rules/index.ts";
import { type Picture, playerIn } from "../../session/show/picture.ts";
import { type Cast, handName } from "../../table/words.ts";
import { t } from "../../texts/index.ts";
import { nameIn } from "../../texts/sentences.ts";

export interface Cue {
  lines: [headline: string, text: string];
  /** What to tap next: a button, or the die in that position. */
  target?: "roll" | "cupDown" | "goOn" | number;
  /** The kind of hand that is being talked about, which lights up in the ranks. */
  kind?: Kind;
}

export interface Scene {
  cast: Cast;
  picture: Picture;
  lastCount: Count | null;
  /** The positions of the dice that the learner has set aside. */
  aside: number[];
}

/** The learner has open dice and a roll left. In the first round they are shown the way, and later asked to find it. */
function choiceCue({ cast: { rules }, picture: { round }, aside }: Scene, cup: Cup): Cue | undefined {
  const words = t().lesson.cues;
  const hand = openHand(cup);
  if (!hand) return undefined;
  const name = handName(rules, hand);
  const { kind } = rankOf(rules, hand);
  if (kind !== "number")
    return { lines: (kind === "shock" ? words.shock : words.goodHand)(name), target: "cupDown", kind };

  const stray = aside.find((at) => hand.dice[at] !== 1);
  if (stray !== undefined) return { lines: words.putBack(hand.dice[stray] ?? 0), target: stray };
  const one = POSITIONS.find((at) => hand.dice[at] === 1 && !aside.includes(at));
  if (one !== undefined) {
    const isTest = round > 1 && hand.rolls === 1;
    return isTest ? { lines: words.yourChoice(name) } : { lines: words.setAside(name), target: one };
  }
  const lines = hand.rolls > 1 ? words.thirdRoll : round > 1 ? words.wellDone : words.rollRest;
  return { lines, target: "roll" };
}

/** Between two rounds. */
function openingCue({ cast, picture, lastCount }: Scene): Cue {
  const words = t().lesson.cues;
  if (!lastCount) return { lines: words.start, target: "roll" };
  const loser = nameIn(cast.players, lastCount.loser);
  if (lastCount.knock) return { lines: words.knock(loser), target: "goOn" };
  if (lastCount.loser === cast.you) return { lines: words.youPay(picture.pile), target: "roll" };
  // This is after the first round, which a Shock always wins. So a learner who rolled none is still shown one.
  return { lines: words.otherPays(loser), target: "goOn", kind: "shock" };
}

/** An opponent has opened the round, with one roll, and the learner's own is to come. */
function followingCue({ cast, picture }: Scene, opener: Cup & { id: string }): Cue {
  const words = t().lesson.cues;
  const hand = openHand(opener);
  const kind = hand && rankOf(cast.rules, hand).kind === "general" ? "general" : "straight";
  const target = picture.turn === cast.you ? "roll" : undefined;
  return { lines: words[kind](nameIn(cast.players, opener.id)), target, kind };
}

/** The learner's turn is over, and the others roll or the round is counted. */
function waitingCue({ cast, picture }: Scene, cup: Cup): Cue {
  const words = t().lesson.cues;
  const hand = openHand(cup);
  if (!hand) return { lines: words.covered };
  const name = handName(cast.rules, hand);
  if (hand.rolls === MOST_ROLLS) return { lines: words.uncovered(name) };
  if (picture.order[0] !== cast.you) return { lines: words.number(name), kind: "number" };
  return { lines: picture.count ? words.count : words.limit(hand.rolls) };
}

export function cueOf(scene: Scene): Cue {
  const words = t().lesson.cues;
  const { cast, picture } = scene;
  const { turn, order, stage } = picture;
  const [own, opener] = [playerIn(picture, cast.you), playerIn(picture, order[0] ?? null)];
  if (!own || !opener || (turn === opener.id && stage?.cup.rolls === 0)) return openingCue(scene);
  if (own.dice.length > 0 && own.dice.every((face) => face === 1)) return { lines: words.shockOut, kind: "shockOut" };
  if (own.rolls === 0) return followingCue(scene, opener);
  const mayChoose = turn === cast.you && own.rolls < picture.rollLimit;
  return (mayChoose && choiceCue(scene, own)) || waitingCue(scene, own);
}
