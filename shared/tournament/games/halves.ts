// Which results the rules allow.

import { losingKnocks, PRESETS, type Rules } from "../../rules/index.ts";
import type { PersonId } from "../../wire/identity.ts";

/** Who can take the next knock of a game among `players`, after those of `halves`. Empty once the game is over. */
export function nextKnock(game: Rules["game"], players: PersonId[], halves: PersonId[]): PersonId[] {
  const losing = losingKnocks({ ...PRESETS.tournament, game }, players.length);
  if (halves.filter((id) => id === halves.at(-1)).length >= losing) return [];
  const isFinal = game === "final" && halves.length === 2;
  return isFinal ? players.filter((id) => halves.includes(id)) : players;
}

export const isPossible = (game: Rules["game"], players: PersonId[], halves: PersonId[]): boolean =>
  halves.length > 0 &&
  halves.every((id, at) => nextKnock(game, players, halves.slice(0, at)).includes(id)) &&
  nextKnock(game, players, halves).length === 0;
