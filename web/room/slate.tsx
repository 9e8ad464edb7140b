import type { TableView } from "../../shared/protocol.ts";
import { you } from "../session/session.ts";
import { t } from "../texts/index.ts";
import { more } from "../texts/more.ts";

const COLUMNS = ["games", "lost", "knocks", "shockOuts", "points", "chips"] as const;

export function Slate({ table }: { table: TableView }) {
  const words = more();
  const lines = table.slate.toSorted((a, b) => b.points - a.points || b.chips - a.chips);
  if (lines.length === 0) return <p class="slate">{words.emptySlate}</p>;
  return (
    <div class="slate">
      <table class="scores" aria-label={words.slate}>
        <thead>
          <tr>
            <th scope="col">{words.player}</th>
            {COLUMNS.map((column) => (
              <th key={column} scope="col">
                {words.columns[column]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {lines.map((line) => (
            <tr key={line.id} class={line.id === you.value ? "own" : ""}>
              <th scope="row">
                <bdi>{line.name}</bdi>
                {line.bot && <small> {t().botTag}</small>}
              </th>
              {COLUMNS.map((column) => (
                <td key={column}>{line[column]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
