import { useEffect, useState } from "preact/hooks";
import { TIMES } from "../../shared/limits.ts";
import type { ClientMessage, TableView } from "../../shared/protocol.ts";
import type { GameView } from "../../shared/rules/index.ts";
import { tableNow } from "../session/clock.ts";
import { sends } from "../session/online.ts";
import { isHost, isOwnTurn, isWaiting, ownSeat, playsIn } from "../session/session.ts";
import { t } from "../texts/index.ts";
import { Button } from "../ui/button.tsx";

/** Whether the table's clock has reached `time`. The component is drawn again when it does. */
function useReached(time: number): boolean {
  const [, redraw] = useState(0);
  useEffect(() => {
    const timer = setTimeout(() => redraw(time), time - tableNow() + 50);
    return () => clearTimeout(timer);
  }, [time]);
  return tableNow() >= time;
}

export const sitLabel = ({ seats, rules }: TableView): string =>
  seats.length < rules.seats ? t().sitDown : t().askSeat;

/** The one button that gets a game going again, or a watcher into it. */
export function WayOn({ table, game }: { table: TableView; game: GameView }) {
  const words = t();
  const own = ownSeat.value;
  const isStalled = useReached((table.match?.movedAt ?? 0) + TIMES.finishTurn) && table.deadline === null;
  const onlyBots = !table.seats.some(({ id, bot }) => !bot && game.order.includes(id) && playsIn(table, id));
  const ways: [unknown, string, ClientMessage][] = [
    [own && table.paused, words.resume, { t: "resume" }],
    [own?.away || (isOwnTurn.value && table.match?.overdue), words.imBack, { t: "back" }],
    [own && onlyBots, words.skip, { t: "skip" }],
    [isHost.value && isStalled && !table.paused && !isOwnTurn.value, words.finishTurn, { t: "finishTurn" }],
    [!own && !isWaiting.value && !table.locked, sitLabel(table), { t: "sit", wait: true }],
  ];
  const [, label, message] = ways.find(([applies]) => applies) ?? [];
  return message ? (
    <Button class="button small" onClick={sends(message)}>
      {label}
    </Button>
  ) : null;
}
