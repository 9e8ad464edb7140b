import { CODE_ALPHABET, CODE_LENGTH } from "../wire/code.ts";

/**
 * Tournaments get the fifth of all codes for which this holds, and new tables the rest, so opening a table need not
 * ask anyone. A table of an earlier release may have any code: a new tournament checks for one, and so must a client.
 */
export const mayBeTournament = (code: string): boolean =>
  [...code].reduce((sum, character) => sum + CODE_ALPHABET.indexOf(character), 0) % 5 === 0;

type Random = (bytes: number) => Uint8Array;

function randomCode(random: Random, isWanted: (code: string) => boolean): string {
  const fairBytes = 256 - (256 % CODE_ALPHABET.length);
  for (;;) {
    const bytes = random(32).filter((byte) => byte < fairBytes);
    const code = Array.from(bytes.slice(0, CODE_LENGTH), (byte) => CODE_ALPHABET[byte % CODE_ALPHABET.length]).join("");
    if (code.length === CODE_LENGTH && isWanted(code)) return code;
  }
}

export const newTableCode = (random: Random): string => randomCode(random, (code) => !mayBeTournament(code));
export const newTournamentCode = (random: Random): string => randomCode(random, mayBeTournament);
