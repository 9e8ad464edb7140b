// Getting a seat back in another browser: whose place can be asked for, and the sheet that asks.

import type { Named, TableView } from "../../../shared/protocol.ts";
import { useSession } from "../../session/context.ts";
import { t } from "../../texts/index.ts";
import { Button, type ButtonProps } from "../../ui/controls/button.tsx";
import { useSheetOpener } from "../context.ts";
import { peopleIn } from "../seats/people.ts";
import { SendButton } from "../send-button.tsx";

/** The places that the table would let this browser ask for. */
export function useClaimable(table: TableView): Named[] {
  const { id: you, ownSeats, isRemoved, mayTakeBack } = useSession();
  if (isRemoved.value) return [];
  const ruledOut = [you.value, ...[...ownSeats.value, ...table.removed].map(({ id }) => id)];
  const others = peopleIn(table).filter(({ id }) => !ruledOut.includes(id));
  const owed = mayTakeBack.value ? [mayTakeBack.value] : [];
  return [...new Map([...owed, ...others].map((person) => [person.id, person])).values()];
}

export function ClaimChoice({ table }: { table: TableView }) {
  const close = useSheetOpener()(null);
  const places = useClaimable(table);
  return (
    <div class="column">
      <p>{places.length > 0 ? t().room.claimText : t().room.nobodyToClaim}</p>
      {places.map(({ id, name }) => (
        <SendButton key={id} message={{ t: "claim", id }} onDone={close}>
          {name}
        </SendButton>
      ))}
    </div>
  );
}

/** Not offered where there is no place to ask for, as at a table that has just been opened. */
export function ClaimButton({ table, look }: { table: TableView; look?: ButtonProps["look"] }) {
  const open = useSheetOpener();
  return useClaimable(table).length === 0 ? null : (
    <Button look={look} onClick={open("claim")}>
      {t().common.seatBack}
    </Button>
  );
}
