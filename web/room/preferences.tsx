// The part of the settings that is about this device, and not about the table.
import { useDevice } from "../browser/device.ts";
import { askForMotion, canBeShaken } from "../browser/shaken.ts";
import { HintSwitch } from "../learn/hint.tsx";
import { useSession } from "../session/context.ts";
import { NotifySwitch } from "../table/frame/notify-switch.tsx";
import { t } from "../texts/index.ts";
import { Choice, Switch } from "../ui/controls/controls.tsx";

const PACES = { slower: 1.6, usual: 1, faster: 0.6 };
const PACE_NAMES = Object.keys(PACES) as (keyof typeof PACES)[];

export function Preferences() {
  const words = t().room;
  const { can, isShared } = useSession();
  const { muted, noShortcuts, pace, alwaysRollEarly, shakeToRoll, talkMuted } = useDevice().preferences;
  return (
    <div>
      <Choice
        label={words.pace}
        value={PACE_NAMES.find((name) => PACES[name] === pace.value)}
        values={PACE_NAMES}
        text={(name) => words.paces[name]}
        onChange={(name) => (pace.value = PACES[name])}
      />
      <Switch label={words.sound} checked={!muted.value} onChange={(isOn) => (muted.value = !isOn)} />
      <HintSwitch />
      {!isShared.value && (
        <Switch
          label={words.alwaysEarly}
          checked={alwaysRollEarly.value}
          onChange={(isOn) => (alwaysRollEarly.value = isOn)}
        />
      )}
      {canBeShaken() && (
        <Switch
          label={t().game.shakeToRoll}
          checked={shakeToRoll.value}
          onChange={async (isOn) => (shakeToRoll.value = isOn && (await askForMotion()))}
        />
      )}
      {can.heckle && !can.talk && (
        <Switch label={t().talk.botsHeckle} checked={!talkMuted.value} onChange={(isOn) => (talkMuted.value = !isOn)} />
      )}
      {can.notify && <NotifySwitch />}
      <Switch label={words.shortcuts} checked={!noShortcuts.value} onChange={(isOn) => (noShortcuts.value = !isOn)} />
    </div>
  );
}
