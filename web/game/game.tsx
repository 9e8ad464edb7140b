import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { MatchView, TableView } from "../../shared/protocol.ts";
import type { GameView } from "../../shared/rules/index.ts";
import { useSession } from "../session/context.ts";
import { openHands, type Picture, playerIn } from "../session/picture.ts";
import { playsIn } from "../session/state.ts";
import { useRoom, useSheetOpener } from "../table/context.ts";
import { useLayout } from "../table/frame/layout.tsx";
import { Rail } from "../table/frame/rail.tsx";
import { TopBar } from "../table/frame/top-bar.tsx";
import { forSentences } from "../table/seats/names.ts";
import { absenceOf } from "../table/seats/people.ts";
import { castOf, halfName } from "../table/words.ts";
import { t } from "../texts/index.ts";
import { Board } from "./board.tsx";
import { Flight } from "./flight.tsx";
import { Ranks } from "./ranks.tsx";
import { RoundCard, useHasRoundCard } from "./round-card.tsx";
import type { SeatExtras } from "./seat.tsx";
import { Stage } from "./stage.tsx";
import { Tray } from "./tray.tsx";

interface GameProps {
  table: TableView;
  game: GameView;
  match: MatchView;
  picture: Picture;
  /** In place of the usual bars above and below the table. */
  top?: ComponentChildren;
  tray?: ComponentChildren;
  /** Help for a first-timer, in the rail. */
  hint?: ComponentChildren;
  /** Shown in the tray, to a player at a table that allows it. */
  coach?: ComponentChildren;
}

/** The players with their whole names, for the seats, and with names that fit into sentences. */
function useCasts(match: MatchView, you: string) {
  // Every view brings an equal but new match. The casts stay the same objects, so that seats can tell that nothing is new.
  return useMemo(
    () => ({ named: castOf(match, you), cast: castOf({ ...match, players: forSentences(match.players) }, you) }),
    [match.serial, JSON.stringify(match.players), you],
  );
}

/** In the place of someone who is not in this game. */
function Watching() {
  const { ownSeat } = useSession();
  return <p class="vacancy">{ownSeat.value ? t().status.watchingUntilNext : t().status.watching}</p>;
}

export function Game({ table, game, match, picture, top, tray, hint, coach }: GameProps) {
  const { id, you, can, show, early } = useSession();
  const { isTelevision } = useRoom();
  const open = useSheetOpener();
  const { named, cast } = useCasts(match, you.value);
  const own = can.passPhone ? 0 : match.players.findIndex((player) => player.id === id.value);
  const isWatching = own < 0 && !isTelevision;
  // In large text the card is so high that on the stage it would push the buttons out of view.
  const isCramped = useLayout() === "cramped";
  const isCardBelow = useHasRoundCard(game, picture) && isCramped;
  const title = halfName(cast.rules, picture);
  const topBar = useMemo(() => <TopBar code={table.code} title={title} />, [title]);
  const { moment, count } = picture;
  const showsRollOff = game.step === 0 && (moment === "rollOff" || moment === "waiting");

  function extras(id: string): SeatExtras {
    const seat = table.seats.find((each) => each.id === id && playsIn(table, id));
    // Between two rounds the seats still hold the last one's hands, so only the view knows who has not rolled.
    const hasNotRolled = playerIn(moment === "waiting" ? game : picture, id)?.rolls === 0;
    const isEarly = early.isDownFor(id) && hasNotRolled && !(count && picture.turn === null);
    return {
      tag: absenceOf(seat) ?? (seat?.bot ? t().game.botTag : undefined),
      rollOff:
        showsRollOff && !isEarly ? game.rollOff?.[game.players.findIndex((player) => player.id === id)] : undefined,
      isEarly,
    };
  }

  function hurry({ target }: MouseEvent) {
    // A tap on a die or on the cup is a move, and no request to hurry.
    if (!(target as Element).closest("button")) show.hurry();
  }

  return (
    <main class="game" data-moment={moment} style={{ "--tempo": show.tempo.value }}>
      {top ?? topBar}
      <Rail table={table}>
        {hint}
        {!isTelevision && (
          <Ranks rules={cast.rules} hands={openHands(picture, count ? null : picture.turn)} onClick={open("help")} />
        )}
      </Rail>
      {/* biome-ignore lint/a11y: hurrying is a convenience, and everything shown ends by itself or has a button */}
      <div class="board" onClick={hurry}>
        <Board cast={named} picture={picture} extras={extras} own={own} vacancy={isWatching && <Watching />}>
          <Stage
            cast={cast}
            players={named.players}
            nearest={isWatching ? "vacant" : own}
            game={game}
            picture={picture}
          />
        </Board>
        {moment === "paying" && count && <Flight count={count} tempo={show.tempo.value} />}
      </div>
      {tray ?? <Tray table={table} cast={cast} picture={picture} coach={coach} />}
      {isCardBelow && <RoundCard cast={cast} game={game} />}
    </main>
  );
}
