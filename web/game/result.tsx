// The screen after a game: who lost and to what, tonight's slate, and the way to the next game.

import type { ComponentChildren } from "preact";
import type { MatchView, TableView } from "../../shared/protocol.ts";
import type { Count, GameView } from "../../shared/rules/index.ts";
import { linkTo } from "../browser/router.ts";
import { useSession } from "../session/context.ts";
import { OpenTable } from "../start/open-table.tsx";
import { useRoom } from "../table/context.ts";
import { useLayout } from "../table/frame/layout.tsx";
import { Rail } from "../table/frame/rail.tsx";
import { TopBar } from "../table/frame/top-bar.tsx";
import { ReplayLink } from "../table/scores/replay-link.tsx";
import { Tonight, tonightsLines } from "../table/scores/tonight.tsx";
import { forSentences } from "../table/seats/names.ts";
import { NextGame } from "../table/seats/next-game.tsx";
import { TableTop } from "../table/seats/seating.tsx";
import { type Cast, castOf, gameOverText, handName } from "../table/words.ts";
import { t } from "../texts/index.ts";
import { Button } from "../ui/button.tsx";
import { SharePicture } from "../ui/chalk-picture.tsx";
import { Dice, inReadingOrder } from "../ui/dice.tsx";
import { Avatar } from "../ui/pieces.tsx";

interface ResultProps {
  table: TableView;
  game: GameView;
  match: MatchView;
  /** What the dice check has found. */
  check?: ComponentChildren;
}

/** The loser's and the winner's hand of the last round. A loser who never got to roll has none. */
function decidingHands({ hands, loser, winner }: Count) {
  return [loser, winner].map((id) => hands.find(({ player }) => player === id));
}

function DecidingDice({ cast: { rules }, count }: { cast: Cast; count: Count }) {
  const [worst, best] = decidingHands(count);
  return (
    <p class="deciding">
      {worst && <Dice faces={inReadingOrder(worst.dice)} label={handName(rules, worst)} />}
      {t().game.lostTo}
      {best && <Dice faces={inReadingOrder(best.dice)} label={handName(rules, best)} />}
    </p>
  );
}

function ShareButton({ table, game, match }: ResultProps) {
  const { can, showToast } = useSession();
  const picture = () => ({
    title: gameOverText(castOf(match, ""), game.loser ?? ""),
    dice: game.lastCount
      ? decidingHands(game.lastCount).flatMap((hand) => (hand ? [inReadingOrder(hand.dice)] : []))
      : [],
    heading: [t().book.tonight, t().game.lost],
    lines: tonightsLines(table).map(({ name, lost }) => [name, lost ? String(lost) : "–"]),
    link: can.invite ? linkTo(table.code) : location.origin,
  });
  return (
    <SharePicture look="link" picture={picture} tell={showToast}>
      {t().common.share}
    </SharePicture>
  );
}

export function Result(props: ResultProps) {
  const words = t().game;
  const { table, game, match } = props;
  const { you, can } = useSession();
  const { leftResult } = useRoom();
  const cast = castOf({ ...match, players: forSentences(match.players) }, you.value);
  // A laptop has the slate beside the table.
  const showsSlate = useLayout() !== "laptop" && tonightsLines(table).length > 0;
  const seat = match.players.findIndex(({ id }) => id === game.loser);
  const isLoser = game.loser === cast.you;
  const hasPlayed = match.players.some(({ id }) => id === cast.you);
  return (
    <main class="result">
      <TopBar code={table.code} title={t().replay.game(table.games)} />
      <Rail table={table} />
      <div class="outcome">
        <TableTop />
        <h2 class={isLoser ? "verdict lost" : "verdict"}>
          {isLoser ? words.youLose : hasPlayed ? words.youAreSafe : words.gameOver}
        </h2>
        <div class="loser">
          <Avatar name={match.players[seat]?.name ?? ""} seat={seat} />
          <h3 id="result">{gameOverText({ ...cast, you: "" }, game.loser ?? "")}</h3>
        </div>
        {game.lastCount && <DecidingDice cast={cast} count={game.lastCount} />}
        {match.rules.game === "final" && !game.final && <p class="both-halves">{words.bothHalves}</p>}
        {showsSlate && <Tonight table={table} />}
        <div class="checked">{props.check}</div>
      </div>
      <NextGame table={table} isAfterGame>
        <div class="row wrap">
          <ShareButton {...props} />
          <ReplayLink number={table.games}>{t().replay.replay}</ReplayLink>
          <Button look="link" onClick={() => (leftResult.value = match.serial)}>
            {words.tableAndRules}
          </Button>
        </div>
        {can.moveOnline && <OpenTable look="small" chosen={{ rules: table.rules, note: table.note }} invitesAtOnce />}
      </NextGame>
    </main>
  );
}
