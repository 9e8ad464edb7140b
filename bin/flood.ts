// The runtime answers pings by itself, so the game's limit on messages never sees them. Cloudflare's network bears
// such a flood. Here the front has to, and so it counts a client's WebSocket frames, without reading them.
import { Transform } from "node:stream";
import { CLOSE } from "../shared/wire/limits.ts";

export interface Rate {
  perSecond: number;
  burst: number;
}

const LONGEST_HEADER = 14;

/** As a client would send it, with a mask of zeros. */
export const FLOOD_CLOSE_FRAME = Buffer.from([0x88, 0x82, 0, 0, 0, 0, CLOSE.flood >> 8, CLOSE.flood & 0xff]);

/** The bytes of the frame that starts with `head`, header included (RFC 6455, section 5.2). Null until that is known. */
function frameSize(head: Buffer): number | null {
  if (head.length < 2) return null;
  const length = head.readUInt8(1) & 0x7f;
  const header = head.readUInt8(1) & 0x80 ? 6 : 2;
  if (length < 126) return header + length;
  if (length === 126) return head.length < 4 ? null : header + 2 + head.readUInt16BE(2);
  return head.length < 10 ? null : header + 8 + Number(head.readBigUInt64BE(2));
}

/** Gives a function that takes the chunks of a stream in order, and yields where in each a frame ends. */
function frameEnds(): (chunk: Buffer) => Generator<number> {
  let head = Buffer.alloc(0);
  let passed = 0;
  return function* (chunk) {
    for (let at = 0; at < chunk.length; ) {
      if (head.length < LONGEST_HEADER) head = Buffer.concat([head, chunk.subarray(at, at + LONGEST_HEADER)]);
      const left = (frameSize(head) ?? Number.POSITIVE_INFINITY) - passed;
      if (at + left > chunk.length) {
        passed += chunk.length - at;
        return;
      }
      at += left;
      head = Buffer.alloc(0);
      passed = 0;
      yield at;
    }
  };
}

/**
 * Passes a client's frames on until they are twice the burst ahead of the rate, which is where the game itself hangs up.
 * It then closes the socket in the client's name and drops whatever follows. The game answers with the same code.
 */
export function floodGate({ perSecond, burst }: Rate, clock = () => performance.now()): Transform {
  const endsIn = frameEnds();
  let ahead = 0;
  let countedAt = clock();
  let isFlooded = false;
  return new Transform({
    transform(chunk: Buffer, _, done) {
      if (isFlooded) return done();
      const now = clock();
      ahead = Math.max(0, ahead - ((now - countedAt) / 1000) * perSecond);
      countedAt = now;
      for (const end of endsIn(chunk)) {
        if (++ahead <= 2 * burst) continue;
        isFlooded = true;
        return done(null, Buffer.concat([chunk.subarray(0, end), FLOOD_CLOSE_FRAME]));
      }
      done(null, chunk);
    },
  });
}
