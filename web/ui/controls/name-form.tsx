import type { ComponentChildren } from "preact";
import { LIMITS } from "../../../shared/wire/limits.ts";
import { save } from "../../browser/saved.ts";
import { t } from "../../texts/index.ts";
import { isMadeUp } from "../../texts/names.ts";
import { useDraft } from "./draft.ts";

/** A short name is not taken apart, because a slow phone needs a fifth of a second to load its first segmenter. */
export const isTooLong = (name: string): boolean =>
  name.length > LIMITS.nameCharacters &&
  (new Blob([name]).size > LIMITS.nameBytes || [...new Intl.Segmenter().segment(name)].length > LIMITS.nameCharacters);

interface NameFormProps {
  /** The name so far. A made-up one is only the field's placeholder. */
  initial: string;
  /** `button` is the value of the submit button that was pressed. If the outcome is false, what was typed stays. */
  onName: (name: string, button: string) => unknown;
  /** Stands beside the field. */
  face: ComponentChildren;
  children: ComponentChildren;
}

/** Asks for this person's name, and keeps one that they have chosen for the next table. */
export function NameForm({ initial, onName, face, children }: NameFormProps) {
  const [typed = isMadeUp(initial) ? "" : initial, setTyped] = useDraft("name");
  const name = typed.trim() || initial;
  const isBad = isTooLong(name);
  async function submit(event: SubmitEvent) {
    event.preventDefault();
    if (isBad) return;
    if (typed.trim()) save("name", name);
    const outcome = await onName(name, (event.submitter as HTMLButtonElement | null)?.value ?? "");
    if (outcome !== false) setTyped(undefined);
  }
  return (
    <form class="column" onSubmit={submit}>
      <div class="face-and-name">
        {face}
        <label class="field">
          {t().common.yourName}
          <input
            value={typed}
            placeholder={initial}
            dir="auto"
            autocomplete="nickname"
            enterkeyhint="go"
            aria-invalid={isBad}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
        </label>
      </div>
      {isBad && (
        <p class="problem" role="alert">
          {t().common.errors.name}
        </p>
      )}
      {children}
    </form>
  );
}
