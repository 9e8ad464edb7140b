import { type Rules, ranksOf } from "../../../shared/rules/index.ts";
import { rowName } from "../../table/hands.tsx";
import { t } from "../../texts/index.ts";
import { Dice } from "../../ui/pieces/dice.tsx";

/** Each kind of hand as dice with its name, best first. */
export const HandOrder = ({ rules }: { rules: Rules }) => (
  <figure class="hand-order">
    <figcaption>{t().hands.bestFirst}</figcaption>
    <ol>
      {ranksOf(rules).map((row) => (
        <li key={`${row.kind}:${row.dice}`}>
          <Dice faces={row.dice} />
          {rowName(row)}
        </li>
      ))}
    </ol>
  </figure>
);
