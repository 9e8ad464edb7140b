// One WebSocket, which pings and notices when it only looks open.
import type { Waits } from "../browser/device.ts";
import type { Schedule } from "../browser/schedule.ts";

interface SocketEvents {
  opened(): void;
  received(text: string): void;
  /** There is no code if the other side fell silent. */
  closed(code?: number): void;
}

export function openSocket(url: string, waits: Waits, schedule: Schedule, events: SocketEvents) {
  const socket = new WebSocket(url);
  /** Each cancels the wait for one answer. Any frame that comes shows that the socket is alive, and cancels all. */
  let deadlines: (() => void)[] = [];
  let cancelPing = () => {};

  function expectAnswer(within: number): void {
    deadlines.push(schedule(within, () => ended()));
  }

  function cancelDeadlines(): void {
    for (const cancel of deadlines) cancel();
    deadlines = [];
  }

  /** Reports nothing from then on. */
  function close(): void {
    cancelDeadlines();
    cancelPing();
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }

  function ended(code?: number): void {
    close();
    events.closed(code);
  }

  function pingLater(): void {
    cancelPing();
    cancelPing = schedule(waits.ping, () => send("ping"));
  }

  const isOpen = () => socket.readyState === socket.OPEN;

  /** Unless some frame comes `within` so many milliseconds, the socket is given up. */
  function send(text: string, within = waits.answer): void {
    socket.send(text);
    expectAnswer(within);
    pingLater();
  }

  socket.onopen = () => {
    cancelDeadlines();
    events.opened();
  };
  socket.onmessage = ({ data }) => {
    cancelDeadlines();
    if (data !== "pong") events.received(data);
  };
  socket.onclose = ({ code }) => ended(code);
  expectAnswer(waits.connect);

  return { isOpen, send, close };
}
export type Socket = ReturnType<typeof openSocket>;
