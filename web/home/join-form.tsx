import { useState } from "preact/hooks";
import { findCode } from "../../shared/code.ts";
import { go } from "../app/router.ts";
import { t } from "../texts/index.ts";
import { Button } from "../ui/button.tsx";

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
    <form class="one-line" onSubmit={join}>
      <input
        value={typed}
        aria-label={t().home.roomCode}
        aria-invalid={isBad}
        placeholder={t().home.roomCode}
        autocapitalize="characters"
        autocomplete="off"
        autocorrect="off"
        spellcheck={false}
        enterkeyhint="go"
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      />
      <Button>{t().home.join}</Button>
      {isBad && (
        <p class="problem" role="alert">
          {t().home.badCode}
        </p>
      )}
    </form>
  );
}
