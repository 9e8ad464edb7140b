// One of the five, on the table's own screen.
import "./turn.css";
import type { ReadonlySignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { type DailyTurn, playDay } from "../../../shared/odds/daily/turn.ts";
import type { TableView } from "../../../shared/protocol.ts";
import { go } from "../../browser/router.ts";
import { load } from "../../browser/saved.ts";
import { Actions } from "../../game/actions.tsx";
import { Game } from "../../game/game.tsx";
import { GuidedRoom, GuidedTop } from "../../learn/guided-room.tsx";
import { useSession } from "../../session/context.ts";
import { countPicture, type Picture } from "../../session/show/picture.ts";
import { handName } from "../../table/words.ts";
import { dailyTexts } from "../../texts/daily.ts";
import { t } from "../../texts/index.ts";
import { sentences } from "../../texts/sentences.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Square, Squares } from "../../ui/pieces/squares.tsx";
import { ownFace, rollsOn } from "../attempt.ts";
import { Chances } from "../chances.tsx";
import { keyDecision, labelOf } from "../words.ts";
import { dailyTransport } from "./transport.ts";

interface TurnProps {
  day: string;
  /** From 0. */
  turn: number;
  onDone: () => void;
}

function Task({ played, table, picture }: { played: DailyTurn; table: TableView; picture: Picture }) {
  const words = dailyTexts();
  const { show } = useSession();
  const hand = handName(table.rules, { dice: played.spot.toBeat, rolls: 1, fromHand: true });
  // What the dice have done is not told before they are seen.
  const mayChoose = show.isResting.value && !played.isOver;
  const rollsLeft = played.spot.rollsLeft - played.decisions.length;
  return (
    <section class="tray" aria-labelledby="status">
      <div class="status">
        <p id="status">
          <b>{words.task(hand)}</b>{" "}
          <span>{mayChoose ? sentences(words.rollsLeft(rollsLeft), words.tapToKeep) : words.tieLoses}</span>
        </p>
      </div>
      <Actions table={table} picture={picture} />
    </section>
  );
}

function Verdict({ played, isLast, onDone }: { played: DailyTurn; isLast: boolean; onDone: () => void }) {
  const words = dailyTexts();
  const decision = keyDecision(played);
  return (
    <section class="tray" aria-labelledby="grade">
      <div class="grade" id="grade">
        <h2>
          <Square grade={played.grade} />
          {words.verdicts[played.grade][played.isOut ? "out" : "caught"]}
        </h2>
        <Chances decision={decision} saysDice={played.decisions.length > 1} />
      </div>
      <div class="actions">
        <Button look="main" class="go-on" onClick={onDone}>
          {isLast ? words.toResult : words.next}
        </Button>
      </div>
    </section>
  );
}

function Screen({ day, turn, onDone, played }: TurnProps & { played: ReadonlySignal<DailyTurn> }) {
  const session = useSession();
  const table = session.table.value;
  const shown = session.picture.value;
  if (!table?.game || !table.match || !shown) return null;
  const { game, match } = table;
  const count = session.show.isResting.value && game.lastCount;
  // The counted hands stay on the table, also after a Shock Out has ended the half.
  const picture = count ? countPicture(match.rules, count, "paid") : shown;
  const graded = playDay(day, rollsOn(day)).slice(0, count ? turn + 1 : turn);
  const top = (
    <GuidedTop leave={dailyTexts().leave} onLeave={() => go("/")}>
      <span class="unseen">
        {t().home.daily.title}, {dailyTexts().progress(turn + 1)}
      </span>
      <span class="day">{labelOf(day)}</span>
      <span aria-hidden="true">
        <Squares grades={graded.map(({ grade }) => grade)} />
      </span>
    </GuidedTop>
  );
  const tray = count ? (
    <Verdict played={played.value} isLast={turn === 4} onDone={onDone} />
  ) : (
    <Task played={played.value} table={table} picture={picture} />
  );
  return <Game table={table} game={game} match={match} picture={picture} top={top} tray={tray} />;
}

export function Turn(props: TurnProps) {
  const { day, turn, onDone } = props;
  const { transport, played } = useMemo(() => {
    const player = { name: load("name") || dailyTexts().you, face: ownFace() };
    return dailyTransport({ day, turn, player, onStale: onDone });
  }, []);
  return (
    <GuidedRoom class="daily" transport={transport}>
      <Screen {...props} played={played} />
    </GuidedRoom>
  );
}
