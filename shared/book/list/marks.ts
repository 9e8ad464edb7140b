// What the marks in a list mean: the usual ones, those that its legend explains, and those that its keeper has.
import { DASHES, plain } from "./cells.ts";

/** `noGame` stands in a line that tells of none, as "cancelled" does. */
export const MARKS = ["lost", "played", "absent", "noGame"] as const;
export type Mark = (typeof MARKS)[number];

/** What an empty cell under a person's name can mean. */
export const EMPTY_MEANINGS = ["played", "absent"] as const;
export type EmptyMeaning = (typeof EMPTY_MEANINGS)[number];

const SPELLINGS: [Mark, string[]][] = [
  ["lost", ["1", "x", "×", "✗", "✘", "❌", "ja", "yes", "true", "wahr", "verloren", "lost"]],
  ["played", ["0", "o", "nein", "no", "false", "falsch"]],
  ["absent", DASHES],
];

const USUAL = new Map(SPELLINGS.flatMap(([mark, cells]) => cells.map((cell) => [cell, mark] as const)));

/** Spellings of one mark have the same key. */
export const keyOf = (cell: string): string => (cell === "" || USUAL.has(cell) ? cell : plain(cell.slice(0, 40)));

export const usualMark = (cell: string): Mark | undefined => USUAL.get(keyOf(cell));

const CALLED_OFF =
  /^(?:ausgefallen|ausfall|(?:fällt|fiel) aus|entfällt|entfallen|abgesagt|spielfrei|kein (?:spiel|schocken|stammtisch)|(?:sommer|winter)?pause|cancell?ed|called off|no game)(?!\p{L})/iu;

export const isCalledOff = (cell: string): boolean => CALLED_OFF.test(cell.slice(0, 40).normalize());

const LEGEND_WORDS: [Mark, string][] = [
  ["lost", "verloren|verlierer|lost|loser"],
  ["played", "nicht verloren|(?:mit)?gespielt|dabei|da\\b|anwesend|gewonnen|played|present|won"],
  ["absent", "nicht (?:da|anwesend|(?:mit)?gespielt)|abwesend|fehlt|gefehlt|entschuldigt|absent|not there"],
];

const LEGEND = new RegExp(
  `(?:^|[\\s,;:(])["„“']?([^\\s=,;"„“”']{1,5})["“”']? ?= ?(?:hat |war )?(?:${LEGEND_WORDS.map(([, words]) => `(${words})`).join("|")})`,
  "giu",
);

/** The marks that a text such as "V = verloren, leer = nicht da" explains, by their keys. */
export const legendIn = (text: string): [string, Mark][] =>
  Array.from(text.slice(0, 400).matchAll(LEGEND), ([, cell = "", ...words]) => [
    /^(?:leer|empty|blank)$/i.test(cell) ? "" : keyOf(cell),
    LEGEND_WORDS[words.findIndex(Boolean)]?.[0] as Mark,
  ]);

/** No list has more kinds of marks. Those beyond it are not remembered, so that a file cannot fill the memory. */
export const MOST_MARKS = 30;

export class ListMarks {
  /** By their keys. The keeper's word goes before the legend's. */
  private readonly stated: Map<string, Mark>;
  private readonly explained = new Map<string, Mark>();
  /** The first spelling of each mark that stands in a game. */
  private readonly seen = new Map<string, string>();

  private empties = 0;
  private dashes = 0;

  constructor(stated: Iterable<[cell: string, Mark]> = []) {
    this.stated = new Map(Array.from(stated, ([cell, mark]) => [keyOf(cell), mark]));
  }

  /** Undefined for a mark that nobody has explained. */
  meaningOf(cell: string): Mark | undefined {
    const key = keyOf(cell);
    return this.stated.get(key) ?? this.explained.get(key) ?? USUAL.get(key);
  }

  /** Whether one of a line's cells has a mark of which the keeper has said that it stands for no game. */
  showNoGame(cells: readonly string[]): boolean {
    return this.stated.size > 0 && cells.some((cell) => this.meaningOf(cell) === "noGame");
  }

  readLegend(text: string): void {
    for (const [key, mark] of legendIn(text)) if (this.explained.size < MOST_MARKS) this.explained.set(key, mark);
  }

  see(cell: string): void {
    const key = keyOf(cell);
    this.empties += Number(key === "");
    this.dashes += Number(DASHES.includes(key));
    if (this.seen.size < MOST_MARKS && !this.seen.has(key)) this.seen.set(key, cell.slice(0, 40));
  }

  /**
   * Settles what dashes and empty cells under people's names mean, once every mark has been seen. `unmarked` counts the
   * columns that are empty in all of the `games`.
   */
  settle(games: number, unmarked: number, empty?: EmptyMeaning): void {
    const keys = [...this.seen.keys()];
    const has = (mark: Mark) => keys.some((key) => key !== "" && this.meaningOf(key) === mark);
    const isDashOpen = !has("played") && !DASHES.some((dash) => this.stated.has(dash) || this.explained.has(dash));
    const gaps = this.empties - games * unmarked;
    // A dash usually means "not there". If each loser would then have played alone it cannot, and if they would have had
    // one opponent at most, it means whatever an empty cell does not.
    const isInDoubt = isDashOpen && gaps > 0 && gaps <= games && this.dashes > gaps;
    const emptyMeans = this.meaningOf("") ?? empty;
    if (isInDoubt && !emptyMeans) return;
    if (isDashOpen && (this.empties === 0 || (isInDoubt && emptyMeans === "absent")))
      for (const dash of DASHES) this.explained.set(dash, "played");
    const other = has("played") ? "absent" : has("absent") ? "played" : empty;
    if (other && !this.explained.has("")) this.explained.set("", other);
  }

  /** Each mark that stands in a game, as it is written, with its meaning. */
  inUse(): [cell: string, Mark | undefined][] {
    return Array.from(this.seen.values(), (cell) => [cell, this.meaningOf(cell)]);
  }
}
