import type { Rules } from "../../shared/rules/index.ts";
import { t } from "../texts/index.ts";

export function ruleText(rules: Rules, option: keyof Rules): string {
  const text = t().rules.rule[option];
  const value = rules[option];
  if (typeof text === "function") return text(Array.isArray(value) ? value.length : Number(value));
  return (Array.isArray(text) ? text[Number(value)] : (text as Record<string, string>)[String(value)]) ?? "";
}

/** False for an option that the other options make meaningless. */
export function matters(rules: Rules, option: keyof Rules): boolean {
  if (option === "finalDoubles") return rules.game === "final";
  if (option === "mostOpens") return rules.half === "takeOff";
  if (option === "buildGeneral") return rules.fromHand;
  return option !== "suddenShockOut" || rules.blind !== "every";
}
