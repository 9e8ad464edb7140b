// A result in the fragment of a link, such as "Anna-0c1f7kq2m8x4z9d". It holds the choices, since grades and dice follow
// from them. Links lie in chats for good, so their form must not change.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { DEFAULT_LANGUAGE, type Language } from "../../shared/languages.ts";
import { numberOfDay } from "../../shared/odds/daily/days.ts";
import { type DailyTurn, type Keep, playDay } from "../../shared/odds/daily/turn.ts";
import { dayInPath } from "../../shared/routes.ts";
import { POSITIONS } from "../../shared/rules/index.ts";
import { FACES } from "../../shared/wire/limits.ts";
import { cleanName } from "../../shared/wire/name.ts";
import { isTooLong } from "../ui/controls/name-form.tsx";
import { presentDay } from "./attempt.ts";

export interface Entry {
  /** Tells one person's attempt from another's, also if both have no name and made the same choices. */
  mark: string;
  /** Empty for someone who has given none. */
  name: string;
  face: number;
  rolls: Keep[][];
}

/** Five turns have two digits each. A digit has a bit for each position that stays out, and 7 means no roll. */
const NO_ROLL = 7;
const digitOf = (keep?: Keep): number => keep?.reduce((bits, position) => bits + (1 << position), 0) ?? NO_ROLL;
const keepOf = (digit: number): Keep => POSITIONS.filter((position) => digit & (1 << position));

/** It keeps a link that was cut or changed from showing a result that nobody had. It proves nothing. */
const checksumOf = (day: string, name: string, code: string): string =>
  bytesToHex(sha256(utf8ToBytes(`${day} ${name} ${code}`))).slice(0, 4);

/** Chats end a link at some of the signs that `encodeURIComponent` leaves, or take them for formatting. */
const escaped = (name: string): string =>
  encodeURIComponent(name).replace(/[!'()*~_.]/g, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`);

const shown = (name: string): string => {
  const clean = cleanName(name.replace(/\p{Surrogate}/gu, ""));
  return isTooLong(clean) ? "" : clean;
};

export function packEntry(day: string, { mark, name: typed, face, rolls }: Entry): string {
  const name = shown(typed);
  const digits = rolls.flatMap(([first, second]) => [digitOf(first), digitOf(second)]).join("");
  const code = mark + face.toString(36) + Number.parseInt(digits, 8).toString(36).padStart(6, "0");
  return `${name && `${escaped(name)}-`}${code}${checksumOf(day, name, code)}`;
}

/** The name, then mark, face, choices and checksum. Whatever a chat has stuck to the end is ignored. */
const PACKED = /^(?:(.{1,2000})-)?(([0-9a-f]{4})([0-9a-z])([0-9a-z]{6}))([0-9a-f]{4})/;

function unescaped(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return "";
  }
}

/** Undefined unless it is a whole result of that day. */
export function unpackEntry(day: string, packed: string): (Entry & { turns: DailyTurn[] }) | undefined {
  const [, text = "", code, mark = "", faceDigit = "", choices = "", checksum] = PACKED.exec(packed) ?? [];
  const name = unescaped(text);
  if (!code || checksum !== checksumOf(day, name, code)) return undefined;
  const digits = [...Number.parseInt(choices, 36).toString(8).padStart(10, "0")].map(Number);
  const rolls = [0, 2, 4, 6, 8].map((at) =>
    digits
      .slice(at, at + 2)
      .filter((digit) => digit !== NO_ROLL)
      .map(keepOf),
  );
  const turns = playDay(day, rolls);
  const face = Number.parseInt(faceDigit, 36) % FACES;
  return turns.every(({ isOver }) => isOver) ? { mark, name: shown(name), face, rolls, turns } : undefined;
}

/** The query gives the link's preview its language, in a chat that names none. */
export const linkFor = (origin: string, day: string, entry: Entry, language: Language): string =>
  `${origin}/daily/${day}${language === DEFAULT_LANGUAGE ? "" : `?${language}`}#${packEntry(day, entry)}`;

/** The day that an address of the daily five means, if the calendar has it, and what follows the "#". */
export function readAddress(address: string): { day?: string; fragment: string } {
  // Some chats write a link's "#" as "%23".
  const [, path = "", fragment = ""] = /^(.*?)(?:(?:#|%23)(.*))?$/s.exec(address) ?? [];
  const day = /^\/daily\/?(?![\w/])/.test(path) ? presentDay() : dayInPath(path);
  return day && numberOfDay(day) !== undefined ? { day, fragment } : { fragment };
}
