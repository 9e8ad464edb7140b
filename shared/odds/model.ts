import type { Rules } from "../rules/index.ts";
import { type Rivals, rivalsOf } from "./rival.ts";
import { type Tree, treeOf } from "./tree.ts";

/** The tables that depend only on the rule set. They are built once and cached. */
export interface Model extends Tree {
  /** The players after an opener who used so many rolls, and whose cup is covered or not. */
  rivalsAfter(rolls: number, covered: boolean): Rivals;
}

/** Many tables share one Durable Object's memory, so only the rule sets used last are kept. */
export const MOST_MODELS = 12;

const models = new Map<string, Model>();

function build(rules: Rules): Model {
  const tree = treeOf(rules);
  const known: Rivals[] = [];
  return {
    ...tree,
    rivalsAfter(rolls, covered) {
      const at = rolls * 2 + Number(covered);
      known[at] ??= rivalsOf(tree, { rolls, covered });
      return known[at];
    },
  };
}

export function modelOf(rules: Rules): Model {
  const key = JSON.stringify(rules);
  const model = models.get(key) ?? build(JSON.parse(key));
  // Setting the key again moves it to the end of the map, so the first key is the least recently used.
  models.delete(key);
  models.set(key, model);
  if (models.size > MOST_MODELS) models.delete(models.keys().next().value ?? key);
  return model;
}
