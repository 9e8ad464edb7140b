// Solves `arena` for two players, backwards from the end of the game, and writes shared/odds/solved.ts.
import { writeFileSync } from "node:fs";
import { solveRound, stageOf } from "../shared/odds/perfect.ts";
import { treeOf } from "../shared/odds/tree.ts";
import { type Game, PRESETS, startGame } from "../shared/rules/index.ts";

const rules = PRESETS.arena;
const tree = treeOf(rules);
const stages = new Map<string, { game: Game; byPile: number[] }>();

/** Every round takes at least one coaster from the pile, so the recursion ends. */
function openerLoses(game: Game): number {
  const stage = stages.get(stageOf(game)) ?? { game, byPile: [] };
  stages.set(stageOf(game), stage);
  const chance = stage.byPile[game.pile - 1] ?? solveRound(tree, game, openerLoses);
  stage.byPile[game.pile - 1] = chance;
  return chance;
}

const first = openerLoses(startGame(rules, ["opener", "second"], () => 1, "opener"));

// Piles that no game reaches are solved too, so that every row is whole. This loop visits the stages that it adds.
for (const { game } of stages.values()) {
  for (let pile = 1; pile <= rules.coasters; pile++) openerLoses({ ...game, pile });
}

const rows = [...stages]
  .sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true }))
  .map(([stage, { byPile }]) => `"${stage}": [${byPile.map((chance) => Number(chance.toFixed(14))).join(", ")}],`);

writeFileSync(
  new URL("../shared/odds/solved.ts", import.meta.url),
  `// Written by \`npm run solve\`. Do not edit.
import { PRESETS } from "../rules/index.ts";

export const SOLVED_RULES = PRESETS.arena;

/**
 * The chance that the opener of a round loses the game if both players play perfectly, for piles of 1 to ${rules.coasters}.
 * A row's name gives the opener's knocks first.
 */
export const OPENER_LOSES: Record<string, number[]> = {
${rows.join("\n")}
};
`,
);
console.log(`The first opener loses ${(first * 100).toFixed(3)}% of games.`);
