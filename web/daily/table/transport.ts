// The transport to one turn of the daily five. It stores each roll, has the engine play it, and sends the views.
import { signal } from "@preact/signals";
import { numberOfDay } from "../../../shared/odds/daily/days.ts";
import { type DailyTurn, playDay } from "../../../shared/odds/daily/turn.ts";
import type { MatchView, TableView } from "../../../shared/protocol.ts";
import { type Game, viewOf } from "../../../shared/rules/index.ts";
import { usualFace } from "../../../shared/table/people/faces.ts";
import { newTable } from "../../../shared/table/state.ts";
import { tableView } from "../../../shared/table/view.ts";
import { ABOUT_SERVER } from "../../../shared/wire/message.ts";
import { BOT_NAMES } from "../../../shared/wire/name.ts";
import type { Status } from "../../net/status.ts";
import type { Transport, TransportEvents } from "../../session/transport.ts";
import { addRoll, rollsOn } from "../attempt.ts";
import { moved, OPENER, PLAYER, roundAt, WORST } from "./round.ts";

interface DailyOptions {
  day: string;
  /** From 0. */
  turn: number;
  player: { name: string; face: number };
  /** Another tab has made this roll already. */
  onStale: () => void;
}

/** The regulars take turns from day to day. */
function regular(id: string, number: number): MatchView["players"][number] {
  const bot = { id, name: BOT_NAMES.at(number % BOT_NAMES.length) ?? "", bot: "strong" } as const;
  return { ...bot, face: usualFace(bot) };
}

export function dailyTransport({ day, turn, player, onStale }: DailyOptions) {
  const number = numberOfDay(day) ?? 0;
  const players = [regular(OPENER, number), regular(WORST, number + 1 + turn), { id: PLAYER, ...player, bot: null }];
  const empty = tableView(newTable(`daily-${day}`, { turnSeconds: 0 }, 0), 0, 0);
  const turnNow = () => playDay(day, rollsOn(day))[turn] as DailyTurn;
  /** The turn as far as this tab has played it. */
  const played = signal(turnNow());
  const roundNow = () => roundAt(day, turn, played.peek().spot, rollsOn(day)[turn] ?? []);
  let game = roundNow();
  let events: TransportEvents | undefined;

  const view = (): TableView => ({
    ...empty,
    host: PLAYER,
    seats: players.map((seat) => ({ ...seat, connected: true, away: false, points: 0, chips: 0 })),
    // The engine opens another round after the count, which nobody is to play.
    game: { ...viewOf(game), ...(game.lastCount && { turn: null }) },
    match: {
      serial: turn + 1,
      rules: game.rules,
      players,
      stake: "",
      left: [],
      playedFor: [],
      movedAt: 0,
      overdue: false,
      playForAt: null,
      hash: "",
      chain: "",
      seed: null,
    },
  });

  function show(next: Game): void {
    game = next;
    events?.received({ t: "table", ...view() });
  }

  function roll(keep: number[]) {
    if (played.peek().isOver) return;
    if (!addRoll(day, turn, played.peek().decisions.length, keep)) return onStale();
    played.value = turnNow();
    show(roundNow());
  }

  const transport: Transport = {
    kind: "bots",
    status: signal<Status>({ t: "live" }),
    now: Date.now,
    open(opened) {
      events = opened;
      events.received({ t: "welcome", you: PLAYER, ...ABOUT_SERVER });
      show(game);
    },
    // The only move is a roll. To put the cup down on a hand that loses could only be a slip of the finger.
    send(message, _, onReply) {
      // Answered later, as by a server: the caller may be in the middle of taking in the last answer.
      queueMicrotask(() => {
        if (message.t === "roll" && message.step === game.step) roll(message.keep);
        if (message.t === "react") events?.received({ ...message, player: PLAYER });
        onReply?.({ t: "done" });
      });
      return true;
    },
    // Whoever is out with a roll to spare has nothing left to decide.
    caughtUp() {
      queueMicrotask(() => played.peek().isOut && !game.lastCount && show(moved(game, { t: "cupDown" })));
    },
    close() {
      events = undefined;
    },
  };
  return { transport, played };
}
