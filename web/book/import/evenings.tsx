// A list's games beside the book: which may be corrections, and evening by evening which are new.
import { useMemo, useState } from "preact/hooks";
import type { Player } from "../../../shared/book/game.ts";
import { CHANGED_ANSWERS } from "../../../shared/book/import.ts";
import type { FileGame } from "../../../shared/book/list/games.ts";
import { language, t } from "../../texts/index.ts";
import { listTexts } from "../../texts/lists.ts";
import { isolated } from "../../texts/sentences.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Choice } from "../../ui/controls/controls.tsx";
import { dayWriter, WITH_WEEKDAY } from "../dates.ts";
import { useFirst } from "../use-first.tsx";
import { type Comparison, type Fate, fateOf, type Verdicts } from "./comparison.ts";

const SHOWN = { changes: 10, evenings: 5, games: 30, atOnce: 5 };

interface ComparedProps {
  games: FileGame[];
  comparison: Comparison;
  verdicts: Verdicts;
  onChange: (verdicts: Verdicts) => void;
}

function playerText({ name, knocks, shockOuts }: Player): string {
  const words = t().book;
  const counts = [knocks > 0 && words.knocks(knocks), shockOuts > 0 && words.shockOuts(shockOuts)].filter(Boolean);
  return isolated(name) + (counts.length > 0 ? ` (${counts.join(", ")})` : "");
}

const Result = ({ game, above }: { game: Pick<FileGame, "players" | "loser">; above?: string }) => (
  <div>
    {above && <small>{above}</small>}
    <b>{t().book.lost(isolated(game.loser))}</b>
    <small>{game.players.map(playerText).join(", ")}</small>
  </div>
);

export function Changes({ comparison: { changed }, verdicts, onChange }: ComparedProps) {
  const words = listTexts();
  const write = dayWriter(language.value, WITH_WEEKDAY);
  const { shown, showAll } = useFirst([...changed], SHOWN.changes);
  const open = [...changed.keys()].filter(({ line }) => !verdicts.has(line));
  const say = (games: FileGame[], verdict: "correct" | "add") =>
    onChange(new Map([...verdicts, ...games.map(({ line }) => [line, verdict] as const)]));
  return (
    <>
      {shown.map(([game, was]) => (
        <div key={game.line} class="question column">
          <ul class="book-games">
            {was && (
              <li>
                <Result game={was} above={words.inBook(write(was.day))} />
              </li>
            )}
            <li>
              <Result game={game} above={words.inList(write(game.day), game.line)} />
            </li>
          </ul>
          <Choice
            label={words.isCorrection}
            value={verdicts.get(game.line)}
            values={CHANGED_ANSWERS}
            text={(verdict) => words.verdicts[verdict]}
            onChange={(verdict) => say([game], verdict)}
          />
        </div>
      ))}
      {showAll}
      {open.length > 2 &&
        CHANGED_ANSWERS.map((verdict) => (
          <Button key={verdict} look="small" onClick={() => say(open, verdict)}>
            {words.allVerdicts[verdict](open.length)}
          </Button>
        ))}
    </>
  );
}

function Evening({
  games,
  comparison,
  verdicts,
  onChange,
  date,
  startsOpen,
}: ComparedProps & { date: string; startsOpen: boolean }) {
  const words = listTexts();
  const [isOpen, setOpen] = useState(startsOpen);
  const { shown, showAll } = useFirst(games, SHOWN.games);
  const fates = games.map((game) => fateOf(game, comparison, verdicts));
  const counted = (Object.keys(words.fates) as Fate[]).flatMap((fate) => {
    const count = fates.filter((each) => each === fate).length;
    return count > 0 ? `${count.toLocaleString(language.value)} ${words.fates[fate]}` : [];
  });
  function toggle({ line }: FileGame) {
    const next = new Map(verdicts);
    if (!next.delete(line)) next.set(line, "add");
    onChange(next);
  }
  return (
    <details class="folded evening" open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        {date} <small>{counted.join(", ")}</small>
      </summary>
      {isOpen && (
        <div class="column">
          <ol class="book-games">
            {shown.map((game, at) => (
              <li key={game.line} class={fates[at]}>
                <Result game={game} />
                <em>{words.fates[fates[at] as Fate]}</em>
                {comparison.known.has(game) && (
                  <Button look="link" meaning={fates[at]} onClick={() => toggle(game)}>
                    {fates[at] === "add" ? words.sameGame : words.furtherGame}
                  </Button>
                )}
              </li>
            ))}
          </ol>
          {showAll}
        </div>
      )}
    </details>
  );
}

/** Evenings with something new come first, and among them and the others the latest does. */
function eveningsOf(games: readonly FileGame[], { known }: Comparison): [day: string, games: FileGame[]][] {
  const evenings = new Map<string, FileGame[]>();
  for (const game of games) if (!evenings.get(game.day)?.push(game)) evenings.set(game.day, [game]);
  const withNews = new Set(games.flatMap((game) => (known.has(game) ? [] : game.day)));
  return [...evenings].sort(([a], [b]) => Number(withNews.has(b)) - Number(withNews.has(a)) || (a < b ? 1 : -1));
}

export function Evenings(props: ComparedProps) {
  const write = dayWriter(language.value, WITH_WEEKDAY);
  const evenings = useMemo(() => eveningsOf(props.games, props.comparison), [props.games, props.comparison]);
  const { shown, showAll } = useFirst(evenings, SHOWN.evenings);
  return (
    <div class="evenings">
      {shown.map(([day, games], at) => (
        <Evening
          key={day}
          {...props}
          games={games}
          date={write(day)}
          startsOpen={at === 0 || props.games.length <= SHOWN.atOnce}
        />
      ))}
      {showAll}
    </div>
  );
}
