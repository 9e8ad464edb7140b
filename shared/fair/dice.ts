// docs/fair-dice.md gives this derivation with a test vector. Stored games depend on every byte of it.
import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import type { DiceSource, Face } from "../rules/index.ts";

export const SEED_BYTES = 32;

/** What the table publishes before the first roll. It is also the first link of the chain. */
export const hashOf = (seed: string): string => bytesToHex(sha256(hexToBytes(seed)));

/** The chain is a running hash of all bytes that players have sent. This adds one roll's bytes to it. */
export const chained = (chain: string, entropy: string | undefined): string =>
  entropy ? hashOf(chain + entropy) : chain;

/** Bytes from this multiple of six up are skipped, because they would favour the faces 1 to 4. */
const FAIR_BYTES = 252;

function diceFrom(seed: string, label: string): DiceSource {
  let bytes: number[] = [];
  let block = 0;
  return () => {
    while (bytes.length === 0) {
      const digest = hmac(sha256, hexToBytes(seed), utf8ToBytes(`${label}:${block++}`));
      bytes = [...digest].filter((byte) => byte < FAIR_BYTES);
    }
    return (((bytes.shift() ?? 0) % 6) + 1) as Face;
  };
}

export const rollOffDice = (seed: string): DiceSource => diceFrom(seed, "roll-off");

/** `chain` already holds the bytes of this roll. */
export const rollDice = (seed: string, step: number, chain: string): DiceSource =>
  diceFrom(seed, `roll:${step}:${chain}`);

/** For tests that hand a table a seed of their own: the seed of the game that follows `completed` finished ones. */
export const seedFrom = (handedIn: string, completed: number): string =>
  bytesToHex(sha256(utf8ToBytes(`${handedIn}:${completed}`)));
