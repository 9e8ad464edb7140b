// In the lobby: anyone can keep or share the table's rules, and the host can put a kept set on the table.
import { useState } from "preact/hooks";
import type { TableView } from "../../shared/protocol.ts";
import { withDefaults } from "../../shared/rules/index.ts";
import { useSession } from "../session/context.ts";
import { SendButton } from "../table/send-button.tsx";
import { t } from "../texts/index.ts";
import { isolated } from "../texts/sentences.ts";
import { configureWith } from "./changes.ts";
import { KeepForm } from "./keep-form.tsx";
import { keptSets, playAlike } from "./kept.ts";
import { KeptList } from "./kept-list.tsx";
import { houseRulesOf } from "./rule-texts.ts";

export function TableSets({ table }: { table: TableView }) {
  const words = t().rules.sets;
  const { may, can } = useSession();
  const [sets, setSets] = useState(keptSets);
  const refresh = () => setSets(keptSets());
  const { note, stake, turnSeconds } = table;
  const present = { name: "", rules: withDefaults(table.rules), note, stake, ...(can.setTimer && { turnSeconds }) };
  const hasOwnRules = houseRulesOf(table.rules).length > 0 || table.note !== "";
  const wouldLoseRules = hasOwnRules && !sets.some((set) => playAlike(set, present));
  const offersSets = may("configure") && sets.length > 0;
  return (
    <details class="folded rule-sets" onToggle={refresh}>
      <summary>{offersSets ? words.yours : words.keepOrShare}</summary>
      {offersSets && (
        <KeptList
          sets={sets}
          onForgotten={refresh}
          entry={(set, label) => (
            <SendButton
              look="none"
              class="entry"
              pressed={playAlike(set, present)}
              message={configureWith(set, table, can)}
              ask={wouldLoseRules && { question: words.reallyUse(isolated(set.name)), answer: words.use }}
            >
              {label}
            </SendButton>
          )}
        />
      )}
      <p class="muted">{words.about}</p>
      <KeepForm set={present} onKept={refresh} />
    </details>
  );
}
