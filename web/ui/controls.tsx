interface SwitchProps {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
  /** Makes it one of a group of which one is chosen. */
  group?: string;
}

export const Switch = ({ label, checked, onChange, group }: SwitchProps) => (
  <label class="switch">
    <input
      type={group ? "radio" : "checkbox"}
      name={group}
      checked={checked}
      onChange={({ currentTarget }) => onChange(currentTarget.checked)}
    />
    {label}
  </label>
);

interface NumberChoiceProps {
  label: string;
  value: number;
  values: number[];
  text?: (value: number) => string;
  onChange: (value: number) => void;
}

export const NumberChoice = ({ label, value, values, text = String, onChange }: NumberChoiceProps) => (
  <label class="field">
    {label}
    <select value={value} onChange={({ currentTarget }) => onChange(Number(currentTarget.value))}>
      {[...new Set([...values, value])]
        .sort((a, b) => a - b)
        .map((each) => (
          <option key={each} value={each}>
            {text(each)}
          </option>
        ))}
    </select>
  </label>
);
