import type { Named } from "../../../shared/protocol.ts";
import { language } from "../../texts/index.ts";

interface PersonChoiceProps {
  label: string;
  people: Named[];
  chosen?: Named;
  onChange: (id: string) => void;
}

export const PersonChoice = ({ label, people, chosen, onChange }: PersonChoiceProps) => (
  <label class="field">
    {label}
    <select value={chosen?.id ?? ""} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
      <option value="">–</option>
      {people
        .toSorted((a, b) => a.name.localeCompare(b.name, language.value))
        .map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
    </select>
  </label>
);
