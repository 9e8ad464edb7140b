import { attemptOn, runOfDays } from "../browser/attempts.ts";
import { useToday } from "../browser/use-today.ts";
import { t } from "../texts/index.ts";
import { Link } from "../ui/controls/link.tsx";
import { Squares } from "../ui/pieces/squares.tsx";

/** The way to today's five, or their result, with the run of days. */
export function DailyLine() {
  const words = t().home.daily;
  const today = useToday();
  const { score, rolls = [] } = attemptOn(today) ?? {};
  const run = runOfDays(today);
  const state = score ? words.out(score.out) : rolls.length > 0 ? words.begun : run > 0 ? words.waiting : words.pitch;
  return (
    <Link to="/daily" class="daily-line">
      <b>{words.title}</b>
      <small>{[state, run > 0 && words.run(run)].filter(Boolean).join(" · ")}</small>
      <span aria-hidden={!score}>
        <Squares grades={score?.grades} />
      </span>
    </Link>
  );
}
