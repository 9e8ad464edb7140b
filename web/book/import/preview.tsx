// A list before it goes into the book: what was understood, what is still open, and the button that adds it.
import { useEffect, useState } from "preact/hooks";
import { DATE_ORDERS } from "../../../shared/book/csv/dates.ts";
import { ENCODINGS } from "../../../shared/book/csv/decode.ts";
import type { FileProblem, ProblemKind } from "../../../shared/book/csv/problem.ts";
import type { FileGame } from "../../../shared/book/csv/read.ts";
import { EMPTY_MEANINGS } from "../../../shared/book/csv/shapes.ts";
import { dayAt } from "../../../shared/book/days.ts";
import { BOOK_LIMITS, type ImportReport } from "../../../shared/book/game.ts";
import type { Answer, Failure } from "../../browser/api.ts";
import { language } from "../../texts/index.ts";
import { listTexts } from "../../texts/lists.ts";
import { isolated, sentences } from "../../texts/sentences.ts";
import { Button } from "../../ui/button.tsx";
import { Choice } from "../../ui/controls.tsx";
import { dayWriter, IN_FULL } from "../dates.ts";
import { useBook } from "../session.ts";
import { Columns } from "./columns.tsx";
import type { OpenFile } from "./open-file.ts";
import { People } from "./people.tsx";
import { type Answers, useReading } from "./reading.ts";
import { Select } from "./select.tsx";
import { sendGames } from "./send.ts";
import { FirstGames, LeftOut } from "./understood.tsx";
import { failureText } from "./upload.ts";

/** Faults of the whole list, which the keeper may be able to mend by saying which column is what. */
const OF_LAYOUT: ProblemKind[] = ["no_headings", "missing_column", "repeated_column", "totals_only"];

export const tooLargeText = (): string => listTexts().tooLarge(BOOK_LIMITS.fileBytes / 1024 ** 2);

function problemText({ line, reason, value }: FileProblem): string {
  const words = listTexts();
  const text = words.problems[reason](isolated(value));
  return OF_LAYOUT.includes(reason) || reason === "not_text" ? text : words.inLine(line, text);
}

function refusedText(failure: Failure): string {
  const { code, line, reason, value = "" } = (failure.error ?? {}) as Partial<FileProblem> & { code?: string };
  // The line is one of what the page has sent, and would mean nothing to the keeper.
  if (line && reason) return listTexts().problems[reason](value);
  return code === "too_large" ? tooLargeText() : failureText(failure);
}

function reportText({ added, skipped, firstDay, lastDay }: ImportReport): string {
  const words = listTexts();
  const write = dayWriter(language.value, IN_FULL);
  return sentences(
    firstDay && lastDay ? words.wouldAdd(added, write(firstDay), write(lastDay)) : words.nothingNew,
    skipped > 0 && words.skipped(skipped),
  );
}

/** What the list leaves open. A question stays once it has been answered, so that the answer can be changed. */
function Questions(props: { problem?: FileProblem; answers: Answers; onChange: (answers: Answers) => void }) {
  const { problem, answers, onChange } = props;
  const words = listTexts();
  const [openDate, setOpenDate] = useState<string>();
  useEffect(() => void (problem?.reason === "ambiguous_date" && setOpenDate(problem.value)), [problem]);
  return (
    <>
      {openDate && (answers.dates || problem?.reason === "ambiguous_date") && (
        <Choice
          label={words.problems.ambiguous_date(openDate)}
          value={answers.dates}
          values={DATE_ORDERS}
          text={(order) => words.dates[order]}
          onChange={(dates) => onChange({ dates })}
        />
      )}
      {(answers.empty || problem?.reason === "ambiguous") && (
        <Choice
          label={words.problems.ambiguous("")}
          value={answers.empty}
          values={EMPTY_MEANINGS}
          text={(meaning) => words.empty[meaning]}
          onChange={(empty) => onChange({ empty })}
        />
      )}
      {problem && !problem.reason.startsWith("ambiguous") && (
        <p class="problem" role="alert">
          {problemText(problem)}
        </p>
      )}
    </>
  );
}

/** Asks the table what these games would add. */
function useComparison(code: string, games?: FileGame[]) {
  const [attempt, setAttempt] = useState(0);
  const [latest, setLatest] = useState<{ games: FileGame[]; attempt: number; answer: Answer<ImportReport> }>();
  const [unknown, setUnknown] = useState<string[]>([]);
  useEffect(() => {
    let isWanted = true;
    if (games?.length)
      sendGames(code, games, "preview").then((answer) => {
        if (!isWanted) return;
        setLatest({ games, attempt, answer });
        if (answer.ok) setUnknown(answer.value.newPeople);
      });
    return () => {
      isWanted = false;
    };
  }, [games, attempt]);
  const answer = latest?.games === games && latest?.attempt === attempt ? latest.answer : undefined;
  // The unknown names outlast a fault, since it may come from what the keeper has just said about one of them.
  return { answer, unknown, retry: () => setAttempt(attempt + 1) };
}

export function Preview({ file, onAdded }: { file: OpenFile; onAdded: (report: ImportReport) => void }) {
  const words = listTexts();
  const { code, people, timeZone, now } = useBook();
  const [answers, setAnswers] = useState<Answers>({});
  const [adding, setAdding] = useState<"underWay" | Failure>();
  const reading = useReading(file, answers, dayAt(now(), timeZone.value));
  const result = reading?.result;
  const games = result?.ok && reading?.answers === answers ? result.games : undefined;
  const problem = result?.ok ? undefined : result?.problem;
  const { answer, unknown, retry } = useComparison(code, games);
  const added = answer?.ok ? answer.value.added : 0;
  const failure = typeof adding === "object" ? adding : answer && !answer.ok ? answer : undefined;
  const [needsColumns, setNeedsColumns] = useState(false);
  useEffect(() => void (problem && OF_LAYOUT.includes(problem.reason) && setNeedsColumns(true)), [problem]);

  function change(next: Answers, kept = answers) {
    if (adding === "underWay") return;
    setAdding(undefined);
    setAnswers({ ...kept, ...next });
  }

  async function add() {
    setAdding("underWay");
    const outcome = await sendGames(code, games ?? [], "add");
    if (outcome.ok) onAdded(outcome.value);
    else setAdding(outcome);
  }

  return (
    <>
      <div class="sheet-body column">
        {"sheets" in file && file.sheets.length > 1 && (
          <Select
            label={words.sheet(file.sheets.length)}
            value={answers.sheet ?? 0}
            values={[...file.sheets.keys()]}
            text={(index) => file.sheets[index]?.name ?? ""}
            onChange={(sheet) => change({ sheet }, {})}
          />
        )}
        <Questions problem={problem} answers={answers} onChange={change} />
        {result?.ok && <FirstGames games={result.games} />}
        {result?.ok && <LeftOut {...result} above={(reading?.layout?.line ?? 0) - 1} />}
        {(result?.ok || answers.aliases) && (
          <People
            unknown={unknown}
            known={people.value.map(({ name }) => name)}
            aliases={answers.aliases}
            onChange={(aliases) => change({ aliases })}
          />
        )}
        {reading && (
          <details class="folded" open={needsColumns || undefined}>
            <summary>{words.whichColumn}</summary>
            <div class="column">
              {reading.layout && <Columns layout={reading.layout} top={reading.top} onChange={change} />}
              {"encoding" in file && (
                <Select
                  label={words.encoding}
                  value={answers.encoding ?? file.encoding}
                  values={ENCODINGS}
                  text={(encoding) => words.encodings[encoding]}
                  onChange={(encoding) => change({ encoding }, {})}
                />
              )}
            </div>
          </details>
        )}
      </div>
      <div class="sheet-foot">
        <p role="status" class={failure ? "problem" : ""}>
          {reading?.answers !== answers && words.reading}
          {Boolean(games?.length) && !answer && words.checking}
          {failure ? refusedText(failure) : answer?.ok && reportText(answer.value)}
        </p>
        {answer && !answer.ok ? (
          <Button onClick={retry}>{words.tryAgain}</Button>
        ) : (
          <Button look="main" resting={added === 0 || adding === "underWay"} onClick={add}>
            {adding === "underWay" ? words.adding : words.add(added)}
          </Button>
        )}
      </div>
    </>
  );
}
