// What became of the results that this phone entered and that were not counted at once.
import { useEffect, useRef, useState } from "preact/hooks";
import type { OwnQuestion } from "../../../shared/tournament/protocol.ts";
import { sentences } from "../../texts/sentences.ts";
import { tournamentTexts } from "../../texts/tournament.ts";
import { Notice } from "../../ui/page/notice.tsx";
import { useKnown, useTournament } from "../context.ts";
import { note, notesOn } from "../notes.ts";

const nameOf = ({ round, table, game, key }: OwnQuestion): string => key ?? `${round} ${table} ${game}`;

/** An open question stays in view, and an answer until it has been closed. */
export function OwnQuestions() {
  const words = tournamentTexts().entry;
  const { code } = useTournament();
  const [read, setRead] = useState(notesOn(code).answersRead ?? []);
  function close(question: OwnQuestion) {
    const answersRead = [...read, nameOf(question)];
    note(code, { answersRead });
    setRead(answersRead);
  }
  const shown = useKnown().questions.filter((question) => !read.includes(nameOf(question)));
  const box = useRef<HTMLDivElement>(null);
  // Whoever has just entered a game has scrolled past this.
  useEffect(() => {
    if (shown[0]) box.current?.scrollIntoView({ block: "nearest" });
  }, [JSON.stringify(shown)]);
  return (
    <div ref={box} class="questions" aria-live="polite">
      {shown.map((question) => {
        const { round, game, answer } = question;
        const text = sentences(words.yourResult(round, game), words.answers[answer ?? "open"]);
        return <Notice key={nameOf(question) + answer} text={text} stays={!answer} onClose={() => close(question)} />;
      })}
    </div>
  );
}
