// The year in chalk lines: each player's losses less their fair share, evening by evening.
import { useMemo } from "preact/hooks";
import type { ServedGame } from "../../../shared/book/game.ts";
import { type Course, coursesOf, type Standing } from "../../../shared/book/standings.ts";
import { language, t } from "../../texts/index.ts";
import { dayWriter } from "../dates.ts";

/** One for each line. Those who played most get one. */
const CHALKS = [
  "#ffd76e",
  "#8fd0ff",
  "#ff9d94",
  "#8fe0b0",
  "#d3b0ff",
  "#eef1ea",
  "#ffb86b",
  "#f7a8d8",
  "#c9e265",
  "#6fdcdc",
  "#a9b4ff",
  "#cdb79a",
];

/** In the units of the view box. The names stand to the right of the plot. */
const BOX = { width: 320, height: 230, left: 24, right: 250, top: 10, bottom: 210, label: 15 };
const NAME_CHARACTERS = 10;

function shortened(name: string): string {
  const characters = Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment);
  return characters.length > NAME_CHARACTERS ? `${characters.slice(0, NAME_CHARACTERS - 1).join("")}…` : name;
}

/** Moves heights, which are given from the top down, apart until each has room for a name. */
function spreadOut(heights: number[]): number[] {
  let above = BOX.top - BOX.label;
  return heights.map((height, nth) => {
    const lowest = BOX.bottom - (heights.length - 1 - nth) * BOX.label;
    above = Math.min(Math.max(height, above + BOX.label), lowest);
    return above;
  });
}

/** The first day of each month from that of `first` to that of `last`, and of the month after. */
function monthsAround(first: string, last: string): string[] {
  const [year, from, to] = [first.slice(0, 4), first.slice(5, 7), last.slice(5, 7)].map(Number) as [
    number,
    number,
    number,
  ];
  return Array.from({ length: to - from + 2 }, (_, nth) =>
    new Date(Date.UTC(year, from - 1 + nth)).toISOString().slice(0, 10),
  );
}

const endOf = ({ points }: Course): number => points.at(-1)?.excess ?? 0;

function plot(games: readonly ServedGame[], standings: readonly Standing[]) {
  const names = standings.toSorted((a, b) => b.games - a.games).map(({ name }) => name);
  const courses = coursesOf(games, names.slice(0, CHALKS.length)).sort((a, b) => endOf(b) - endOf(a));
  const days = [...new Set(games.map(({ day }) => day))];
  const months = monthsAround(days[0] ?? "", days.at(-1) ?? "");
  const [start, end] = [Date.parse(months[0] ?? ""), Date.parse(months.at(-1) ?? "")];
  const x = (day = "") => BOX.left + ((Date.parse(day) - start) / (end - start)) * (BOX.right - BOX.left);

  const excesses = courses.flatMap(({ points }) => points.map(({ excess }) => excess));
  const [most, least] = [Math.ceil(Math.max(1, ...excesses)), Math.floor(Math.min(-1, ...excesses))];
  const y = (excess: number) => BOX.top + ((most - excess) / (most - least)) * (BOX.bottom - BOX.top);

  const labels = spreadOut(courses.map((course) => y(endOf(course))));
  const lines = courses.map((course, nth) => {
    const { name, points } = course;
    // A line leaves zero on the evening before its player's first.
    const from = days[days.indexOf(points[0]?.day ?? "") - 1] ?? months[0];
    const steps = points.map(({ day, excess }) => `L${x(day)} ${y(excess)}`);
    return {
      name,
      colour: CHALKS[names.indexOf(name)],
      path: `M${x(from)} ${y(0)}${steps.join("")}`,
      leader: `M${x(points.at(-1)?.day)} ${y(endOf(course))}H${BOX.right}L${BOX.right + 8} ${labels[nth]}`,
      labelAt: labels[nth],
    };
  });
  return {
    lines,
    levels: [most, 0, least].map((level) => ({ level, at: y(level) })),
    months: months.slice(0, -1).map((day, nth) => ({ day, at: (x(day) + x(months[nth + 1])) / 2 })),
  };
}

function Lines({ games, standings }: ChartProps) {
  const words = t().book;
  const { lines, levels, months } = useMemo(() => plot(games, standings), [games, standings]);
  const monthName = dayWriter(language.value, { month: months.length > 7 ? "narrow" : "short" });
  return (
    <figure class="slate chart">
      <figcaption>{words.chart}</figcaption>
      <svg
        viewBox={`0 0 ${BOX.width} ${BOX.height}`}
        role="img"
        aria-label={words.chartOrder(lines.map(({ name }) => name).join(", "))}
      >
        {levels.map(({ level, at }) => (
          <g key={level} class={level === 0 ? "scale zero" : "scale"}>
            <path d={`M${BOX.left} ${at}H${BOX.right}`} />
            <text x={BOX.left - 4} y={at} text-anchor="end">
              {level.toLocaleString(language.value, { signDisplay: "exceptZero" })}
            </text>
          </g>
        ))}
        {months.map(({ day, at }) => (
          <text key={day} class="scale" x={at} y={BOX.height - 8} text-anchor="middle">
            {monthName(day)}
          </text>
        ))}
        {lines.map(({ name, colour, path, leader, labelAt }) => (
          <g key={name} class="course" style={{ color: colour }}>
            <path d={path} />
            <path class="leader" d={leader} />
            <text x={BOX.right + 10} y={labelAt}>
              {shortened(name)}
            </text>
          </g>
        ))}
      </svg>
    </figure>
  );
}

interface ChartProps {
  /** Of one year, oldest first. */
  games: readonly ServedGame[];
  standings: readonly Standing[];
}

/** One evening makes no chart. */
export const Chart = (props: ChartProps) =>
  props.games[0]?.day === props.games.at(-1)?.day ? null : <Lines {...props} />;
