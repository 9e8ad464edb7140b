import type { clubs as english } from "../en/clubs.ts";

export const clubs: typeof english = {
  purpose:
    "Wer den Schlüssel-Link öffnet, ist sofort Wirt an diesem Tisch. So behaltet ihr euer Buch, auch wenn dein Handy weg ist oder du lange nicht da warst.",
  reminder: "Mit dem Schlüssel-Link bleibst du auch auf einem neuen Handy Wirt.",
  keepKey: "Sichern",

  youHaveKey:
    "Du hast den Schlüssel-Link dieses Tisches geöffnet. Damit wirst du auf diesem Gerät Wirt und übernimmst den Platz der Person, die ihn erstellt hat.",
  useKey: "Wirt werden",
  withoutKey: "Ohne Schlüssel weiter",
  wrongKey:
    "Dieser Schlüssel-Link passt nicht. Vielleicht ist er unvollständig, oder ein Wirt hat einen neuen erstellt oder den Tisch übergeben.",

  provisional: (day) =>
    `Der Wirt hat dir den Tisch nicht selbst übergeben, deshalb bist du bis zum ${day} nur vorläufig Wirt. Bis dahin kannst du den Tisch nicht löschen oder übergeben, die Tafel nicht wischen, keine Liste importieren, fremde Spiele und Namen nicht ändern, einen Titel nicht ändern und keinen Schlüssel-Link erstellen.`,
  isItYours: "Ist das dein Buch?",
  openKey: "Wenn du den Schlüssel-Link des Tisches hast, öffne ihn. Dann bist du sofort wieder Wirt.",
  askMember:
    "Ein Mitglied kann dir deinen Platz zurückgeben. Geh an den Tisch, wenn eins da ist, und tipp auf „Meinen Platz zurückholen“.",
  nobodyApproves: "Wenn dich kein Mitglied bestätigen kann, mach mit einer Kopie des Buchs weiter.",
  copy: "Buch kopieren",

  start:
    "Tragt eure Spiele mit echten Würfeln in ein Buch ein, mit Rangliste für jeden Abend und jedes Jahr. Ein Konto braucht ihr nicht.",
  copyText:
    "Du wirst Wirt an einem neuen Tisch mit allen Spielen aus diesem Buch, außer den gestrichenen. Nimm den Namen, unter dem du im Buch stehst. Der alte Tisch bleibt, wie er ist.",
  title: "Name des Stammtischs",
  noTitle: "Gib dem Stammtisch einen Namen.",
  noName: "Gib deinen Namen ein.",
  begin: "Buch anlegen",
  beginCopy: "Kopie anlegen",

  manyImports: "An diesem Tisch wurde heute zu viel importiert. Versuch es morgen wieder.",

  television: "Rangliste auf einem Fernseher zeigen",
  scanToRead: "Scannen und im Buch lesen",
};
