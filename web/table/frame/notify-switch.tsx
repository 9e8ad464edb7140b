import { useState } from "preact/hooks";
import { isAppleBrowser } from "../../browser/apple.ts";
import { useDevice } from "../../browser/device.ts";
import { askToNotify, canNotify } from "../../browser/notifications.ts";
import { t } from "../../texts/index.ts";
import { Switch } from "../../ui/controls/controls.tsx";

/** Turns system notifications on, or says why this browser has none. */
export function NotifySwitch() {
  const words = t().room;
  const { notify } = useDevice().preferences;
  const [isRefused, setRefused] = useState(false);
  async function change(isOn: boolean) {
    notify.value = isOn && (await askToNotify());
    setRefused(isOn && !notify.value);
  }
  if (!canNotify()) return isAppleBrowser() ? <p class="muted">{words.notifyOnIphone}</p> : null;
  return (
    <>
      <Switch label={words.notify} checked={notify.value} onChange={change} />
      {isRefused && (
        <p class="problem" role="alert">
          {words.notifyRefused}
        </p>
      )}
    </>
  );
}
