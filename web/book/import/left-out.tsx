// Everything in a list that does not become a game.
import { listTexts } from "../../texts/lists.ts";
import { isolated } from "../../texts/sentences.ts";
import { Button } from "../../ui/controls/button.tsx";
import type { Asking } from "./reading.ts";

const LINES_NAMED = 10;

const someOf = (lines: number[]): string =>
  lines.slice(0, LINES_NAMED).join(", ") + (lines.length > LINES_NAMED ? " …" : "");

export function LeftOut({ reading: { answers, result, layout }, onChange }: Asking) {
  const words = listTexts();
  const { skip = [] } = answers;
  const above = (layout?.line ?? 0) - 1;
  const single = skip.flatMap(([first, last]) => (first === last ? first : []));
  const rest = Math.min(...skip.flatMap(([first, last]) => (first === last ? [] : first)));
  const lines = (kind: keyof typeof words.leftOut, numbers: number[]) =>
    numbers.length > 0 && words.leftOut[kind](someOf(numbers), numbers.length);
  const found = result.ok && [
    result.ignored.length > 0 && words.ignored(result.ignored.slice(0, 20).map(isolated).join(", ")),
    above > 0 && words.above(above),
    lines("totals", result.totals),
    lines("blank", result.blank),
    lines("notes", result.notes),
  ];
  const told = [...(found || []), lines("skipped", single), rest < Infinity && words.skippedRest(rest)].filter(Boolean);
  return (
    <>
      {told.length > 0 && <p class="muted left-out">{told.join("\n")}</p>}
      {skip.length > 0 && (
        <Button look="link" repeats onClick={() => onChange({ skip: skip.slice(0, -1) })}>
          {words.undoSkip}
        </Button>
      )}
    </>
  );
}
