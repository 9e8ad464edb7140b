// Who is here, round the lobby's table.

import type { ComponentChildren } from "preact";
import type { Seat, TableView } from "../../shared/protocol.ts";
import { RANGES } from "../../shared/rules/index.ts";
import { useSession } from "../session/context.ts";
import { useRoom } from "../table/context.ts";
import { Name } from "../table/seats/name.tsx";
import { absenceOf } from "../table/seats/people.ts";
import { t } from "../texts/index.ts";
import { nameIn } from "../texts/sentences.ts";
import { Icon } from "../ui/controls/icon-button.tsx";
import { Face } from "../ui/pieces/face.tsx";
import { TableTop } from "../ui/pieces/pieces.tsx";
import { AddBot } from "./newcomers.tsx";

/** A few words on someone, such as "you · host". Under a face there is room for the two that matter most. */
export function Roles({ table, seat, isBrief }: { table: TableView; seat: Seat; isBrief?: boolean }) {
  const words = t().lobby;
  const { owner, can } = useSession();
  const roles = [
    seat.id === owner.value && words.you,
    seat.id === table.host && can.showHost && (table.standIn ? words.standIn : words.host),
    seat.id === table.absentHost?.id && words.host,
    seat.with && (isBrief ? words.companion : t().presence.with(nameIn(table.seats, seat.with))),
    seat.bot && words.bot[seat.bot],
    absenceOf(seat),
    table.learning.includes(seat.id) && words.learning,
    table.again.ready.includes(seat.id) && words.isIn,
  ].filter(Boolean);
  return <small>{roles.slice(isBrief ? -2 : 0).join(" · ")}</small>;
}

/** For each number of places, where they lie: clockwise from the reader's, as areas of the table's grid. */
const PLACES = [
  "s",
  "s n",
  "s nw ne",
  "s w n e",
  "s w nw ne e",
  "s sw nw n ne se",
  "s sw w nw ne e se",
  "s sw w nw n ne e se",
];

function Sitter({ table, seat }: { table: TableView; seat: Seat }) {
  return (
    <div class={absenceOf(seat) ? "seat absent" : "seat"}>
      <Face face={seat.face} mood={table.again.ready.includes(seat.id) ? "keen" : "calm"} />
      <Name name={seat.name} />
      <Roles table={table} seat={seat} isBrief />
    </div>
  );
}

const Chair = ({ text, children }: { text: string; children?: ComponentChildren }) => (
  <>
    <span class="chair">{children}</span> <small>{text}</small>
  </>
);

export function LobbySeats({ table, children }: { table: TableView; children: ComponentChildren }) {
  const words = t().lobby;
  const { owner, can, may } = useSession();
  const { isTelevision } = useRoom();
  const { seats, rules, waiting } = table;
  const free = can.invite && !table.locked ? rules.seats - seats.length : 0;
  const own = seats.findIndex(({ id }) => id === owner.value);
  const places = [...seats.slice(Math.max(0, own)), ...seats.slice(0, Math.max(0, own))].map((seat) => (
    <Sitter key={seat.id} table={table} seat={seat} />
  ));
  const offersBot = may("addBot") && can.seatBots && seats.length < RANGES.seats[1] && waiting.length === 0;
  const chair = offersBot ? (
    <AddBot key="chair" table={table} look="none" class="free-place">
      <Chair text={words.addBot}>
        <Icon name="more" />
      </Chair>
    </AddBot>
  ) : (
    free > 0 && (
      <p key="chair" class="free-place">
        <Chair text={words.freeSeats(free)} />
      </p>
    )
  );
  // The nearest place is the reader's, so for someone who stands it is the free one.
  if (chair) places.splice(own < 0 && !isTelevision ? 0 : places.length, 0, chair);
  const areas = PLACES[places.length - 1]?.split(" ") ?? [];
  return (
    <div class="lobby-table">
      <TableTop />
      <ol aria-label={words.seats}>
        {places.map((place, at) => (
          <li key={place.key} data-place={areas[at]} style={{ gridArea: areas[at] }}>
            {place}
          </li>
        ))}
      </ol>
      <div class="lobby-middle">{children}</div>
    </div>
  );
}
