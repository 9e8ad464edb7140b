import { load } from "../../browser/saved.ts";
import { useSession } from "../../session/context.ts";
import { t } from "../../texts/index.ts";
import { Button } from "../../ui/button.tsx";
import { NameForm } from "../../ui/name-form.tsx";

export function Rename({ onSent }: { onSent?: () => void }) {
  const { act, ownSeat, isLive } = useSession();
  return (
    <NameForm
      initial={ownSeat.value?.name ?? load("name") ?? ""}
      onName={async (name) => (await act({ t: "rename", name })) && onSent?.()}
    >
      <Button look="small" resting={!isLive.value}>
        {t().room.rename}
      </Button>
    </NameForm>
  );
}
