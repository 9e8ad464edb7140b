import { useState } from "preact/hooks";
import { spacedCode } from "../../shared/wire/code.ts";
import { save } from "../browser/saved.ts";
import { waitingAt } from "../browser/waiting.ts";
import { language, t } from "../texts/index.ts";
import { mendingTexts } from "../texts/mending.ts";
import { isolated } from "../texts/sentences.ts";
import { ConfirmButton } from "../ui/controls/confirm.tsx";

/** Lists the games that still wait for a table which is gone, so that they can be written down elsewhere. */
export function Undelivered({ code }: { code: string }) {
  const words = { ...t().book, ...mendingTexts() };
  const [entries, setEntries] = useState(() => waitingAt(code));
  if (entries.length === 0) return null;
  function discard() {
    save(`entries.${code}`, []);
    setEntries([]);
  }
  return (
    <section class="column undelivered">
      <p class="problem" role="alert">
        {words.undelivered(entries.length, spacedCode(code))}
      </p>
      {entries.map(({ key, day, players, loser }) => (
        <p key={key}>
          {new Date(day).toLocaleDateString(language.value, { timeZone: "UTC" })}: {words.lost(isolated(loser))} (
          {players.map(({ name }) => isolated(name)).join(", ")})
        </p>
      ))}
      <ConfirmButton look="small" ask={{ question: words.reallyDiscardAll, answer: words.discard }} onClick={discard}>
        {words.discard}
      </ConfirmButton>
    </section>
  );
}
