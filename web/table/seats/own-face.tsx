import { useEffect, useRef, useState } from "preact/hooks";
import type { Seat } from "../../../shared/protocol.ts";
import { save } from "../../browser/saved.ts";
import { useSession } from "../../session/context.ts";
import { t } from "../../texts/index.ts";
import { FaceButton } from "../../ui/controls/face-button.tsx";
import { useTimer } from "../../ui/timer.ts";

/** In milliseconds. A table takes only so many changes a minute, so it is told once the tapping has paused. */
const PAUSE = 700;

/** The face of someone who plays at this device. The browser remembers its owner's. */
export function OwnFace({ seat }: { seat: Seat }) {
  const { send, latest, owner } = useSession();
  const [tapped, setTapped] = useState<number>();
  const isOwner = seat.id === owner.value;
  const unsent = useRef<number>(undefined);

  function flush() {
    const face = unsent.current;
    unsent.current = undefined;
    if (face === undefined) return;
    const settle = () => setTapped((shown) => (shown === face ? undefined : shown));
    if (!send({ t: "rename", face }, seat.id, settle)) settle();
    if (isOwner) save("face", face);
  }
  useTimer(PAUSE, flush, [tapped]);
  useEffect(() => flush, []);

  function change(face: number) {
    unsent.current = face;
    setTapped(face);
  }
  return (
    <FaceButton
      face={tapped ?? seat.face}
      taken={latest.value?.seats.filter(({ id }) => id !== seat.id).map(({ face }) => face) ?? []}
      label={isOwner ? undefined : t().common.changeFaceOf(seat.name)}
      onChange={change}
    />
  );
}
