import { useEffect, useState } from "preact/hooks";
import { spacedCode } from "../../shared/code.ts";
import { JoinHere, Panel } from "../app/on-demand.ts";
import { load, visitAt } from "../app/saved.ts";
import { Game } from "../game/game.tsx";
import { Arrival } from "../home/arrival.tsx";
import { DeadEnd } from "../home/dead-end.tsx";
import { prepared } from "../home/open-table.tsx";
import { Lobby } from "../lobby/lobby.tsx";
import { connect, type Entry } from "../session/online.ts";
import { panel, stop, view } from "../session/session.ts";
import { stage } from "../session/show.ts";
import { t } from "../texts/index.ts";
import { Front } from "../ui/page-frame.tsx";
import { Announcer } from "./announcer.tsx";
import { drawAttention } from "./attention.ts";
import { Notices, Toast } from "./notices.tsx";

/** Whoever has been here goes straight in. */
function knownEntry(code: string): Entry | undefined {
  if (new URLSearchParams(location.search).has("tv")) return { code, name: "", watch: true, television: true };
  const visit = visitAt(code);
  if (visit) return { code, name: load("name") ?? "", watch: visit.watch };
  return prepared?.code === code ? prepared : undefined;
}

export function TablePage({ code }: { code: string }) {
  const [entry, enter] = useState(() => knownEntry(code));
  useEffect(() => entry && connect(entry), [entry]);
  useEffect(() => drawAttention(code), [code]);
  if (!entry) return <Arrival code={code} enter={enter} />;

  const table = view.value;
  const why = stop.value;
  if (why && !table) return <DeadEnd trouble={why} retry={() => enter({ ...(knownEntry(code) ?? entry) })} />;
  if (!table) {
    return (
      <Front title={t().table(spacedCode(code))}>
        <Toast />
      </Front>
    );
  }

  const { game, match } = table;
  const isPlaying = game && match && (game.loser === null || stage.value);
  return (
    <div class={entry.television ? "room television" : "room"}>
      {isPlaying ? (
        <Game table={table} game={game} match={match} />
      ) : (
        <Lobby table={table} television={entry.television} />
      )}
      {entry.television && <JoinHere code={code} />}
      <Notices table={table} typedName={entry.isFirstVisit ? entry.name : undefined} />
      <Announcer />
      {panel.value && (
        <div class="panel-place">
          <Panel table={table} name={panel.value} />
        </div>
      )}
    </div>
  );
}
