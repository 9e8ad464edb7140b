import { useEffect } from "preact/hooks";
import type { TableView } from "../../shared/protocol.ts";
import { countHeadline, nameIn, rankName, sentences } from "../game/words.ts";
import { send } from "../session/online.ts";
import { live, rounds, you } from "../session/session.ts";
import { stage } from "../session/show.ts";
import { t } from "../texts/index.ts";
import { more } from "../texts/more.ts";

export function Rounds({ table: { game, match } }: { table: TableView }) {
  const counted = game?.lastCount?.round ?? 0;
  useEffect(() => void send({ t: "rounds" }), [counted, match?.serial, live.value]);
  const shown = counted - Number(stage.value?.phase === "lifting");
  const lines = (rounds.value ?? []).filter(({ round }) => round <= shown);
  if (!match || shown === 0) return <p>{more().noRounds}</p>;

  const cast = { ...match, you: you.value };
  const words = t().count;
  return (
    <ol class="rounds">
      {lines.toReversed().map((line) => (
        <li key={line.round} value={line.round} class={line.knock ? "knock" : ""}>
          <b>{countHeadline(cast, line, match.rules.game === "final" && line.half === 3)}</b>
          {sentences(
            words.best(nameIn(match.players, line.winner), rankName(line.best)),
            line.worst && words.worst(nameIn(match.players, line.loser), rankName(line.worst)),
          )}
        </li>
      ))}
    </ol>
  );
}
