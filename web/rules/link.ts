// A named rule set, and the link that carries it: /rules#PAYLOAD.CHECKSUM. It stands after the "#", so no server sees it.
// The payload is the set as JSON in base64url, and the checksum the first eight hex digits of the payload's SHA-256.
// People keep these links for years: add fields if you must, but never change the meaning of one, or of a preset.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import * as v from "valibot";
import { Settings } from "../../shared/protocol.ts";
import { differences, nearestPreset, PRESETS, type Rules, withDefaults } from "../../shared/rules/index.ts";
import { cleanName, fitsText } from "../../shared/wire/name.ts";
import { type Parsed, parseJson } from "../../shared/wire/schema.ts";

export interface RuleSet {
  /** Empty if it has not been given one. */
  name: string;
  rules: Rules;
  note: string;
  stake: string;
  /** Missing in a set from a table without a timer to set, and in older links. The table then keeps its own. */
  turnSeconds?: number;
}

export const SET_NAME = { characters: 30, bytes: 300 } as const;

export const fitsSetName = (name: string): boolean => fitsText(name, SET_NAME.characters, SET_NAME.bytes);

const { preset, rules, note, stake, turnSeconds } = Settings.entries;

/** A preset and what differs from it, as `POST /api/tables` takes them. That keeps the link short. */
const Payload = v.object({
  name: v.optional(v.pipe(v.string(), v.transform(cleanName), v.check(fitsSetName))),
  preset,
  rules,
  note,
  stake,
  turnSeconds,
});

const checksumOf = (payload: string): string => bytesToHex(sha256(utf8ToBytes(payload))).slice(0, 8);

const toBase64Url = (text: string): string =>
  btoa(String.fromCharCode(...utf8ToBytes(text)))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");

function fromBase64Url(payload: string): string {
  const bytes = atob(payload.replaceAll("-", "+").replaceAll("_", "/"));
  return new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
}

/** The part of the link after the "#". */
export function packRuleSet(set: RuleSet): string {
  const base = nearestPreset(set.rules);
  const full = withDefaults(set.rules);
  const changed = differences(PRESETS[base], full);
  if (full.seats !== PRESETS[base].seats) changed.push("seats");
  const payload = toBase64Url(
    JSON.stringify({
      name: set.name || undefined,
      preset: base,
      rules: Object.fromEntries(changed.map((option) => [option, full[option]])),
      note: set.note || undefined,
      stake: set.stake || undefined,
      turnSeconds: set.turnSeconds,
    }),
  );
  return `${payload}.${checksumOf(payload)}`;
}

export const pathTo = (set: RuleSet): string => `/rules#${packRuleSet(set)}`;

/**
 * Ignores whatever a chat has stuck to the end. A failure without a `field` means that the link was cut or altered on
 * its way. With one, the link is whole, but this release cannot play what that field holds.
 */
export function unpackRuleSet(packed: string): Parsed<RuleSet> {
  const [, payload = "", checksum] = packed.match(/^#?([\w-]+)\.([\da-f]{8})/) ?? [];
  // No base64 is one character longer than a multiple of four, and `atob` would throw.
  if (checksum !== checksumOf(payload) || payload.length % 4 === 1) return { ok: false, problem: "cut or altered" };
  const read = parseJson(Payload, fromBase64Url(payload));
  if (!read.ok) return read;
  const { name = "", preset: base = "arena", rules: changes, ...table } = read.value;
  return {
    ok: true,
    value: { name, rules: withDefaults({ ...PRESETS[base], ...changes }), note: "", stake: "", ...table },
  };
}
