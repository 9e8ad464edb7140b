import { CHOICES, isOwnHandDice, OWN_HANDS, PLACES, PRESETS, RANGES } from "./options.ts";

const isObject = (json: unknown): json is Record<string, unknown> =>
  typeof json === "object" && json !== null && !Array.isArray(json);

const isWithin = (value: unknown, [least, most]: readonly [number, number]): boolean =>
  Number.isInteger(value) && Number(value) >= least && Number(value) <= most;

const isAmong = (value: unknown, values: readonly unknown[]): boolean => values.includes(value);

function knowsHand(json: unknown): boolean {
  if (!isObject(json)) return false;
  const { dice, name, above, worth, ...unknown } = json;
  return (
    typeof dice === "number" &&
    isOwnHandDice(dice) &&
    typeof name === "string" &&
    isAmong(above, PLACES) &&
    isWithin(worth, OWN_HANDS.worth) &&
    Object.keys(unknown).length === 0
  );
}

const knowsHands = (json: unknown): boolean =>
  Array.isArray(json) &&
  json.length <= OWN_HANDS.most &&
  json.every(knowsHand) &&
  new Set(json.map(({ dice }) => dice)).size === json.length;

function knowsOption(option: string, value: unknown): boolean {
  if (!Object.hasOwn(PRESETS.arena, option)) return false;
  if (value === undefined) return true;
  if (option === "hands") return knowsHands(value);
  if (option in RANGES) return isWithin(value, RANGES[option as keyof typeof RANGES]);
  if (option in CHOICES) return isAmong(value, CHOICES[option as keyof typeof CHOICES]);
  return typeof value === "boolean";
}

/**
 * False if these rules hold an option or a value that this release does not know, as those of a newer release may.
 * Missing options are fine. To check what a person sent, use the schemas of shared/wire/schema.ts, which name the fault.
 */
export const knowsRules = (json: unknown): boolean =>
  isObject(json) && Object.entries(json).every(([option, value]) => knowsOption(option, value));
