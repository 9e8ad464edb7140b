// What the headings of a list mean.

/** What a column can hold. A list may have many of `person`, `players`, `total` and `ignored`, and one of each other. */
export const COLUMNS = [
  "date",
  "game",
  // With a line for each player:
  "name",
  "lost",
  "knocks",
  "shockOuts",
  // With a column for each person:
  "person",
  // With the losers by name:
  "players",
  "loser",
  "firstHalf",
  "secondHalf",
  "final",
  // Not used:
  "total",
  "ignored",
] as const;

export type Column = (typeof COLUMNS)[number];

const TOTALS = "summe summen gesamt insgesamt gesamtsumme zwischensumme total totals subtotal grandtotal sum σ";

/**
 * Headings in small letters and with nothing but letters. Where two headings could mean one column, the one from the
 * earlier group does: beside "Spiel", "Runde" is something else.
 */
const WORDS: Partial<Record<Column, string[]>> = {
  date: [
    "date datum",
    "dates daten spieltag spieltage spielabend abend abende evening termin termine",
    "day days tag tage",
  ],
  game: [
    "game spiel gameno spielnr",
    "games spiele gamenumber spielnummer partie partien",
    "round rounds runde runden rundenr",
    "no nr number nummer lfdnr",
  ],
  name: [
    "name player spieler",
    "names namen players spielerin spielerinnen teilnehmer mitspieler anwesend person personen",
  ],
  knocks: ["knocks hälften haelften", "knock hälfte haelfte half halves"],
  shockOuts: ["shockouts shockout schockaus"],
  lost: ["lost verloren", "loser losers verlierer verliererin loss losses niederlage niederlagen"],
  final: ["final finals finale endspiel verliererfinale"],
  total: [TOTALS],
  ignored: [
    "note notes comment comments remark remarks place venue weekday time paid",
    "notiz notizen kommentar kommentare bemerkung bemerkungen anmerkung anmerkungen ort kneipe wochentag uhrzeit zeit",
    "anzahl kasse bezahlt",
  ],
};

export interface Meaning {
  column: Column;
  /** The lowest is the surest. */
  rank: number;
}

const MEANINGS = new Map<string, Meaning>(
  COLUMNS.flatMap((column) =>
    (WORDS[column] ?? []).flatMap((words, rank) => words.split(" ").map((word) => [word, { column, rank }] as const)),
  ),
);

const HALF = "(?:h(?:ä|ae)lfte|half|halbzeit|hz)";
const half = (number: string) => new RegExp(`^(?:verlierer|loser)?(?:(?:${number})${HALF}|${HALF}(?:${number}))$`);
const FIRST_HALF = half("1|1st|first|erste");
const SECOND_HALF = half("2|2nd|second|zweite");

const folded = (cell: string): string => cell.slice(0, 100).normalize("NFKC").toLowerCase();

/** Undefined for a heading that is no word of ours, such as a person's name. */
export function meaningOf(heading: string): Meaning | undefined {
  const word = folded(heading).replace(/[^\p{L}\d]/gu, "");
  if (FIRST_HALF.test(word)) return { column: "firstHalf", rank: 0 };
  if (SECOND_HALF.test(word)) return { column: "secondHalf", rank: 0 };
  return MEANINGS.get(heading === "#" ? "no" : word.replace(/\d/g, ""));
}

const TOTAL = new RegExp(`^(?:${TOTALS.replaceAll(" ", "|")}|grand total)(?!\\p{L})`, "iu");

/** "Summe", or "Total for March". */
export const beginsWithTotal = (cell: string): boolean => TOTAL.test(cell);

/** "Summe:" or "Total 2025", but not someone who is called "Total Egal". */
export const isTotal = (cell: string): boolean => beginsWithTotal(cell) && !/\p{L}/u.test(cell.replace(TOTAL, ""));
