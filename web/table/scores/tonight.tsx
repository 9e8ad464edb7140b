// Tonight's slate: who has lost how many games, and who holds a title.
import type { TableView } from "../../../shared/protocol.ts";
import { t } from "../../texts/index.ts";
import { Face } from "../../ui/pieces/face.tsx";
import { Tally } from "../../ui/pieces/tally.tsx";
import { Name } from "../seats/name.tsx";
import { titlesOf } from "./titles.ts";

/** Those who have played tonight, and are here or were in the last game. Fewest losses first. */
export const tonightsLines = ({ slate, seats, waiting, match }: TableView) =>
  slate
    .filter(({ id }) => [...seats, ...waiting, ...(match?.players ?? [])].some((person) => person.id === id))
    .filter(({ tonight }) => tonight.games > 0)
    .sort((a, b) => a.tonight.lost - b.tonight.lost);

export function Tonight({ table }: { table: TableView }) {
  const words = t().scores;
  const lines = tonightsLines(table);
  const titles = titlesOf(table.slate);
  function titleOf(line: TableView["slate"][number]) {
    const first = titles.find(({ holders }) => holders.includes(line));
    return first && `★ ${words.titles[first.kind].name}`;
  }
  return (
    <section class="slate losses">
      <h2>
        {t().book.tonight} {lines.length > 0 && <span>{words.lost}</span>}
      </h2>
      {lines.length === 0 && <p>{words.empty}</p>}
      <ol>
        {lines.map((line) => (
          <li key={line.id}>
            <Face face={line.face} />
            <span class="who">
              <Name name={line.name} />
              <small>{titleOf(line)}</small>
            </span>
            <Tally count={line.tonight.lost} />
          </li>
        ))}
      </ol>
    </section>
  );
}
