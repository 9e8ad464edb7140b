// "Tip?" in the tray's line. The coach speaks only when asked, and is not offered where there is nothing to choose.
import "./tray-line.css";
import { useState } from "preact/hooks";
import { legalMoves } from "../../shared/rules/index.ts";
import { useSession } from "../session/context.ts";
import { t } from "../texts/index.ts";
import { Button } from "../ui/controls/button.tsx";
import { lazy } from "../ui/page/lazy.tsx";

const Advice = lazy(async () => (await import("./advice.tsx")).Advice);

export function Tip() {
  const { turn } = useSession();
  /** The situation for which the tip was asked. */
  const [askedIn, setAskedIn] = useState<string>();
  const own = turn.isReady.value ? turn.current.value : null;
  const hasChoice = own && legalMoves(own.rules, own.game).length > 1;
  const isAsked = hasChoice && askedIn === own.situation;
  return (
    <>
      <div class="line-cover" aria-live="polite">
        {isAsked && <Advice {...own} key={own.situation} />}
      </div>
      {hasChoice && !isAsked && (
        <Button look="none" class="tip" onClick={() => setAskedIn(own.situation)}>
          {t().coach.ask}
        </Button>
      )}
    </>
  );
}
