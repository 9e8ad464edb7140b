import type { ComponentChildren } from "preact";
import { catchBack } from "../../browser/router.ts";
import { useSession } from "../../session/context.ts";
import { Link } from "../../ui/controls/link.tsx";
import { useRoom } from "../context.ts";
import { keepPlace, replayPath } from "./replay-place.ts";

/** Opens a game's replay in a sheet, so that the reader stays at the table. In a new tab it gives the replay's own page. */
export function ReplayLink({ number, children }: { number: number; children: ComponentChildren }) {
  const { addressOfGame } = useSession();
  const { sheet } = useRoom();
  function open() {
    // The place goes into the entry that Back takes away, and the table's own address stays as it is.
    catchBack();
    keepPlace({ replay: number, round: null });
    sheet.value = "replay";
  }
  return (
    <Link to={replayPath(addressOfGame(number))} instead={open}>
      {children}
    </Link>
  );
}
