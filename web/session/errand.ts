// One message to a table, over a connection that lasts no longer than its answer takes.
import type { ClientMessage, Refusal, ServerMessage } from "../../shared/protocol.ts";
import type { Waits } from "../browser/device.ts";
import type { Stop } from "../net/state.ts";
import { type Entry, onlineTransport } from "./online.ts";

export type ErrandOutcome =
  /** `heard` has all that the table said up to its answer. */
  { t: "done"; heard: ServerMessage[] } | { t: "refused"; refusal: Refusal } | { t: "stopped"; why: Stop };

export function runErrand(entry: Entry, message: ClientMessage, waits: Waits): Promise<ErrandOutcome> {
  const transport = onlineTransport(entry, waits);
  const heard: ServerMessage[] = [];
  let isSent = false;
  const outcome = new Promise<ErrandOutcome>((resolve) => {
    const send = () =>
      transport.send(message, undefined, (reply) =>
        resolve(
          reply.t === "lost" ? { t: "stopped", why: "offline" } : reply.t === "done" ? { t: "done", heard } : reply,
        ),
      );
    transport.open({
      received(said) {
        heard.push(said);
        if (said.t === "error") resolve({ t: "refused", refusal: said });
        if (said.t === "table" && !isSent) isSent = send();
      },
      stopped: (why) => resolve({ t: "stopped", why }),
      lost() {},
      unsaved() {},
    });
  });
  return outcome.finally(transport.close);
}
