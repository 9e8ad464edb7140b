// Joins a client's WebSocket to the runtime's, and hangs up on a client that floods it or does not read.
import { type Duplex, PassThrough } from "node:stream";
import { floodGate, type Rate } from "./flood.ts";

/** Far more than a slow phone ever falls behind: a view is a few kilobytes. */
const MOST_UNREAD_BYTES = 1024 * 1024;

/** The milliseconds that a client gets to read the close frame. */
const LAST_READ = 10_000;

/** `early` is what the client sent right behind its request. Without a `rate`, it may send as fast as it likes. */
export function tunnel(client: Duplex, runtime: Duplex, early: Buffer, rate: Rate | undefined): void {
  const relay = (frames: Buffer) => {
    client.write(frames);
    // Waiting for the client would not help, since the runtime would then keep the frames in its own memory.
    if (client.writableLength > MOST_UNREAD_BYTES) client.destroy();
  };
  // Bytes that arrive at a closed socket reset the connection, and the client then loses the close frame that it has
  // not read yet. So we only stop writing, and throw away what still comes.
  const hangUp = () => {
    client.unpipe().resume().end();
    setTimeout(() => client.destroy(), LAST_READ).unref();
  };
  const gate = rate ? floodGate(rate) : new PassThrough();

  gate.write(early);
  client.pipe(gate).pipe(runtime);
  runtime.on("data", relay).on("close", hangUp);
  runtime.on("error", () => runtime.destroy());
  client.on("close", () => runtime.destroy());
}
