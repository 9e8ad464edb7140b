/** No vowels, so that a code spells nothing. */
export const CODE_ALPHABET = "0123456789BCDFGHJKMNPQRSTVWXYZ";
export const CODE_LENGTH = 6;

const CODE = new RegExp(`^[${CODE_ALPHABET}]{${CODE_LENGTH}}$`);

/** Reads a room code as people type it: any case, spaces or dashes inside, O for 0, I or L for 1. */
export function readCode(typed: string): string | null {
  const code = typed
    .normalize("NFKC")
    .replace(/[\s\p{Pd}\p{Cf}\u2212]/gu, "")
    .toUpperCase()
    .replace(/O/g, "0")
    .replace(/[IL]/g, "1");
  return CODE.test(code) ? code : null;
}

export const spacedCode = (code: string): string => `${code.slice(0, 3)} ${code.slice(3)}`;

/** Undoes what a chat does to text: percent escapes, invisible characters, wide letters and emoji. */
const plainText = (text: string): string =>
  text
    .replace(/(?:%[\da-f]{2})+/gi, (escapes) => {
      try {
        return decodeURIComponent(escapes);
      } catch {
        return " ";
      }
    })
    // Emoji go first, because normalising would turn some of them, such as ™, into letters.
    .replace(/\p{Extended_Pictographic}|\d\ufe0f?\u20e3/gu, " ")
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "");

const LINKED_CODE = /\/(t|tournament)\/\s*((?:[a-z\d][ .\p{Pd}]*){5}[a-z\d])(?![a-z\d])/giu;

const readLoosely = (word: string): string | null => readCode(word.replace(/[^\p{L}\p{N}]/gu, ""));

/** By the first part of its path, the pages below a table and below a tournament. A chat may write a card's "#" as "%23". */
const PAGES_BELOW = { t: /\/(games\/\d+|book\b)/, tournament: /\/table\/\d+(\/?%23\w+)?/ };
type LinkKind = keyof typeof PAGES_BELOW;

/**
 * The code in the path of a link, whatever a chat has stuck to its end: "/t/K7M2QX)." gives "K7M2QX".
 * Null for any other page, including those below, such as "/t/K7M2QX/book".
 */
export function codeInPath(pathname: string, kind: LinkKind = "t"): string | null {
  const path = plainText(pathname);
  const [link] = path.matchAll(LINKED_CODE);
  if (link?.index !== 0 || link[1]?.toLowerCase() !== kind || /^\/+[a-z\d]/i.test(path.slice(link[0].length)))
    return null;
  return readLoosely(link[2] ?? "");
}

interface Link {
  code: string;
  /** Without whatever a chat has stuck to it. */
  path: string;
}

/** Reads the address of a table or a tournament, or of one of the pages below it. */
export function linkIn(pathname: string, kind: LinkKind): Link | undefined {
  const below = pathname.match(PAGES_BELOW[kind]);
  const code = codeInPath(pathname.slice(0, below?.index), kind);
  return code ? { code, path: `/${kind}/${code}${below?.[0] ?? ""}` } : undefined;
}

/** Words that announce a code. They are replaced by "#", which people also use for that. */
const LABEL = /(?:tisch|table|code)(?:\W+(?:ist?|lautet)\b)?[^\p{L}\p{N}]+/giu;

/**
 * Six letters or digits that are no part of a longer word: whole, in threes or in pairs. The first group is the
 * character before them, since Safari before 16.4 cannot parse a lookbehind. The lookahead lets matches overlap.
 */
const WORD =
  /(^|[^\p{L}\p{N}])(?=([a-z\d]{3}[^\p{L}\p{N}#]{0,3}[a-z\d]{3}|(?:[a-z\d]{2}[ -]){2}[a-z\d]{2})(?![\p{L}\p{N}]))/giu;

/** Everyday words of two or three letters, in English and German, that could pass for part of a code. */
const ORDINARY_WORDS = new Set(
  `big bin bis bit bot box boy bro btw by bzw did dir do dry fit fix for fyi go got hi him hin his hit hol hot how
  ich idk if ihm ihn ihr im in ins is iss ist it its job kid lol los lot low mfg min mir mit mix mom my nix no nor not
  now ob of off oft oh ok old omg on or pin pls plz pm pro sis sit six so sry std thx til to too top try two vom von
  vor who why win wir wo wow yo zzz`.split(/\s+/),
);

/** How sure a reader would be, by its spelling, that a word is a code. With O, I and L forgiven, "kommst" could be one. */
const SURENESS = { no: 0, perhaps: 1, likely: 2, exact: 3 };

const isExact = (word: string): boolean => !/[oil]/i.test(word);

const ordinaryWordsIn = (word: string): string[] =>
  word.split(/[^a-z\d]+/i).filter((part) => ORDINARY_WORDS.has(part.toLowerCase()));

function surenessOf(word: string): number {
  const hasDigit = /\d/.test(word);
  const isCapitals = word === word.toUpperCase();
  const ordinary = ordinaryWordsIn(word);
  // "mit" is never read as M1T. But the server does hand out codes that begin with THX.
  if (!readLoosely(word) || !ordinary.every(isExact) || !(hasDigit || isExact(word) || isCapitals)) return SURENESS.no;
  // Digits alone are more often a PIN or a phone number, and a letter three times over is more often "hmmmmm".
  if (!/[a-z]/i.test(word) || (!hasDigit && /(.)\1\1/.test(word))) return SURENESS.perhaps;
  if (isExact(word)) return ordinary.length > 0 ? SURENESS.likely : SURENESS.exact;
  return hasDigit && isCapitals ? SURENESS.likely : SURENESS.perhaps;
}

/** The words of a message that are likely to be codes or, if there are none, those that might be. */
function codeWords(text: string): string[] {
  const prose = text.replace(/https?:\/\/\S*/gi, " ").replace(LABEL, "#");
  const words = [...prose.matchAll(WORD)]
    .map(({ 1: before = "", 2: word = "", index }) => {
      const start = index + before.length;
      return { word, start, end: start + word.length, sureness: surenessOf(word), isAnnounced: before === "#" };
    })
    .filter(({ sureness }) => sureness > SURENESS.no);
  // "thx k7m 2qx" can be read in two ways that share "k7m". The surer one counts, and of two as sure both do.
  const read = words.filter(({ word, start, end, sureness, isAnnounced }, at) => {
    const overlapping = words
      .slice(Math.max(0, at - 2), at + 3)
      .filter((other) => other.start < end && start < other.end);
    return (
      (isAnnounced && ordinaryWordsIn(word).length === 0) || overlapping.every((other) => other.sureness <= sureness)
    );
  });
  const likely = read.filter(({ sureness, isAnnounced }) => isAnnounced || sureness >= SURENESS.likely);
  return (likely.length > 0 ? likely : read).map(({ word }) => word);
}

const codesIn = (words: string[]): string[] => [...new Set(words.flatMap((word) => readLoosely(word) ?? []))];

/** Every code that a person would read in a typed code, a link or a chat message, in order. Links count first. */
export function findCodes(pasted: string): string[] {
  const text = plainText(pasted);
  const links = [...text.matchAll(LINKED_CODE)].map(([, , word = ""]) => word);
  return [links, [text], codeWords(text)].map(codesIn).find((codes) => codes.length > 0) ?? [];
}

/** The code in whatever was typed or pasted. Null if there is none, or more than one. */
export function findCode(pasted: string): string | null {
  const [code = null, another] = findCodes(pasted);
  return another ? null : code;
}
