// The three rounds of a game that are worth seeing again.
import type { GameRecord } from "../../shared/fair/index.ts";
import { type Count, type Rules, rankOf, tieBreak } from "../../shared/rules/index.ts";

const MOST_HIGHLIGHTS = 3;

export interface Highlight {
  kind: "decider" | "turningPoint" | "shockOut" | "tie" | "knock" | "costly";
  count: Count;
}

/**
 * The round that did the game's loser most harm. Where only the pile's last coaster counts, that is their first knock.
 * With a take-off it is the round in which they took most coasters, within a half that they went on to lose.
 */
export function turningPoint({ rules, loser }: Pick<GameRecord, "rules" | "loser">, counts: Count[]): Count {
  const lost = counts.filter((count) => count.loser === loser);
  const knocks = lost.filter(({ knock }) => knock);
  if (rules.half === "pile") return knocks[0] as Count;
  return lost
    .filter(({ before }) => knocks.some((knock) => knock.before.half === before.half))
    .reduce((most, count) => (count.coasters > most.coasters ? count : most));
}

/** What makes an ordinary round worth seeing, the best reason first. */
const REASONS = ["shockOut", "tie", "knock", "costly"] as const;

function reasonFor(rules: Rules, { hands, knock }: Count): (typeof REASONS)[number] {
  const [worst, above] = hands.toReversed();
  if (hands.some((hand) => rankOf(rules, hand).kind === "shockOut")) return "shockOut";
  if (worst && above && tieBreak(rules, worst, above)) return "tie";
  return knock ? "knock" : "costly";
}

/** The last round, the turning point and the best of the rest, in the order of the game. A short game has fewer. */
export function highlightsOf(record: Pick<GameRecord, "rules" | "loser">, counts: Count[]): Highlight[] {
  const others = counts
    .filter(({ loser }) => loser !== null)
    .map((count) => ({ kind: reasonFor(record.rules, count), count }))
    .sort((a, b) => REASONS.indexOf(a.kind) - REASONS.indexOf(b.kind) || b.count.coasters - a.count.coasters);
  const candidates: Highlight[] = [
    { kind: "decider", count: counts.at(-1) as Count },
    { kind: "turningPoint", count: turningPoint(record, counts) },
    ...others,
  ];
  return candidates
    .filter(({ count }, at) => candidates.findIndex((first) => first.count === count) === at)
    .slice(0, MOST_HIGHLIGHTS)
    .sort((a, b) => a.count.round - b.count.round);
}
