// The page's connection to a table or a tournament on the server. It says hello on every new socket, gives each message
// its reply, comes back by itself, and finds out why the server cannot be reached.
import { batch, signal } from "@preact/signals";
import { CLOSE } from "../../shared/wire/limits.ts";
import { RELEASE, type Refusal } from "../../shared/wire/message.ts";
import type { HttpResult } from "../browser/api.ts";
import type { Waits } from "../browser/device.ts";
import type { Schedule } from "../browser/schedule.ts";
import { watchPage } from "../browser/waking.ts";
import { createBackoff } from "./backoff.ts";
import { createClock } from "./clock.ts";
import { createRequests, type OnReply } from "./requests.ts";
import { openSocket, type Socket } from "./socket.ts";
import type { Status, Stop } from "./status.ts";

type Message = { t: string; ref?: string; release?: number };

interface ConnectionOptions<Sent, Received, Refused> {
  /** The socket's path on this site. */
  path: string;
  waits: Waits;
  schedule: Schedule;
  /** Called for every new socket, before anything is received on it. */
  hello(): Promise<Sent>;
  /** The server's time, if this message completes what the page needs to know. The first such makes a socket live. */
  timeOfView(message: Received): number | undefined;
  /** Asks by HTTP for the same table or tournament, since a browser does not say why a socket failed to open. */
  lookUp(): Promise<HttpResult<unknown>>;
  /** Gets everything but the answers to `send`. */
  received(message: Received): void;
  /** The hello was refused, or a wish in it was. Unless the connection is live all the same, it is said again. */
  helloRefused?(refusal: Refused): void;
  /** While live, the page has come back from the background. */
  woke?(): void;
  /** While live, the page has been touched. */
  touched?(): void;
}

/** After these close codes, coming back by itself would not help. */
const FINAL_STOPS: Record<number, Stop> = {
  [CLOSE.replaced]: "replaced",
  [CLOSE.full]: "full",
  [CLOSE.gone]: "unknown",
};

/** Counted in sockets that have failed in a row: when a look-up first asks the server why, and how often from then on. */
const LOOK_UP = { first: 4, every: 16 };

/** Only a connection that was live for this many milliseconds earns quick tries again. */
const STEADY = 5000;

export function createConnection<Sent extends Message, Received extends Message, Refused extends Refusal, Result>(
  options: ConnectionOptions<Sent, Received, Refused>,
) {
  const { waits, schedule } = options;
  const status = signal<Status>({ t: "connecting" });
  const requests = createRequests<Refused, Result>();
  const clock = createClock();
  const nextSocket = createBackoff(schedule, waits.reconnect);
  const nextHello = createBackoff(schedule, waits.helloAgain);
  /** Undefined between two tries. */
  let socket: Socket | undefined;
  let hasBeenLive = false;
  /** Sockets that have failed since the last welcome. */
  let failures = 0;
  let cancelSteady = () => {};
  let stopWatching = () => {};

  const isLive = () => status.peek().t === "live";

  function transmit(message: Sent, onReply: OnReply<Refused, Result>): boolean {
    if (!socket?.isOpen()) return false;
    socket.send(JSON.stringify({ ...message, ref: requests.add(onReply) }));
    return true;
  }

  async function sayHello(): Promise<void> {
    const asking = socket;
    const hello = await options.hello();
    if (socket !== asking) return;
    transmit(hello, (reply) => {
      if (reply.t !== "refused") return;
      if (!isLive()) nextHello.later(sayHello);
      options.helloRefused?.(reply.refusal);
    });
  }

  function hangUp(next: Status): void {
    socket?.close();
    socket = undefined;
    for (const cancel of [nextSocket.cancel, nextHello.cancel, cancelSteady]) cancel();
    batch(() => {
      status.value = next;
      requests.loseAll();
    });
  }

  function end(why?: Stop): void {
    if (status.peek().t === "ended") return;
    stopWatching();
    hangUp({ t: "ended", why });
  }

  /** Replaces the socket at once. */
  function dial(): void {
    hangUp({ t: "connecting", why: status.peek().why });
    socket = openSocket(location.origin.replace("http", "ws") + options.path, waits, schedule, {
      opened: sayHello,
      received: (text) => batch(() => receive(JSON.parse(text))),
      closed,
    });
  }

  function dialLater(why = status.peek().why): void {
    hangUp({ t: "connecting", why });
    nextSocket.later(dial);
  }

  function goLive(serverTime: number): void {
    clock.reset(serverTime);
    hasBeenLive = true;
    status.value = { t: "live" };
    nextHello.reset();
    cancelSteady = schedule(STEADY, nextSocket.reset);
  }

  /** After a deploy, an open page is behind. A busy table may be too, since it can run its old code for minutes. */
  function compareReleases({ release = 0 }: Received): void {
    failures = 0;
    if (release > RELEASE) end("pageBehind");
    if (release < RELEASE) dialLater("serverBehind");
  }

  function receive(message: Received): void {
    if (message.t === "welcome") compareReleases(message);
    if (!socket || requests.hear(message)) return;
    const serverTime = options.timeOfView(message);
    if (serverTime !== undefined) (isLive() ? clock.hear : goLive)(serverTime);
    options.received(message);
  }

  /** `isSilent`: the socket has not closed, but has left the page waiting in vain. */
  function failed(isSilent: boolean): void {
    if (isSilent && isLive()) dial();
    else dialLater();
    const isDue = ++failures % LOOK_UP.every === LOOK_UP.first;
    // A page that has nothing to show yet asks at once.
    if (isDue || (failures === 1 && !hasBeenLive)) options.lookUp().then(explain);
  }

  function closed(code?: number): void {
    const final = code && FINAL_STOPS[code];
    if (final) end(final);
    else failed(code === undefined);
  }

  function explain(found: HttpResult<unknown>): void {
    if (failures === 0 || status.peek().t !== "connecting") return;
    if (!found.ok && found.trouble === "unknown") end("unknown");
    else if (!found.ok) status.value = { t: "connecting", why: found.trouble };
    // It is there and still cannot be reached, so something on the way blocks WebSockets.
    else if (failures >= LOOK_UP.first) status.value = { t: "connecting", why: "blocked" };
  }

  /** A socket may have died unnoticed. A ping finds out, and costs nothing. */
  function check(): void {
    if (socket?.isOpen()) socket.send("ping", waits.answerOnWaking);
    else dial();
    if (isLive()) options.woke?.();
  }

  return {
    status,
    /** The server's clock, in milliseconds. */
    now: clock.now,
    open(): void {
      stopWatching = watchPage(schedule, {
        woke: check,
        touched: () => (isLive() ? options.touched?.() : socket || dial()),
        online() {
          failures = 0;
          nextSocket.reset();
          check();
        },
        offline: () => dialLater(),
      });
      dial();
    },
    /** False, and no reply, if the message cannot go now. It is never kept for later. */
    send: (message: Sent, onReply: OnReply<Refused, Result>): boolean => isLive() && transmit(message, onReply),
    /** For a new hello, since a socket can say only one. */
    reopen: dial,
    close: () => end(),
  };
}
