// The rule sets that this browser keeps. Each is stored as its link, so that there is only one format to keep readable.
import { differences } from "../../shared/rules/index.ts";
import { load, save } from "../browser/saved.ts";
import { packRuleSet, type RuleSet, unpackRuleSet } from "./link.ts";

function read(packed: string): RuleSet | undefined {
  const set = unpackRuleSet(packed);
  return set.ok ? set.value : undefined;
}

const stored = (): string[] => load("ruleSets") ?? [];

/** Newest first. A set that a newer release has stored is not listed, and stays stored. */
export const keptSets = (): RuleSet[] => stored().flatMap((packed) => read(packed) ?? []);

const without = (name: string): string[] => stored().filter((packed) => read(packed)?.name !== name);

/** It replaces a set of the same name. False if it will last only as long as this tab. */
export const keepSet = (set: RuleSet): boolean => save("ruleSets", [packRuleSet(set), ...without(set.name)]);

export const forgetSet = (name: string): void => void save("ruleSets", without(name));

/** Whether two sets make the same game, whatever their names and numbers of seats. One without a timer fits any. */
export const playAlike = (a: RuleSet, b: RuleSet): boolean =>
  a.note === b.note &&
  a.stake === b.stake &&
  (a.turnSeconds ?? b.turnSeconds) === (b.turnSeconds ?? a.turnSeconds) &&
  differences(a.rules, b.rules).length === 0;
