import { BOOK_LIMITS } from "../../../shared/book/game.ts";
import type { Column } from "../../../shared/book/list/columns.ts";
import type { lists as english } from "../en/lists.ts";

const games = (n: number) => (n === 1 ? "1 Spiel" : `${n.toLocaleString("de")} Spiele`);
const lines = (numbers: string, n: number) => `${n === 1 ? "Zeile" : "Zeilen"} ${numbers}`;

const columns: Record<Column, string> = {
  date: "Datum",
  game: "Nummer des Spiels",
  name: "Name einer Person",
  lost: "Verloren (ja/nein)",
  knocks: "Verlorene Hälften",
  shockOuts: "Anzahl Schock aus",
  person: "Kreuze einer Person",
  players: "Namen der Mitspieler",
  loser: "Name des Verlierers",
  firstHalf: "Verlierer der 1. Hälfte",
  secondHalf: "Verlierer der 2. Hälfte",
  final: "Verlierer des Finales",
  total: "Summen (bleibt weg)",
  ignored: "Bleibt weg",
};

export const lists: typeof english = {
  reading: "Die Liste wird gelesen …",
  tooLarge: (megabytes) => `Die Liste ist größer als ${megabytes} MB. Importier sie Jahr für Jahr.`,
  tooManyCells: `Die Datei hat mehr als ${(BOOK_LIMITS.workbookCells / 1e6).toLocaleString("de")} Millionen Zellen. Speichere das Blatt mit der Liste einzeln.`,
  unreadable: "Die Datei lässt sich nicht lesen. Speichere die Liste als .xlsx oder CSV, ohne Passwort.",
  notLoaded: "Ein Teil der Seite ließ sich nicht laden. Prüf die Verbindung und lade neu.",
  inLine: (line, cells) => `Zeile ${line}${cells && `: ${cells}`}`,
  problems: {
    not_text: () => "Die Datei lässt sich nicht lesen. Speichere die Liste als .xlsx oder CSV.",
    encoding: () =>
      "Die Datei lässt sich nicht lesen. Wähl unten, wie sie gespeichert wurde, oder speichere sie als .xlsx oder CSV.",
    no_headings: () => "Die Überschriften verraten nicht, was in den Spalten steht. Stell es bitte unten ein.",
    other_headings: () => "Hier stehen andere Überschriften als oben. Der Teil ab hier braucht einen eigenen Import.",
    totals_only: () => "In der Liste stehen nur Summen. Das Buch braucht die einzelnen Spiele mit Datum.",
    missing_column: (column) => `Es fehlt eine Spalte für „${columns[column as Column]}“. Wähl sie unten aus.`,
    repeated_column: (column) => `Zwei Spalten stehen für „${columns[column as Column]}“. Stell unten eine um.`,
    quotes: () => "Ein Anführungszeichen wird nicht geschlossen.",
    too_wide: () => `Die Zeile ist zu lang. Eine Liste darf ${BOOK_LIMITS.columns} Spalten haben.`,
    extra_cell: (cell) => `„${cell}“ steht in einer Spalte ohne Überschrift.`,
    no_date: () => "Das Datum fehlt.",
    date: (cell) => `„${cell}“ ist kein Datum.`,
    no_year: (cell) => `In welchem Jahr war der ${cell}?`,
    ambiguous_date: (cell) => `Was steht in ${cell} vorn?`,
    future: (cell) => `„${cell}“ liegt in der Zukunft.`,
    game: () => "Das Spiel braucht eine Nummer oder einen kurzen Namen.",
    name: () => "Ein Name hat 1 bis 20 Zeichen.",
    count: (cell) => `„${cell}“ ist keine mögliche Anzahl für Hälften oder Schock aus.`,
    lost: (cell) => `Was heißt „${cell}“?`,
    mark: (cell) => `Was heißt „${cell}“?`,
    ambiguous: () => "Was heißt eine leere Zelle unter einem Namen?",
    ambiguous_column: (heading) =>
      `Unter „${heading}“ steht nichts. Ist das jemand, der mitgespielt und nie verloren hat?`,
    not_a_player: (name) => `${name} hat verloren, steht aber nicht bei den Mitspielern.`,
    final: (name) => `${name} hat das Spiel verloren. Das passt nicht zu den Verlierern der Hälften.`,
    repeated_player: (name) => `${name} steht zweimal im selben Spiel.`,
    two_losers: (name) => `${name} wäre der zweite Verlierer im selben Spiel.`,
    no_loser: () => "Bei diesem Spiel fehlt der Verlierer.",
    too_many_games: () => "So viele Spiele passen nicht in ein Buch.",
    too_many_people: () => "So viele Leute passen nicht in ein Buch.",
    players: () => "Zu einem Spiel gehören 2 bis 12 Leute.",
  },
  sheet: (count) => `Tabellenblatt (die Datei hat ${count}, jedes wird für sich importiert)`,
  whichMark: "Was heißen die Zeichen?",
  markMeans: (cell) => `„${cell}“ heißt`,
  emptyMeans: "Eine leere Zelle heißt",
  marks: {
    lost: "Verloren",
    played: "Mitgespielt, nicht verloren",
    absent: "War nicht da",
    noGame: "Kein Spiel: solche Zeilen auslassen",
  },
  doubted: { person: "Ja, eine Person", nobody: "Nein, weglassen" },
  allArePeople: (n) => `Alle ${n} sind Personen`,
  skipLine: "Zeile auslassen",
  skipGame: "Spiel auslassen",
  skipRest: "Alles ab hier auslassen",
  undoSkip: "Letztes Auslassen zurücknehmen",
  firstYear: "Jahr des ersten Termins",
  dateOrder: "Was steht im Datum vorn?",
  dates: { "day-first": "Der Tag", "month-first": "Der Monat" },

  fates: { add: "neu", correct: "korrigiert", open: "zu klären", known: "schon im Buch" },
  furtherGame: "Nein, das ist ein weiteres Spiel",
  sameGame: "Ist doch dasselbe Spiel",
  inBook: (day) => `Im Buch: ${day}`,
  inList: (day, line) => `In der Liste, Zeile ${line}: ${day}`,
  isCorrection: "Wurde das Spiel in der Liste korrigiert?",
  verdicts: { correct: "Ja, im Buch ändern", add: "Nein, ein weiteres Spiel" },
  allVerdicts: { correct: (n) => `Alle ${n} sind Korrekturen`, add: (n) => `Alle ${n} sind weitere Spiele` },
  openChanges: (n) => `Sag erst, ob ${games(n)} in der Liste korrigiert ${n === 1 ? "wurde" : "wurden"}.`,
  wouldCorrect: (n) => `${games(n)} ${n === 1 ? "wird" : "werden"} korrigiert.`,
  corrected: (n) => `${games(n)} korrigiert.`,
  namesKept: "Die Namen sind für den nächsten Import gemerkt.",
  bookChanged: "Das Buch hat sich inzwischen geändert. Schau dir die Spiele noch mal an.",
  noGames: "Unter den Überschriften stehen keine Spiele.",
  checking: "Wird mit dem Buch verglichen …",
  wouldAdd: (n, first, last) =>
    `Dazu ${n === 1 ? "kommt" : "kommen"} ${games(n)} vom ${first}${first === last ? "" : ` bis zum ${last}`}.`,
  nothingNew: "Die Liste enthält keine neuen Spiele.",
  skipped: (n) => `${games(n)} daraus ${n === 1 ? "steht" : "stehen"} schon im Buch.`,
  ignored: (headings) => `Diese Spalten bleiben weg: ${headings}.`,
  above: (n) => `Über den Überschriften ausgelassen: ${n === 1 ? "Zeile 1" : `Zeilen 1 bis ${n}`}.`,
  leftOut: {
    totals: (numbers, n) => `Als Summe ausgelassen: ${lines(numbers, n)}.`,
    blank: (numbers, n) => `Ausgelassen, weil niemand gespielt hat: ${lines(numbers, n)}.`,
    notes: (numbers, n) => `Als Überschrift oder Notiz ausgelassen: ${lines(numbers, n)}.`,
    skipped: (numbers, n) => `Von dir ausgelassen: ${lines(numbers, n)}.`,
  },
  skippedRest: (line) => `Von dir ausgelassen: alles ab Zeile ${line}.`,

  whoIsWho: "Wer ist wer?",
  newPerson: "Neu im Buch",
  sameAs: (name) => `Ist ${name}`,

  whichColumn: "Was steht in welcher Spalte?",
  headingsLine: "Die Überschriften stehen in",
  line: (line) => (line === 0 ? "keiner Zeile" : `Zeile ${line}`),
  columns,
  encoding: "Umlaute falsch? Die Datei wurde gespeichert als",
  encodings: {
    "utf-8": "UTF-8",
    "utf-16le": "UTF-16",
    "utf-16be": "UTF-16 (Big Endian)",
    "windows-1252": "Windows",
    macintosh: "Macintosh",
  },

  add(added, corrected, canSave) {
    if (added > 0) return corrected > 0 ? `${added} hinzufügen, ${corrected} ändern` : `${games(added)} hinzufügen`;
    if (corrected > 0) return `${games(corrected)} korrigieren`;
    return canSave ? "Namen merken" : "Spiele hinzufügen";
  },
  adding: "Wird hinzugefügt …",
  tryAgain: "Noch mal versuchen",
};
