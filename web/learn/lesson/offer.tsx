import { useEffect, useState } from "preact/hooks";
import type { TableView } from "../../../shared/protocol.ts";
import { lazy } from "../../app/lazy.tsx";
import { useRoom } from "../../room/context.ts";
import { useSession } from "../../session/context.ts";
import { t } from "../../texts/index.ts";
import { Button } from "../../ui/button.tsx";

const LobbyLesson = lazy(async () => (await import("./lobby-lesson.tsx")).LobbyLesson);

/** Offers the lesson to a guest who waits in a lobby. It goes away with the lobby, when the game starts. */
export function LessonOffer({ table }: { table: TableView }) {
  const words = t().lesson;
  const { mode, isHost, isPlaying, showToast } = useSession();
  const { isTelevision } = useRoom();
  const [isOpen, setOpen] = useState(false);
  useEffect(() => {
    if (isOpen) return () => isPlaying.peek() && showToast(words.calledBack);
  }, [isOpen]);
  return (
    <>
      {mode === "online" && !isHost.value && !isTelevision && (
        <div class="lesson-offer">
          <Button onClick={() => setOpen(true)}>{words.offer}</Button>
          <p class="muted">{words.whileYouWait}</p>
        </div>
      )}
      {isOpen && <LobbyLesson table={table} onClose={() => setOpen(false)} />}
    </>
  );
}
