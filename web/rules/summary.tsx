import type { TableView } from "../../shared/protocol.ts";
import { differences, nearestPreset, PRESETS, type Rules } from "../../shared/rules/index.ts";
import { useSession } from "../session/context.ts";
import { t } from "../texts/index.ts";
import { sentences } from "../texts/sentences.ts";
import { matters, ruleText } from "./rule-texts.ts";

const TELLING: (keyof Rules)[] = ["setAside", "blind", "half", "game"];

export function RulesSummary({ table: { rules, turnSeconds, coach } }: { table: TableView }) {
  const words = t().rules;
  const isOnline = useSession().mode === "online";
  const preset = nearestPreset(rules);
  const houseRules = differences(PRESETS[preset], rules).filter((option) => matters(rules, option));
  const options = new Set([...TELLING, ...(rules.turnSixes ? (["turnSixes"] as const) : []), ...houseRules]);
  return (
    <div class="slate rules-summary">
      <h3>{sentences(words.presets[preset], houseRules.length > 0 && words.withHouseRules)}</h3>
      <ul>
        {[...options].map((option) => (
          <li key={option}>{ruleText(rules, option)}</li>
        ))}
        {isOnline && <li>{sentences(words.timerLine(turnSeconds), coach && words.coachOn)}</li>}
      </ul>
    </div>
  );
}
