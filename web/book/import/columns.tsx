// The keeper says where the headings are, which column is what, and what the marks mean.
import { COLUMNS } from "../../../shared/book/list/columns.ts";
import { LINES_ABOVE } from "../../../shared/book/list/guess.ts";
import type { Layout } from "../../../shared/book/list/layout.ts";
import { EMPTY_MEANINGS, MARKS } from "../../../shared/book/list/marks.ts";
import { listTexts } from "../../texts/lists.ts";
import { isolated } from "../../texts/sentences.ts";
import { ColumnChooser, examples } from "../../ui/controls/column-chooser.tsx";
import { Select } from "../../ui/controls/select.tsx";
import { type Asking, withMark } from "./reading.ts";

export function Columns({
  layout: { line, headings, columns },
  reading: { top },
  onChange,
}: Asking & { layout: Layout }) {
  const words = listTexts();
  const filledLines = top.slice(0, LINES_ABOVE).flatMap((cells, index) => (cells.some(Boolean) ? index + 1 : []));
  return (
    <>
      <Select
        label={words.headingsLine}
        value={line}
        values={[0, ...filledLines]}
        text={(each) => [words.line(each), examples(top[each - 1] ?? [])].filter(Boolean).join(": ")}
        onChange={(headingsLine) => onChange({ headingsLine, columns: undefined })}
      />
      <ColumnChooser
        headings={headings}
        rows={top.slice(line)}
        chosen={columns}
        roles={COLUMNS}
        text={(column) => words.columns[column]}
        onChange={(chosen) => onChange({ columns: chosen })}
      />
    </>
  );
}

export function Marks({ reading: { answers, result }, onChange }: Asking) {
  const words = listTexts();
  // A mark that skips its lines stands in no game, and its meaning must still be open to change.
  const marks = new Map([...result.marks, ...(answers.marks ?? [])]);
  return (
    <>
      {Array.from(marks, ([cell, mark]) => (
        <Select
          key={cell}
          label={cell ? words.markMeans(isolated(cell)) : words.emptyMeans}
          value={mark}
          values={cell ? MARKS : EMPTY_MEANINGS}
          text={(each) => words.marks[each]}
          onChange={(chosen) => onChange(withMark(answers, cell, chosen))}
        />
      ))}
    </>
  );
}
