import { useTimer } from "../ui/timer.ts";
import "./hint.css";
import { useEffect, useState } from "preact/hooks";
import type { TableView } from "../../shared/protocol.ts";
import type { Rules } from "../../shared/rules/index.ts";
import { useDevice } from "../browser/device.ts";
import { useSession } from "../session/context.ts";
import type { Picture } from "../session/picture.ts";
import { useRoom } from "../table/context.ts";
import { useHasNotice } from "../table/notices/notices.tsx";
import { t } from "../texts/index.ts";
import { Switch } from "../ui/controls.tsx";
import { Icon } from "../ui/icon-button.tsx";
import { dueHint, type Hint } from "./due-hints.ts";

/** One line at a time for a first-timer. It takes the place of the ranks for a while. */
export function HintLine({ table, rules, picture }: { table: TableView; rules: Rules; picture: Picture }) {
  const { preferences, waits } = useDevice();
  const { noHints, hintsSeen } = preferences;
  const { turn, early } = useSession();
  const { sheet, isTelevision } = useRoom();
  // Notices lie in the same place.
  const hasNotice = useHasNotice(table);
  const [shown, setShown] = useState<Hint>();
  /** The hint that has had half of its time. */
  const [halfRead, setHalfRead] = useState<Hint>();

  // A hint that nobody can see now is kept for the next time that it matters.
  const canShow = !noHints.value && !isTelevision && !sheet.value && !hasNotice && !document.hidden;
  const next = canShow
    ? dueHint({ rules, picture, isOwnTurn: turn.isShown.value, mayRollEarly: early.isOffered.value }, hintsSeen.value)
    : undefined;
  // The player has to act on the hint about their own dice, so that one does not wait for another to run out.
  const due = !shown || (shown === halfRead && next?.name === "setAside") ? next : undefined;
  useEffect(() => {
    if (!due) return;
    setShown(due);
    hintsSeen.value = [...hintsSeen.value, due.name];
  }, [due?.name]);
  useTimer(shown !== undefined && waits.hint / 2, () => setHalfRead(shown), [shown]);
  useTimer(shown !== undefined && waits.hint, () => setShown(undefined), [shown]);
  // The hint to tap a die goes as soon as no die of the player's is there to tap.
  const isStale = shown?.name === "setAside" && !turn.mayChoose.value;
  useEffect(() => {
    if (isStale) setShown(undefined);
  }, [isStale]);

  return (
    <div class="hint-place" aria-live="polite">
      {shown && !isStale && !noHints.value && !hasNotice && (
        <p key={shown.name} class="card hint">
          <Icon name="bulb" />
          {shown.text}
        </p>
      )}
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
