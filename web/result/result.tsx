// The screen after a game. Everyone stays seated, and the lamp is on the loser.
import "./result.css";
import { useMemo } from "preact/hooks";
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
import { Name } from "../table/seats/name.tsx";
import { NextGame } from "../table/seats/next-game.tsx";
import { t } from "../texts/index.ts";
import { resultTexts } from "../texts/result.ts";
import { Button } from "../ui/controls/button.tsx";
import { Dice } from "../ui/pieces/dice.tsx";
import { Face } from "../ui/pieces/face.tsx";
import { Cup, Stack, TableTop } from "../ui/pieces/pieces.tsx";
import { DiceCheck } from "./dice-check.tsx";
import { type Outcome, outcomeOf } from "./outcome.ts";
import { ShareOutcome } from "./picture.tsx";
import { countsOf, useRecord } from "./records.ts";
import { SlateStrip } from "./slate-strip.tsx";

function Telling({ hands, story }: Outcome) {
  const [first, second] = hands.map(({ name, dice, isLoser }) => (
    <span key={name} class={isLoser ? "hand lost" : "hand"}>
      <Dice faces={dice} /> {name}
    </span>
  ));
  return (
    <>
      <p class="deciding">
        {first} {second && <small>{resultTexts().against}</small>} {second}
      </p>
      <p class="story">{story}</p>
    </>
  );
}

function Safe({ others }: Outcome) {
  const you = useSession().you.value;
  return (
    <ul class="safe" aria-label={resultTexts().safe}>
      {others.map(({ id, name, face, mood }, at) => (
        <li key={id}>
          <Face face={face} mood={mood} class={at >= others.length / 2 ? "on-the-right" : ""} />
          <Name name={id === you ? resultTexts().you : name} />
        </li>
      ))}
    </ul>
  );
}

export interface ResultProps {
  table: TableView;
  game: GameView;
  match: MatchView;
}

export function Result({ table, game, match }: ResultProps) {
  const { you, can, addressOfGame, showToast } = useSession();
  const { leftResult, isTelevision } = useRoom();
  const hasSlateBeside = useLayout() === "laptop";
  const fetched = useRecord(addressOfGame(table.games));
  const { record, replayed } = fetched;
  const counts = useMemo(() => (replayed?.result === "consistent" ? countsOf(replayed) : undefined), [replayed]);
  // Without its record, a game is told from its last round.
  const outcome = outcomeOf(match, counts ?? [game.lastCount as Count]);
  const isSafe = outcome.others.some(({ id }) => id === you.value);
  const fate = isSafe ? resultTexts().youAreSafe : outcome.loser.id === you.value && resultTexts().youLose;
  const { rules, note, stake } = table;
  return (
    <main class="result between-games">
      <TopBar code={table.code} title={t().replay.game(table.games)} />
      <Rail table={table} />
      <div class={outcome.others.length > 4 ? "outcome crowded" : "outcome"}>
        <h2 id="result" class={outcome.headline.length > 36 ? "verdict long" : "verdict"}>
          {outcome.headline}
        </h2>
        <div class="round-the-table">
          <TableTop />
          <div class="loser">
            <Stack count={match.rules.coasters} />
            <Face face={outcome.loser.face} mood={outcome.loser.mood} />
            <Cup />
          </div>
          <div class="telling">{record && <Telling {...outcome} />}</div>
          <Safe {...outcome} />
        </div>
      </div>
      <div class="beneath">
        {!hasSlateBeside && !isTelevision && !table.series && <SlateStrip table={table} />}
        {!isTelevision && (
          <div class="asides">
            <ReplayLink number={table.games}>{t().replay.replay}</ReplayLink>
            <Button look="link" onClick={() => (leftResult.value = match.serial)}>
              {resultTexts().tableAndRules}
            </Button>
            {can.checkDice && <DiceCheck {...fetched} seen={{ code: table.code, serial: match.serial }} />}
            {can.moveOnline && <OpenTable look="link" chosen={{ rules, note, stake }} invitesAtOnce />}
          </div>
        )}
      </div>
      <NextGame table={table} isAfterGame otherwise={fate}>
        <ShareOutcome
          look={table.series && "link"}
          outcome={outcome}
          link={can.invite ? linkTo(table.code) : location.origin}
          tell={showToast}
        >
          {t().common.share}
        </ShareOutcome>
      </NextGame>
    </main>
  );
}
