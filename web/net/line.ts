// A conversation with a table or a tournament on the server. It says hello on every new socket, matches answers to
// messages, and finds out why the server cannot be reached.
import { CLOSE } from "../../shared/wire/limits.ts";
import type { Refusal } from "../../shared/wire/message.ts";
import type { Answer } from "../browser/api.ts";
import type { Waits } from "../browser/device.ts";
import { realSchedule } from "../browser/schedule.ts";
import { createRequests, type OnReply } from "./requests.ts";
import { openSocket } from "./socket.ts";
import type { Connection, Stop } from "./state.ts";

export interface LineOptions<Out, In, Refused> {
  /** The socket's path on this site. */
  path: string;
  waits: Waits;
  hello(): Promise<Out>;
  /** Whether a message holds the whole state. The first one on a socket makes the line live. */
  isView(message: In): boolean;
  /** Asks by HTTP for the same thing, since a browser does not say why a socket failed to open. */
  lookUp(): Promise<Answer<unknown>>;
  /** Gets everything but the answers to `send`. */
  received(message: In): void;
  /** The hello was refused, or a wish in it was. Unless the line is live all the same, it is said again shortly. */
  helloRefused(refusal: Refused): void;
  /** The connection is gone, and the line is trying to get it back. */
  lost(): void;
  /** The reason is known. After a final stop the line does not try again. */
  stopped(why: Stop, isFinal: boolean): void;
  /** The page is back from the background, and should ask for what it missed. */
  woke(): void;
}

/** After these close codes, coming back by itself would not help. */
const FINAL_STOPS: Record<number, Stop> = {
  [CLOSE.replaced]: "replaced",
  [CLOSE.full]: "full",
  [CLOSE.gone]: "unknown",
};

/** After this many sockets in a row have failed, a look-up asks the server why. */
const FAILURES_UNTIL_LOOKUP = 4;

type Message = { t: string; ref?: string };

export function openLine<Out extends Message, In extends Message & { answers?: true }, Refused extends Refusal>(
  options: LineOptions<Out, In, Refused>,
) {
  const { path, waits } = options;
  const requests = createRequests<Refused>();
  let connection: Connection = { t: "connecting" };
  /** Sockets that have failed since the line was last live. */
  let failures = 0;
  /** A table that still runs an earlier release sends no `done`, and refuses some messages that carry a ref. */
  let answers = true;
  let cancelHello = () => {};

  function transmit(message: Out, onReply: OnReply<Refused>, isMarked: boolean): boolean {
    if (!socket.isOpen()) return false;
    const ref = requests.add(onReply);
    // An earlier release only ever says no, and leaves `aside` without any answer.
    if (!isMarked) realSchedule(waits.answer, () => requests.settle(ref, { t: "done" }));
    socket.send(JSON.stringify(isMarked ? { ...message, ref } : message), {
      isAnswered: isMarked || message.t !== "aside",
    });
    return true;
  }

  function helloRefused(refusal: Refused): void {
    if (connection.t !== "live") cancelHello = realSchedule(waits.helloAgain, hello);
    options.helloRefused(refusal);
  }

  async function hello(): Promise<void> {
    let isWanted = true;
    cancelHello = () => {
      isWanted = false;
    };
    const message = await options.hello();
    // Every release ignores the ref of a hello if it does not know it.
    if (isWanted) transmit(message, (reply) => reply.t === "refused" && helloRefused(reply.refusal), true);
  }

  function received(text: string): void {
    const message: In = JSON.parse(text);
    if (requests.hear(message)) return;
    if (message.t === "welcome") answers = message.answers ?? false;
    if (options.isView(message)) {
      connection = { t: "live" };
      failures = 0;
    }
    options.received(message);
  }

  function close(): void {
    connection = { t: "ended" };
    cancelHello();
    socket.close();
    requests.loseAll();
  }

  function stop(why: Stop): void {
    const isFinal = Object.values(FINAL_STOPS).includes(why);
    if (isFinal) close();
    options.stopped(why, isFinal);
  }

  async function closed(closeCode: number): Promise<void> {
    if (connection.t === "live") connection = { t: "lost" };
    cancelHello();
    options.lost();
    requests.loseAll();
    const final = FINAL_STOPS[closeCode];
    if (final) return stop(final);
    // A page that has never been live asks at once.
    if (++failures % FAILURES_UNTIL_LOOKUP === (connection.t === "connecting" ? 1 : 0)) explain(await options.lookUp());
  }

  function explain(answer: Answer<unknown>): void {
    if (connection.t === "live" || connection.t === "ended") return;
    if (!answer.ok) stop(answer.trouble);
    // It is there and still cannot be reached, so something on the way blocks WebSockets.
    else if (failures > FAILURES_UNTIL_LOOKUP) stop("blocked");
  }

  const address = location.origin.replace("http", "ws") + path;
  const socket = openSocket(address, waits, { opened: hello, received, closed, woke: options.woke });

  return {
    /** False, and no reply, if the message cannot go now. It is never kept for later. */
    send: (message: Out, onReply: OnReply<Refused>): boolean =>
      connection.t === "live" && transmit(message, onReply, answers),
    close,
  };
}
