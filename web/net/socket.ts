// A socket that comes back by itself, and that notices when it only looks open.
import ReconnectingSocket from "partysocket/ws";
import type { Waits } from "../browser/device.ts";

const TICK = 250;

interface Listener {
  opened(): void;
  received(text: string): void;
  closed(code: number): void;
  /** The page is back from the background, and should ask for what it missed. */
  woke(): void;
}

export interface Socket {
  isOpen(): boolean;
  /** If a text that `isAnswered` is followed by silence, the socket is replaced. */
  send(text: string, options: { isAnswered: boolean }): void;
  close(): void;
}

export function openSocket(url: string, waits: Waits, listener: Listener): Socket {
  let socket: ReconnectingSocket;
  let ended = false;
  let sentAt = 0;
  let answerBy = Number.POSITIVE_INFINITY;
  let tickedAt = Date.now();

  const expectAnswer = (within: number) => {
    answerBy = Math.min(answerBy, performance.now() + within);
  };

  function dial() {
    answerBy = Number.POSITIVE_INFINITY;
    socket = new ReconnectingSocket(url, undefined, {
      maxEnqueuedMessages: 0,
      minReconnectionDelay: 300,
      maxReconnectionDelay: 4000,
      connectionTimeout: 8000,
    });
    socket.onopen = listener.opened;
    socket.onmessage = ({ data }) => {
      answerBy = Number.POSITIVE_INFINITY;
      if (data !== "pong") listener.received(data);
    };
    socket.onclose = ({ code }) => {
      answerBy = Number.POSITIVE_INFINITY;
      listener.closed(code);
    };
  }

  function hangUp() {
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }

  /** A new socket, where `reconnect` would sit out a delay that has already begun. */
  function redial() {
    hangUp();
    listener.closed(1000);
    if (!ended) dial();
  }

  const isOpen = () => !ended && socket.readyState === socket.OPEN;

  function send(text: string, { isAnswered }: { isAnswered: boolean }): void {
    if (!isOpen()) return;
    socket.send(text);
    sentAt = performance.now();
    if (isAnswered) expectAnswer(waits.answer);
  }

  function wake() {
    if (document.hidden) return;
    if (!isOpen()) return redial();
    listener.woke();
    expectAnswer(waits.answerOnWaking);
  }

  const ticker = setInterval(() => {
    // Not every browser tells a page that it was frozen, but the date jumps.
    const slept = Math.abs(Date.now() - tickedAt) > waits.answer;
    tickedAt = Date.now();
    if (slept && !document.hidden) wake();
    else if (performance.now() > answerBy) redial();
    else if (performance.now() - sentAt > waits.ping) send("ping", { isAnswered: true });
  }, TICK);

  const listening = new AbortController();
  const { signal } = listening;
  document.addEventListener("visibilitychange", wake, { signal });
  addEventListener("pageshow", ({ persisted }) => persisted && wake(), { signal });
  addEventListener("online", wake, { signal });
  addEventListener("offline", redial, { signal });

  function close() {
    ended = true;
    clearInterval(ticker);
    listening.abort();
    hangUp();
  }

  dial();
  return { isOpen, send, close };
}
