// The hands of a rule set in pictures and words, best first.
import { type RankRow, type Rules, ranksOf } from "../../shared/rules/index.ts";
import { t } from "../texts/index.ts";
import { isolated } from "../texts/sentences.ts";
import { Dice } from "../ui/dice.tsx";
import { Stack } from "../ui/pieces.tsx";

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

export function HandList({ rules }: { rules: Rules }) {
  const words = t().hands;
  return (
    <ol class="hand-list" aria-label={words.bestFirst}>
      {ranksOf(rules).map((row) => (
        <li key={row.dice.join("")}>
          <Dice faces={row.dice} />
          <p>
            <b>{rowName(row)}</b> {words.meanings[row.kind]}
          </p>
          <span class="cost">
            <Stack count={1} />
            {rowCost(rules, row)}
          </span>
        </li>
      ))}
    </ol>
  );
}
