import type { replay as english } from "../en/replay.ts";

export const replay: typeof english = {
  checking: "Die Würfel werden geprüft …",
  checked: (rolls) =>
    rolls
      ? `Würfel geprüft: Alles stimmt, auch ${rolls === 1 ? "dein Wurf" : `deine ${rolls} Würfe`}.`
      : "Würfel geprüft: Alles stimmt.",
  lostRolls: (n) => `${n} deiner Würfe ${n === 1 ? "wurde" : "wurden"} nicht gespielt.`,
  consistent:
    "Die Würfel sind in sich stimmig. Dieser Browser kam später dazu oder hat keine eigenen Notizen zum Spiel.",
  failed: (move, problem) => `Die Würfelprüfung scheitert bei Schritt ${move}: ${problem}`,
  unreadable: "Die Würfelprüfung scheitert: Das Protokoll ist nicht lesbar.",
  unchecked: "Das Protokoll war nicht abrufbar, die Würfel sind also ungeprüft.",
  problems: {
    hash: "Der Startwert ist nicht der versprochene.",
    rollOff: "Das Auswürfeln folgt nicht aus dem Startwert.",
    move: "Die Regeln erlauben ihn nicht.",
    dice: "Die Würfel folgen nicht aus dem Startwert.",
    loser: "Die Züge führen zu einem anderen Verlierer.",
    seen: "Dieser Browser hat andere Würfel gesehen.",
    bytes: "Ein Wurf wurde nicht so gespielt, wie er geschickt wurde.",
  },
  replay: "Rückblick",
  replays: "Rückblicke",
  game: (n) => `Spiel ${n}`,
  noSuchGame: "Dieses Spiel hat der Tisch nicht. Er behält die letzten 50 fertigen.",
  roundOf: (n, of) => `Runde ${n} von ${of}`,
  previous: "Zurück",
  next: "Weiter",
  decisions: "Der Coach zu jeder Entscheidung",
  noDecisions: "In dieser Runde hatte keiner eine Wahl.",
  agrees: "wie der Coach",
  risks: (round, knock) => `Runde ${round}, Hälfte ${knock}`,
  byTable: "vom Tisch gespielt",
  luck: "Glück",
  luckText: "So viele Runden weniger als erwartet hat jeder dank der Würfel verloren. Können zählt hier nicht.",
  record: "Das Protokoll als JSON",
};
