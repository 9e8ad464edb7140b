// The transport to a table on the server. It says hello on every new socket, and keeps this browser's notes of the table.
import { CLOSE } from "../../shared/limits.ts";
import type { ClientMessage, ServerMessage, TableView } from "../../shared/protocol.ts";
import { lookUp } from "../app/api.ts";
import { ownToken, randomHex, save } from "../app/saved.ts";
import { forgetVisit, noteView, visitAt } from "../app/visits.ts";
import { createClock } from "./clock.ts";
import { openSocket, type Socket } from "./socket.ts";
import type { Listener, Stop, Transport } from "./transport.ts";
import { createWitness } from "./witnesses.ts";

/** How someone comes to a table. */
export interface Entry {
  code: string;
  name: string;
  watch: boolean;
  /** Watches under a token of its own, so that it is never the player whose browser it shares. */
  television?: boolean;
  /** Has come for the book. That is no first visit, so the table's link will still ask for a name. */
  onlyReads?: boolean;
}

/** After these close codes, coming back by itself would not help. */
const FINAL_STOPS: Record<number, Stop> = {
  [CLOSE.replaced]: "replaced",
  [CLOSE.full]: "full",
  [CLOSE.gone]: "unknown",
};

/**
 * A sleeping table cannot notice that someone's socket has gone silent. So those who may depend on it ask for a fresh
 * view now and then, and give up when nothing happens for long.
 */
const NUDGES = { whileClaiming: 5000, most: 10 };

const HELLO_AGAIN = 3000;

/** After this many sockets in a row have failed, a look-up asks the server why. */
const FAILURES_UNTIL_LOOKUP = 4;

export function onlineTransport({ code, name, watch, television, onlyReads }: Entry, nudgeEvery: number): Transport {
  const token = television ? randomHex() : ownToken();
  const clock = createClock();
  const witness = createWitness(code);
  let listener: Listener;
  let socket: Socket | undefined;
  let view: TableView | undefined;
  let you = "";
  let isLive = false;
  let isClosed = false;
  let hasConfigured = false;
  let failures = 0;
  let nudges = 0;
  let isNudging = false;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const transmit = (message: ClientMessage) => socket?.send(JSON.stringify(message), message.t !== "aside") ?? false;
  const hello = () => transmit({ t: "hello", v: 1, token, name, watch });

  /** A move carries the time of the tap, and a roll also this browser's random bytes. */
  function completed(message: ClientMessage): ClientMessage {
    if (message.t !== "roll" && message.t !== "lift" && message.t !== "cupDown") return message;
    const move = { ...message, at: Math.floor(clock.now()) };
    return move.t === "roll" ? { ...move, entropy: witness.entropyFor(move) } : move;
  }

  function send(message: ClientMessage): boolean {
    hasConfigured ||= message.t === "configure";
    return isLive && transmit(completed(message));
  }

  function later(delay: number, action: () => void) {
    clearTimeout(timer);
    timer = setTimeout(action, delay);
  }

  function planNudge({ claims }: TableView) {
    const isClaiming = claims.some(({ id }) => id === you);
    nudges = isNudging && !isClaiming ? nudges + 1 : 0;
    isNudging = false;
    later(isClaiming ? Math.min(NUDGES.whileClaiming, nudgeEvery) : nudgeEvery, () => {
      if ((isClaiming || !watch) && !document.hidden && nudges < NUDGES.most) isNudging = send({ t: "sync" });
    });
  }

  function keepNotes(next: TableView) {
    if (!onlyReads || visitAt(code)) noteView(next, you, watch, Date.now());
    // Remembered from what the table has confirmed, so that no change is missed however late its answer comes.
    if (hasConfigured && next.host === you && next.game?.loser !== null) {
      save("settings", { rules: next.rules, note: next.note, turnSeconds: next.turnSeconds });
    }
  }

  function takeView(next: TableView) {
    if (isLive) clock.hear(next.now);
    else clock.reset(next.now);
    view = next;
    isLive = true;
    failures = 0;
    const seat = next.seats.find(({ id }) => id === you);
    watch = !seat && !next.waiting.some(({ id }) => id === you);
    name = seat?.name ?? name;
    if (!television) keepNotes(next);
    planNudge(next);
  }

  function received(text: string) {
    const message: ServerMessage = JSON.parse(text);
    if (!television) witness.received(message);
    if (message.t === "table") takeView(message);
    if (message.t === "welcome") you = message.you;
    if (message.t === "error" && !isLive) {
      // The hello was refused. Try again, without the name if that was at fault.
      if (message.reason === "name") name = "";
      later(HELLO_AGAIN, hello);
    }
    listener.received(message);
  }

  function stop(why: Stop) {
    const isFinal = Object.values(FINAL_STOPS).includes(why);
    if (isFinal) socket?.close();
    if (why === "unknown") forgetVisit(code);
    listener.stopped(why, isFinal);
  }

  async function closed(closeCode: number) {
    isLive = false;
    clearTimeout(timer);
    listener.lost();
    const final = FINAL_STOPS[closeCode];
    if (final) return stop(final);
    // A browser does not say why a socket failed to open. A page that has never seen the table asks at once.
    if (++failures % FAILURES_UNTIL_LOOKUP !== (view ? 0 : 1)) return;
    const answer = await lookUp(code);
    if (isClosed || isLive) return;
    if (!answer.ok) stop(answer.trouble);
    // The table is there and still cannot be reached, so something on the way blocks WebSockets.
    else if (failures > FAILURES_UNTIL_LOOKUP) stop("server");
  }

  return {
    mode: "online",
    now: clock.now,
    send,
    open(opened) {
      listener = opened;
      const address = `${location.origin.replace("http", "ws")}/api/tables/${code}/ws`;
      socket = openSocket(address, { opened: hello, received, closed, woke: () => send({ t: "sync" }) });
    },
    close() {
      isClosed = true;
      witness.close();
      clearTimeout(timer);
      socket?.close();
    },
  };
}
