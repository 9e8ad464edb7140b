import type { ComponentChildren } from "preact";

interface SelectProps<Value> {
  label: ComponentChildren;
  /** Undefined while none has been chosen. */
  value: Value | undefined;
  values: readonly Value[];
  text?: (value: Value) => string;
  onChange: (value: Value) => void;
}

export function Select<Value extends string | number>(props: SelectProps<Value>) {
  const { label, value, values, text = String, onChange } = props;
  return (
    <label class="field">
      <span>{label}</span>
      <select
        value={value ?? ""}
        onChange={({ currentTarget }) => onChange(values.find((each) => `${each}` === currentTarget.value) as Value)}
      >
        {value === undefined && (
          <option value="" disabled>
            …
          </option>
        )}
        {values.map((each) => (
          <option key={each} value={each}>
            {text(each)}
          </option>
        ))}
      </select>
    </label>
  );
}
