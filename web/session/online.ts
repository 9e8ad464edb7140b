// Speaks the protocol: says hello on every new socket, and turns what the table sends into state.
import { batch } from "@preact/signals";
import { CLOSE } from "../../shared/limits.ts";
import type { ClientMessage, ServerMessage, TableView } from "../../shared/protocol.ts";
import { lookUp } from "../app/api.ts";
import { forgetVisit, noteVisit, ownToken, randomHex, visitAt } from "../app/saved.ts";
import { t } from "../texts/index.ts";
import { sound } from "../ui/sound.ts";
import { hearClock } from "./clock.ts";
import * as state from "./session.ts";
import { stageView } from "./show.ts";
import { openSocket, type Socket } from "./socket.ts";
import { forgetUnanswered, witnessView } from "./witnesses.ts";

export interface Entry {
  code: string;
  name: string;
  watch: boolean;
  /** Watches under a token of its own, so that it is never the player whose browser it shares. */
  television?: boolean;
  /** The name was typed just now, perhaps by someone who has a seat here in another browser. */
  isFirstVisit?: boolean;
  /** Sent once, on arrival. */
  errands?: ClientMessage[];
}

/** After these, coming back by itself would not help. */
const STOPS: Record<number, state.Stop> = {
  [CLOSE.replaced]: "replaced",
  [CLOSE.full]: "full",
  [CLOSE.gone]: "unknown",
};

/**
 * A sleeping table cannot notice that someone's socket has gone silent. So those who may depend on it ask
 * for a fresh view now and then, and give up when nothing happens for long.
 */
const NUDGE = { every: 30_000, whileClaiming: 5000, most: 10 };

let socket: Socket | undefined;

const transmit = (message: ClientMessage): boolean =>
  socket?.send(JSON.stringify(message), message.t !== "aside") ?? false;

/** False while there is no connection. Nothing is kept to be sent later. */
export const send = (message: ClientMessage): boolean => state.live.value && transmit(message);

/** A click handler that sends `message`. */
export const sends = (message: ClientMessage) => () => void send(message);

const isClaiming = (view: TableView | null): boolean => view?.claims.some(({ id }) => id === state.you.value) ?? false;

export function connect({ code, name, watch, television, errands = [] }: Entry): () => void {
  const token = television ? randomHex() : ownToken();
  let failures = 0;
  let nudges = 0;
  let nudged = false;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isOver = false;

  const hello = () => transmit({ t: "hello", v: 1, token, name, watch });

  function later(delay: number, action: () => void) {
    clearTimeout(timer);
    timer = setTimeout(action, delay);
  }

  function planNudge(view: TableView) {
    const claiming = isClaiming(view);
    nudges = nudged && !claiming ? nudges + 1 : 0;
    nudged = false;
    later(claiming ? NUDGE.whileClaiming : NUDGE.every, () => {
      if ((claiming || !watch) && !document.hidden && nudges < NUDGE.most) nudged = send({ t: "sync" });
    });
  }

  function takeView(view: TableView) {
    const before = state.view.value;
    const wasLive = state.live.value;
    hearClock(view.now, !wasLive);
    if (!television) witnessView(view);
    stageView(wasLive ? before : null, view);
    if (wasLive && isClaiming(before) && !isClaiming(view)) state.say(t().notApproved);
    if (state.isPlaying.value && !view.game) state.say(t().ended);
    if (!wasLive || before?.match?.serial !== view.match?.serial) state.relayedAside.value = null;
    state.view.value = view;
    state.live.value = true;
    state.stop.value = null;
    failures = 0;

    const seat = state.ownSeat.value;
    watch = !seat && !state.isWaiting.value;
    name = seat?.name ?? name;
    if (!television) {
      const sat = seat !== undefined || (visitAt(code)?.sat ?? false);
      noteVisit({ code, names: view.seats.map((each) => each.name), at: Date.now(), sat, watch });
    }
    for (const errand of errands.splice(0)) send(errand);
    planNudge(view);
  }

  function receive(message: ServerMessage) {
    switch (message.t) {
      case "table":
        return takeView(message);
      case "welcome":
        state.you.value = message.you;
        state.moved.value = message.moved ?? false;
        if (message.moved) forgetUnanswered(code);
        return;
      case "aside":
        state.relayedAside.value = message;
        return;
      case "rounds":
        state.rounds.value = message.rounds;
        return;
      case "react":
        state.reactions.value = { ...state.reactions.value, [message.player]: { ...message, at: performance.now() } };
        return sound("clink");
      case "error": {
        const { errors } = t();
        state.say(errors[message.reason ?? message.code] ?? errors[message.code] ?? errors.not_now);
        if (state.live.value) return;
        // The hello was refused. Try again, without the name if that was at fault.
        if (message.reason === "name") name = "";
        later(3000, hello);
      }
    }
  }

  function giveUp(why: state.Stop) {
    state.stop.value = why;
    if (!Object.values(STOPS).includes(why)) return;
    socket?.close();
    state.view.value = null;
    if (why === "unknown") forgetVisit(code);
  }

  async function closed(closeCode: number) {
    state.live.value = false;
    clearTimeout(timer);
    const final = STOPS[closeCode];
    if (final) return giveUp(final);
    // A browser does not say why a socket failed to open, so a look-up asks.
    if (failures++ % 4 !== (state.view.value ? 3 : 0)) return;
    const answer = await lookUp(code);
    // A table that is there and still cannot be reached: something on the way blocks WebSockets.
    if (!isOver && !state.live.value && (!answer.ok || failures > 4)) giveUp(answer.ok ? "server" : answer.trouble);
  }

  socket = openSocket(`${location.origin.replace("http", "ws")}/api/tables/${code}/ws`, {
    opened: hello,
    received: (text) => batch(() => receive(JSON.parse(text))),
    closed,
    woke: () => send({ t: "sync" }),
  });

  return () => {
    isOver = true;
    clearTimeout(timer);
    socket?.close();
    batch(state.forgetTable);
  };
}
