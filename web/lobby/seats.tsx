import type { Seat, TableView } from "../../shared/protocol.ts";
import { SeatTools } from "../app/on-demand.ts";
import { Bubble } from "../room/top-bar.tsx";
import { isHost, you } from "../session/session.ts";
import { t } from "../texts/index.ts";
import { Avatar } from "../ui/pieces.tsx";

export function tagOf(seat: Seat | undefined): string | undefined {
  if (!seat) return t().left;
  return !seat.connected ? t().offline : seat.away ? t().away : undefined;
}

export function SeatList({ table }: { table: TableView }) {
  const words = t();
  const free = table.rules.seats - table.seats.length;
  return (
    <ol class="seat-list" aria-label={words.seats}>
      {table.seats.map((seat, at) => (
        <li key={seat.id}>
          <Avatar name={seat.name} seat={at} />
          <span class="who">
            <bdi>{seat.name}</bdi>
            <small>
              {[
                seat.id === you.value && words.you,
                seat.id === table.host && words.host,
                seat.bot && words.bot[seat.bot],
                tagOf(seat),
              ]
                .filter(Boolean)
                .join(" · ")}
            </small>
          </span>
          {isHost.value && <SeatTools table={table} seat={seat} />}
          <Bubble id={seat.id} />
        </li>
      ))}
      {free > 0 && <li class="free">{words.freeSeats(free)}</li>}
    </ol>
  );
}
