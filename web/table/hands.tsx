// The hands of a rule set in pictures and words, best first.
import { type RankRow, type Rules, rankOf, ranksOf } from "../../shared/rules/index.ts";
import { language, t } from "../texts/index.ts";
import { isolated } from "../texts/sentences.ts";
import { Dice } from "../ui/pieces/dice.tsx";
import { Stack } from "../ui/pieces/pieces.tsx";

/** From Shock 2 to Shock 6. */
const SHOCKS = 5;

/** A row that holds a single Shock, because other hands rank around it, is named after that Shock. */
export function rowName({ kind, name, ranks: [best, second] }: RankRow): string {
  const { kinds, shockTwo } = t().hands;
  if (name) return isolated(name);
  if (kind !== "shock" || !best || second) return kinds[kind];
  return best.value === 2 ? shockTwo : `${kinds.shock} ${best.value}`;
}

/** What a hand of this row costs the round's loser. */
export function rowCost(rules: Rules, { kind, worth: [least, most] }: RankRow): string {
  if (kind === "shockOut") return rules.shockOut === "all" ? t().hands.all : t().hands.next;
  return least === most ? `${least}` : `${least}–${most}`;
}

/** How to recognise a hand of this row. */
function rowMeaning(rules: Rules, { kind, dice, ranks }: RankRow): string {
  const { meanings, shocksWith, runnerUpCounts, onlyFromHand } = t().hands;
  const meaning = meanings[kind];
  if (kind === "shockOut") return rules.shockOut === "all" ? meaning : `${meaning}; ${runnerUpCounts}`;
  if (kind === "number") return `${meaning}: ${dice.join("")}`;
  if (kind === "shock") {
    if (ranks.length === SHOCKS) return meaning;
    const anyOf = new Intl.ListFormat(language.value, { type: "disjunction" });
    return shocksWith(anyOf.format(ranks.map(({ value }) => `${value}`)));
  }
  return rankOf(rules, { dice, fromHand: false }).kind === kind ? meaning : `${meaning}, ${onlyFromHand}`;
}

export function HandList({ rules }: { rules: Rules }) {
  const words = t().hands;
  return (
    <div>
      <p class="hand-columns" aria-hidden="true">
        <span>{t().learn.bestFirst}</span>
        <span>{t().learn.coasters}</span>
      </p>
      <ol class="hand-list" aria-label={words.bestFirst}>
        {ranksOf(rules).map((row) => (
          <li key={`${row.kind}:${row.dice}`}>
            <Dice faces={row.dice} />
            <p>
              <b>{row.kind === "number" ? words.numberInFull : rowName(row)}</b> {rowMeaning(rules, row)}
            </p>
            <span class="cost">
              <Stack count={1} />
              <span class="unseen">{t().learn.coasters}: </span>
              {rowCost(rules, row)}
            </span>
          </li>
        ))}
      </ol>
    </div>
  );
}
