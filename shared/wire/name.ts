import { utf8ToBytes } from "@noble/hashes/utils.js";
import { FACES, LIMITS } from "./limits.ts";

const CONTROLS = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;
/** Spaces, formatting characters, and the symbols that are drawn as nothing, such as the empty Braille cell. */
const INVISIBLE = /[\s\p{Cf}\p{Default_Ignorable_Code_Point}\u2800\ufffc\u{13441}\u{13442}\u{1d159}]/gu;

export const withoutInvisibles = (text: string): string => text.replace(INVISIBLE, "");

/** Made at its first use, which costs a slow phone a fifth of a second. */
let segmenter: Intl.Segmenter | undefined;

function characters(text: string): string[] {
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

const bytesOf = (text: string): number => utf8ToBytes(text).length;

/** Trimmed, without control characters, and empty if nothing of it would show. */
export function cleanName(typed: string): string {
  const name = typed.replace(CONTROLS, "").trim();
  // An accent needs a letter to sit on.
  return /\P{M}/u.test(withoutInvisibles(name)) ? name : "";
}

/** Characters are counted as a reader sees them. One may be many bytes long, so the bytes have a limit of their own. */
export const fitsText = (text: string, mostCharacters: number, mostBytes: number): boolean =>
  bytesOf(text) <= mostBytes && (text.length <= mostCharacters || characters(text).length <= mostCharacters);

export const fitsName = (name: string): boolean => fitsText(name, LIMITS.nameCharacters, LIMITS.nameBytes);

/** Each group is a Latin letter, followed by the Cyrillic, Greek and other characters that are drawn like it. */
const LOOK_ALIKES = [
  "AАΑᎪꓮ BВΒᏴꓐ CСᏟꓚ DᎠꓓ EЕΕᎬꓰ FϜꓝ GԌᏀꓖ HНΗᎻꓧ JЈͿᎫꓙ KКΚᏦꓗ LᏞꓡ MМΜϺᎷꓟ NΝꓠ",
  "OОΟՕꓳ0 PРΡᏢꓑ QԚ RᏒꓣ SЅՏᏚꓢ TТΤᎢꓔ UՍꓴ VѴᏙꓦ WԜᎳꓪ XХΧꓫ YУҮΥꓬ ZΖᏃꓜ",
  "aаαɑ cсᴄ dԁ eе gɡց hһհ iіιıɩ jјϳ kкκ lIІӀӏΙꓲǀ| nո oоοօᴏ pрρ qԛ sѕꜱ uυս vνѵᴠ wԝᴡ xхχ yуүγ zᴢ",
].flatMap((line) => line.split(" "));

const DRAWN_LIKE = new Map(LOOK_ALIKES.flatMap(([latin, ...others]) => others.map((other) => [other, latin])));

/** The name as it is drawn. Accents are split off first, so that a Cyrillic "ё" is drawn like a Latin "ë". */
const shapeOf = (name: string): string =>
  withoutInvisibles(name.normalize("NFKD")).replace(/./gu, (letter) => DRAWN_LIKE.get(letter) ?? letter);

/** Two names are confused if they are drawn alike, either as they were typed or in small letters. */
export const looksOf = (name: string): string[] => [
  `typed ${shapeOf(name)}`,
  `small ${shapeOf(name.normalize("NFKD").toLowerCase())}`,
];

/** For each length of a number, what stands before it. A long name is shortened to make room. */
function stemsOf(name: string): (digits: number) => string {
  const stem = characters(name);
  const stems: string[] = [];
  return (digits) => {
    while (stems.length < digits) {
      const added = " ".length + stems.length + 1;
      while (stem.length + added > LIMITS.nameCharacters || bytesOf(stem.join("")) + added > LIMITS.nameBytes)
        stem.pop();
      stems.push(stem.join("").trimEnd());
    }
    return stems[digits - 1] as string;
  };
}

/** Gives "Anna 2" for 2, and so on. */
export function numberingOf(name: string): (number: number) => string {
  const stemFor = stemsOf(name);
  return (number) => `${stemFor(String(number).length)} ${number}`.trim();
}

/** A second Anna becomes "Anna 2". */
export function distinctName(wanted: string, taken: string[]): string {
  const looks = new Set(taken.flatMap(looksOf));
  return nameUnlike(wanted, (look) => looks.has(look));
}

/** Up to this number, each is tried in turn. */
const COUNTED = 16;

/** The same for a long list, whose `looksOf` the caller keeps. Among many namesakes it may pass over a free number. */
export function nameUnlike(wanted: string, isTaken: (look: string) => boolean): string {
  if (!looksOf(wanted).some(isTaken)) return wanted;
  const stemFor = stemsOf(wanted);
  const stemLooks: string[][] = [];
  function isUsed(number: number): boolean {
    const { length } = String(number);
    stemLooks[length] ??= looksOf(stemFor(length));
    const digits = shapeOf(String(number));
    return stemLooks[length].some((look) => isTaken(look + digits));
  }
  // We stride ahead to a free number, and then halve the gap until the number before it is in use.
  let [used, free] = [1, 2];
  while (isUsed(free)) [used, free] = [free, free + (free < COUNTED ? 1 : Math.min(free, 1024))];
  while (free - used > 1) {
    const middle = Math.floor((used + free) / 2);
    [used, free] = isUsed(middle) ? [middle, free] : [used, middle];
  }
  return `${stemFor(String(free).length)} ${free}`.trim();
}

const MOODS = ["Lucky", "Merry", "Bold", "Sly", "Calm", "Jolly", "Swift", "Cosy"];
const ANIMALS = ["Otter", "Badger", "Fox", "Owl", "Heron", "Hare", "Lynx", "Stag"];

/** For a script that says hello without a name. The client makes up its own, in the player's language. */
export const madeUpName = ([mood = 0, animal = 0]: Uint8Array): string =>
  `${MOODS[mood % MOODS.length]} ${ANIMALS[animal % ANIMALS.length]}`;

/** None is a word of the game, or a sentence about a bot could be read as one about coasters or cups. */
export const BOT_NAMES = ["Brezel", "Radler", "Gurke", "Korken", "Senf", "Zapfhahn", "Hocker", "Krümel"];

/** The faces below this number belong to no bot. Only those are given to someone who has not chosen one. */
export const PEOPLES_FACES = FACES - BOT_NAMES.length;
