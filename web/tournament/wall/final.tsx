// A final with real dice: the finalists' faces round the table, with the lives that they have left.
import { livesOf, remaining } from "../../../shared/table/series/score.ts";
import { faceOf } from "../../../shared/tournament/people/faces.ts";
import type { TableView, TournamentState } from "../../../shared/tournament/protocol.ts";
import type { PersonId } from "../../../shared/wire/identity.ts";
import { isolated } from "../../texts/sentences.ts";
import { tournamentTexts } from "../../texts/tournament.ts";
import { Face, type Mood } from "../../ui/pieces/face.tsx";
import { useNames } from "../context.ts";
import { Lives } from "../games/table-tile.tsx";
import { progressText } from "../words.ts";

function moodOf(table: TableView, id: PersonId): Mood {
  const players = remaining(table);
  if (!players.includes(id)) return "beaten";
  const others = players.filter((other) => other !== id).map((other) => livesOf(table, other) ?? 0);
  const own = livesOf(table, id) ?? 0;
  if (own < Math.max(...others)) return "worried";
  return own > Math.min(...others) ? "sure" : "keen";
}

/** So many fit along the far side of the table. More sit on both sides. */
const ONE_SIDE = 5;

/** A seat's place on the rim, clockwise. Both numbers run from -1 to 1. */
function placeOf(seat: number, seats: number) {
  const far = seats > ONE_SIDE ? Math.ceil(seats / 2) : seats;
  const [side, at, count] = seat < far ? [1, seat, far] : [-1, seat - far, seats - far];
  const x = (side * (2 * at + 1 - count)) / count;
  return { "--x": x, "--y": -side * Math.sqrt(1 - x * x) };
}

export function Final({ state, table }: { state: TournamentState; table: TableView }) {
  const words = tournamentTexts();
  const nameOf = useNames();
  const loser = table.games.at(-1)?.halves.at(-1);
  const finalists = table.players.flatMap((id) => state.entrants.find((entrant) => entrant.id === id) ?? []);
  return (
    <section class="wall-final table-top" data-many={finalists.length > ONE_SIDE || undefined}>
      <p>
        <b>{progressText(table)}</b>
        {loser && words.wall.lostLast(isolated(nameOf(loser)))}
      </p>
      {finalists.map((entrant, seat) => {
        const mood = moodOf(table, entrant.id);
        return (
          <div key={entrant.id} data-out={mood === "beaten" || undefined} style={placeOf(seat, finalists.length)}>
            <Face face={faceOf(entrant)} mood={mood} />
            <bdi>{entrant.name}</bdi>
            {mood === "beaten" ? (
              <span class="lives">{words.wall.out}</span>
            ) : (
              <Lives count={livesOf(table, entrant.id) ?? 0} />
            )}
          </div>
        );
      })}
    </section>
  );
}
