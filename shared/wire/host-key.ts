// The key by which a table's host, or a tournament's organiser, gets the role on any device.
import { bytesToHex } from "@noble/hashes/utils.js";
import * as v from "valibot";
import { digest } from "./identity.ts";
import { message, refuse, text } from "./message.ts";

/** The secret in a key link. One that is too short is not malformed, only wrong. */
export const HostKey = v.pipe(text, v.maxLength(128, "is too long"), v.brand("HostKey"));
export type HostKey = v.InferOutput<typeof HostKey>;

/** All that is stored of a key. It is salted with the code, so the key opens nothing else. */
export const HostKeyHash = v.pipe(v.string(), v.brand("HostKeyHash"));
export type HostKeyHash = v.InferOutput<typeof HostKeyHash>;

export const KEY_MESSAGES = [message("hostKey", {}), message("useHostKey", { key: HostKey })] as const;

/** The answer to `hostKey`, for its sender only. */
export interface KeyMade {
  t: "hostKey";
  key: HostKey;
}

export const WRONG_KEY = refuse("not_host", "That key is not valid. A newer one may have replaced it.");

const hashOfKey = (code: string, key: HostKey) => digest(`${code}:${key}`) as HostKeyHash;

/** Storing `hash` in place of the last one voids that key. */
export function newHostKey(code: string, random: (bytes: number) => Uint8Array): { hash: HostKeyHash; reply: KeyMade } {
  const key = bytesToHex(random(16)) as HostKey;
  return { hash: hashOfKey(code, key), reply: { t: "hostKey", key } };
}

export const keyFits = (code: string, key: HostKey, stored: HostKeyHash | null | undefined): boolean =>
  hashOfKey(code, key) === stored;
