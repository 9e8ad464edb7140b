// Puts a game's story into one sentence. It names everyone and calls nobody "you", because it is shared as it stands.
import { type Cast, handName } from "../table/words.ts";
import { resultTexts } from "../texts/result.ts";
import { nameIn } from "../texts/sentences.ts";
import type { Story } from "./story.ts";

export function storyText({ rules, players }: Omit<Cast, "you">, story: Story): string {
  const words = resultTexts().stories[story.kind] as (facts: object) => string;
  return words({
    ...story,
    loser: nameIn(players, story.loser),
    ...("other" in story && { other: nameIn(players, story.other) }),
    ...("hand" in story && { hand: handName(rules, story.hand) }),
    ...("otherHand" in story && { otherHand: handName(rules, story.otherHand) }),
    ...("thrown" in story && { thrown: handName(rules, story.thrown) }),
  });
}
