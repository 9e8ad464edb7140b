// Seeded dice at a table on a running server.
import { fileURLToPath } from "node:url";
import { hashOf, playSeeded, rollOffDice, seedFrom } from "../../shared/fair/index.ts";
import { startGame } from "../../shared/rules/index.ts";
import { startServer } from "./client.js";

const script = fileURLToPath(new URL("seeded-worker.js", import.meta.url));

/** What a page sends with each roll once it has been handed a seed. */
const SEEDED_PAGES_ENTROPY = "0".repeat(32);

export const startSeededServer = (options) => startServer({ script, ...options });

/** The games that this table starts from now on follow from `seed`, which is any text. */
export const setSeed = (origin, code, seed) => fetch(`${origin}/seeds/${code}`, { method: "PUT", body: seed });

/**
 * A seed with which `opener` wins the roll-off of the next game at the table in `view`, and still has a choice after a
 * first roll, whether a page or a script makes it.
 */
export function seedToOpen({ rules, seats, games }, opener) {
  const ids = seats.map(({ id }) => id);
  const suits = (text) => {
    const seed = seedFrom(text, games);
    const game = startGame(rules, ids, rollOffDice(seed));
    return [undefined, SEEDED_PAGES_ENTROPY].every((entropy) => {
      const after = playSeeded({ game, seed, chain: hashOf(seed) }, opener, { t: "roll", keep: [], entropy });
      return after.ok && after.game.turn.player === opener && !after.game.lastCount;
    });
  };
  return Array.from({ length: 200 }, (_, n) => String(n)).find(suits);
}
