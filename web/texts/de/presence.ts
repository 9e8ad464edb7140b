import type { presence as english } from "../en/presence.ts";

export const presence: typeof english = {
  bringSomeone: "Jemand spielt bei mir mit",
  onThisPhone: "An diesem Handy",
  bringText: "Jeder hat seinen eigenen Platz und eigene Punkte. Das Handy gebt ihr weiter.",
  theirName: "Wer spielt mit?",
  bring: "Dazusetzen",
  nameTaken: (name) => `${name} sitzt schon am Tisch. Nimm einen anderen Namen.`,
  with: (name) => `bei ${name}`,
  companionsStandToo: "Alle an diesem Handy stehen mit dir auf.",
  reallyStand: (name) => `Soll ${name} aufstehen? In diesem Spiel würfelt dann der Tisch weiter.`,
  wantsToBring: (name, companion) => `${name} möchte ${companion} mitbringen.`,
  askedToBring: (host, name) => `Geschlossene Gesellschaft. ${host} wurde gefragt, ob ${name} mitspielen darf.`,
  notBrought: "Deine Begleitung darf diesmal nicht mitspielen.",

  playFor: (name) => `Für ${name} spielen`,
  stepOut: "Bin kurz weg",
  stepOutTogether: "Wir sind kurz weg",
  stepOutFor: (name) => `${name} ist kurz weg`,
  areBack: (names, n) => `${names} ${n === 1 ? "ist" : "sind"} wieder da`,
  missedRounds: (n) => `Du hast ${n} ${n === 1 ? "Runde" : "Runden"} verpasst.`,
  missedStart: "Inzwischen läuft ein neues Spiel.",
  nowHold: (n) => `Du hast jetzt ${n || "keine"} Deckel.`,
  lostHalves: (n) => (n === 1 ? "Eine Hälfte ging an dich." : `${n} Hälften gingen an dich.`),

  wait: (seconds) => (seconds > 90 ? `${Math.ceil(seconds / 60)}\u00a0Min.` : `${seconds}\u00a0s`),
  hostIsGone: (host) => `${host} ist nicht da.`,
  youStandIn: (wait) => `In ${wait} übernimmst du.`,
  standsIn: (name, wait) => `In ${wait} übernimmt ${name}.`,
  inQueue: "Du stehst für einen Platz an.",
  youMayEnd: (wait) => `In ${wait} kannst du das Spiel beenden`,
  mayEnd: (name, wait) => `In ${wait} kann ${name} das Spiel beenden`,
  mayEndNow: (name) => `${name} kann das Spiel beenden`,
  freeASeat: "Alle Plätze sind besetzt. Mach unter „Mitspieler“ einen frei.",
  seatFreed: "Dein Platz wurde freigegeben, als du weg warst.",
  seatFreedBy: (name) => `${name} hat deinen Platz freigegeben. Du kannst dich wieder hinsetzen.`,
  hasRemoved: (by, name) => `${by} hat ${name} vom Tisch genommen.`,
  hasUnseated: (by, name) => `${by} hat den Platz von ${name} freigegeben.`,
  settingsChanged: "Deine Vertretung hat Regeln oder Einstellungen geändert.",
  restoreSettings: "Meine zurück",
  keepSettings: "So lassen",
  bookProblem: {
    full: "Das Buch ist voll. Das nächste Spiel zählt auf der Tafel, kommt aber nicht ins Buch.",
    unreadable:
      "Das Buch lässt sich gerade nicht lesen. Das nächste Spiel zählt auf der Tafel, kommt aber nicht ins Buch.",
  },
  startWithoutMe: "Ohne mich starten",

  areYou: (name) => `Bist du ${name}?`,
  areYouText: (name) => `An diesem Tisch gibt es schon jemanden namens ${name}.`,
  wasRemoved: (name) =>
    `${name} wurde vom Tisch genommen. Wenn du das bist, bitte den Wirt, dich wieder reinzulassen. Dann kannst du deinen Platz zurückhaben.`,
  itsMe: "Ja, Platz zurückholen",
  notMe: "Nein, ich bin jemand anderes",
  otherName: "Anderen Namen eingeben",
  confirmThere: (check) =>
    `Bestätige die Anfrage (${check}) auf deinem anderen Gerät. Ist es aus, fragen wir in 30\u00a0s jemanden am Tisch.`,
  needsFriend: (check) =>
    `Deine Anfrage (${check}) muss der Wirt oder ein Stammgast bestätigen. Bitte jemanden, den Tisch zu öffnen.`,
  opensSoon: "Auf dem Platz saß eben noch jemand. Bleibt es dort 30\u00a0s still, geht es weiter.",
  quietNow: "Weitere Anfragen warten zehn Minuten lang unter „Mitspieler“.",
  playersWithRequests: (n) => `Mitspieler (${n}\u00a0${n === 1 ? "Anfrage" : "Anfragen"})`,
};
