import { useMemo } from "preact/hooks";
import { type Hand, type Rules, rankOf, ranksOf } from "../../shared/rules/index.ts";
import { rowCost, rowName } from "../table/hands.tsx";
import { t } from "../texts/index.ts";
import { Button } from "../ui/controls/button.tsx";
import { Dice } from "../ui/pieces/dice.tsx";

interface RanksProps {
  rules: Rules;
  /** The hands that lie open. Their rows stand out. */
  hands: Hand[];
  /** Left out on a television, which has no controls. */
  onClick?: () => void;
}

/** The kinds of hand as dice, best first. A tap explains them. */
export function Ranks({ rules, hands, onClick }: RanksProps) {
  const rows = useMemo(() => ranksOf(rules), [rules]);
  const open = hands.map((hand) => rankOf(rules, hand));
  const isOpen = rows.map(({ ranks }) =>
    ranks.some(({ kind, value }) => open.some((rank) => rank.kind === kind && rank.value === value)),
  );
  return useMemo(() => {
    const look = `ranks ${rows.length > 5 ? "many" : ""} ${rows.length > 8 ? "crowded" : ""}`;
    const list = rows.map((row, at) => (
      <span key={at} class={isOpen[at] ? "rank open" : "rank"}>
        <Dice faces={row.dice} />
        <span class="rank-name">{rowName(row)}</span>
        <span class="rank-cost">{rowCost(rules, row)}</span>
      </span>
    ));
    if (!onClick) return <p class={look}>{list}</p>;
    return (
      <Button look="none" class={look} meaning="ranks" title={t().hands.explain} onClick={onClick}>
        {list}
      </Button>
    );
  }, [rows, isOpen.join(), t()]);
}
