import { utf8ToBytes } from "@noble/hashes/utils.js";
import { LIMITS } from "./limits.ts";

const CONTROLS = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;
const INVISIBLE = /[\s\p{Default_Ignorable_Code_Point}\u2800]/gu;

const segmenter = new Intl.Segmenter();
const characters = (text: string): string[] => Array.from(segmenter.segment(text), ({ segment }) => segment);

/** Trimmed, without control characters, and empty if nothing of it would show. */
export function cleanName(typed: string): string {
  const name = typed.replace(CONTROLS, "").trim();
  return name.replace(INVISIBLE, "") === "" ? "" : name;
}

export const fitsName = (name: string): boolean =>
  utf8ToBytes(name).length <= LIMITS.nameBytes && characters(name).length <= LIMITS.nameCharacters;

const lookOf = (name: string): string => name.normalize("NFKC").replace(INVISIBLE, "").toLowerCase();

/** A second Anna becomes "Anna 2". A long name is shortened to make room for the number. */
export function distinctName(wanted: string, taken: string[]): string {
  const looks = new Set(taken.map(lookOf));
  const stem = characters(wanted);
  let name = wanted;
  for (let number = 2; looks.has(lookOf(name)); number++) {
    const numbered = () => `${stem.join("").trimEnd()} ${number}`;
    while (!fitsName(numbered())) stem.pop();
    name = numbered().trim();
  }
  return name;
}

const MOODS = ["Lucky", "Merry", "Bold", "Sly", "Calm", "Jolly", "Swift", "Cosy"];
const ANIMALS = ["Otter", "Badger", "Fox", "Owl", "Heron", "Hare", "Lynx", "Stag"];

/** For a script that says hello without a name. The client makes up its own, in the player's language. */
export const madeUpName = ([mood = 0, animal = 0]: Uint8Array): string =>
  `${MOODS[mood % MOODS.length]} ${ANIMALS[animal % ANIMALS.length]}`;

/** None is a word of the game, or a sentence about a bot could be read as one about coasters or cups. */
export const BOT_NAMES = ["Brezel", "Radler", "Gurke", "Korken", "Senf", "Zapfhahn", "Hocker", "Krümel"];
