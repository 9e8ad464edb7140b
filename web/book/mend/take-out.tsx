// The host removes a whole import, or everything that one person has entered.
import { useState } from "preact/hooks";
import type { BookOutline } from "../../../shared/book/year.ts";
import { problemWith } from "../../session/requests.ts";
import { language } from "../../texts/index.ts";
import { mendingTexts } from "../../texts/mending.ts";
import { isolated } from "../../texts/sentences.ts";
import { ConfirmButton } from "../../ui/controls/confirm.tsx";
import { dayWriter } from "../dates.ts";
import { useBook } from "../session.ts";

export const hasGamesToTakeOut = ({ imports, people }: BookOutline): boolean =>
  imports.length > 0 || people.some(({ entries }) => entries > 0);

export function TakeOut({ book: { imports, people } }: { book: BookOutline }) {
  const words = mendingTexts();
  const { request, showToast } = useBook();
  const [problem, setProblem] = useState<string>();
  const write = dayWriter(language.value, { dateStyle: "medium" });
  const origins = [
    ...imports.map(({ batch, games, firstDay, lastDay }) => ({
      origin: { batch },
      games,
      text: words.imported(games, write(firstDay), write(lastDay)),
    })),
    ...people
      .filter(({ entries }) => entries > 0)
      .map(({ id, name, entries }) => ({
        origin: { by: id },
        games: entries,
        text: words.enteredBy(entries, isolated(name)),
      })),
  ];

  async function takeOut({ origin, games }: (typeof origins)[number]) {
    const problem = problemWith(await request({ t: "takeOut", ...origin }));
    setProblem(problem);
    if (!problem) showToast(words.takenOut(games));
  }
  return (
    <>
      <p class="muted">{words.takeOutText}</p>
      <ul class="book-games origins">
        {origins.map((each) => (
          <li key={JSON.stringify(each.origin)}>
            <div>{each.text}</div>
            <ConfirmButton
              look="small"
              ask={{ question: words.reallyTakeOut(each.text), answer: words.takeOutForGood }}
              onClick={() => takeOut(each)}
            >
              {words.takeOut}
            </ConfirmButton>
          </li>
        ))}
      </ul>
      <p role="status" class="problem">
        {problem}
      </p>
    </>
  );
}
