import type { TableView } from "../../shared/protocol.ts";
import { RANGES } from "../../shared/rules/index.ts";
import { Claim } from "../app/on-demand.ts";
import { inSentence } from "../game/words.ts";
import { sends } from "../session/online.ts";
import { isHost, live, moved, ownSeat, show, stop, toast, you } from "../session/session.ts";
import { t } from "../texts/index.ts";
import { Notice } from "../ui/notice.tsx";

export const Toast = () => <div role="alert">{toast.value && <p class="notice">{toast.value.text}</p>}</div>;

/** `typedName` is what a first-time visitor called themselves: if it is taken, they may have been here before. */
export function Notices({ table, typedName }: { table: TableView; typedName?: string }) {
  const words = t();
  const isTyped = ({ name }: { name: string }) => name.toLowerCase() === typedName?.toLowerCase();
  const isNew = !(ownSeat.value && isTyped(ownSeat.value)) && table.claims.length === 0;
  const namesake =
    isNew && [...table.seats, ...table.slate].find((each) => isTyped(each) && !each.bot && each.id !== you.value);
  const hasRoom = table.seats.length < RANGES.seats[1];
  return (
    <aside class="notices" aria-live="polite">
      {!live.value && (
        <p class="notice offline">{stop.value === "server" ? words.trouble.server[0] : words.reconnecting}</p>
      )}
      {table.claims
        .filter(({ id, approver }) => id === you.value || approver === you.value)
        .map((claim) => (
          <Claim key={claim.id} table={table} claim={claim} />
        ))}
      {isHost.value &&
        table.waiting
          .slice(0, 2)
          .map(({ id, name }) => (
            <Notice
              key={id}
              text={words.wantsSeat(inSentence(name))}
              action={hasRoom && words.makeRoom}
              onAction={sends({ t: "admit", id })}
            />
          ))}
      {moved.value && <Notice text={words.moved} action={words.seatBack} onAction={show("claim")} />}
      {namesake && (
        <Notice
          text={words.areYou(inSentence(namesake.name))}
          action={words.seatBack}
          onAction={sends({ t: "claim", id: namesake.id })}
        />
      )}
      <Toast />
    </aside>
  );
}
