// The grades of the daily five, as the squares that also go into the chat.
import type { Grade } from "../../../shared/odds/daily/turn.ts";
import { t } from "../../texts/index.ts";

/** So that colour is not the only sign. */
const MARKS = { best: "M6 12.5l4 4 8-9", close: "M5.5 13.5c4-8 9 5 13-3", off: "M7 7l10 10M17 7L7 17" };

/** Empty without a grade. */
export const Square = ({ grade }: { grade?: Grade }) => (
  <svg class="square" data-grade={grade} viewBox="0 0 24 24" role="img" aria-label={t().home.grades[grade ?? "open"]}>
    {grade && <path d={MARKS[grade]} />}
  </svg>
);

/** Always five, of which the first have these grades. */
export const Squares = ({ grades = [] }: { grades?: Grade[] }) => (
  <span class="squares">
    {[0, 1, 2, 3, 4].map((turn) => (
      <Square key={turn} grade={grades[turn]} />
    ))}
  </span>
);
