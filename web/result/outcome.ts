// What the result of a game shows, on screen and in its picture.
import type { Named } from "../../shared/protocol.ts";
import type { Count, Face, Rules } from "../../shared/rules/index.ts";
import { handName } from "../table/words.ts";
import { t } from "../texts/index.ts";
import { isolated } from "../texts/sentences.ts";
import { inReadingOrder } from "../ui/pieces/dice.tsx";
import type { Mood } from "../ui/pieces/face.tsx";
import { type Story, storiesOf } from "./story.ts";
import { storyText } from "./story-words.ts";

interface Sitter extends Named {
  face: number;
  mood: Mood;
}

export interface Outcome {
  headline: string;
  story: string;
  loser: Sitter;
  /** In playing order, from the loser's left. */
  others: Sitter[];
  /** The loser's last hand, unless they never rolled, and the hand that it lost to. */
  hands: { name: string; dice: Face[]; isLoser: boolean }[];
}

interface Finished {
  rules: Rules;
  players: (Named & { face: number })[];
  stake?: string;
}

/** `counts` are all of the game's, or only its last. */
export function outcomeOf({ rules, players, stake }: Finished, counts: Count[]): Outcome {
  const last = counts.at(-1) as Count;
  const story = storiesOf(rules, counts)[0] as Story;
  const at = players.findIndex(({ id }) => id === last.loser);
  const [loser, ...others] = [...players.slice(at), ...players.slice(0, at)].map(
    ({ id, name, face }): Sitter => ({
      id,
      name,
      face,
      mood: id === last.loser ? "beaten" : id === last.winner ? "gloating" : "calm",
    }),
  ) as [Sitter, ...Sitter[]];
  const rival = "otherHand" in story ? story.otherHand.player : last.winner;
  const hands = [loser.id, rival].flatMap((id) => last.hands.find(({ player }) => player === id) ?? []);
  return {
    headline: stake ? `${isolated(loser.name)} ${isolated(stake)}` : t().game.loses(isolated(loser.name)),
    story: storyText({ rules, players }, story),
    loser,
    others,
    hands: hands.map((hand) => ({
      name: handName(rules, hand),
      dice: inReadingOrder(hand.dice),
      isLoser: hand.player === loser.id,
    })),
  };
}
