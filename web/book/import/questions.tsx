// What a list leaves open or gets wrong, with the answers that let the keeper go on without editing it.
import type { FileProblem, ProblemKind } from "../../../shared/book/csv/problem.ts";
import { DATE_ORDERS } from "../../../shared/book/list/dates.ts";
import { shapeOf } from "../../../shared/book/list/layout.ts";
import { EMPTY_MEANINGS, MARKS } from "../../../shared/book/list/marks.ts";
import { listTexts } from "../../texts/lists.ts";
import { isolated } from "../../texts/sentences.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Choice } from "../../ui/controls/controls.tsx";
import { Select } from "../../ui/controls/select.tsx";
import { type Asking, withMark } from "./reading.ts";

/** Faults of the whole list, which the keeper may be able to mend by saying which column is what. */
export const OF_LAYOUT: ProblemKind[] = ["no_headings", "missing_column", "repeated_column", "totals_only", "encoding"];

/** No skipping of lines helps against these. */
const OF_TEXT: ProblemKind[] = ["not_text", "quotes", "too_wide"];

const YEARS_OFFERED = 60;
const ANSWERS = ["person", "nobody"] as const;

interface QuestionProps extends Asking {
  thisYear: number;
}

const DateOrder = ({ reading, onChange, label }: Asking & { label: string }) => (
  <Choice
    label={label}
    value={reading.answers.dates}
    values={DATE_ORDERS}
    text={(order) => listTexts().dates[order]}
    onChange={(dates) => onChange({ dates })}
  />
);

const Year = ({ reading, onChange, label, thisYear }: QuestionProps & { label: string }) => (
  <Select
    label={label}
    value={reading.answers.year}
    values={Array.from({ length: YEARS_OFFERED }, (_, back) => thisYear - back)}
    onChange={(year) => onChange({ year })}
  />
);

/** What the keeper has said about dates stays in sight, so that it can be changed. */
export function DateAnswers(props: QuestionProps) {
  const { dates, year } = props.reading.answers;
  return (
    <>
      {dates && <DateOrder {...props} label={listTexts().dateOrder} />}
      {year && <Year {...props} label={listTexts().firstYear} />}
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
  const cells = (faulty ?? []).flatMap((cell, at) => {
    if (cell === "") return [];
    return layout?.columns[at] === "person" ? `${layout.headings[at]}: ${cell}` : cell;
  });
  const look = isMark ? "link" : "small";
  const text = words.problems[reason](isolated(value));
  return (
    <>
      <p class="muted" dir="auto">
        {words.inLine(line, cells.join(" · ").slice(0, 200))}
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
          <Button look={look} onClick={() => skip(first)}>
            {hasManyLines ? words.skipGame : words.skipLine}
          </Button>
          <Button look={look} onClick={() => skip(Infinity)}>
            {words.skipRest}
          </Button>
        </div>
      )}
    </>
  );
}

function Question(props: QuestionProps & { problem: FileProblem }) {
  const words = listTexts();
  const { reason, value } = props.problem;
  const text = words.problems[reason](isolated(value));
  if (reason === "ambiguous_date") return <DateOrder {...props} label={text} />;
  if (reason === "no_year") return <Year {...props} label={text} />;
  if (reason === "ambiguous_column") return <DoubtedColumns {...props} />;
  if (reason === "ambiguous") {
    return (
      <Choice
        label={text}
        value={undefined}
        values={EMPTY_MEANINGS}
        text={(meaning) => words.marks[meaning]}
        onChange={(meaning) => props.onChange(withMark(props.reading.answers, "", meaning))}
      />
    );
  }
  if (!OF_LAYOUT.includes(reason) && reason !== "not_text") return <FaultyLine {...props} />;
  return (
    <p class="problem" role="alert">
      {text}
    </p>
  );
}

/** The one thing that keeps the list from being read. A new one gets new buttons, which ignore a tap meant for the last. */
export function Problem(props: QuestionProps) {
  const { result } = props.reading;
  return (
    !result.ok && (
      <div class="question column" key={result.problem.message}>
        <Question {...props} problem={result.problem} />
      </div>
    )
  );
}
