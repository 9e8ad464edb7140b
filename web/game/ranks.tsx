import {
  type Face,
  type Hand,
  type Rank,
  type Rules,
  ranked,
  rankOf,
  strength,
  worth,
} from "../../shared/rules/index.ts";
import { t } from "../texts/index.ts";
import { Die } from "../ui/pieces.tsx";

const EXAMPLES = ["111", "421", "116", "666", "112", "654", "665"];

const rowOf = (rules: Rules, { kind, value }: Rank): Rank["kind"] | "shockTwo" =>
  rules.lowShockTwo && kind === "shock" && value === 2 ? "shockTwo" : kind;

/** The kinds of hand under these rules, best first, each with an example. The engine says where each belongs. */
function rowsOf(rules: Rules) {
  const examples = EXAMPLES.map((digits) => {
    const dice = [...digits].map(Number) as Face[];
    const rank = rankOf(rules, { dice, fromHand: true });
    return { dice, rank, row: rowOf(rules, rank) };
  }).sort((a, b) => strength(rules, b.rank) - strength(rules, a.rank));
  return examples.filter(({ row }, at) => row !== examples[at - 1]?.row);
}

function worthText(rules: Rules, rank: Rank): string | number {
  if (rank.kind === "shockOut") return rules.shockOut === "all" ? t().all : t().next;
  return rowOf(rules, rank) === "shock" ? `${rules.lowShockTwo ? 3 : 2}–6` : worth(rank);
}

/** `hands` are those that lie open on the table; the best and the worst of them are marked. */
export function Ranks({ rules, hands = [] }: { rules: Rules; hands?: Hand[] }) {
  const marked = ranked(rules, hands).map((hand) => rowOf(rules, rankOf(rules, hand)));
  const rows = rowsOf(rules);
  return (
    <ol class={`ranks slate ranks-${rows.length}`} aria-label={t().ranks}>
      {rows.map(({ dice, rank, row }) => {
        const best = row === marked[0];
        const worst = marked.length > 1 && row === marked.at(-1);
        return (
          <li key={row} class={best || worst ? "marked" : ""}>
            <b>{row === "shockTwo" ? t().shockTwo : t().kinds[row]}</b>
            <span class="example">
              {dice.map((face, at) => (
                <Die key={at} face={face} />
              ))}
              <span>{row === "shock" ? "11x" : dice.join("")}</span>
            </span>
            <span class="worth">{worthText(rules, rank)}</span>
            <span class="marks">
              {best && <i class="best" role="img" aria-label={t().best} />}
              {worst && <i class="worst" role="img" aria-label={t().worst} />}
            </span>
          </li>
        );
      })}
    </ol>
  );
}
