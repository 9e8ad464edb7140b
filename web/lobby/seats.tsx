// Who is here, round the lobby's table.

import type { ComponentChildren } from "preact";
import type { Seat, TableView } from "../../shared/protocol.ts";
import { useSession } from "../session/context.ts";
import { useRoom } from "../table/context.ts";
import { Name } from "../table/seats/name.tsx";
import { absenceOf } from "../table/seats/people.ts";
import { Seating } from "../table/seats/seating.tsx";
import { t } from "../texts/index.ts";
import { nameIn } from "../texts/sentences.ts";
import { Avatar } from "../ui/pieces.tsx";

/** A few words on someone, such as "you · host". */
export function Roles({ table, seat }: { table: TableView; seat: Seat }) {
  const words = t().lobby;
  const { owner, can } = useSession();
  const roles = [
    seat.id === owner.value && words.you,
    seat.id === table.host && can.showHost && (table.standIn ? words.standIn : words.host),
    seat.id === table.absentHost?.id && words.host,
    seat.with && t().presence.with(nameIn(table.seats, seat.with)),
    seat.bot && words.bot[seat.bot],
    absenceOf(seat),
    table.learning.includes(seat.id) && words.learning,
    table.again.ready.includes(seat.id) && words.isIn,
  ];
  return <small>{roles.filter(Boolean).join(" · ")}</small>;
}

export function LobbySeats({ table, children }: { table: TableView; children: ComponentChildren }) {
  const { owner, can } = useSession();
  const { isTelevision } = useRoom();
  const free = table.rules.seats - table.seats.length;
  const seats = table.seats.map((seat, at) => (
    <div class="seat" key={seat.id}>
      <div class="seat-head">
        <Avatar name={seat.name} seat={at} />
      </div>
      <div class="seat-card">
        <Name name={seat.name} among={table.seats} />
        <Roles table={table} seat={seat} />
      </div>
    </div>
  ));
  const own = table.seats.findIndex(({ id }) => id === owner.value);
  const freeSeats = table.locked ? t().lobby.locked : t().lobby.freeSeats(free);
  const freeSeat = (
    <p class="seat free" key="free">
      {freeSeats}
    </p>
  );
  // The nearest place is the reader's, so nobody else sits there while they watch.
  const isWatching = own < 0 && !isTelevision;
  const vacancy = isWatching && <p class="vacancy">{free > 0 ? freeSeats : t().status.watching}</p>;
  return (
    <Seating seats={free > 0 && can.invite && !isWatching ? [...seats, freeSeat] : seats} own={own} vacancy={vacancy}>
      {children}
    </Seating>
  );
}
