interface FieldProps {
  label: string;
  value: string;
  placeholder?: string;
  onInput: (value: string) => void;
}

/** One line of text under its label. */
export const Field = ({ label, onInput, ...input }: FieldProps) => (
  <label class="field">
    {label}
    <input {...input} dir="auto" autocomplete="off" onInput={({ currentTarget }) => onInput(currentTarget.value)} />
  </label>
);
