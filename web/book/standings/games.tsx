// The games of one evening, newest first, and what can be done about each.
import { numbered } from "../../../shared/book/served.ts";
import { LIMITS } from "../../../shared/wire/limits.ts";
import { replayPath } from "../../table/scores/replay-place.ts";
import { t } from "../../texts/index.ts";
import { mendingTexts } from "../../texts/mending.ts";
import { refusalText } from "../../texts/refusal.ts";
import { isolated } from "../../texts/sentences.ts";
import { Button } from "../../ui/controls/button.tsx";
import { ConfirmButton } from "../../ui/controls/confirm.tsx";
import { Link } from "../../ui/controls/link.tsx";
import type { ListedGame } from "../listing.ts";
import { Correct } from "../mend/correct.tsx";
import { useBook } from "../session.ts";
import { useFirst } from "../use-first.tsx";

const SHOWN_AT_FIRST = 30;

function Actions({ game }: { game: ListedGame }) {
  const { id, struck, by, replay, waiting } = game;
  const words = t().book;
  const { code, view, you, may, isLive, outbox, act } = useBook();
  if (waiting) {
    return (
      <>
        {game.refusal && <Correct game={game} />}
        <ConfirmButton
          look="small"
          ask={{ question: words.reallyDiscard, answer: words.discard }}
          onClick={() => outbox.remove(waiting)}
        >
          {words.discard}
        </ConfirmButton>
      </>
    );
  }
  const hasRecord = replay !== undefined && view.value !== null && replay > view.value.games - LIMITS.records;
  const isOwn = may(by === you.value ? "writeInBook" : "mendAnyGame");
  const strike = () => void act({ t: "strike", id, struck: !struck });
  return (
    <>
      {hasRecord && <Link to={replayPath({ mode: "online", code, number: replay })}>{t().replay.replay}</Link>}
      {isOwn && replay === undefined && !struck && <Correct game={game} />}
      {isOwn && (
        <Button look="small" resting={!isLive.value} onResting={strike} onClick={strike}>
          {struck ? words.restore : words.strike}
        </Button>
      )}
    </>
  );
}

function Game({ game, number }: { game: ListedGame; number: number }) {
  const words = t().book;
  const { players, loser, struck, bots, corrected, waiting, refusal } = game;
  const remark =
    (struck && !refusal && words.struck) ||
    (bots && words.botGame) ||
    (waiting && !refusal && words.waiting) ||
    (corrected && mendingTexts().wasCorrected);
  const Heading = struck ? "s" : "span";
  return (
    <li class={waiting ? "waiting" : struck ? "struck" : ""}>
      <div>
        <b>
          <Heading>
            {!refusal && `${number}. `}
            {words.lost(isolated(loser))}
          </Heading>
        </b>
        <small>{players.map(({ name }) => isolated(name)).join(", ")}</small>
        {remark && <em>{remark}</em>}
        {refusal && (
          <p class="problem">
            {words.refused} {refusalText(refusal)}
          </p>
        )}
      </div>
      <Actions game={game} />
    </li>
  );
}

export function Games({ day }: { day: string }) {
  const games = useBook().games.value.filter((game) => game.day === day);
  const { shown, showAll } = useFirst([...numbered(games)].reverse(), SHOWN_AT_FIRST);
  return games.length === 0 ? null : (
    <section class="column">
      <h2>{t().book.games}</h2>
      <ol class="book-games">
        {shown.map(([game, number]) => (
          <Game key={game.waiting ?? game.id} game={game} number={number} />
        ))}
      </ol>
      {showAll}
    </section>
  );
}
