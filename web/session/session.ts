// One visit to one table. It turns what the transport delivers into state for the screens, which get it by context.

import { batch, effect } from "@preact/signals";
import type { Refusal, ServerMessage, TableView } from "../../shared/protocol.ts";
import type { Preferences, Waits } from "../browser/device.ts";
import type { OwnRequest } from "../browser/saved.ts";
import type { Schedule } from "../browser/schedule.ts";
import { t } from "../texts/index.ts";
import { refusalText } from "../texts/refusal.ts";
import { createComeback } from "./comeback.ts";
import { createQuiet } from "./quiet.ts";
import { createRequester } from "./requests.ts";
import { createRegulars } from "./show/regulars.ts";
import { restingScene, scenesBetween, type Viewer } from "./show/scenes.ts";
import { createShow } from "./show/show.ts";
import { createState } from "./state.ts";
import { createTalk } from "./talk.ts";
import type { Transport } from "./transport.ts";
import { createEarlyRoll } from "./turn/early-roll.ts";
import { createOwnTurn } from "./turn/own-turn.ts";
import { createShaking } from "./turn/shaking.ts";

export interface SessionOptions {
  preferences: Preferences;
  waits: Waits;
  schedule: Schedule;
  /** Nothing is shown to a hidden page. It goes straight to the latest view. */
  isHidden: () => boolean;
}

/** The longest that the show may lag behind the table, in milliseconds at the usual pace. */
const MOST_BEHIND = 7000;

export function createSession(transport: Transport, { preferences, waits, schedule, isHidden }: SessionOptions) {
  const show = createShow({ schedule, pace: () => preferences.pace.peek(), resultWait: waits.result });
  const state = createState(transport, show);

  const requester = createRequester(transport.send, schedule, waits.toast);
  const { showToast } = requester;

  /** For what needs no waiting, such as a move. False, and no reply, without a connection. A refusal is shown as a toast. */
  const send: Transport["send"] = (message, as, onReply) =>
    transport.send(message, as, (reply) =>
      batch(() => {
        if (reply.t === "refused") showRefusal(reply.refusal);
        onReply?.(reply);
      }),
    );

  const turn = createOwnTurn(state, show, send);
  const early = createEarlyRoll(state, turn, send, preferences.alwaysRollEarly);
  const shaking = createShaking(state, turn, requester.request, schedule);
  const talk = createTalk(preferences, schedule);
  const regulars = createRegulars(state, talk, schedule);
  const comeback = createComeback(state, send);
  const quiet = createQuiet(state, transport.now, schedule, waits.quiet);

  function showRefusal(refusal: Refusal): void {
    showToast(refusalText(refusal));
    state.refusals.value++;
  }

  /** On this device's own turn, the show leaves the player at least half of their time. */
  function timeToShow({ game, match, deadline, now }: TableView): number {
    // The table dates the moves that it makes at once, and its timer runs from the last.
    const ahead = Math.max(0, (match?.movedAt ?? now) - now);
    const isTimed = deadline !== null && state.playsFor(game?.turn ?? null);
    const most = ahead + MOST_BEHIND;
    return isTimed ? Math.min(most, (ahead + deadline - now) / 2 / preferences.pace.peek()) : most;
  }

  function tellOfEndings(before: TableView, view: TableView): void {
    if (before.game?.loser === null && !view.game && state.can.endGame) showToast(t().room.ended);
  }

  // Where others play on devices of their own, they must not wait for a tap on this one.
  const viewer: Viewer = {
    playsFor: state.playsFor,
    waitsToPass: (next) => state.can.passPhone || state.playsFor(next),
  };

  /** Whether the latest view came on the present connection, so that the next one follows from it. */
  let isFollowing = false;

  function takeView(view: TableView): void {
    const before = isFollowing ? state.latest.value : null;
    isFollowing = true;
    state.latest.value = view;
    if (before?.match?.serial !== view.match?.serial) state.relayedAside.value = null;
    if (before) tellOfEndings(before, view);
    if (state.ownSeat.value) state.wasUnseated.value = false;
    if (isHidden()) comeback.gone();
    else if (state.can.sumUpMissed) comeback.saw(view);
    // After "Skip ahead", nobody wants to see the moves that were still waiting.
    if (before?.game && view.game && view.game.step > before.game.step + 1) show.jumpTo(restingScene(before));
    if (!before || !view.game || isHidden()) show.jumpTo(restingScene(view));
    else show.add(scenesBetween(before, view, viewer), restingScene(view), timeToShow(view));
  }

  function nameOf(player: string): string {
    const { seats = [], host, hostName } = state.latest.value ?? {};
    return seats.find(({ id }) => id === player)?.name ?? (player === host ? (hostName ?? "") : "");
  }

  function receive(message: ServerMessage): void {
    switch (message.t) {
      case "table":
        takeView(message);
        break;
      case "welcome":
        state.id.value = message.you;
        state.hasLostSeat.value = message.moved ?? false;
        state.mayTakeBack.value = message.mayTakeBack ?? null;
        break;
      case "declined":
        state.declined.value = state.ownRequest.value?.t ?? null;
        break;
      case "aside":
        state.relayedAside.value = message;
        break;
      case "shake":
        shaking.heard(message.step);
        break;
      case "early":
        early.heard(message.player, message.round);
        break;
      case "rounds":
        state.rounds.value = { serial: state.latest.value?.match?.serial, lines: message.rounds };
        break;
      case "react":
      case "say":
        talk.heard({ ...message, name: nameOf(message.player) });
        if (message.t === "react") regulars.answer(message);
        break;
      case "error":
        showRefusal(message);
    }
  }

  function takeRequest(request: OwnRequest | null): void {
    state.ownRequest.value = request;
    if (request) state.declined.value = null;
    if (request?.t === "claim") state.hasClaimed.value = true;
  }

  transport.status.subscribe(({ t }) => {
    if (t === "live") return;
    isFollowing = false;
    comeback.gone();
    if (state.deadEnd.peek()) show.jumpTo(undefined);
  });

  transport.open({
    received: (message) => batch(() => receive(message)),
    requested: (request) => batch(() => takeRequest(request)),
    unseated() {
      state.wasUnseated.value = true;
    },
    unsaved() {
      state.isUnsaved.value = true;
    },
  });

  const stopReporting = effect(() => {
    if (show.scene.value && show.isResting.value) transport.caughtUp?.();
  });

  function close(): void {
    for (const stop of [
      stopReporting,
      quiet.close,
      early.close,
      shaking.close,
      regulars.close,
      turn.close,
      show.close,
      transport.close,
    ])
      stop();
  }

  return {
    ...state,
    show,
    turn,
    early,
    shaking,
    talk,
    quiet,
    missed: comeback.missed,
    ...requester,
    send,
    now: transport.now,
    close,
  };
}
export type Session = ReturnType<typeof createSession>;
