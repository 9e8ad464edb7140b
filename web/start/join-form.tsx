import { useRef, useState } from "preact/hooks";
import { mayBeTournament } from "../../shared/tournament/code.ts";
import { findCodes, spacedCode } from "../../shared/wire/code.ts";
import { lookUp, request } from "../browser/api.ts";
import { go } from "../browser/router.ts";
import { t } from "../texts/index.ts";
import { Button } from "../ui/controls/button.tsx";

const MOST_CHOICES = 6;

interface Destination {
  code: string;
  path: string;
}

/** Nothing, if the server says that the code leads nowhere. A code that is alone needs no look-up unless it may be a tournament's. */
async function destinationsOf(code: string, isAlone: boolean): Promise<Destination[]> {
  const table = { code, path: `/t/${code}` };
  if (isAlone && !mayBeTournament(code)) return [table];
  const answer = await lookUp(code);
  if (answer.ok || answer.trouble !== "unknown") return [table];
  const isTournament = mayBeTournament(code) && (await request(`/api/tournaments/${code}`)).ok;
  return isTournament ? [{ code, path: `/tournament/${code}` }] : isAlone ? [table] : [];
}

/** What became of a text that did not lead to one table. */
type Outcome = { problem: "badCode" | "noneOfThese" } | { choices: Destination[] };

export function JoinForm() {
  const [typed, setTyped] = useState("");
  const [outcome, setOutcome] = useState<Outcome | "lookingUp">();
  const problem = typeof outcome === "object" && "problem" in outcome && outcome.problem;
  const choices = typeof outcome === "object" && "choices" in outcome ? outcome.choices : [];
  const field = useRef<HTMLInputElement>(null);

  async function join(event: Event) {
    event.preventDefault();
    const read = findCodes(typed).slice(0, MOST_CHOICES);
    if (read.length === 0) return setOutcome({ problem: "badCode" });
    setOutcome("lookingUp");
    const found = (await Promise.all(read.map((code) => destinationsOf(code, read.length === 1)))).flat();
    // The player may have typed on, or left, in the meantime.
    if (field.current?.value !== typed) return;
    if (found[0] && found.length === 1) go(found[0].path);
    else setOutcome(found.length > 1 ? { choices: found } : { problem: "noneOfThese" });
  }
  function edit(text: string) {
    setTyped(text);
    setOutcome(undefined);
  }
  return (
    <form class="one-line" onSubmit={join}>
      <input
        ref={field}
        value={typed}
        aria-label={t().home.tableCode}
        aria-invalid={Boolean(problem)}
        placeholder={t().home.tableCode}
        autocapitalize="characters"
        autocomplete="off"
        autocorrect="off"
        spellcheck={false}
        enterkeyhint="go"
        onInput={({ currentTarget }) => edit(currentTarget.value)}
      />
      <Button resting={outcome === "lookingUp"}>{t().home.join}</Button>
      {problem && (
        <p class="problem" role="alert">
          {t().home[problem]}
        </p>
      )}
      {choices.length > 0 && <p role="alert">{t().home.whichCode}</p>}
      {choices.map(({ code, path }) => (
        <Button key={code} onClick={() => go(path)}>
          {spacedCode(code)}
        </Button>
      ))}
    </form>
  );
}
