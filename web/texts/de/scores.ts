import type { scores as english } from "../en/scores.ts";

const lostOf: typeof english.lostOf = ({ lost, games }) => `${lost} von ${games} verloren`;

export const scores: typeof english = {
  slate: "Tafel",
  empty: "Nach dem ersten Spiel steht hier der Stand.",
  lost: "verloren",
  lostOf,
  outOf: ({ lost, games }) => `${lost} von ${games}`,
  tonight: ({ lost, games }) => `heute ${lost} von ${games}`,
  figures: "Punkte und Chips",
  player: "Wer",
  columns: {
    games: "Spiele",
    lost: "Ver\u00adloren",
    knocks: "Hälften",
    shockOuts: "Schock aus",
    points: "Punkte",
    chips: "Chips",
  },
  wipe: "Tafel wischen",
  reallyWipe: "Die ganze Tafel wischen? Das lässt sich nicht rückgängig machen.",
  wipeForGood: "Wegwischen",
  tonightsTitles: "Die Titel des Abends",
  shareTitles: "Titel teilen",
  titles: {
    unluckiest: { name: "Pechvogel", reason: lostOf },
    unscathed: { name: "Weiße Weste", reason: ({ games }) => `${games} Spiele, keins verloren` },
    shockOuts: { name: "Goldenes Händchen", reason: ({ shockOuts }) => `${shockOuts}× Schock aus` },
    escapes: { name: "Blaues Auge", reason: ({ escapes }) => `${escapes}× trotz Hälfte davongekommen` },
    stayer: { name: "Sitzfleisch", reason: ({ games }) => `bei ${games} Spielen dabei` },
  },
  rounds: "Spielverlauf",
  noRounds: "Noch ist keine Runde gespielt.",
  roundsMissing: "Die letzten Runden erscheinen, sobald die Verbindung wieder steht.",
};
