// What a list leaves open or gets wrong, with the answers that let the keeper go on without editing it.
import type { FileProblem, ProblemKind } from "../../../shared/book/csv/problem.ts";
import { DATE_ORDERS } from "../../../shared/book/list/dates.ts";
import { shapeOf } from "../../../shared/book/list/layout.ts";
import { EMPTY_MEANINGS, MARKS } from "../../../shared/book/list/marks.ts";
import { listTexts } from "../../texts/lists.ts";
import { isolated } from "../../texts/sentences.ts";
import { Button } from "../../ui/button.tsx";
import { Choice } from "../../ui/controls.tsx";
import { Select } from "../../ui/select.tsx";
import { type Asking, withMark } from "./reading.ts";

/** Faults of the whole list, which the keeper may be able to mend by saying which column is what. */
export const OF_LAYOUT: ProblemKind[] = ["no_headings", "missing_column", "repeated_column", "totals_only", "encoding"];

/** No skipping of lines helps against these. */
const OF_TEXT: ProblemKind[] = ["not_text", "quotes", "too_wide"];

const YEARS_OFFERED = 60;
const ANSWERS = ["person", "nobody"] as const;

/** About the order of day and month, and about the year. They stay once answered, so that the answer can be changed. */
export function DateQuestions({ reading: { answers, result }, onChange, thisYear }: Asking & { thisYear: number }) {
  const words = listTexts();
  const { reason, value = "" } = result.ok ? {} : result.problem;
  const years = Array.from({ length: YEARS_OFFERED }, (_, back) => thisYear - back);
  return (
    <>
      {(answers.dates || reason === "ambiguous_date") && (
        <Choice
          label={answers.dates ? words.dateOrder : words.problems.ambiguous_date(value)}
          value={answers.dates}
          values={DATE_ORDERS}
          text={(order) => words.dates[order]}
          onChange={(dates) => onChange({ dates })}
        />
      )}
      {(answers.year || reason === "no_year") && (
        <Select
          label={answers.year ? words.firstYear : words.problems.no_year(value)}
          value={answers.year}
          values={years}
          onChange={(year) => onChange({ year })}
        />
      )}
    </>
  );
}

function DoubtedColumns({ reading: { answers, result, layout }, onChange }: Asking) {
  const words = listTexts();
  const confirm = (headings: string[]) => onChange({ players: [...(answers.players ?? []), ...headings] });
  const ignore = (heading: string) =>
    onChange({ columns: layout?.columns.map((column, at) => (layout.headings[at] === heading ? "ignored" : column)) });
  return (
    <>
      {result.doubted.map((heading) => (
        <Choice
          key={heading}
          label={words.problems.ambiguous_column(isolated(heading))}
          value={undefined}
          values={ANSWERS}
          text={(answer) => words.doubted[answer]}
          onChange={(answer) => (answer === "person" ? confirm([heading]) : ignore(heading))}
        />
      ))}
      {result.doubted.length > 2 && (
        <Button onClick={() => confirm(result.doubted)}>{words.allArePeople(result.doubted.length)}</Button>
      )}
    </>
  );
}

function FaultyLine({ reading: { answers, faulty, layout }, problem, onChange }: Asking & { problem: FileProblem }) {
  const words = listTexts();
  const { line, gameLine, reason, value } = problem;
  const isMark = reason === "mark" || reason === "lost";
  const first = gameLine ?? line;
  const skip = (last: number) => onChange({ skip: [...(answers.skip ?? []), [first, last]] });
  const hasManyLines = gameLine !== undefined && layout && shapeOf(layout.columns) === "byPlayer";
  const text = words.problems[reason](isolated(value));
  return (
    <div class="faulty column" key={`${line} ${value}`}>
      <p class="muted" dir="auto">
        {words.inLine(line, faulty?.filter(Boolean).join(" · ").slice(0, 120) ?? "")}
      </p>
      {isMark ? (
        <Choice
          label={text}
          value={undefined}
          values={reason === "lost" ? MARKS.filter((mark) => mark !== "noGame") : MARKS}
          text={(mark) => words.marks[mark]}
          onChange={(mark) => onChange(withMark(answers, value, mark))}
        />
      ) : (
        <p class="problem" role="alert">
          {text}
        </p>
      )}
      {!OF_TEXT.includes(reason) && (
        <div class="row wrap">
          <Button look="small" onClick={() => skip(first)}>
            {hasManyLines ? words.skipGame : words.skipLine}
          </Button>
          <Button look="small" onClick={() => skip(Infinity)}>
            {words.skipRest}
          </Button>
        </div>
      )}
    </div>
  );
}

/** The one thing that keeps the list from being read. */
export function Problem(props: Asking) {
  const words = listTexts();
  const { answers, result } = props.reading;
  if (result.ok) return null;
  const { reason, value } = result.problem;
  if (reason === "ambiguous_date" || reason === "no_year") return null;
  if (reason === "ambiguous_column") return <DoubtedColumns {...props} />;
  if (reason === "ambiguous") {
    return (
      <Choice
        label={words.problems.ambiguous(value)}
        value={undefined}
        values={EMPTY_MEANINGS}
        text={(meaning) => words.marks[meaning]}
        onChange={(meaning) => props.onChange(withMark(answers, "", meaning))}
      />
    );
  }
  if (!OF_LAYOUT.includes(reason) && reason !== "not_text") return <FaultyLine {...props} problem={result.problem} />;
  return (
    <p class="problem" role="alert">
      {words.problems[reason](isolated(value))}
    </p>
  );
}
