/** The headings that an export writes, in its order. */
export const HEADINGS = {
  en: ["date", "game", "name", "knocks", "shock outs", "lost"],
  de: ["Datum", "Spiel", "Name", "Hälften", "Schock aus", "Verloren"],
} as const;

/** The headings that an import knows, in small letters and with nothing but letters. */
const KNOWN = {
  date: ["date", "datum"],
  game: ["game", "spiel", "gameno", "spielnr"],
  name: ["name", "player", "spieler"],
  knocks: ["knocks", "hälften", "haelften"],
  shockOuts: ["shockouts", "shockout", "schockaus"],
  lost: ["lost", "verloren"],
};

export type Column = keyof typeof KNOWN;

export const REQUIRED: Column[] = ["date", "game", "name", "lost"];

export function columnOf(heading: string): Column | undefined {
  const letters = heading.normalize("NFKC").toLowerCase().replace(/\P{L}/gu, "");
  return (Object.keys(KNOWN) as Column[]).find((column) => KNOWN[column].includes(letters));
}

/** Follows the number in the `game` column, so that a game with bots is still one after an export and an import. */
export const BOTS_MARK = " (bots)";
