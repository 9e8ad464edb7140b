// A list before it goes into the book: what is still open, what it would change, and the button that adds it.
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ENCODINGS } from "../../../shared/book/csv/decode.ts";
import type { FileProblem } from "../../../shared/book/csv/problem.ts";
import { dayAt, yearOf } from "../../../shared/book/days.ts";
import { BOOK_LIMITS } from "../../../shared/book/game.ts";
import type { FileGame } from "../../../shared/book/list/games.ts";
import { foldName } from "../../../shared/book/people.ts";
import type { Failure } from "../../browser/api.ts";
import { language, t } from "../../texts/index.ts";
import { listTexts } from "../../texts/lists.ts";
import { sentences } from "../../texts/sentences.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Select } from "../../ui/controls/select.tsx";
import { dayWriter, IN_FULL } from "../dates.ts";
import { useBook } from "../session.ts";
import { Columns, Marks } from "./columns.tsx";
import { addList, type Fate, fateOf, useComparison, type Verdicts } from "./comparison.ts";
import { Changes, Evenings } from "./evenings.tsx";
import { LeftOut } from "./left-out.tsx";
import type { OpenFile } from "./open-file.ts";
import { People } from "./people.tsx";
import { DateAnswers, OF_LAYOUT, Problem } from "./questions.tsx";
import { type Answers, useReading } from "./reading.ts";
import { failureText } from "./upload.ts";

export const tooLargeText = (): string => listTexts().tooLarge(BOOK_LIMITS.fileBytes / 1024 ** 2);

function refusedText(failure: Failure): string {
  const { code, line, reason, value = "" } = (failure.error ?? {}) as Partial<FileProblem> & { code?: string };
  if (reason === "ambiguous") return listTexts().bookChanged;
  // The line is one of what the page has sent, and would mean nothing to the keeper.
  if (line && reason) return listTexts().problems[reason](value);
  return code === "too_large" ? tooLargeText() : failureText(failure);
}

function outlookText({ add, correct, known, open }: Record<Fate, FileGame[]>): string {
  const words = listTexts();
  if (open.length > 0) return words.openChanges(open.length);
  const write = dayWriter(language.value, IN_FULL);
  const days = add.map(({ day }) => day).sort();
  return sentences(
    days[0] !== undefined && words.wouldAdd(add.length, write(days[0]), write(days.at(-1) as string)),
    add.length + correct.length === 0 && words.nothingNew,
    correct.length > 0 && words.wouldCorrect(correct.length),
    known.length > 0 && words.skipped(known.length),
  );
}

/** It opens by itself once it `isNeeded`, and then stays as the keeper leaves it. */
function Folded(props: { summary: string; isNeeded?: boolean; children: ComponentChildren }) {
  const [wasNeeded, setWasNeeded] = useState(false);
  useEffect(() => void (props.isNeeded && setWasNeeded(true)), [props.isNeeded]);
  return (
    <details class="folded" open={wasNeeded || undefined}>
      <summary>{props.summary}</summary>
      <div class="column">{props.children}</div>
    </details>
  );
}

export function Preview({ file, onDone }: { file: OpenFile; onDone: (outcome: string) => void }) {
  const words = listTexts();
  const { code, people, timeZone, now } = useBook();
  const [answers, setAnswers] = useState<Answers>({});
  const [verdicts, setVerdicts] = useState<Verdicts>(new Map());
  const [adding, setAdding] = useState<"underWay" | Failure>();
  const today = dayAt(now(), timeZone.value);
  const knownNames = people.value.map(({ name }) => name);
  const knows = (name: string) => knownNames.some((known) => foldName(known) === foldName(name));
  const reading = useReading(file, answers, { today, knows });
  const result = reading?.result;
  const games = result?.ok && reading?.answers === answers ? result.games : undefined;
  const { comparison, names, compareAgain, ...compared } = useComparison(code, games, answers.aliases);
  const failure = compared.failure ?? (typeof adding === "object" ? adding : undefined);
  const fates: Record<Fate, FileGame[]> = { add: [], correct: [], known: [], open: [] };
  if (games && comparison) for (const game of games) fates[fateOf(game, comparison, verdicts)].push(game);
  const hasAliases = [...(answers.aliases ?? [])].some(([name, is]) => name !== is);
  const hasWork =
    fates.open.length === 0 && (fates.add.length + fates.correct.length > 0 || (comparison && hasAliases));

  function change(next: Answers) {
    if (adding === "underWay") return;
    const isOtherText = "sheet" in next || "encoding" in next;
    if (isOtherText) setVerdicts(new Map());
    setAdding(undefined);
    setAnswers(isOtherText ? next : { ...answers, ...next });
  }

  async function add() {
    if (!games || !comparison) return;
    setAdding("underWay");
    const outcome = await addList(code, { games, aliases: answers.aliases }, comparison, verdicts);
    if (outcome.ok) {
      const { added, corrected } = outcome.value;
      const done = sentences(added > 0 && t().book.file.added(added), corrected > 0 && words.corrected(corrected));
      return onDone(done || (hasAliases ? words.namesKept : words.nothingNew));
    }
    // The games may have been added although the answer was lost. Then a further game must not be added a second time.
    if (!outcome.error) setVerdicts(new Map());
    setAdding(outcome);
    compareAgain();
  }

  const asking = reading && { reading, onChange: change, thisYear: Number(yearOf(today)) };
  const beside = games && comparison && { games, comparison, verdicts, onChange: setVerdicts };
  return (
    <>
      <div class="sheet-body column">
        {"sheets" in file && file.sheets.length > 1 && (
          <Select
            label={words.sheet(file.sheets.length)}
            value={answers.sheet ?? file.first}
            values={[...file.sheets.keys()]}
            text={(index) => file.sheets[index]?.name ?? ""}
            onChange={(sheet) => change({ sheet })}
          />
        )}
        {asking && <Problem {...asking} />}
        {beside && <Changes {...beside} />}
        {games?.length === 0 && <p class="problem">{words.noGames}</p>}
        {(result?.ok || answers.aliases) && (
          <People {...names} known={knownNames} said={answers.aliases} onChange={(aliases) => change({ aliases })} />
        )}
        {beside && <Evenings {...beside} />}
        {asking && <LeftOut {...asking} />}
        {asking && <DateAnswers {...asking} />}
        {asking && (result?.marks[0] || answers.marks) && (
          <Folded summary={words.whichMark}>
            <Marks {...asking} />
          </Folded>
        )}
        {asking && (
          <Folded
            summary={words.whichColumn}
            isNeeded={!result?.ok && OF_LAYOUT.some((one) => one === result?.problem.reason)}
          >
            {reading.layout && <Columns {...asking} layout={reading.layout} />}
            {"bytes" in file && (
              <Select
                label={words.encoding}
                value={answers.encoding ?? file.encoding}
                values={ENCODINGS}
                text={(encoding) => words.encodings[encoding]}
                onChange={(encoding) => change({ encoding })}
              />
            )}
          </Folded>
        )}
      </div>
      <div class="sheet-foot">
        <p role="status" class={failure ? "problem" : ""}>
          {reading?.answers !== answers && words.reading}
          {failure ? refusedText(failure) : comparison ? outlookText(fates) : Boolean(games?.length) && words.checking}
        </p>
        {compared.failure ? (
          <Button onClick={compareAgain}>{words.tryAgain}</Button>
        ) : (
          <Button look="main" resting={!hasWork || adding === "underWay"} onClick={add}>
            {adding === "underWay" ? words.adding : words.add(fates.add.length, fates.correct.length, Boolean(hasWork))}
          </Button>
        )}
      </div>
    </>
  );
}
