// Between games: the last game's result if there is one, the invitation, the seats and the rules.
import type { TableView } from "../../shared/protocol.ts";
import { DiceCheck, Newcomers, RulesEditor, RulesSummary, Slate } from "../app/on-demand.ts";
import { sitLabel } from "../game/next-action.tsx";
import { countStory, gameOverText, inSentence, sentences } from "../game/words.ts";
import { TopBar } from "../room/top-bar.tsx";
import { sends } from "../session/online.ts";
import { isHost, isWaiting, ownSeat, you } from "../session/session.ts";
import { t } from "../texts/index.ts";
import { Button } from "../ui/button.tsx";
import { Stack } from "../ui/pieces.tsx";
import { Invite } from "./invite.tsx";
import { SeatList } from "./seats.tsx";

function Result({ table }: { table: TableView }) {
  const { game, match } = table;
  if (!game?.loser || !game.lastCount || !match) return null;
  const cast = { ...match, you: you.value };
  return (
    <section class="result" aria-labelledby="result">
      <div class="card">
        <Stack count={13} />
        <h2 id="result">{gameOverText(cast, game.loser)}</h2>
        <p>
          {sentences(countStory(cast, game.lastCount), match.rules.game === "final" && !game.final && t().bothHalves)}
        </p>
      </div>
      <Slate table={table} />
      <DiceCheck key={match.serial} code={table.code} number={table.games} match={match} />
    </section>
  );
}

function NextStep({ table }: { table: TableView }) {
  const words = t();
  const mayStart = isHost.value || (ownSeat.value && table.game);
  const waitsFor = table.hostName && words.waitingFor(inSentence(table.hostName));
  const hint = isWaiting.value ? words.inLine : mayStart ? table.seats.length < 2 && words.needTwo : waitsFor;
  return (
    <div class="next-step">
      {hint && <p>{hint}</p>}
      {!ownSeat.value && !isWaiting.value && (
        <Button main={!mayStart} onClick={sends({ t: "sit", wait: true })}>
          {sitLabel(table)}
        </Button>
      )}
      {ownSeat.value?.away && <Button onClick={sends({ t: "back" })}>{words.imBack}</Button>}
      {mayStart && (
        <Button main resting={table.seats.length < 2} onClick={sends({ t: "start" })}>
          {table.game ? words.playAgain : words.start}
        </Button>
      )}
    </div>
  );
}

export function Lobby({ table, television }: { table: TableView; television?: boolean }) {
  const words = t();
  return (
    <main class="lobby">
      <TopBar title="Schocken" />
      <div class="columns">
        <div>
          <Result table={table} />
          <Invite code={table.code} withQr={television ?? (!table.game && (isHost.value || innerWidth >= 900))} />
        </div>
        <div>
          <h2>
            {words.seats} <small>{table.watchers > 0 && words.watching(table.watchers)}</small>
          </h2>
          <SeatList table={table} />
          {isHost.value && <Newcomers table={table} />}
          <h2>{words.rules}</h2>
          {isHost.value && <RulesEditor table={table} />}
          <RulesSummary table={table} />
        </div>
      </div>
      <NextStep table={table} />
    </main>
  );
}
