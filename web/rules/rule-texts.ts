// Puts a rule set into words.
import {
  differences,
  losingKnocks,
  nearestPreset,
  type OwnHand,
  PRESETS,
  type Rules,
  rankBelow,
  withDefaults,
} from "../../shared/rules/index.ts";
import { rankName } from "../table/words.ts";
import { t } from "../texts/index.ts";
import { isolated, sentences } from "../texts/sentences.ts";

export function ruleText(rules: Rules, option: keyof Rules): string {
  const text = t().rules.rule[option];
  const value = withDefaults(rules)[option];
  if (typeof text === "function") return text(Array.isArray(value) ? value.length : Number(value));
  return (Array.isArray(text) ? text[Number(value)] : (text as Record<string, string>)[String(value)]) ?? "";
}

/** False for an option that the other options make meaningless. */
export function matters(rules: Rules, option: keyof Rules): boolean {
  const needsSecondCoaster = option === "half" || option === "mostOpens" || option === "finalDoubles";
  if (needsSecondCoaster && rules.coasters === 1) return false;
  if (option === "finalDoubles" || option === "finalOpener") return rules.game === "final";
  if (option === "mostOpens") return rules.half === "takeOff";
  if (option === "buildGeneral") return rules.fromHand;
  if (option === "sixesFirstOnly") return rules.turnSixes;
  return option !== "suddenShockOut" || rules.blind !== "every";
}

/** The options in which the game differs from its nearest preset. */
export const houseRulesOf = (rules: Rules): (keyof Rules)[] =>
  differences(PRESETS[nearestPreset(rules)], rules).filter((option) => matters(rules, option));

/** Such as "Pub with house rules". */
export const rulesTitle = (rules: Rules): string =>
  sentences(t().rules.presets[nearestPreset(rules)], houseRulesOf(rules).length > 0 && t().rules.withHouseRules);

/** The hand that a place lies just above, as it stands in a sentence. */
export function placeName(rules: Rules, above: OwnHand["above"]): string {
  const isKind = above === "number" || above === "straight" || above === "general";
  return isKind ? t().rules.own.bestOf[above] : rankName(rules, rankBelow(above));
}

/** Where an own hand ranks and what it is worth. Of several with one place, each is just above the next. */
export function ownHandText(rules: Rules, { dice, above, worth }: OwnHand): string {
  const neighbours = rules.hands?.filter((hand) => hand.above === above) ?? [];
  const next = neighbours[neighbours.findIndex((hand) => hand.dice === dice) + 1];
  return t().rules.own.line(next ? isolated(next.name) : placeName(rules, above), t().hands.coasters(worth));
}

/** The whole game in one sentence, for someone who has never heard of it. */
export const plainRules = (rules: Rules, players: number): string =>
  t().rules.plain[rules.half](t().rules.times[losingKnocks(rules, players) - 1] ?? "");
