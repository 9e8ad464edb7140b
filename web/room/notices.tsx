// What must reach the player whatever else is on screen: a lost connection, requests, and the answers to their taps.
import type { TableView } from "../../shared/protocol.ts";
import { RANGES } from "../../shared/rules/index.ts";
import { useSession } from "../session/context.ts";
import { t } from "../texts/index.ts";
import { isolated } from "../texts/sentences.ts";
import { Button } from "../ui/button.tsx";
import { Notice } from "../ui/notice.tsx";
import { Claim, Namesake } from "./claims.tsx";
import { useSheetOpener } from "./context.ts";
import { SendButton } from "./send-button.tsx";

const WAITING_SHOWN = 2;

export function Notices({ table }: { table: TableView }) {
  const words = t().room;
  const { id: you, isLive, isHost, isPlaying, stop, hasLostSeat, isUnsaved, toast, ownSeat } = useSession();
  const open = useSheetOpener();
  const hasRoom = table.seats.length < RANGES.seats[1];
  const wasPlayedFor = isPlaying.value && ownSeat.value?.away === false && table.match?.playedFor.includes(you.value);
  return (
    <aside class="notices" aria-live="polite">
      {!isLive.value && (
        <p class="notice offline">{stop.value === "server" ? t().common.trouble.server[0] : words.reconnecting}</p>
      )}
      {isUnsaved.value && <Notice text={words.unsaved} />}
      {table.claims
        .filter(({ id, approver }) => id === you.value || approver === you.value)
        .map((claim) => (
          <Claim key={claim.id} table={table} claim={claim} />
        ))}
      {isHost.value &&
        table.waiting.slice(0, WAITING_SHOWN).map(({ id, name }) => (
          <Notice key={id} text={words.wantsSeat(isolated(name))}>
            {hasRoom && (
              <SendButton look="smallMain" message={{ t: "admit", id }}>
                {words.makeRoom}
              </SendButton>
            )}
          </Notice>
        ))}
      {hasLostSeat.value && (
        <Notice text={words.moved}>
          <Button look="smallMain" onClick={open("claim")}>
            {t().common.seatBack}
          </Button>
        </Notice>
      )}
      <Namesake table={table} />
      {wasPlayedFor && <Notice text={words.playedForYou} />}
      <div role="alert">{toast.value && <p class="notice toast">{toast.value}</p>}</div>
    </aside>
  );
}
