import type { home as english } from "../en/home.ts";

export const home: typeof english = {
  tagline: "Drei Würfel, dreizehn Deckel, einer verliert. Kostenlos, ohne Anmeldung, direkt im Browser.",
  openTable: "Tisch aufmachen",
  roomCode: "Tischcode",
  join: "Beitreten",
  badCode: "Ein Code hat sechs Zeichen, etwa K7M 2QX.",
  playBots: "Gegen Bots spielen",
  onePhone: "Ein Handy",
  withoutConnection: "Diese beiden gehen auch ohne Verbindung:",
  yourTables: "Deine Tische",
  showAll: (n) => `Alle ${n} anzeigen`,
  forget: (code) => `Tisch ${code} aus der Liste nehmen`,
  reallyForget: (code) => `Tisch ${code} aus der Liste nehmen? Der Tisch selbst bleibt, und sein Link geht weiter.`,
  remove: "Entfernen",
  justWatch: "Nur zuschauen",
  taken: (seated, seats) => `${seated} von ${seats} Plätzen besetzt`,
  underWay: "Es läuft gerade ein Spiel.",
  moods: ["Flinker", "Frecher", "Kühner", "Schlauer", "Froher", "Wilder", "Müder"],
  animals: ["Otter", "Dachs", "Fuchs", "Kauz", "Hase", "Luchs", "Hirsch", "Reiher", "Marder"],
  howItPlays: "So geht’s",
  steps: [
    "Du hast drei Würfel und bis zu drei Würfe. Was dir gefällt, legst du raus. Der Vorleger bestimmt, wie oft die anderen dürfen.",
    "Dann wird aufgedeckt. Wer tief ist, kriegt Deckel: je besser der höchste Wurf, desto mehr. Einsen sind Gold wert.",
    "Wer die letzten Deckel kriegt, hat eine Hälfte. Mit zwei Hälften ist das Spiel verloren, alle anderen sind fein raus.",
  ],
  quickAnswers: "Kurz gefragt",
  answers: [
    ["Was kostet das?", "Nichts, und Werbung gibt es auch keine."],
    ["Geht es um Geld?", "Nein. Punkte und Chips bleiben am Tisch und haben keinen Geldwert."],
    [
      "Brauche ich ein Konto oder eine App?",
      "Weder noch. Es läuft im Browser und lässt sich auf den Startbildschirm legen.",
    ],
    [
      "Wie lade ich Freunde ein?",
      "Mach einen Tisch auf und schick den Link, zeig den QR-Code oder sag die sechs Zeichen an.",
    ],
    ["Sind die Würfel fair?", "Dein Browser mischt eigenen Zufall in jeden deiner Würfe und prüft am Ende das Spiel."],
  ],
  privacy: "Datenschutz und Impressum",
  privacyText: [
    [
      "Auf dem Server",
      "Ein Tisch speichert Namen, Stände und Züge aller, die dort sitzen oder um einen Platz bitten, seine letzten 50 Spiele und einen Hash des geheimen Schlüssels jedes Browsers. Wer den Code hat, sieht Namen und Spiele. Über Zuschauer wird nichts gespeichert, und Tischgespräche werden nur weitergereicht.",
    ],
    [
      "Wie lange",
      "Ein Tisch wird 90 Tage nach der letzten Änderung ganz gelöscht, oder nach einem Tag, wenn niemand kam.",
    ],
    [
      "In deinem Browser",
      "Dein Name, dein geheimer Schlüssel, deine Einstellungen, deine letzten Tische, deine Spiele gegen Bots und an einem Handy, eine Kopie des Spiels für unterwegs und, für die Würfelprüfung, was du von deinen letzten Spielen gesehen hast. Lösch die Daten dieser Seite, und alles ist weg.",
    ],
    [
      "Was nicht passiert",
      "Keine Cookies, kein Tracking, keine Anfragen an Dritte. Deine Netzadresse wird eine Minute lang gezählt, um Fluten zu bremsen; das Spiel speichert und protokolliert sie nicht. Der Hoster des Servers sieht sie, wie bei jeder Website.",
    ],
  ],
  legal: "Impressum dieser Seite",
};
