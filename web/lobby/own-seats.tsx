// The people who play at this device, with their faces and names to change. "One phone" and companions both use it.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Seat } from "../../shared/protocol.ts";
import { useSession } from "../session/context.ts";
import { OwnFace } from "../table/seats/own-face.tsx";
import { t } from "../texts/index.ts";
import { isTooLong } from "../ui/controls/name-form.tsx";

export function NameField({ seat, number }: { seat: Seat; number: number }) {
  const { act, can } = useSession();
  /** What has been typed, and the name from before that. Null unless the field is being edited. */
  const [edit, setEdit] = useState<{ typed: string; before: string } | null>(null);
  const isBad = edit !== null && isTooLong(edit.typed.trim());
  function input(typed: string) {
    const before = edit?.before ?? seat.name;
    setEdit({ typed, before });
    // With every letter, because on a phone a tap on "Start" does not always take the focus out of the field first.
    // A table on the server takes only so many changes a minute, so it gets the finished name.
    if (can.renameWhileTyping) rename(typed, before);
  }
  const rename = async (typed: string, before: string) =>
    !isTooLong(typed.trim()) && act({ t: "rename", name: typed.trim() || before }, seat.id);
  /** What was typed stays in the field until the table has taken it. */
  async function finish() {
    if (!edit) return;
    const isDone = can.renameWhileTyping || (await rename(edit.typed, edit.before));
    if (isDone) setEdit((present) => (present === edit ? null : present));
  }
  return (
    <span class="who">
      <input
        value={edit?.typed ?? seat.name}
        placeholder={edit?.before}
        dir="auto"
        readOnly={seat.keepsName}
        aria-label={t().lobby.playerName(number)}
        aria-invalid={isBad}
        autocomplete="off"
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget }) => input(currentTarget.value)}
        onBlur={finish}
        onKeyDown={({ key }) => key === "Enter" && finish()}
      />
      {isBad && (
        <span class="problem" role="alert">
          {t().common.errors.name}
        </span>
      )}
    </span>
  );
}

/** `children` gives the buttons beside each name. */
export function OwnSeats({ children }: { children: (seat: Seat) => ComponentChildren }) {
  const { ownSeats } = useSession();
  return (
    <ol class="seat-list" aria-label={t().lobby.seats}>
      {ownSeats.value.map((seat, at) => (
        <li key={seat.id}>
          <OwnFace seat={seat} />
          <NameField seat={seat} number={at + 1} />
          {children(seat)}
        </li>
      ))}
    </ol>
  );
}
