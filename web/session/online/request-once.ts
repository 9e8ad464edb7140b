// One message to a table, for a page that has no connection to it. It connects only until the answer has come.
import type { ClientMessage } from "../../../shared/protocol.ts";
import type { Device } from "../../browser/device.ts";
import type { Stop } from "../../net/status.ts";
import type { TableReply } from "../transport.ts";
import { type Entry, onlineTransport } from "./transport.ts";

export type Outcome = TableReply | { t: "stopped"; why: Stop };

export function requestOnce(entry: Entry, message: ClientMessage, { waits, schedule }: Device): Promise<Outcome> {
  const transport = onlineTransport(entry, waits, schedule);
  const outcome = new Promise<Outcome>((resolve) => {
    transport.status.subscribe(({ t, why }) => {
      if (why) resolve({ t: "stopped", why });
      else if (t === "live") transport.send(message, undefined, resolve);
    });
    transport.open({ received: (said) => said.t === "error" && resolve({ t: "refused", refusal: said }) });
  });
  return outcome.finally(transport.close);
}
