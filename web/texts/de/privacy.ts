import type { privacy as english } from "../en/privacy.ts";

export const privacy: typeof english = {
  entries: [
    [
      "Auf dem Server",
      "Ein Tisch speichert Namen, Spielstände und Züge aller, die dort sitzen oder auf einen Platz warten, seine letzten 50 Spiele Zug für Zug, die Ergebnisse aller Spiele und einen Hash der geheimen Kennung jedes Browsers. Wer den Code hat, sieht Namen und Spiele, also auch ein Chat, der eine Vorschau des Links zeigt. Über Zuschauer wird nichts gespeichert, und was am Tisch geschrieben wird, wird nur weitergeleitet.",
    ],
    [
      "Das Stammtischbuch",
      "Das Buch eines Tisches speichert dessen Titel und zu jedem Spiel das Datum, die Namen, Hälften und Schock aus und wer verloren hat. Dazu gehören Spiele mit echten Würfeln und wer sie eingetragen hat, importierte Listen, gestrichene Spiele und Gäste, die nie auf dieser Seite waren. Wer den Code hat, kann es lesen und herunterladen. Der Wirt kann Tisch und Buch dort jederzeit löschen. Hast du am Tisch gesessen, behält dein Browser eine Kopie des Buchs und deine Einträge, bis sie gesendet sind.",
    ],
    [
      "Turniere",
      "Ein Turnier speichert seinen Namen und seine Einstellungen, Namen und Teams der Teilnehmer, auch wenn die Turnierleitung sie eingetragen hat, die Auslosungen, die Ergebnisse, wer sie eingetragen hat, und einen Hash der geheimen Kennungen von Teilnehmern und Turnierleitung. Wer den Code hat, kann Namen und Ergebnisse lesen und herunterladen. Es wird zwei Jahre nach der letzten Änderung gelöscht, ohne Auslosung nach 30 Tagen, oder wenn die Turnierleitung es löscht. Seine Online-Tische werden mit ihm gelöscht oder laufen vorher ab wie alle anderen. Dein Browser merkt sich den Namen, dem du folgst, deinen Tisch und Ergebnisse, bis sie gesendet sind.",
    ],
    [
      "Wie lange",
      "Ein Tisch wird 90 Tage nach der letzten Änderung gelöscht, mit Titel, eingetragenen Spielen oder Spielen an zwei Abenden nach zwei Jahren, und nach einem Tag, wenn niemand kam. Läuft diese Seite bei Cloudflare, lassen sich gelöschte Daten dort noch 30 Tage lang wiederherstellen.",
    ],
    [
      "In deinem Browser",
      "Dein Name, deine geheime Kennung, deine Einstellungen, deine letzten Tische, deine Spiele gegen Bots und an einem Handy, deine Fünf des Tages samt Namen und Ergebnissen aus den Links deiner Freunde, eine Kopie des Spiels für unterwegs und, für die Würfelprüfung, was du von deinen letzten Spielen gesehen hast. Lösch die Daten dieser Seite, und alles ist weg. Ein Link zu deinen Fünf des Tages enthält hinter dem „#“ deinen Namen, dein Gesicht und deine Züge; diesen Teil schickt der Browser nicht an den Server.",
    ],
    [
      "Ein Cookie",
      "Sobald du an einem Online-Tisch sitzt, bewahrt ein Cookie eine Kopie deiner geheimen Kennung auf, bis 400 Tage nach deinem letzten Spiel. So bekommst du deine Plätze zurück, wenn dein Browser seinen Speicher leert, wie Safari es nach einer Woche tut. Der Server behält keine Kopie und nutzt das Cookie für nichts anderes. Löschst du die Cookies dieser Seite, ist es weg.",
    ],
    [
      "Was nicht passiert",
      "Kein Tracking, keine Anfragen an Dritte. Gegen Missbrauch werden die Anfragen deiner IP-Adresse eine Minute lang gezählt; das Spiel speichert und protokolliert die Adresse nicht. Der Hoster des Servers sieht sie, wie bei jeder Website.",
    ],
  ],
  storedInEu: ["Wo", "Diese Seite speichert ihre Tische in der Europäischen Union."],
  operator: "Wer diese Seite betreibt",
  legal: "Impressum dieser Seite",
};
