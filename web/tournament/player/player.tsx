// The page of an entrant, of someone who follows a name, and of a visitor.
import { useState } from "preact/hooks";
import { isNoShow } from "../../../shared/table/series/score.ts";
import type { FollowedTable, Settings, Status } from "../../../shared/tournament/protocol.ts";
import { RulesSlate } from "../../rules/summary.tsx";
import { NotifySwitch } from "../../table/frame/notify-switch.tsx";
import { t } from "../../texts/index.ts";
import { tournamentTexts } from "../../texts/tournament.ts";
import { Button } from "../../ui/controls/button.tsx";
import { lazy } from "../../ui/page/lazy.tsx";
import { StillLife } from "../../ui/page/page-frame.tsx";
import { useKnown, useTournament, useWholeState } from "../context.ts";
import { EditEntrant } from "../entrants/entrant-form.tsx";
import { NamePicker } from "../entrants/name-picker.tsx";
import { Frame, Sheet } from "../frames.tsx";
import { TableTile } from "../games/table-tile.tsx";
import { NoState, Podium, Results } from "../standings/results.tsx";
import { formatText, inRow } from "../words.ts";
import { canEnter, Join } from "./join.tsx";
import { OwnQuestions } from "./own-questions.tsx";
import { OwnTable, RefusedResults } from "./own-table.tsx";

const WaitingLesson = lazy(async () => (await import("./waiting-lesson.tsx")).WaitingLesson);

function FindName({ onFound }: { onFound: () => void }) {
  const { follow } = useTournament();
  const state = useWholeState();
  if (typeof state === "string") return <NoState why={state} />;
  return (
    <NamePicker
      entrants={state.entrants}
      remarkOn={({ team }) => team}
      onPick={({ id }) => {
        follow(id);
        onFound();
      }}
    />
  );
}

/** What someone waits for, if they are not playing. */
function waitText(status: Status, settings: Settings, table: FollowedTable | null): string | false {
  const { phase, round, entrant, held } = status;
  const words = tournamentTexts().player;
  if (phase === "over") return false;
  if (entrant?.withdrawn) return words.withdrawn;
  const hasMissed = entrant && table && isNoShow(table, entrant.id);
  if (entrant?.out) return hasMissed ? words.outForMissing : words.out;
  if (!round) return words.waitsForDraw;
  if (!table && canEnter(settings, status)) return words.playsFrom(round.number + 1);
  if (hasMissed) return words.missed;
  if (table?.done === false) return false;
  return round.playing > 0 ? words.waitsForTables(round.playing) : held ? words.held : words.waitsForNext;
}

function Standing({ entrant }: { entrant: NonNullable<Status["entrant"]> }) {
  const words = tournamentTexts().player;
  const { status, settings, table } = useKnown();
  const { round, phase } = status;
  const hasPlace = round && (round.number > 1 || phase === "over" || (settings.rounds > 0 && table?.games[0]));
  return (
    <div class="card own-standing" aria-live="polite">
      <b dir="auto">{inRow(entrant.name, entrant.team)}</b>
      {hasPlace && (
        <span>
          {inRow(
            words.place(entrant.place, status.entrants),
            settings.rounds > 0 && words.penalties(entrant.penalties),
          )}
        </span>
      )}
      <p>{waitText(status, settings, table)}</p>
    </div>
  );
}

/** The online tables of the present round. */
function Watchable({ onWatch }: { onWatch: (code: string) => void }) {
  const words = tournamentTexts().player;
  const state = useWholeState();
  const tables = (typeof state === "object" && state.rounds.at(-1)?.tables) || [];
  if (tables.every(({ done }) => done)) return null;
  return (
    <section class="column">
      <h2>{words.watch}</h2>
      <div class="table-tiles">
        {tables.map((table, at) => (
          <Button key={at} look="none" resting={!table.code} onClick={() => table.code && onWatch(table.code)}>
            <TableTile number={at + 1} table={table} />
          </Button>
        ))}
      </div>
    </section>
  );
}

export function Player({ onWatch }: { onWatch: (code: string) => void }) {
  const words = tournamentTexts();
  const { follow } = useTournament();
  const { you, status, settings, table } = useKnown();
  const [sheet, setSheet] = useState<"find" | "results" | "rules" | "edit" | "lesson" | null>(null);
  const close = () => setSheet(null);
  const { entrant, round, phase } = status;
  const isReal = settings.dice === "real";
  const isOwn = entrant?.id === you;
  const findName = isReal && !entrant && status.entrants > 0 && (
    <Button look={round ? "main" : "plain"} onClick={() => setSheet("find")}>
      {round ? words.player.findTable : words.player.findName}
    </Button>
  );
  const join = !entrant && canEnter(settings, status) && <Join />;
  return (
    <Frame>
      <RefusedResults />
      <OwnQuestions />
      <Podium />
      {!round && <StillLife />}
      {entrant && <Standing entrant={entrant} />}
      {/* The last game can be disputed like any other, so a table stays with its own players after the end. */}
      {isReal && table && (phase !== "over" || isOwn) && (
        <OwnTable table={table} player={entrant?.id} mayEnter={isOwn && !entrant?.withdrawn} />
      )}
      {!round && join}
      {findName}
      {round && join && (
        <details class="folded" open={!isReal}>
          <summary>{words.player.late}</summary>
          {join}
        </details>
      )}
      {!round && <p class="muted">{formatText(settings)}</p>}
      {!isReal && you && !entrant?.out && phase !== "over" && <NotifySwitch />}
      {!isReal && round && <Watchable onWatch={onWatch} />}
      {round && !isReal && <Results />}
      <div class="row wrap">
        {round && isReal && (
          <Button look={phase === "over" ? "plain" : "small"} onClick={() => setSheet("results")}>
            {phase === "over" ? words.results.all : words.results.standings}
          </Button>
        )}
        {!isReal && you && phase !== "over" && (
          <Button look="small" title={t().lesson.whileYouWait} onClick={() => setSheet("lesson")}>
            {t().lesson.offer}
          </Button>
        )}
        <Button look="small" onClick={() => setSheet("rules")}>
          {words.player.rules}
        </Button>
        {entrant && (!isOwn || phase !== "over") && (
          <Button look="small" onClick={isOwn ? () => setSheet("edit") : () => follow()}>
            {isOwn ? words.player.yourEntry : words.player.otherName}
          </Button>
        )}
      </div>
      {sheet === "lesson" && <WaitingLesson onClose={close} />}
      {sheet === "find" && (
        <Sheet title={words.player.whichName} onClose={close}>
          <FindName onFound={close} />
        </Sheet>
      )}
      {sheet === "results" && (
        <Sheet title={words.results.standings} onClose={close}>
          <Results />
        </Sheet>
      )}
      {sheet === "rules" && (
        <Sheet title={words.player.rules} onClose={close}>
          <p>{formatText(settings)}</p>
          <RulesSlate rules={settings.rules} note={settings.note} />
        </Sheet>
      )}
      {sheet === "edit" && entrant && (
        <Sheet title={words.player.yourEntry} onClose={close}>
          <EditEntrant entrant={entrant} onDone={close} />
        </Sheet>
      )}
    </Frame>
  );
}
