// The table's own hands, to add to, change or remove.
import "./entries.css";
import { useState } from "preact/hooks";
import { type FullRules, OWN_HANDS, type OwnHand } from "../../shared/rules/index.ts";
import { t } from "../texts/index.ts";
import { isolated } from "../texts/sentences.ts";
import { Button } from "../ui/controls/button.tsx";
import { ConfirmButton } from "../ui/controls/confirm.tsx";
import { iconProps } from "../ui/controls/icon-button.tsx";
import type { Changes } from "./changes.ts";
import { OwnHandForm } from "./own-hand-form.tsx";
import { OwnHandLine } from "./summary.tsx";

export function OwnHands({ rules, changes }: { rules: FullRules; changes: Changes }) {
  const words = t().rules.own;
  const resting = !changes.isLive.value;
  const [form, setForm] = useState<{ hand?: OwnHand } | null>(null);
  if (form) return <OwnHandForm rules={rules} changes={changes} hand={form.hand} onClose={() => setForm(null)} />;

  const remove = ({ dice }: OwnHand) =>
    changes.send({ rules: { hands: changes.expected.value.hands.filter((hand) => hand.dice !== dice) } });
  return (
    <div class="column">
      {rules.hands.length === 0 && <p class="muted">{words.about}</p>}
      <ul class="entries">
        {rules.hands.map((hand) => (
          <li key={hand.dice}>
            <Button look="none" class="entry" title={words.change} onClick={() => setForm({ hand })}>
              <OwnHandLine rules={rules} hand={hand} />
            </Button>
            <ConfirmButton
              {...iconProps("close", t().rules.remove(hand.name))}
              resting={resting}
              ask={{ question: t().rules.reallyRemove(isolated(hand.name)), answer: t().rules.removeIt }}
              onClick={() => remove(hand)}
            />
          </li>
        ))}
      </ul>
      {rules.hands.length < OWN_HANDS.most ? (
        <Button look="small" onClick={() => setForm({})}>
          {words.add}
        </Button>
      ) : (
        <p class="muted">{words.problems.tooMany}</p>
      )}
    </div>
  );
}
