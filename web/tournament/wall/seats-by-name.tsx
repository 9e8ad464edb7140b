import type { TournamentState } from "../../../shared/tournament/protocol.ts";
import { tournamentTexts } from "../../texts/tournament.ts";
import { seatingList } from "../games/seating.ts";
import { groupsOf } from "../groups.ts";
import { Paged } from "./paged.tsx";

/** At eight seconds each, everyone finds their name within a minute. */
const MOST_PAGES = 7;

/** From the largest letters to the smallest. A list takes the first that shows it on few pages. */
const LARGE = { columns: 3, rows: 11, upTo: 99 };
const MEDIUM = { columns: 3, rows: 16, upTo: 240 };
const SMALL = { columns: 4, rows: 22 };

/** Everyone in the order of the alphabet, with the number of their table. */
export function SeatsByName({ state }: { state: TournamentState }) {
  const list = seatingList(state);
  const { columns, rows } = [LARGE, MEDIUM].find(({ upTo }) => list.length <= upTo) ?? SMALL;
  const pages = groupsOf(list, columns * rows).map((seats, at) => (
    <ul key={at} class="wall-names seats" style={{ "--columns": columns, "--rows": rows }}>
      {seats.map(({ id, name, table }) => (
        <li key={id}>
          <b>{table}</b> <bdi>{name}</bdi>
        </li>
      ))}
    </ul>
  ));
  return <Paged class="slate" pages={pages} roundOf={MOST_PAGES} caption={tournamentTexts().wall.seats} />;
}
