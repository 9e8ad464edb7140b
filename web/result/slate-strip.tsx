// Tonight's slate in one line, which opens the whole of it.
import type { TableView } from "../../shared/protocol.ts";
import { useSheetOpener } from "../table/context.ts";
import { titlesOf } from "../table/scores/titles.ts";
import { tonightsLines } from "../table/scores/tonight.tsx";
import { t } from "../texts/index.ts";
import { resultTexts } from "../texts/result.ts";
import { Button } from "../ui/controls/button.tsx";
import { Face } from "../ui/pieces/face.tsx";
import { Tally } from "../ui/pieces/tally.tsx";

const MOST_SHOWN = 3;

export function SlateStrip({ table }: { table: TableView }) {
  const open = useSheetOpener();
  const losers = tonightsLines(table).filter(({ tonight }) => tonight.lost > 0);
  const titles = titlesOf(table.slate).length;
  const shown = losers.toReversed().slice(0, MOST_SHOWN);
  if (shown.length === 0) return null;
  return (
    <Button look="none" class="slate slate-strip" onClick={open("scores")}>
      <span class={titles > 0 ? "unseen" : ""}>{t().book.tonight}</span>
      {shown.map(({ id, name, face, tonight }) => (
        <span key={id}>
          <Face face={face} mood="beaten" />
          <bdi class="unseen">{name}</bdi> <Tally count={tonight.lost} />
        </span>
      ))}
      {losers.length > shown.length && "…"}
      {titles > 0 && <b>{resultTexts().titles(titles)}</b>}
    </Button>
  );
}
