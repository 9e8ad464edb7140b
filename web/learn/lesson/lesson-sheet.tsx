// The lesson for a guest who waits for their first game.
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { TableView } from "../../../shared/protocol.ts";
import { useSession } from "../../session/context.ts";
import { useSheetOpener } from "../../table/context.ts";
import { t } from "../../texts/index.ts";
import { lazy } from "../../ui/page/lazy.tsx";

const LobbyLesson = lazy(async () => (await import("./lobby-lesson.tsx")).LobbyLesson);

/** Covers the room like a sheet, and calls the guest back when the next game starts. */
export function LessonSheet({ table }: { table: TableView }) {
  const { showToast, request, isLive, ownSeat } = useSession();
  const close = useSheetOpener()(null);
  const serial = table.match?.serial ?? 0;
  const [serialAtFirst] = useState(serial);
  useLayoutEffect(() => {
    if (serial <= serialAtFirst) return;
    close();
    showToast(t().lesson.calledBack);
  }, [serial]);

  // The table forgets it with the connection. A refusal would cost the learner nothing, so none is shown.
  const canTell = isLive.value && Boolean(ownSeat.value);
  useEffect(() => {
    if (!canTell) return;
    request({ t: "learning", on: true });
    return () => void request({ t: "learning", on: false });
  }, [canTell]);

  return <LobbyLesson table={table} onClose={close} />;
}
