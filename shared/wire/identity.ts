// Three kinds of text that look alike and must never be mixed up: one is secret, one is stored, and one is shown.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import * as v from "valibot";

/** A secret that a browser or a program makes up. It is never stored, logged or sent on. */
export type Token = string & v.Brand<"Token">;

/** What a table or a tournament stores in place of a token. */
export const KeyHash = v.pipe(v.string(), v.brand("KeyHash"));
export type KeyHash = v.InferOutput<typeof KeyHash>;

/** The public id of a person or a bot. It stays the same when their place moves to another token. */
export const PersonId = v.pipe(v.string(), v.brand("PersonId"));
export type PersonId = v.InferOutput<typeof PersonId>;

export const digest = (text: string): string => bytesToHex(sha256(utf8ToBytes(text)));

/** The hash is salted with the code, so it is of no use at another table. */
export const keyOf = (code: string, token: Token): KeyHash => digest(`${code}:${token}`) as KeyHash;

/** The first id that follows from `seed` and is not taken. With a token's hash as the seed, nothing has to be stored. */
export function idFrom(seed: string, isTaken: (id: PersonId) => boolean): PersonId {
  const next = digest(seed);
  const id = next.slice(0, 10) as PersonId;
  return isTaken(id) ? idFrom(next, isTaken) : id;
}

/** 128 random bits, for a secret that the server hands out. */
export const newToken = (random: (bytes: number) => Uint8Array): Token => bytesToHex(random(16)) as Token;
