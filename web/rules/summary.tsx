import type { TableView } from "../../shared/protocol.ts";
import { differences, nearestPreset, PRESETS, type Rules } from "../../shared/rules/index.ts";
import { sentences } from "../game/words.ts";
import { more } from "../texts/more.ts";
import { matters, ruleText } from "./rule-texts.ts";

const TELLING: (keyof Rules)[] = ["setAside", "blind", "half", "game"];

export function RulesSummary({ table: { rules, turnSeconds, coach } }: { table: TableView }) {
  const words = more();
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
        <li>{sentences(words.timerLine(turnSeconds), coach && words.coachOn)}</li>
      </ul>
    </div>
  );
}
