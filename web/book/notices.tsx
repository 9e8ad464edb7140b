import type { TableView } from "../../shared/protocol.ts";
import type { GameEntry } from "../session/online/outbox.ts";
import { t } from "../texts/index.ts";
import { mendingTexts } from "../texts/mending.ts";
import { isolated } from "../texts/sentences.ts";
import { Button } from "../ui/controls/button.tsx";
import { Link } from "../ui/controls/link.tsx";
import { useBook } from "./session.ts";

/** A reader counts as present at the table, so they have to hear when it needs them. */
function callFrom(
  { game, match, claims, asking, again, seats }: TableView,
  you: string,
  mayAdmit: boolean,
): string | undefined {
  const words = t().book;
  const isPlaying = game?.loser === null && match?.players.some(({ id }) => id === you) && !match.left.includes(you);
  if (isPlaying) return game.turn === you ? t().game.yourTurn : words.gameRuns;
  if (again.startsAt !== null && seats.some(({ id }) => id === you)) return words.gameStarts;
  if (claims.some(({ approver }) => approver === you) || (mayAdmit && asking.length > 0)) return words.someoneAsks;
}

/** The table has held an entry back, because another phone has just entered the same result. */
function SameGame({ entry }: { entry: GameEntry }) {
  const words = mendingTexts();
  const { outbox, showToast } = useBook();
  function answer(isSame: boolean) {
    if (isSame) outbox.remove(entry.key);
    else outbox.add({ ...entry, unlessEntered: false });
    showToast(isSame ? words.countsOnce : t().book.noted(isolated(entry.loser)));
  }
  return (
    <div class="notice">
      <p>{words.isItTheSame(isolated(entry.loser))}</p>
      <Button look="smallMain" onClick={() => answer(true)}>
        {words.sameGame}
      </Button>
      <Button look="small" onClick={() => answer(false)}>
        {words.anotherGame}
      </Button>
    </div>
  );
}

export function Notices({ showDay }: { showDay: (day: string) => void }) {
  const words = t().book;
  const { code, book, fetched, view, you, isLive, outbox, toast, may } = useBook();
  const waiting = outbox.waiting.value;
  const doubted = waiting.find(({ refusal }) => refusal?.reason === "just_entered");
  const refused = !doubted && waiting.find(({ refusal }) => refusal);
  const call = isLive.value && view.value && callFrom(view.value, you.value, may("admit"));
  // While the socket first opens, a page that has just fetched its book is not offline.
  const isOffline = !isLive.value && (view.value !== null || fetched.value === "failed" || waiting.length > 0);
  return (
    <aside class="notices" aria-live="polite">
      {isOffline && (
        <p class="notice offline">{waiting.length > 0 ? words.waitingCount(waiting.length) : words.offline}</p>
      )}
      {!isOffline && fetched.value === "failed" && book.value && <p class="notice">{words.outOfDate}</p>}
      {outbox.isOverAllowance.value && waiting.length > 0 && <p class="notice">{words.allowance}</p>}
      {doubted && <SameGame key={doubted.key} entry={doubted} />}
      {refused && (
        <div class="notice">
          <p>{words.oneRefused}</p>
          <Button look="small" onClick={() => showDay(refused.day)}>
            {words.show}
          </Button>
        </div>
      )}
      {call && (
        <div class="notice">
          <p>{call}</p>
          <Link class="button small gold" to={`/t/${code}`}>
            {t().common.toTable}
          </Link>
        </div>
      )}
      <div role="alert">{toast.value && !doubted && <p class="notice toast">{toast.value}</p>}</div>
    </aside>
  );
}
