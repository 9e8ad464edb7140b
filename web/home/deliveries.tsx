// Sends the games that wait in this browser, without their table having to be opened.
import { effect } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { useDevice } from "../browser/device.ts";
import { realSchedule } from "../browser/schedule.ts";
import { onlineTransport } from "../session/online.ts";
import { createOutbox } from "../session/outbox.ts";
import { Undelivered } from "../start/undelivered.tsx";

/** It hangs up once every entry has been taken or refused. */
export function Delivery({ code, onChange }: { code: string; onChange: () => void }) {
  const { waits } = useDevice();
  const [isGone, setGone] = useState(false);
  useEffect(() => {
    const line = onlineTransport({ code, name: "", watch: true, onlyReads: true }, waits);
    const { transport, waiting, refusals } = createOutbox(code, line, realSchedule);
    transport.open({ received() {}, lost() {}, unsaved() {}, stopped: (why) => setGone(why === "unknown") });
    const stopWatching = effect(() => {
      if (waiting.value.every(({ key }) => refusals.value[key])) line.close();
      onChange();
    });
    return () => {
      stopWatching();
      transport.close();
    };
  }, [code]);
  return isGone ? <Undelivered code={code} /> : null;
}
