// The bar from which the next game is started, under the lobby and under a result.

import type { ComponentChildren } from "preact";
import type { Named, TableView } from "../../../shared/protocol.ts";
import { RANGES } from "../../../shared/rules/index.ts";
import { useSession } from "../../session/context.ts";
import { language, t } from "../../texts/index.ts";
import { isolated, nameIn, sentences } from "../../texts/sentences.ts";
import { useRoom } from "../context.ts";
import { useSecondsUntil } from "../countdown.tsx";
import { SendButton } from "../send-button.tsx";
import { NextInSeries, useSeries } from "../series.tsx";
import { isOverfull, LoserLeaves } from "./queue.tsx";
import { SitButton } from "./sit-button.tsx";
import { BackButton } from "./stepping-out.tsx";

/** A game needs two, and one of them must be a person. Nobody is dealt in while their claim waits. */
function whyNoGame({ seats, claims }: TableView): string | false {
  const players = seats.filter((seat) => !claims.some(({ id }) => id === seat.id));
  if (players.length < 2) return t().lobby.needTwo;
  return players.every(({ bot }) => bot) && t().lobby.needPerson;
}

function whoIsLearning({ seats, learning }: TableView): string | false {
  const [first = null, another] = learning;
  if (another) return t().lobby.areLearning(learning.length);
  return first !== null && t().lobby.isLearning(nameIn(seats, first));
}

const hasRoom = ({ seats }: TableView): boolean => seats.length < RANGES.seats[1];

/** Who wants another game, and when it starts at the latest. */
function WhoIsIn({ table: { again, seats } }: { table: TableView }) {
  const words = t().game;
  const you = useSession().owner.value;
  const seconds = useSecondsUntil(again.startsAt);
  const others = again.ready.filter((id) => id !== you).map((id) => nameIn(seats, id));
  const names = new Intl.ListFormat(language.value).format(others);
  return (
    <>
      {sentences(again.ready.includes(you) && words.youAreIn, others.length > 0 && words.areIn(names, others.length))}{" "}
      <b role="timer">{seconds !== null && words.startsIn(seconds)}</b>
    </>
  );
}

/** Who takes over from a host who has gone, and when. */
function StandInHint({ table: { hostName }, next }: { table: TableView; next: Named & { at: number } }) {
  const words = t().presence;
  const { id } = useSession();
  const wait = words.wait(useSecondsUntil(next.at) ?? 0);
  return (
    <>
      {words.hostIsGone(isolated(hostName ?? ""))}{" "}
      <span role="timer">
        {next.id === id.value ? words.youStandIn(wait) : words.standsIn(isolated(next.name), wait)}
      </span>
    </>
  );
}

function Hint({ table, otherwise }: NextGameProps) {
  const words = t().lobby;
  const { id, may, isWaiting, ownSeat } = useSession();
  const canGoOn = ownSeat.value && table.game;
  if (table.nextStandIn && !canGoOn) return <StandInHint table={table} next={table.nextStandIn} />;
  if (isWaiting.value && table.loserLeaves)
    return words.turnComes(table.waiting.findIndex((each) => each.id === id.value));
  if (isWaiting.value) return may("admit") ? !hasRoom(table) && t().presence.freeASeat : words.inLine;
  if (table.again.ready.length > 0) return <WhoIsIn table={table} />;
  if (may("keepOrder") || canGoOn) return whyNoGame(table) || whoIsLearning(table) || otherwise;
  return table.hostName && !table.game && words.waitingFor(isolated(table.hostName));
}

interface NextGameProps {
  table: TableView;
  /** Under a result the host, too, waits for the others. */
  isAfterGame?: boolean;
  /** What the bar says while there is nothing to wait for. */
  otherwise?: string | false;
  /** Stands beside the main button. */
  children?: ComponentChildren;
}

function StartButton({ table, isAfterGame }: NextGameProps) {
  const { id, can, may, ownSeat } = useSession();
  const whyNot = whyNoGame(table);
  const asksOthers = can.voteForGame && ownSeat.value && table.game && (isAfterGame || !may("keepOrder"));
  const isIn = table.again.ready.includes(id.value);
  if (asksOthers) {
    return (
      <SendButton look={isIn ? "calm" : "main"} whyNot={whyNot} message={{ t: "again", ready: !isIn }}>
        {isIn ? t().game.notYet : t().game.again}
      </SendButton>
    );
  }
  const label = isAfterGame && !can.voteForGame ? t().game.again : t().lobby.start;
  return may("keepOrder") ? (
    <SendButton look={ownSeat.value ? "main" : "small"} whyNot={whyNot} message={{ t: "start" }}>
      {ownSeat.value ? label : t().presence.startWithoutMe}
    </SendButton>
  ) : null;
}

export function NextGame({ table, isAfterGame, otherwise, children }: NextGameProps) {
  const { id, ownSeat, ownSeats, isWaiting, may } = useSession();
  const away = ownSeats.value.filter((seat) => seat.away);
  const { isTelevision } = useRoom();
  const series = useSeries();
  if (series && table.series) {
    return (
      <div class="tray next-game">
        {away.length > 0 && !table.series.done && <BackButton seats={away} />}
        <NextInSeries table={table} score={table.series} series={series} />
        {!isTelevision && children}
      </div>
    );
  }
  return (
    <div class="tray next-game">
      {may("configure") && isOverfull(table) && <LoserLeaves table={table} />}
      <p aria-live="polite">
        <Hint table={table} otherwise={otherwise} />
      </p>
      <div class="row wrap">
        {!isTelevision && children}
        {!ownSeat.value && !isWaiting.value && !isTelevision && <SitButton table={table} look="main" />}
        {may("admit") && isWaiting.value && hasRoom(table) && (
          <SendButton look="main" message={{ t: "admit", id: id.value }}>
            {t().common.sitDown}
          </SendButton>
        )}
        {away.length > 0 && <BackButton seats={away} />}
        <StartButton table={table} isAfterGame={isAfterGame} />
      </div>
    </div>
  );
}
