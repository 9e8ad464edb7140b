import { useEffect, useState } from "preact/hooks";
import { useDevice } from "../browser/device.ts";
import { useSession } from "../session/context.ts";
import { t } from "../texts/index.ts";
import { useTimer } from "../ui/timer.ts";

const URGENT_SECONDS = 5;

/** Whole seconds until the clock `now` reaches `time`. The component is drawn again whenever that changes. */
export function useSecondsOn(now: () => number, time: number | null): number | null {
  const [, redraw] = useState(0);
  const left = time === null ? null : Math.max(0, time - now());
  useTimer(left ? (left % 1000) + 10 : false, () => redraw(left ?? 0));
  return left === null ? null : Math.ceil(left / 1000);
}

/** The same by the table's clock. */
export const useSecondsUntil = (time: number | null): number | null => useSecondsOn(useSession().now, time);

/** The seconds that the player on screen has left. Null if no timer runs for them, as for a bot. */
function useTurnSeconds(): number | null {
  const { latest, picture } = useSession();
  const { seats = [], game, match, deadline = null, turnSeconds = 0 } = latest.value ?? {};
  const seat = seats.find(({ id }) => id === game?.turn && id === picture.value?.turn);
  const isTimed = seat && !seat.bot && !seat.away && !match?.overdue && !match?.left.includes(seat.id);
  const seconds = useSecondsUntil(isTimed ? deadline : null);
  // After a count the table allows a little more than the timer's length.
  return seconds && Math.min(seconds, turnSeconds);
}

/** The turn's timer, as a ring that empties around the seconds. */
export function TurnTimer() {
  const { latest, turn } = useSession();
  const { sound } = useDevice();
  const seconds = useTurnSeconds();
  const isUrgent = seconds !== null && seconds <= URGENT_SECONDS && turn.isShown.value;
  useEffect(() => {
    if (isUrgent) sound("tick");
  }, [isUrgent, seconds]);
  if (seconds === null) return null;
  const share = seconds / (latest.value?.turnSeconds || 1);
  return (
    <span class={isUrgent ? "timer urgent" : "timer"} role="timer" aria-label={t().room.secondsLeft(seconds)}>
      <svg viewBox="0 0 40 40" aria-hidden="true">
        <circle cx="20" cy="20" r="18" pathLength="1" stroke-dasharray={`${share} 1`} />
      </svg>
      {seconds}
    </span>
  );
}
