// The running scores. Games and losses come first, and the other figures are one tap further.
import type { TableView } from "../../../shared/protocol.ts";
import { LIMITS } from "../../../shared/wire/limits.ts";
import { useSession } from "../../session/context.ts";
import { t } from "../../texts/index.ts";
import { Face } from "../../ui/pieces/face.tsx";
import { Name } from "../seats/name.tsx";
import { SendButton } from "../send-button.tsx";
import { Evening } from "./evening.tsx";
import { ReplayLink } from "./replay-link.tsx";

type Lines = { lines: TableView["slate"] };

const COLUMNS = ["games", "lost", "knocks", "shockOuts", "points", "chips"] as const;

function Losses({ lines }: Lines) {
  const words = t().scores;
  const you = useSession().you.value;
  const fewestLostFirst = lines.toSorted((a, b) => a.lost * b.games - b.lost * a.games || b.games - a.games);
  return (
    <ol class="slate losses" aria-label={words.slate}>
      {fewestLostFirst.map(({ id, name, face, tonight, ...score }) => (
        <li key={id} class={id === you ? "own" : ""}>
          <Face face={face} />
          <span class="who">
            <Name name={name} />
          </span>
          <span class="score">
            {words.lostOf(score)}
            {tonight.games > 0 && tonight.games < score.games && <small>{words.tonight(tonight)}</small>}
          </span>
        </li>
      ))}
    </ol>
  );
}

function Figures({ lines }: Lines) {
  const words = t().scores;
  const you = useSession().you.value;
  return (
    <details class="folded figures">
      <summary>{words.figures}</summary>
      <table class="scores">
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
          {lines
            .toSorted((a, b) => b.points - a.points || b.chips - a.chips)
            .map((line) => (
              <tr key={line.id} class={line.id === you ? "own" : ""}>
                <th scope="row">
                  <bdi>{line.name}</bdi>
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
    </details>
  );
}

export function Slate({ table }: { table: TableView }) {
  const words = t().scores;
  const denial = useSession().denial("wipe");
  const { slate: lines, games } = table;
  const numbers = Array.from({ length: Math.min(games, LIMITS.records) }, (_, back) => games - back);
  return (
    <div class="column">
      <Evening table={table} />
      {lines.length > 0 ? <Losses lines={lines} /> : <p class="slate">{words.empty}</p>}
      {lines.length > 0 && <Figures lines={lines} />}
      {numbers.length > 0 && <h3>{t().replay.replays}</h3>}
      <div class="row wrap">
        {numbers.map((number) => (
          <ReplayLink key={number} number={number}>
            {t().replay.game(number)}
          </ReplayLink>
        ))}
      </div>
      {(!denial || denial === "provisional") && lines.length > 0 && (
        <SendButton
          look="link"
          class="wipe"
          message={{ t: "wipe" }}
          whyNot={denial === "provisional" && t().common.errors.provisional}
          ask={{ question: words.reallyWipe, answer: words.wipeForGood }}
        >
          {words.wipe}
        </SendButton>
      )}
    </div>
  );
}
