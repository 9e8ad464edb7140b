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
    const transport = onlineTransport({ code, name: "", watch: true, onlyReads: true }, waits, realSchedule);
    const { waiting, isSettled } = createOutbox(code, transport, realSchedule);
    transport.open({ received() {} });
    const stopWatching = effect(() => {
      if (isSettled.value) transport.close();
      setGone(transport.status.value.why === "unknown");
    });
    const stopReporting = waiting.subscribe(onChange);
    return () => {
      stopWatching();
      stopReporting();
      transport.close();
    };
  }, [code]);
  return isGone ? <Undelivered code={code} /> : null;
}
