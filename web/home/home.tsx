import { useState } from "preact/hooks";
import { findCode, spacedCode } from "../../shared/code.ts";
import { follow, go } from "../app/router.ts";
import { visits } from "../app/saved.ts";
import { language, t } from "../texts/index.ts";
import { more } from "../texts/more.ts";
import { Button } from "../ui/button.tsx";
import { Front } from "../ui/page-frame.tsx";
import { About } from "./about.tsx";
import { OpenTable, openTable } from "./open-table.tsx";

export function JoinForm() {
  const [typed, setTyped] = useState("");
  const [isBad, setBad] = useState(false);
  function join(event: Event) {
    event.preventDefault();
    const code = findCode(typed);
    setBad(!code);
    if (code) go(`/t/${code}`);
  }
  return (
    <form class="join" onSubmit={join}>
      <input
        value={typed}
        aria-label={t().roomCode}
        aria-invalid={isBad}
        placeholder={t().roomCode}
        autocapitalize="characters"
        autocomplete="off"
        autocorrect="off"
        spellcheck={false}
        enterkeyhint="go"
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      />
      <button type="submit" class="button">
        {more().join}
      </button>
      {isBad && (
        <p class="problem" role="alert">
          {more().badCode}
        </p>
      )}
    </form>
  );
}

const WEEK = 6 * 86_400_000;

const dayOf = (at: number): string =>
  new Date(at).toLocaleDateString(
    language.value,
    Date.now() - at < WEEK ? { weekday: "long" } : { day: "numeric", month: "short" },
  );

export function Home() {
  const tables = visits()
    .filter(({ sat }) => sat)
    .slice(0, 4);
  return (
    <Front title="Schocken">
      <p>{more().tagline}</p>
      <OpenTable main />
      <JoinForm />
      <Button onClick={() => openTable(true)}>{more().playBots}</Button>
      {tables.length > 0 && (
        <nav class="slate visits" aria-labelledby="visits">
          <h2 id="visits">{more().yourTables}</h2>
          {tables.map(({ code, names, at }) => (
            <a key={code} href={`/t/${code}`} onClick={follow}>
              <b>{spacedCode(code)}</b>
              <span>{names.join(", ")}</span>
              {dayOf(at)}
            </a>
          ))}
        </nav>
      )}
      <About />
    </Front>
  );
}
