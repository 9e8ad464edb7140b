import { useSession } from "../session/context.ts";
import { t } from "../texts/index.ts";
import { Button } from "../ui/controls/button.tsx";
import { useRoom, useSheetOpener } from "./context.ts";

/** A guest who has yet to play at this table. */
export function useIsNewcomer(): boolean {
  const { can, may, id, table } = useSession();
  const { isTelevision } = useRoom();
  return (
    can.offerLesson && !may("keepOrder") && !isTelevision && !table.value?.slate.some((line) => line.id === id.value)
  );
}

/** For a newcomer who waits, in the lobby or beside a game that began without them. */
export function LessonOffer() {
  const open = useSheetOpener();
  return useIsNewcomer() ? (
    <Button look="small" title={t().lesson.whileYouWait} onClick={open("lesson")}>
      {t().lesson.offer}
    </Button>
  ) : null;
}
