import type { ClientMessage, TableView } from "../../../shared/protocol.ts";
import { RANGES } from "../../../shared/rules/index.ts";
import { LIMITS } from "../../../shared/wire/limits.ts";
import { useSession } from "../../session/context.ts";
import { t } from "../../texts/index.ts";
import { SendButton, type SendButtonProps } from "../send-button.tsx";

/**
 * For someone without a seat. At a full table it asks for one, and at a locked table it asks to be let in.
 * There is none for someone who was removed, or who is waiting for an answer that someone here can give.
 */
export function SitButton({ table, ...button }: { table: TableView } & Omit<SendButtonProps, "message">) {
  const words = t().lobby;
  const { id, may, denial, ownRequest } = useSession();
  const hasNoApprover = table.claims.some((claim) => claim.id === id.value && claim.approver === null);
  if (denial("sit") === "removed" || (ownRequest.value && !hasNoApprover)) return null;
  const mustAsk = denial("sit") === "locked";
  const hasFreeSeat = table.seats.length < table.rules.seats;
  // A host has nobody to ask, and makes room for themselves.
  const makesRoom = may("admit") && !hasFreeSeat && table.seats.length < RANGES.seats[1];
  const sit: ClientMessage = table.locked ? { t: "askToSit" } : { t: "sit", wait: true };
  return (
    <SendButton
      {...button}
      message={makesRoom ? [sit, { t: "admit", id: id.value }] : sit}
      whyNot={!mustAsk && table.waiting.length >= LIMITS.waiting && words.queueFull}
    >
      {mustAsk ? words.askIn : hasFreeSeat || makesRoom ? t().common.sitDown : words.askSeat}
    </SendButton>
  );
}
