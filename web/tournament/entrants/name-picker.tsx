import { useState } from "preact/hooks";
import type { EntrantView } from "../../../shared/tournament/protocol.ts";
import { tournamentTexts } from "../../texts/tournament.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Field } from "../../ui/controls/field.tsx";
import { byName, matching } from "./search.ts";

const MOST_SHOWN = 40;

interface NamePickerProps {
  entrants: EntrantView[];
  remarkOn: (entrant: EntrantView) => string | null;
  onPick: (entrant: EntrantView) => void;
}

/** Finds one entrant among many. */
export function NamePicker({ entrants, remarkOn, onPick }: NamePickerProps) {
  const words = tournamentTexts().people;
  const [typed, setTyped] = useState("");
  const found = byName(matching(entrants, typed));
  return (
    <>
      <Field label={words.search} value={typed} onInput={setTyped} />
      <ul class="entrants">
        {found.slice(0, MOST_SHOWN).map((entrant) => (
          <li key={entrant.id}>
            <Button look="none" onClick={() => onPick(entrant)}>
              <bdi>{entrant.name}</bdi> <small dir="auto">{remarkOn(entrant)}</small>
            </Button>
          </li>
        ))}
      </ul>
      <p class="muted" role="status">
        {found.length === 0 ? words.nobody : found.length > MOST_SHOWN && words.typeMore(found.length - MOST_SHOWN)}
      </p>
    </>
  );
}
