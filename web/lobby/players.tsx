// Everyone seated, in a list, with what the host can do about each.

import type { Seat, TableView } from "../../shared/protocol.ts";
import { useSession } from "../session/context.ts";
import { ClaimButton } from "../table/notices/claims.tsx";
import { QuietRequests } from "../table/notices/request-notices.tsx";
import { Name } from "../table/seats/name.tsx";
import { SendButton } from "../table/send-button.tsx";
import { t } from "../texts/index.ts";
import { isolated } from "../texts/sentences.ts";
import { Face } from "../ui/face.tsx";
import { iconProps } from "../ui/icon-button.tsx";
import { CompanionsButton } from "./companions.tsx";
import { Admissions, Bots } from "./newcomers.tsx";
import { Roles } from "./seats.tsx";

type SeatProps = { table: TableView; seat: Seat };

export function MoveUp({ table, seat: { id, name } }: SeatProps) {
  const ids = table.seats.map((seat) => seat.id);
  const at = ids.indexOf(id);
  // The table is round, so above the first place comes the last.
  const raised = ids.toSpliced(at, 1).toSpliced(at === 0 ? ids.length : at - 1, 0, id);
  return <SendButton {...iconProps("up", t().lobby.moveUp(name))} message={{ t: "order", ids: raised }} />;
}

function HostTools({ table, seat }: SeatProps) {
  const words = t().lobby;
  const { id, bot } = seat;
  const name = isolated(seat.name);
  const isOther = id !== useSession().id.value;
  const isAbsentHost = id === table.absentHost?.id;
  return (
    <>
      {isOther && !bot && !seat.with && !table.standIn && (
        <SendButton
          {...iconProps("crown", words.makeHost(name))}
          message={{ t: "handOver", id }}
          whyNot={table.provisionalUntil !== null && t().common.errors.provisional}
          ask={{ question: words.reallyMakeHost(name), answer: words.handOver }}
        />
      )}
      {isOther && (
        <SendButton
          {...iconProps("close", (isAbsentHost ? words.freeSeatOf : words.remove)(name))}
          message={{ t: "remove", id }}
          ask={
            isAbsentHost
              ? { question: words.reallyFreeSeatOf(name), answer: words.freeSeat }
              : { question: words.reallyRemove(name), answer: t().home.remove }
          }
        />
      )}
      {table.seats.length > 1 && <MoveUp table={table} seat={seat} />}
    </>
  );
}

export function Players({ table }: { table: TableView }) {
  const { isHost } = useSession();
  return (
    <div class="column">
      <QuietRequests table={table} />
      <ol class="seat-list" aria-label={t().lobby.seats}>
        {table.seats.map((seat) => (
          <li key={seat.id}>
            <Face face={seat.face} />
            <span class="who">
              <Name name={seat.name} />
              <Roles table={table} seat={seat} />
            </span>
            {isHost.value && <HostTools table={table} seat={seat} />}
          </li>
        ))}
      </ol>
      {table.watchers > 0 && <p class="muted">{t().lobby.watching(table.watchers)}</p>}
      {isHost.value && <Admissions table={table} />}
      {isHost.value && <Bots table={table} />}
      <CompanionsButton look="small" />
      <ClaimButton table={table} look="link" />
    </div>
  );
}
