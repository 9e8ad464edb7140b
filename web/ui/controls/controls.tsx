// Controls that show the value they are given and nothing else, so that what a table has not confirmed never shows.
import { Button } from "./button.tsx";

interface SwitchProps {
  label: string;
  checked: boolean;
  resting?: boolean;
  onChange: (checked: boolean) => void;
}

export const Switch = ({ label, checked, resting, onChange }: SwitchProps) => (
  <Button
    look="none"
    class="switch"
    role="switch"
    aria-checked={checked}
    resting={resting}
    onClick={() => onChange(!checked)}
  >
    <span>{label}</span>
    <i />
  </Button>
);

interface ChoiceProps<Value> {
  label: string;
  /** Undefined if none of the values applies. */
  value: Value | undefined;
  values: readonly Value[];
  text?: (value: Value) => string;
  resting?: boolean;
  onChange: (value: Value) => void;
}

/** A few values side by side or, `stacked`, one under the other. */
export function Choice<Value extends string | number>(props: ChoiceProps<Value> & { stacked?: boolean }) {
  const { label, value, values, text = String, resting, onChange, stacked } = props;
  return (
    <fieldset class={stacked ? "choice stacked" : "choice"}>
      <legend>{label}</legend>
      {values.map((each) => (
        <Button
          key={each}
          look="none"
          pressed={each === value}
          resting={resting}
          onClick={() => each !== value && onChange(each)}
        >
          {text(each)}
        </Button>
      ))}
    </fieldset>
  );
}

/** A drop-down list of numbers. */
export function NumberChoice({ label, value, values, text = String, resting, onChange }: ChoiceProps<number>) {
  function change(select: HTMLSelectElement) {
    const chosen = Number(select.value);
    select.value = String(value);
    onChange(chosen);
  }
  return (
    <label class="field">
      {label}
      <select value={value} disabled={resting} onChange={({ currentTarget }) => change(currentTarget)}>
        {[...new Set(values.concat(value ?? []))]
          .sort((a, b) => a - b)
          .map((each) => (
            <option key={each} value={each}>
              {text(each)}
            </option>
          ))}
      </select>
    </label>
  );
}

export const numbersFrom = (least: number, most: number): number[] =>
  Array.from({ length: most - least + 1 }, (_, at) => least + at);
