// Tonight's slate: who has lost how many games.
import type { TableView } from "../../../shared/protocol.ts";
import { t } from "../../texts/index.ts";
import { Tally } from "../../ui/tally.tsx";
import { Name } from "../seats/name.tsx";

/** Those who have played tonight, and are here or were in the last game. Fewest losses first. */
export const tonightsLines = ({ slate, seats, match }: TableView) =>
  slate
    .filter(({ id }) => [...seats, ...(match?.players ?? [])].some((person) => person.id === id))
    .filter(({ tonight }) => tonight.games > 0)
    .map(({ id, name, tonight: { lost } }) => ({ id, name, lost }))
    .sort((a, b) => a.lost - b.lost);

export function Tonight({ table }: { table: TableView }) {
  const lines = tonightsLines(table);
  return (
    <section class="slate losses">
      <h2>
        {t().book.tonight} {lines.length > 0 && <span>{t().game.lost}</span>}
      </h2>
      {lines.length === 0 && <p>{t().room.emptySlate}</p>}
      <ol>
        {lines.map(({ id, name, lost }) => (
          <li key={id}>
            <Name name={name} among={lines} /> <Tally count={lost} />
          </li>
        ))}
      </ol>
    </section>
  );
}
