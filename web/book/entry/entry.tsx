// Entering a game with real dice: open the sheet, tap the loser, confirm.
import { useState } from "preact/hooks";
import { eveningAt } from "../../../shared/book/days.ts";
import { BOOK_LIMITS } from "../../../shared/book/game.ts";
import { takeFlag } from "../../browser/router.ts";
import { load, randomHex, save } from "../../browser/saved.ts";
import { t } from "../../texts/index.ts";
import { isolated } from "../../texts/sentences.ts";
import { Button } from "../../ui/controls/button.tsx";
import { lastPlayers, type Regular, withNewcomers } from "../listing.ts";
import { useBook } from "../session.ts";
import { type Result, ResultSheet } from "./result-sheet.tsx";

interface EntrySheetProps {
  /** Left out, they are the last game's. */
  chosen?: Regular[];
  recentDay?: string;
  onChoose: (players: Regular[]) => void;
  onEntered: (day: string) => void;
  onClose: () => void;
}

function EntrySheet({ chosen, recentDay, onChoose, onEntered, onClose }: EntrySheetProps) {
  const words = t().book;
  const { code, games, people, now, isLive, outbox, showToast } = useBook();
  // Fixed while the sheet is open, so that a game which someone else enters meanwhile moves no button.
  const [usual] = useState(() =>
    withNewcomers(lastPlayers(games.value, people.value), load(`newcomers.${code}`)).slice(0, BOOK_LIMITS.players[1]),
  );
  const [key] = useState(randomHex);

  function enter(result: Result) {
    const isStored = outbox.add({ t: "enter", key, ...result, at: now(), unlessEntered: true });
    showToast(isStored || isLive.value ? words.noted(isolated(result.loser)) : words.keepTabOpen);
    onEntered(result.day);
  }
  const shown = { players: chosen ?? usual, recentDay, confirm: words.confirm };
  return <ResultSheet {...shown} onPlayers={onChoose} onConfirm={enter} onClose={onClose} />;
}

/** The button at the foot of the book, and its sheet. */
export function Entry({ onEntered }: { onEntered: (day: string) => void }) {
  const { code, now, timeZone } = useBook();
  // A book that has just been started opens with its first entry.
  const [isOpen, setOpen] = useState(() => takeFlag("enter"));
  const [chosen, setChosen] = useState<Regular[]>();
  const [recentDay, setRecentDay] = useState<string>();
  function choose(players: Regular[]) {
    setChosen(players);
    save(
      `newcomers.${code}`,
      players.flatMap(({ id, name }) => (id ? [] : name)),
    );
  }
  function entered(day: string) {
    if (load(`newcomers.${code}`)) save(`newcomers.${code}`, []);
    const isTonight = day === eveningAt(now(), timeZone.value);
    setOpen(false);
    // Tonight's latest game now has these players, under their ids. An earlier day's has to be remembered.
    if (isTonight) setChosen(undefined);
    setRecentDay(isTonight ? undefined : day);
    onEntered(day);
    scrollTo(0, 0);
  }
  return (
    <div class="tray">
      <Button look="main" meaning={String(isOpen)} onClick={() => setOpen(true)}>
        {t().book.enter}
      </Button>
      {isOpen && (
        <EntrySheet {...{ chosen, recentDay }} onChoose={choose} onEntered={entered} onClose={() => setOpen(false)} />
      )}
    </div>
  );
}
