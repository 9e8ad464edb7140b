// Three kinds of text that look alike and must never be mixed up: one is secret, one is stored, and one is shown.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import * as v from "valibot";

/** A secret that a browser or a program makes up. It is never stored, logged or sent on. */
export type Token = string & v.Brand<"Token">;

/** What a table or a tournament stores in place of a token. */
export const TokenHash = v.pipe(v.string(), v.brand("TokenHash"));
export type TokenHash = v.InferOutput<typeof TokenHash>;

/** The public id of a person or a bot. It stays the same when their place moves to another token. */
export const PersonId = v.pipe(v.string(), v.brand("PersonId"));
export type PersonId = v.InferOutput<typeof PersonId>;

export const digest = (text: string): string => bytesToHex(sha256(utf8ToBytes(text)));

/** The hash is salted with the code, so it is of no use at another table. */
export const hashOfToken = (code: string, token: Token): TokenHash => digest(`${code}:${token}`) as TokenHash;

/** The first id that follows from `seed` and is not taken. With a token's hash as the seed, nothing has to be stored. */
export function idFrom(seed: string, isTaken: (id: PersonId) => boolean): PersonId {
  const next = digest(seed);
  const id = next.slice(0, 10) as PersonId;
  return isTaken(id) ? idFrom(next, isTaken) : id;
}

/** 128 random bits, for a secret that the server hands out. */
export const newToken = (random: (bytes: number) => Uint8Array): Token => bytesToHex(random(16)) as Token;
