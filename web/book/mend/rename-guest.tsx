// The host renames someone who has no browser.
import { useState } from "preact/hooks";
import { cleanName, fitsName } from "../../../shared/wire/name.ts";
import { problemWith } from "../../session/requests.ts";
import { t } from "../../texts/index.ts";
import { mendingTexts } from "../../texts/mending.ts";
import { isolated } from "../../texts/sentences.ts";
import { Button } from "../../ui/controls/button.tsx";
import { useBook } from "../session.ts";
import { PersonChoice } from "./person-choice.tsx";

export function RenameGuest() {
  const words = mendingTexts();
  const { book, request } = useBook();
  const [id, setId] = useState("");
  const [typed, setTyped] = useState("");
  const [outcome, setOutcome] = useState<{ problem?: string; done?: string }>({});
  const guests = book.value?.people.filter(({ isGuest }) => isGuest) ?? [];
  const guest = guests.find((person) => person.id === id);
  const name = cleanName(typed);
  const isReady = guest !== undefined && name !== "" && name !== guest.name;

  function choose(chosen: string) {
    setId(chosen);
    setTyped(guests.find((person) => person.id === chosen)?.name ?? "");
    setOutcome({});
  }

  async function submit(event: SubmitEvent) {
    event.preventDefault();
    if (!isReady) return;
    const problem = fitsName(name)
      ? problemWith(await request({ t: "renameGuest", id, name }))
      : t().common.errors.name;
    setOutcome(problem ? { problem } : { done: words.renamed(isolated(guest.name), isolated(name)) });
  }
  return (
    <form class="column" onSubmit={submit}>
      <p class="muted">{words.renameText}</p>
      <PersonChoice label={words.guest} people={guests} chosen={guest} onChange={choose} />
      <label class="field">
        {words.newName}
        <input
          value={typed}
          dir="auto"
          autocomplete="off"
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
      </label>
      <Button resting={!isReady}>{words.rename}</Button>
      <p role="status" class={outcome.problem ? "problem" : ""}>
        {outcome.problem ?? outcome.done}
      </p>
    </form>
  );
}
