import type { ComponentChildren } from "preact";
import { catchBack } from "../app/router.ts";
import { useRoom } from "../room/context.ts";
import { useSession } from "../session/context.ts";
import { Link } from "../ui/link.tsx";
import { keepPlace, replayPath } from "./place.ts";

/** Opens a game's replay in a sheet, so that the reader stays at the table. In a new tab it gives the replay's own page. */
export function ReplayLink({ number, children }: { number: number; children: ComponentChildren }) {
  const { mode, table } = useSession();
  const { sheet } = useRoom();
  function open() {
    // The place goes into the entry that Back takes away, and the table's own address stays as it is.
    catchBack();
    keepPlace({ replay: number, round: null });
    sheet.value = "replay";
  }
  return (
    <Link to={replayPath(mode, table.value?.code ?? "", number)} instead={open}>
      {children}
    </Link>
  );
}
