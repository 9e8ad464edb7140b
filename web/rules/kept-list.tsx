import "./entries.css";
import type { ComponentChildren } from "preact";
import { t } from "../texts/index.ts";
import { isolated } from "../texts/sentences.ts";
import { ConfirmButton } from "../ui/controls/confirm.tsx";
import { iconProps } from "../ui/controls/icon-button.tsx";
import { forgetSet } from "./kept.ts";
import type { RuleSet } from "./link.ts";
import { rulesTitle } from "./rule-texts.ts";

interface KeptListProps {
  sets: RuleSet[];
  /** Wraps a set's label in whatever a tap on it does. */
  entry: (set: RuleSet, label: ComponentChildren) => ComponentChildren;
  onForgotten: () => void;
}

/** The rule sets that this browser keeps. */
export function KeptList({ sets, entry, onForgotten }: KeptListProps) {
  const words = t().rules;
  function forget(name: string) {
    forgetSet(name);
    onForgotten();
  }
  return (
    <ul class="entries" aria-label={words.sets.yours}>
      {sets.map((set) => (
        <li key={set.name}>
          {entry(
            set,
            <>
              <bdi>{set.name}</bdi> <small>{rulesTitle(set.rules)}</small>
            </>,
          )}
          <ConfirmButton
            {...iconProps("close", words.remove(set.name))}
            ask={{ question: words.reallyRemove(isolated(set.name)), answer: words.removeIt }}
            onClick={() => forget(set.name)}
          />
        </li>
      ))}
    </ul>
  );
}
