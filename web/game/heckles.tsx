// The reactions, under the thumb of whoever is not rolling.

import { useEffect, useState } from "preact/hooks";
import { REACTIONS, type Reaction, TIMES } from "../../shared/wire/limits.ts";
import { useSession } from "../session/context.ts";
import type { Session } from "../session/session.ts";
import { REACTION_SIGNS } from "../table/frame/talk.tsx";
import { t } from "../texts/index.ts";
import { Button } from "../ui/controls/button.tsx";
import { useTimer } from "../ui/timer.ts";

export const mayHeckle = ({ can, ownSeat, turn, picture }: Session): boolean =>
  can.heckle && ownSeat.value !== undefined && !turn.isShown.value && picture.value?.moment !== "passOn";

export function Heckles() {
  const { talk, request, isLive } = useSession();
  /** The table takes one reaction a second, so the buttons rest for that long. */
  const [isSpent, setSpent] = useState(false);
  useTimer(isSpent && TIMES.reaction, () => setSpent(false), [isSpent]);
  function forgetAim() {
    talk.aim.value = null;
  }
  useEffect(() => forgetAim, []);

  function heckle(reaction: Reaction) {
    // If it is refused, it only does not show. That needs no notice.
    void request({ t: "react", reaction, to: talk.aim.value ?? undefined });
    forgetAim();
    setSpent(true);
  }
  return (
    <div class="heckles">
      {REACTIONS.map((reaction) => (
        <Button
          key={reaction}
          look="none"
          aria-label={t().talk.reactions[reaction]}
          title={t().talk.reactions[reaction]}
          resting={isSpent || !isLive.value}
          repeats
          onClick={() => heckle(reaction)}
        >
          {REACTION_SIGNS[reaction]}
        </Button>
      ))}
    </div>
  );
}
