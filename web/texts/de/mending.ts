import type { mending as english } from "../en/mending.ts";

const games = (n: number) => (n === 1 ? "1 Spiel" : `${n.toLocaleString("de")} Spiele`);

export const mending: typeof english = {
  undelivered: (n, code) =>
    `${games(n)} ${n === 1 ? "ließ" : "ließen"} sich nicht senden, weil es den Tisch ${code} nicht mehr gibt.`,
  reallyDiscardAll: "Wirklich verwerfen? Was hier steht, ist sonst nirgends notiert.",
  fetching: "Die Spiele werden geladen …",
  full: "Das Buch ist voll und nimmt keine neuen Spiele oder Namen auf. Der Wirt kann Spiele entfernen oder einen neuen Tisch aufmachen.",

  againOn: (day) => `Wieder am ${day}`,
  isItTheSame: (loser) =>
    `Jemand hat gerade ein Spiel mit denselben Leuten eingetragen, das ${loser} verloren hat. Ist es dasselbe?`,
  sameGame: "Dasselbe",
  anotherGame: "Ein anderes",
  countsOnce: "Das Spiel zählt einmal.",

  correct: "Korrigieren",
  saveCorrection: "Korrektur speichern",
  corrected: "Das Spiel ist korrigiert.",
  wasCorrected: "Korrigiert",

  renameGuest: "Jemanden umbenennen",
  renameText:
    "Umbenennen kannst du alle, die im Buch stehen, aber ohne eigenes Handy dabei sind. Alle anderen ändern ihren Namen selbst.",
  guest: "Wer",
  newName: "Neuer Name",
  rename: "Umbenennen",
  renamed: (old, name) => `${old} heißt jetzt ${name}.`,

  takeOutGames: "Mehrere Spiele entfernen",
  takeOutText:
    "Die Spiele sind dann endgültig weg, samt den Namen, die in keinem anderen Spiel stehen. Ein einzelnes Spiel streichst du besser.",
  imported: (n, first, last) => `Import: ${games(n)}, ${first === last ? first : `${first} bis ${last}`}`,
  enteredBy: (n, name) => `${games(n)}, eingetragen von ${name}`,
  takeOut: "Entfernen",
  reallyTakeOut: (what) => `${what}. Wirklich entfernen? Das lässt sich nicht rückgängig machen.`,
  takeOutForGood: "Endgültig entfernen",
  takenOut: (n) => `${games(n)} entfernt.`,
};
