// Correcting a game that was entered or imported, or an entry that the book has refused.
import { useState } from "preact/hooks";
import { problemWith } from "../../session/requests.ts";
import { mendingTexts } from "../../texts/mending.ts";
import { Button } from "../../ui/controls/button.tsx";
import { type Result, ResultSheet } from "../entry/result-sheet.tsx";
import type { ListedGame, Regular } from "../listing.ts";
import { useBook } from "../session.ts";

function CorrectionSheet({ game, onClose }: { game: ListedGame; onClose: () => void }) {
  const words = mendingTexts();
  const { people, outbox, now, request, showToast } = useBook();
  const [players, setPlayers] = useState<Regular[]>(() =>
    game.players.map(({ name }) => people.value.find((person) => person.name === name) ?? { name }),
  );
  const [problem, setProblem] = useState<string>();
  const [isSending, setSending] = useState(false);

  async function correct(result: Result) {
    setSending(true);
    const problem = problemWith(await request({ t: "correct", id: game.id, ...result }));
    setSending(false);
    setProblem(problem);
    if (problem) return;
    showToast(words.corrected);
    onClose();
  }
  function enterAgain(key: string, result: Result) {
    outbox.add({ t: "enter", key, ...result, at: now(), unlessEntered: true });
    onClose();
  }
  const { waiting } = game;
  const shown = { players, game, problem, isSending, confirm: words.saveCorrection };
  return (
    <ResultSheet
      {...shown}
      onPlayers={setPlayers}
      onConfirm={waiting ? (result) => enterAgain(waiting, result) : correct}
      onClose={onClose}
    />
  );
}

export function Correct({ game }: { game: ListedGame }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button look="small" onClick={() => setOpen(true)}>
        {mendingTexts().correct}
      </Button>
      {isOpen && <CorrectionSheet game={game} onClose={() => setOpen(false)} />}
    </>
  );
}
