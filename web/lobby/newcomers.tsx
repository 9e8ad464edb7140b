import type { Seat, TableView } from "../../shared/protocol.ts";
import { RANGES } from "../../shared/rules/index.ts";
import { sends } from "../session/online.ts";
import { you } from "../session/session.ts";
import { more } from "../texts/more.ts";
import { Button } from "../ui/button.tsx";
import { IconButton } from "../ui/pieces.tsx";

export function SeatTools({ table, seat: { id, name, bot } }: { table: TableView; seat: Seat }) {
  const words = more();
  const ids = table.seats.map((seat) => seat.id);
  const at = ids.indexOf(id);
  // The table is round, so above the first place comes the last.
  const raised = ids.toSpliced(at, 1).toSpliced(at === 0 ? ids.length : at - 1, 0, id);
  const isOther = id !== you.value;
  return (
    <>
      {isOther && !bot && !table.standIn && (
        <IconButton icon="crown" label={words.makeHost(name)} onClick={sends({ t: "handOver", id })} />
      )}
      {isOther && <IconButton icon="close" label={words.remove(name)} onClick={sends({ t: "remove", id })} />}
      {ids.length > 1 && (
        <IconButton icon="up" label={words.moveUp(name)} onClick={sends({ t: "order", ids: raised })} />
      )}
    </>
  );
}

/** Whom the host can add to the table: bots, those who wait, and those who were removed. */
export function Newcomers({ table }: { table: TableView }) {
  const admit = (id: string, label: string) => (
    <Button key={id} class="button small" onClick={sends({ t: "admit", id })}>
      {label}
    </Button>
  );
  return (
    <div class="row wrap">
      {(["easy", "strong"] as const).map((level) => (
        <Button
          key={level}
          class="button small"
          resting={table.seats.length >= table.rules.seats}
          onClick={sends({ t: "addBot", level })}
        >
          {more().addBot}: {more().levels[level]}
        </Button>
      ))}
      {table.seats.length < RANGES.seats[1] && table.waiting.map(({ id, name }) => admit(id, more().seatFor(name)))}
      {table.removed.map(({ id, name }) => admit(id, more().letBack(name)))}
    </div>
  );
}
