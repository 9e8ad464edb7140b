import { useEffect } from "preact/hooks";
import type { TableView } from "../../../shared/protocol.ts";
import { useSession } from "../../session/context.ts";
import { t } from "../../texts/index.ts";
import { sentences } from "../../texts/sentences.ts";
import { castOf, countHeadline, rankName, whoIs } from "../words.ts";

/** The counts of the game on screen, latest first. */
export function Rounds({ table: { game, match } }: { table: TableView }) {
  const { send, isLive, rounds, you } = useSession();
  const counted = game?.lastCount?.round ?? 0;
  useEffect(() => void send({ t: "rounds" }), [counted, match?.serial, isLive.value]);
  if (!match || counted === 0) return <p>{t().scores.noRounds}</p>;

  const answer = rounds.value?.serial === match.serial ? rounds.value.lines : [];
  const lines = answer.filter(({ round }) => round <= counted);
  const cast = castOf(match, you.value);
  const words = t().count;
  return (
    <>
      {lines.at(-1)?.round !== counted && !isLive.value && <p>{t().scores.roundsMissing}</p>}
      <ol class="rounds">
        {lines.toReversed().map((line) => (
          <li key={line.round} value={line.round} class={line.knock ? "knock" : ""}>
            <b>{countHeadline(cast, line, game?.loser !== null && line.round === counted)}</b>
            {sentences(
              line.loser && line.worst && words.worst(whoIs(cast, line.loser), rankName(match.rules, line.worst)),
              words.best(whoIs(cast, line.winner), rankName(match.rules, line.best)),
            )}
          </li>
        ))}
      </ol>
    </>
  );
}
