// The lesson for a guest who waits in a lobby.
import { useLayoutEffect } from "preact/hooks";
import type { TableView } from "../../../shared/protocol.ts";
import { lazy } from "../../app/lazy.tsx";
import { useRoom, useSheetOpener } from "../../room/context.ts";
import { useSession } from "../../session/context.ts";
import { t } from "../../texts/index.ts";
import { Button } from "../../ui/button.tsx";

const LobbyLesson = lazy(async () => (await import("./lobby-lesson.tsx")).LobbyLesson);

export function LessonOffer() {
  const words = t().lesson;
  const { mode, isHost, id, table } = useSession();
  const { isTelevision } = useRoom();
  const open = useSheetOpener();
  const hasPlayed = table.value?.slate.some((line) => line.id === id.value);
  if (mode !== "online" || isHost.value || isTelevision || hasPlayed) return null;
  return (
    <div class="lesson-offer">
      <Button onClick={open("lesson")}>{words.offer}</Button>
      <p class="muted">{words.whileYouWait}</p>
    </div>
  );
}

/** Covers the room like a sheet, and calls the guest back when the game starts. */
export function LessonSheet({ table }: { table: TableView }) {
  const { isPlaying, showToast } = useSession();
  const close = useSheetOpener()(null);
  useLayoutEffect(() => {
    if (!isPlaying.value) return;
    close();
    showToast(t().lesson.calledBack);
  }, [isPlaying.value]);
  return <LobbyLesson table={table} onClose={close} />;
}
