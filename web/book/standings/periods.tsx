// Choosing whose standings to see. A period is a day, a year, or "" for all time. Until a year has been fetched, its
// evenings are unknown, and one such as "2024-" stands for its last.
import { useMemo } from "preact/hooks";
import { yearOf } from "../../../shared/book/days.ts";
import { language, t } from "../../texts/index.ts";
import { Choice } from "../../ui/controls/controls.tsx";
import { IconButton } from "../../ui/controls/icon-button.tsx";
import { dayWriter, WITH_WEEKDAY } from "../dates.ts";
import type { ListedGame } from "../listing.ts";

const KINDS = ["evening", "year", "allTime"] as const;
type Kind = (typeof KINDS)[number];

export const kindOf = (period: string): Kind => (period === "" ? "allTime" : period.length === 4 ? "year" : "evening");

/** Tonight if it has a game or the book is empty, and otherwise the year of the latest game. */
export function usualPeriod(games: readonly ListedGame[], tonight: string): string {
  const latest = games.at(-1)?.day ?? tonight;
  return latest >= tonight ? latest : yearOf(latest);
}

/** The last evening of a year, once that is known. Any other period stays as it is. */
export const settledPeriod = (period: string, games: readonly ListedGame[]): string =>
  (period.endsWith("-") && games.findLast(({ day, waiting }) => !waiting && day.startsWith(period))?.day) || period;

interface PeriodsProps {
  /** The years that have games and have not been fetched. */
  otherYears: readonly string[];
  games: readonly ListedGame[];
  tonight: string;
  period: string;
  onChange: (period: string) => void;
}

export function Periods({ games, otherYears, tonight, period, onChange }: PeriodsProps) {
  const words = t().book;
  const kind = kindOf(period);
  const played = useMemo(
    () => [...new Set([...games.map(({ day }) => day), ...otherYears.map((year) => `${year}-`)])].sort(),
    [games, otherYears.join()],
  );

  /** Newest first. */
  const options = useMemo(() => {
    const days = [tonight, ...played];
    const write = dayWriter(language.value, WITH_WEEKDAY);
    const evening = (each: string) => (each.endsWith("-") ? `${yearOf(each)} …` : write(each));
    const name = (each: string) => (each === tonight ? words.tonight : kind === "year" ? each : evening(each));
    const all = new Set([...(kind === "evening" ? days : days.map(yearOf)), period].sort().reverse());
    return Array.from(all, (each) => ({ value: each, text: each && name(each) }));
  }, [played, tonight, period, words]);

  function changeKind(next: Kind) {
    const day = played.findLast((each) => each.startsWith(period)) ?? tonight;
    onChange({ evening: day, year: yearOf(day), allTime: "" }[next]);
  }

  const at = options.findIndex(({ value }) => value === period);
  const [earlier, later] = [options[at + 1], options[at - 1]];
  return (
    <div class="periods">
      <Choice
        label={words.standings}
        value={kind}
        values={KINDS}
        text={(each) => words.kinds[each]}
        onChange={changeKind}
      />
      {kind !== "allTime" && (
        <div class="period">
          <IconButton
            repeats
            icon="left"
            label={words.earlier}
            resting={!earlier}
            onClick={() => earlier && onChange(earlier.value)}
          />
          <select
            aria-label={words.kinds[kind]}
            value={period}
            onChange={({ currentTarget }) => onChange(currentTarget.value)}
          >
            {options.map(({ value, text }) => (
              <option key={value} value={value}>
                {text}
              </option>
            ))}
          </select>
          <IconButton
            repeats
            icon="right"
            label={words.later}
            resting={!later}
            onClick={() => later && onChange(later.value)}
          />
        </div>
      )}
    </div>
  );
}
