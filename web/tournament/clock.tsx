import { useSecondsOn } from "../table/countdown.tsx";
import { tournamentTexts } from "../texts/tournament.ts";
import { useKnown, useTournament } from "./context.ts";

const onClock = (seconds: number): string => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** What is left of the round's time or, between two online rounds, of the wait for the next. */
export function RoundClock() {
  const words = tournamentTexts().round;
  const { settings, status } = useKnown();
  const { round, drawAt } = status;
  const endsAt = round?.playing && settings.minutes > 0 ? round.startedAt + settings.minutes * 60_000 : null;
  const seconds = useSecondsOn(useTournament().now, drawAt ?? endsAt);
  if (seconds === null) return null;
  return (
    <b class={seconds === 0 ? "round-clock up" : "round-clock"} role="timer">
      {drawAt !== null ? words.nextIn(onClock(seconds)) : seconds > 0 ? onClock(seconds) : words.timeIsUp}
    </b>
  );
}
