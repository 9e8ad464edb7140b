// Lets someone say which column of their list is what, for a book's games and for a tournament's entrants.
import "./column-chooser.css";
import { letterOf } from "../../../shared/book/csv/rows.ts";
import { Select } from "./select.tsx";

/** A few cells, as a reminder of what a line or a column holds. */
export const examples = (cells: readonly (string | undefined)[], most = 3): string =>
  [...new Set(cells.filter(Boolean))]
    .slice(0, most)
    .join(" · ")
    .slice(0, 20 * most);

interface ColumnChooserProps<Role> {
  headings: readonly string[];
  /** The first rows below the headings. */
  rows: readonly (readonly string[])[];
  /** One for each column. */
  chosen: readonly Role[];
  roles: readonly Role[];
  text: (role: Role) => string;
  onChange: (chosen: Role[]) => void;
}

export function ColumnChooser<Role extends string>(props: ColumnChooserProps<Role>) {
  const { headings, rows, chosen, roles, text, onChange } = props;
  return (
    <div class="column-chooser">
      {chosen.map((role, index) => {
        const holds = examples(rows.map((cells) => cells[index]));
        const label = (
          <>
            <bdi>{headings[index] || letterOf(index)}</bdi> <small dir="auto">{holds}</small>
          </>
        );
        return (
          (headings[index] || holds) && (
            <Select
              key={index}
              label={label}
              value={role}
              values={roles}
              text={text}
              onChange={(other) => onChange(chosen.with(index, other))}
            />
          )
        );
      })}
    </div>
  );
}
