// Joins a client's WebSocket to the runtime's, and hangs up on a client that floods it or does not read.
import { type Duplex, PassThrough, pipeline } from "node:stream";
import { CLOSE } from "../shared/wire/limits.ts";
import { floodGate, type Rate } from "./flood.ts";

/** Far more than a slow phone ever falls behind: a view is a few kilobytes. */
const MOST_UNREAD_BYTES = 1024 * 1024;

/** The milliseconds that the game gets to answer what came before a flood. */
const LAST_ANSWERS = 1000;
/** The milliseconds that a client gets to read the close frame. */
const LAST_READ = 10_000;

const FLOOD_CLOSE_FRAME = Buffer.from([0x88, 7, CLOSE.flood >> 8, CLOSE.flood & 0xff, ...Buffer.from("flood")]);

/** `early` is what the client sent right behind its request. Without a `rate`, it may send as fast as it likes. */
export function tunnel(client: Duplex, runtime: Duplex, early: Buffer, rate: Rate | undefined): void {
  const relay = (frames: Buffer) => {
    client.write(frames);
    // Waiting for the client would not help, since the runtime would then keep the frames in its own memory.
    if (client.writableLength > MOST_UNREAD_BYTES) client.destroy();
  };
  const closeForFlood = () => {
    runtime.off("data", relay).end();
    if (client.writable) client.end(FLOOD_CLOSE_FRAME);
    setTimeout(() => client.destroy(), LAST_READ).unref();
  };
  const gate = rate ? floodGate(rate, () => setTimeout(closeForFlood, LAST_ANSWERS).unref()) : new PassThrough();

  gate.write(early);
  pipeline(client, gate, runtime, () => {});
  runtime.on("data", relay);
  runtime.on("end", () => client.end()).on("error", () => client.destroy());
  client.on("close", () => runtime.destroy());
}
