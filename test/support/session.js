// A session on a clock that a test moves, over a table whose dice the test chooses.
import { randomBytes } from "node:crypto";
import { batch, signal } from "@preact/signals";
import { apply, newTable, tableView } from "../../shared/table/index.ts";
import { createPreferences, WAITS } from "../../web/browser/device.ts";
import { createSession } from "../../web/session/session.ts";
import { gameAt, playersOf, script } from "./games.js";

export const NAMES = ["Anna", "Ben", "Cem", "Dana", "Emil", "Fatma", "Gerd", "Hanna"];

/** A real table in the middle of a game, whose players have the ids A to H. `position` is as for `gameAt`. */
export function tableAt({ rules, count, names = NAMES, position, idleFor = 0 }) {
  const world = { now: Date.now() - idleFor, online: () => Date.now(), random: randomBytes };
  const ids = playersOf(count);
  let table = newTable("K7M2QX", { rules: { ...rules, seats: 8 } }, world.now);
  const tell = (at, message) => {
    table = apply(table, { t: "message", from: { tokenHash: ids[at], name: names[at] }, message }, world).table;
  };
  for (const at of ids.keys()) tell(at, { t: "hello" });
  tell(0, { t: "start" });
  table = JSON.parse(table.seats.reduce((json, { id }, at) => json.replaceAll(id, ids[at]), JSON.stringify(table)));
  table.match.game = gameAt(rules, count, position);
  return table;
}

export function manualClock() {
  const timers = new Set();
  const clock = {
    now: 0,
    schedule(delay, action) {
      const timer = { at: clock.now + delay, action };
      timers.add(timer);
      return () => timers.delete(timer);
    },
    /** Lets time pass, or all the time that anything is waiting for. */
    pass(time = Number.POSITIVE_INFINITY) {
      const end = clock.now + time;
      for (;;) {
        const [next] = [...timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
        if (!next) break;
        timers.delete(next);
        clock.now = next.at;
        next.action();
      }
      if (Number.isFinite(end)) clock.now = end;
    },
  };
  return clock;
}

export function sessionOver(transport, { clock, isHidden = () => false, ...settings }) {
  const preferences = createPreferences();
  for (const [key, value] of Object.entries(settings)) preferences[key] = signal(value);
  return createSession(transport, { preferences, waits: WAITS, schedule: clock.schedule, isHidden });
}

/** The session of `you` at `tableAt(options)`. What it sends is collected, and answered only by `play`. */
export function stagedSession({ you = "A", kind = "online", settings, ...options }) {
  const table = tableAt(options);
  const clock = manualClock();
  const sent = [];
  const replies = new Map();
  const status = signal({ t: "live" });
  let listener;
  const transport = {
    kind,
    status,
    open(opened) {
      listener = opened;
    },
    send(message, _as, onReply) {
      if (status.peek().t !== "live") return false;
      replies.set(message, onReply);
      return sent.push(message) > 0;
    },
    now: Date.now,
    close() {},
  };
  const session = sessionOver(transport, { clock, ...settings });
  const show = (changes) =>
    batch(() => {
      if (status.peek().t !== "live") status.value = { t: "live" };
      listener.received({ t: "table", ...tableView(table, Date.now(), 0), ...changes });
    });
  listener.received({ t: "welcome", you });
  show();

  /** Each moment that has been on screen since, with the clock's time. */
  const shown = [];
  session.picture.subscribe((picture) => shown.push({ at: clock.now, moment: picture?.moment ?? "result", picture }));
  shown.length = 0;

  /** Moves as in `script`, each in a view of its own. No time passes. */
  function play(moves, changes) {
    for (const move of moves.split(" ")) {
      table.match.game = script(table.match.game, move);
      show(changes);
    }
  }

  /** Refuses a message that was sent: the last one, unless another is given. */
  const refuse = (code, message = sent.at(-1)) => replies.get(message)({ t: "refused", refusal: { code } });

  function loseLine() {
    status.value = { t: "connecting" };
    for (const onReply of replies.values()) onReply?.({ t: "lost" });
  }
  return { refuse, loseLine, session, table, clock, sent, shown, listener, show, play };
}
