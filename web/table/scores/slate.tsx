import type { TableView } from "../../../shared/protocol.ts";
import { LIMITS } from "../../../shared/wire/limits.ts";
import { useSession } from "../../session/context.ts";
import { t } from "../../texts/index.ts";
import { SendButton } from "../send-button.tsx";
import { ReplayLink } from "./replay-link.tsx";

const COLUMNS = ["games", "lost", "knocks", "shockOuts", "points", "chips"] as const;

function SlateLines({ table }: { table: TableView }) {
  const words = t().room;
  const you = useSession().you.value;
  const lines = table.slate.toSorted((a, b) => b.points - a.points || b.chips - a.chips);
  if (lines.length === 0) return <p class="slate">{words.emptySlate}</p>;
  return (
    <div class="slate">
      <table class="scores" aria-label={words.slate}>
        <thead>
          <tr>
            <th scope="col" class="unseen">
              {words.player}
            </th>
            {COLUMNS.map((column) => (
              <th key={column} scope="col">
                {words.columns[column]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {lines.map((line) => (
            <tr key={line.id} class={line.id === you ? "own" : ""}>
              <th scope="row">
                <bdi>{line.name}</bdi>
                {line.bot && <small> {t().game.botTag}</small>}
                {line.tonight.games > 0 && <small class="tonight">{words.lostTonight(line.tonight)}</small>}
              </th>
              {COLUMNS.map((column) => (
                <td key={column} data-label={words.columns[column]}>
                  {line[column]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** The running scores, and the way to each game's replay. */
export function Slate({ table }: { table: TableView }) {
  const words = t().room;
  const { isHost } = useSession();
  const numbers = Array.from({ length: Math.min(table.games, LIMITS.records) }, (_, back) => table.games - back);
  return (
    <div class="column">
      <SlateLines table={table} />
      {isHost.value && !table.standIn && table.slate.length > 0 && (
        <SendButton
          look="danger"
          message={{ t: "wipe" }}
          whyNot={table.provisionalUntil !== null && t().common.errors.provisional}
          ask={{ question: words.reallyWipe, answer: words.wipeForGood }}
        >
          {words.wipe}
        </SendButton>
      )}
      {numbers.length > 0 && <h3>{t().replay.replays}</h3>}
      <div class="row wrap">
        {numbers.map((number) => (
          <ReplayLink key={number} number={number}>
            {t().replay.game(number)}
          </ReplayLink>
        ))}
      </div>
    </div>
  );
}
