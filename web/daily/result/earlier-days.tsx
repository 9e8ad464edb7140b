import { useState } from "preact/hooks";
import { numberOfDay } from "../../../shared/odds/daily/days.ts";
import { attemptOn, daysAfter } from "../../browser/attempts.ts";
import { dailyTexts } from "../../texts/daily.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Link } from "../../ui/controls/link.tsx";
import { Squares } from "../../ui/pieces/squares.tsx";
import { dateOf, labelOf } from "../words.ts";

const AT_ONCE = 14;

/** The days from yesterday back to the first, each with its squares if it was played. */
export function EarlierDays({ today }: { today: string }) {
  const words = dailyTexts();
  const [wanted, setWanted] = useState(0);
  const all = (numberOfDay(today) ?? 0) - 1;
  if (all < 1) return null;
  const days = Array.from({ length: Math.min(wanted, all) }, (_, back) => daysAfter(today, -1 - back));
  return (
    <details class="folded earlier-days" onToggle={() => setWanted(AT_ONCE)}>
      <summary>{words.earlierDays}</summary>
      {days.map((day) => (
        <Link key={day} to={`/daily/${day}`} class="earlier-day">
          <b>{labelOf(day)}</b>
          <span>{dateOf(day, { weekday: "short", day: "numeric", month: "short" })}</span>
          <Squares grades={attemptOn(day)?.score?.grades} />
        </Link>
      ))}
      {wanted < all && (
        <Button look="link" repeats onClick={() => setWanted(wanted + 2 * AT_ONCE)}>
          {words.moreDays}
        </Button>
      )}
    </details>
  );
}
