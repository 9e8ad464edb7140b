// The one button that gets a stalled game going again, or a watcher into it.

import type { VNode } from "preact";
import type { TableView } from "../../shared/protocol.ts";
import { TIMES } from "../../shared/wire/limits.ts";
import { useSession } from "../session/context.ts";
import { playsIn } from "../session/state.ts";
import { useSecondsUntil } from "../table/countdown.tsx";
import { isDeserted } from "../table/seats/people.ts";
import { SitButton } from "../table/seats/sit-button.tsx";
import { BackButton } from "../table/seats/stepping-out.tsx";
import { SendButton } from "../table/send-button.tsx";
import { t } from "../texts/index.ts";
import { isolated, nameIn } from "../texts/sentences.ts";

/** For a newcomer at a game whose players have all gone. Until someone stands in, it says how long that takes. */
function EndDesertedGame({ table: { nextStandIn: next, hostName } }: { table: TableView }) {
  const words = t().presence;
  const { id, may } = useSession();
  const wait = words.wait(useSecondsUntil(next?.at ?? null) ?? 0);
  if (may("endGame")) {
    return (
      <SendButton look="main" message={{ t: "endGame" }} ask={{ question: t().room.reallyEnd, answer: t().room.end }}>
        {t().room.endGame}
      </SendButton>
    );
  }
  const later = next && (next.id === id.value ? words.youMayEnd(wait) : words.mayEnd(isolated(next.name), wait));
  return (
    <p class="instead" role="timer">
      {later ?? (hostName && words.mayEndNow(isolated(hostName)))}
    </p>
  );
}

/** Null while the game needs nothing of the kind from this player. */
export function useNextAction(table: TableView): VNode | null {
  const words = t().game;
  const { id, can, latest, ownSeat, ownSeats, isWaiting, turn, playsFor } = useSession();
  const { game, match, paused, pausedBy } = latest.value ?? table;
  const isInGame = ownSeats.value.some((each) => playsFor(each.id));
  const mayPlayFor = useSecondsUntil(isInGame && !turn.current.value ? (match?.playForAt ?? null) : null) === 0;
  const seat = ownSeat.value;

  if (seat && paused && !isDeserted(table)) {
    const owner = pausedBy === id.value ? "" : nameIn(table.seats, pausedBy);
    return (
      <SendButton
        look="main"
        message={{ t: "resume" }}
        ask={!!owner && { question: words.endBreakOf(owner), answer: words.endBreak }}
      >
        {words.resume}
      </SendButton>
    );
  }
  const away = ownSeats.value.filter((each) => each.away || (each.id === game?.turn && match?.overdue));
  // One person's absence must not keep the others at this device from their own turns.
  const isOwnMove = turn.current.value !== null && !away.some((each) => each.id === game?.turn);
  if (away.length > 0 && !isOwnMove) return <BackButton look="main" seats={away} />;
  if (mayPlayFor) {
    return (
      <SendButton look="calm" class="play-for" message={{ t: "finishTurn" }}>
        {t().presence.playFor(nameIn(table.seats, game?.turn ?? null))}
      </SendButton>
    );
  }
  if (can.endGame && (seat || isWaiting.value) && isDeserted(table)) {
    return <EndDesertedGame table={table} />;
  }
  if (seat || isWaiting.value || !can.sitAndStand) return null;
  return <SitButton table={table} look="calm" />;
}

/** A way to cut a wait short, which stands beside the heckles. Null while there is none. */
export function useShortWay(table: TableView): VNode | null {
  const words = t().game;
  const { latest, ownSeat, may, turn } = useSession();
  const { game, match, deadline, paused } = latest.value ?? table;
  const waitsForOther = may("keepOrder") && deadline === null && !paused && game?.turn && !turn.current.value;
  const isStalled = useSecondsUntil(waitsForOther && match ? match.movedAt + TIMES.finishTurn : null) === 0;
  const seat = ownSeat.value;
  const isPersonIn = (order: string[] = []) =>
    table.seats.some(({ id, bot }) => !bot && order.includes(id) && playsIn(table, id));
  if (seat && game?.turn && !isPersonIn(game.order) && !isPersonIn(table.game?.order)) {
    return (
      <SendButton look="calm" class="skip" message={{ t: "skip" }} as={seat.id}>
        {words.skip}
      </SendButton>
    );
  }
  if (isStalled) {
    const ask = { question: words.finishTurnOf(nameIn(table.seats, game?.turn ?? null)), answer: words.finishTurn };
    return (
      <SendButton look="calm" message={{ t: "finishTurn" }} ask={ask}>
        {words.finishTurn}
      </SendButton>
    );
  }
  return null;
}
