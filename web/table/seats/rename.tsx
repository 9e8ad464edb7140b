import { load } from "../../browser/saved.ts";
import { useSession } from "../../session/context.ts";
import { t } from "../../texts/index.ts";
import { Button } from "../../ui/controls/button.tsx";
import { NameForm } from "../../ui/controls/name-form.tsx";
import { useRoom } from "../context.ts";
import { OwnFace } from "./own-face.tsx";

export function Rename({ onDone }: { onDone?: () => void }) {
  const { act, can, ownSeat, isLive } = useSession();
  const { typedName } = useRoom();
  async function rename(name: string): Promise<boolean> {
    const isDone = await act({ t: "rename", name });
    if (!isDone) return false;
    if (can.invite) typedName.value = name;
    onDone?.();
    return true;
  }
  return (
    <NameForm
      face={ownSeat.value && <OwnFace seat={ownSeat.value} />}
      initial={ownSeat.value?.name ?? load("name") ?? ""}
      onName={rename}
    >
      <Button look="small" resting={!isLive.value}>
        {t().room.rename}
      </Button>
    </NameForm>
  );
}
