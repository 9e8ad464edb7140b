// Sends the games that wait in this browser, without their table or tournament having to be opened.
import { effect } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import type { Refusal, TournamentNews, TypedMessage } from "../../shared/tournament/protocol.ts";
import { request } from "../browser/api.ts";
import { useDevice } from "../browser/device.ts";
import { ownToken } from "../browser/token.ts";
import { createConnection } from "../net/connection.ts";
import { createResultQueue } from "../net/waiting-results.ts";
import { createOutbox } from "../session/online/outbox.ts";
import { onlineTransport } from "../session/online/transport.ts";
import { Undelivered } from "../start/undelivered.tsx";

interface DeliveryProps {
  code: string;
  onChange: () => void;
}

/** It hangs up once every entry has been taken or refused. */
export function Delivery({ code, onChange }: DeliveryProps) {
  const { waits, schedule } = useDevice();
  const [isGone, setGone] = useState(false);
  useEffect(() => {
    const transport = onlineTransport({ code, name: "", watch: true, onlyReads: true }, waits, schedule);
    const { waiting, isSettled } = createOutbox(code, transport, schedule);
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

/** The same for a tournament. What was refused stays, and the tournament's page says why. */
export function ResultDelivery({ code, onChange }: DeliveryProps) {
  const { waits, schedule } = useDevice();
  useEffect(() => {
    const path = `/api/tournaments/${code}`;
    const connection = createConnection<TypedMessage, TournamentNews, Refusal, never>({
      path: `${path}/ws`,
      waits,
      schedule,
      hello: async () => ({ t: "hello", v: 1, token: await ownToken() }),
      timeOfView: (news) => (news.t === "status" ? news.now : undefined),
      lookUp: () => request(path),
      received() {},
    });
    const { waiting, isSettled } = createResultQueue(code, connection, schedule);
    connection.open();
    const stops = [
      isSettled.subscribe((is) => is && connection.close()),
      waiting.subscribe(onChange),
      connection.close,
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [code]);
  return null;
}
