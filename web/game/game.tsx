import type { MatchView, TableView } from "../../shared/protocol.ts";
import type { GameView } from "../../shared/rules/index.ts";
import { Coach } from "../app/on-demand.ts";
import { tagOf } from "../lobby/seats.tsx";
import { isCalled } from "../room/attention.ts";
import { Bubble, TopBar } from "../room/top-bar.tsx";
import { plannedRoll } from "../session/own-turn.ts";
import { coveredIn, pictureOf } from "../session/picture.ts";
import { isInGame, playsIn, relayedAside, you } from "../session/session.ts";
import { stage } from "../session/show.ts";
import { t } from "../texts/index.ts";
import { Ring } from "../ui/countdown.tsx";
import { OwnCup } from "./actions.tsx";
import { Board, CountCard } from "./board.tsx";
import { Flight } from "./flight.tsx";
import { rollOffText } from "./news.ts";
import { WayOn } from "./next-action.tsx";
import type { SeatExtras } from "./seat.tsx";
import { statusOf } from "./status.ts";
import { halfName } from "./words.ts";

export function Game({ table, game, match }: { table: TableView; game: GameView; match: MatchView }) {
  const words = t();
  const { rules } = match;
  const cast = { ...match, you: you.value };
  const staged = stage.value;
  const picture = pictureOf(rules, game, staged);
  const count = staged ? picture.verdict : game.lastCount;
  const status = staged ? { headline: words.counting, detail: "" } : statusOf(cast, table, game);
  const ownCup = isInGame.value && picture.players.find(({ id }) => id === cast.you);

  function extras(id: string): SeatExtras {
    const seat = table.seats.find((each) => each.id === id && playsIn(table, id));
    const relayed = relayedAside.value?.step === game.step ? relayedAside.value.keep : undefined;
    const at = game.players.findIndex((player) => player.id === id);
    const deadline = seat && !seat.bot && !seat.away && !match.overdue ? table.deadline : null;
    return {
      tag: tagOf(seat) ?? (seat?.bot ? words.botTag : undefined),
      aside:
        picture.turn === id && !picture.count ? (plannedRoll.value?.keep ?? relayed ?? game.players[at]?.kept) : [],
      rollOff: game.step === 0 ? game.rollOff?.[at] : undefined,
      ring: <Ring key={deadline} deadline={deadline} seconds={table.turnSeconds} />,
      bubble: <Bubble id={id} />,
    };
  }

  return (
    <main class={`game ${rules.turnSixes ? "with-sixes" : ""}`}>
      <TopBar code={table.code} title={halfName(rules, picture)} />
      <Board cast={cast} picture={picture} extras={extras}>
        {count && (
          <CountCard
            key={count.round}
            cast={cast}
            count={count}
            fresh={game.players.every(({ rolls }) => !rolls) || !!staged}
          />
        )}
        {staged && !count && <p />}
        {!game.lastCount && game.rollOff && (
          <p class={`card ${game.step === 0 ? "fresh" : "past"}`}>
            <b>{words.rollOff}</b> {rollOffText(cast, game)}
          </p>
        )}
      </Board>
      {staged?.phase === "judged" && <Flight count={staged.count} />}
      <section class={`tray ${isCalled.value ? "called" : ""}`} aria-labelledby="status">
        <div class="status">
          <p id="status">
            <b>{status.headline}</b> <span>{status.detail}</span>
          </p>
          {!staged && <WayOn table={table} game={game} />}
        </div>
        {table.coach && ownCup && <p class="coach">{isCalled.value && <Coach rules={rules} game={game} />}</p>}
        {ownCup && (
          <OwnCup
            rules={rules}
            game={game}
            cup={ownCup}
            wasCovered={!!picture.count && coveredIn(picture.count).includes(cast.you)}
          />
        )}
      </section>
    </main>
  );
}
