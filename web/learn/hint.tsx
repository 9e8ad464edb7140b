import "./tray-line.css";
import { useEffect, useState } from "preact/hooks";
import type { GameView, Rules } from "../../shared/rules/index.ts";
import { useDevice } from "../browser/device.ts";
import { useSession } from "../session/context.ts";
import { useRoom } from "../table/context.ts";
import { t } from "../texts/index.ts";
import { Switch } from "../ui/controls/controls.tsx";
import { useTimer } from "../ui/timer.ts";
import { dueHint, type Hint } from "./due-hints.ts";

/** At most one line for each of a first-timer's moves. It goes with that move, or when its time is up. */
export function HintLine({ rules, game }: { rules: Rules; game: GameView }) {
  const { preferences, waits } = useDevice();
  const { noHints, hintsSeen } = preferences;
  const { turn, early, picture } = useSession();
  const { sheet, isTelevision } = useRoom();
  const isOwnTurn = turn.isReady.value;
  const mayRollEarly = early.isOffered.value && Boolean(picture.value?.turn) && !picture.value?.count;
  const moment = isOwnTurn
    ? turn.current.value?.situation
    : mayRollEarly
      ? `before ${picture.value?.round}`
      : undefined;
  const [shown, setShown] = useState<{ moment?: string; hint?: Hint }>({});

  // A hint that nobody can see now is kept for the next time that it matters.
  const canShow = !noHints.value && !isTelevision && !sheet.value && !document.hidden && shown.moment !== moment;
  const due = canShow ? dueHint({ rules, game, isOwnTurn, mayRollEarly }, hintsSeen.value) : undefined;
  useEffect(() => {
    if (!due) return;
    setShown({ moment, hint: due });
    hintsSeen.value = [...hintsSeen.value, due.name];
  }, [due?.name, moment]);
  useTimer(shown.hint ? waits.hint : false, () => setShown({ moment: shown.moment }), [shown]);

  return (
    <div class="line-cover" aria-live="polite">
      {shown.hint && shown.moment === moment && !noHints.value && <p class="hint">{shown.hint.text}</p>}
    </div>
  );
}

/** Switching hints back on starts them afresh, as for a friend who borrows the phone. */
export function HintSwitch() {
  const { noHints, hintsSeen } = useDevice().preferences;
  function change(isOn: boolean) {
    noHints.value = !isOn;
    if (isOn) hintsSeen.value = [];
  }
  return <Switch label={t().hints.label} checked={!noHints.value} onChange={change} />;
}
