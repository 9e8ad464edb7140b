// Everyone seated, in a list, with what the host can do about each.

import type { Seat, TableView } from "../../shared/protocol.ts";
import { useSession } from "../session/context.ts";
import { ClaimButton } from "../table/notices/claims.tsx";
import { QuietRequests } from "../table/notices/request-notices.tsx";
import { Name } from "../table/seats/name.tsx";
import { SendButton } from "../table/send-button.tsx";
import { t } from "../texts/index.ts";
import { isolated } from "../texts/sentences.ts";
import { iconProps } from "../ui/controls/icon-button.tsx";
import { Face } from "../ui/pieces/face.tsx";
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
  const { id: you, may, denial } = useSession();
  const isOther = id !== you.value;
  const onlyFreesSeat = table.members.includes(id) && !may("removeMember");
  const isProvisional = denial("handOver") === "provisional";
  return (
    <>
      {isOther && !bot && !seat.with && (may("handOver") || isProvisional) && (
        <SendButton
          {...iconProps("crown", words.makeHost(name))}
          message={{ t: "handOver", id }}
          whyNot={isProvisional && t().common.errors.provisional}
          ask={{ question: words.reallyMakeHost(name), answer: words.handOver }}
        />
      )}
      {isOther && (
        <SendButton
          {...iconProps("close", (onlyFreesSeat ? words.freeSeatOf : words.remove)(name))}
          message={{ t: "remove", id }}
          ask={
            onlyFreesSeat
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
  const { may } = useSession();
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
            {may("remove") && <HostTools table={table} seat={seat} />}
          </li>
        ))}
      </ol>
      {table.watchers > 0 && <p class="muted">{t().lobby.watching(table.watchers)}</p>}
      {table.unseated.map(({ id, name, by }) => {
        const isRemoved = table.removed.some((person) => person.id === id);
        return (
          <p key={id} class="muted">
            {t().presence[isRemoved ? "hasRemoved" : "hasUnseated"](isolated(by), isolated(name))}
          </p>
        );
      })}
      {may("admit") && <Admissions table={table} />}
      {may("addBot") && <Bots table={table} />}
      <CompanionsButton look="small" />
      <ClaimButton table={table} look="link" />
    </div>
  );
}
