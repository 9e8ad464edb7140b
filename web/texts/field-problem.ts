// Says in the reader's language which field of a rule set was refused.
import { LIMITS } from "../../shared/wire/limits.ts";
import { t } from "./index.ts";

const entry = (texts: Record<string, string>, key = ""): string | undefined =>
  Object.hasOwn(texts, key) ? texts[key] : undefined;

/** For a path such as `rules.hands.0.worth`. Undefined if the field is no part of a table's rules. */
export function fieldProblem(field: string): string | undefined {
  const words = t().rules;
  const [root, option, at, part] = field.split(".");
  if (root === "note") return `${words.note}: ${words.atMost(LIMITS.noteCharacters)}`;
  if (root === "stake") return `${words.stake.name}: ${words.atMost(LIMITS.stakeCharacters)}`;
  if (root === "preset") return words.unknownPreset;
  if (root === "turnSeconds") return words.notAllowed(words.timer);
  if (root !== "rules" || option === undefined) return undefined;
  if (option === "hands" && at !== undefined) {
    // A fault of the whole hand is that another has its dice.
    const problem = part ? (entry(words.own.problems, part) ?? words.unknownRule(part)) : words.own.problems.taken;
    return `${words.own.numbered(Number(at) + 1)} ${problem}`;
  }
  const name = entry(words.names, option);
  return name ? words.notAllowed(name) : words.unknownRule(option);
}
