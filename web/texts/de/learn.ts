import type { learn as english } from "../en/learn.ts";

export const learn: typeof english = {
  rulesTitle: "Die Schocken-Regeln",
  page: {
    title: "Schocken-Regeln: Würfe, Deckel, Hälften und Finale",
    description:
      "So geht Schocken, anderswo Knobeln, Schockeln, Mörkeln oder Jule. Alle Würfe in Bildern, von Schock aus bis Hausnummer, und gleich zum Ausprobieren.",
    play: "Jetzt spielen",
    everyPub: "Jede Kneipe spielt anders",
  },
  allRules: "Alle Regeln",
  ruleSet: "Spielart",
  otherNames:
    "Schocken ist das Würfelspiel aus der Kneipe, das anderswo Knobeln, Schockeln, Mörkeln oder Jule heißt. Hier spielen es zwei bis acht Leute online, an einem Handy oder gegen Bots.",
  goal: "Bloß keine Deckel sammeln",
  goalText: "In jeder Runde kriegt der schlechteste Wurf so viele Deckel, wie der beste wert ist.",
  bestFirst: "Der beste zuerst",
  coasters: "Deckel",
  onesAreGood: "Einsen sind also Gold wert.",
  turn: {
    title: "Dein Zug",
    rolls:
      "Du hast drei Würfel und bis zu drei Würfe. Mit „Stehen lassen“ hörst du früher auf. Wer die Runde beginnt, legt vor: Keiner darf öfter würfeln als der Vorleger.",
    setAside: {
      any: "Vor dem nächsten Wurf tippst du an, was du behalten willst, und legst es so raus.",
      ones: "Vor dem nächsten Wurf darfst du Einsen rauslegen, sonst nichts.",
    },
    takeBack: "Was draußen liegt, darf später wieder in den Becher.",
    noTakeBack: "Was einen Wurf lang draußen war, bleibt draußen.",
    turnSixes: (firstOnly) =>
      `Fallen ${firstOnly ? "im ersten Wurf " : ""}zwei Sechsen, darfst du eine zur Eins drehen, bei drei Sechsen zwei. Die letzte Sechs musst du dann neu würfeln.`,
    blind: {
      none: "Jeder Wurf liegt offen.",
      third: "Ein dritter Wurf bleibt bis zum Aufdecken unter dem Becher. Auch du siehst ihn nicht.",
      last: "Dein letzter erlaubter Wurf bleibt bis zum Aufdecken unter dem Becher. Auch du siehst ihn nicht.",
      choice:
        "Der Vorleger würfelt verdeckt und darf gucken, solange er noch einen Wurf hat. Lässt er verdeckt stehen, ist auch bei allen anderen der letzte erlaubte Wurf verdeckt.",
      every: "Jeder Wurf landet verdeckt. Lass ihn blind stehen oder guck nach, aber wer guckt, muss noch mal.",
    },
    load: {
      game: "Laden: In der ersten Runde des Spiels haben alle nur einen Wurf.",
      half: "Laden: In der ersten Runde jeder Hälfte haben alle nur einen Wurf.",
    },
  },
  count: {
    title: "Das Aufdecken",
    opens:
      "Haben alle gewürfelt, wird aufgedeckt. Wer den schlechtesten Wurf hat, ist „tief“, kriegt die Deckel und legt als Nächstes vor.",
    higher: "Bei zwei Würfen derselben Art gewinnt der höhere.",
    built: "„Aus der Hand“ heißt, dass zuletzt alle drei Würfel im Becher waren. Alles andere ist zusammengelegt.",
    onlyFromHand: (generals) =>
      `Nur ${generals ? "Schocks und Generäle" : "Schocks"} darfst du zusammenlegen. Alles andere zählt zusammengelegt nur als Hausnummer: Aus 3-2-1 wird 321.`,
    ties: (fromHand, rolls) =>
      `Bei Gleichstand gewinnt, ${fromHand ? "wer aus der Hand geworfen hat, dann " : ""}${rolls ? "wer weniger Würfe brauchte, dann " : ""}wer früher dran war: Mit ist Shit.`,
    shockOut: {
      all: "Schock aus beendet die Hälfte sofort, und wer tief ist, hat sie verloren.",
      runnerUp: "Schock aus kann nicht verlieren. Wie viele Deckel es gibt, bestimmt der beste der anderen Würfe.",
    },
    sudden: "Fällt Schock aus offen im ersten Wurf, endet die Runde, bevor die anderen dran sind.",
  },
  halves: {
    title: "Hälften und Spiel",
    pile: (coasters) => `Eine Hälfte beginnt mit ${coasters} Deckeln im Stock, dem Stapel in der Mitte.`,
    oneCoaster: "Gespielt wird scharf, mit nur einem Deckel: Wer eine Runde verliert, verliert die Hälfte.",
    half: {
      pile: "Wer den letzten Deckel kriegt, verliert die Hälfte.",
      takeOff:
        "Ist der Stock leer, wird abgelegt: Wer hoch ist, gibt Deckel an den ab, der tief ist. Wer keine hat, ist raus, und wer am Ende alle hat, verliert die Hälfte.",
    },
    mostOpens: "In diesen Runden legt vor, wer die meisten hat.",
    final:
      "Wer beide Hälften verliert, verliert das Spiel. Sonst spielen die beiden Verlierer ein Finale, und alle anderen sind fein raus.",
    finalOpener: "Im Finale legt der Verlierer der ersten Hälfte vor.",
    finalDoubles: "Im Finale kostet jede Runde doppelt so viel wie die davor.",
    strokes: (strokes) =>
      `Für jede verlorene Hälfte gibt es einen Kreidestrich. Wer ${strokes} hat, verliert das Spiel, und alle anderen sind fein raus.`,
    oneHalf: "Es gibt nur eine Hälfte. Wer sie verliert, verliert das Spiel, und alle anderen sind fein raus.",
  },
  timer: {
    title: "Die Uhr",
    seconds: (seconds) =>
      `Für jeden Wurf hast du ${seconds} Sekunden. Danach spielt der Tisch deinen Zug zu Ende. Passiert das zweimal hintereinander, spielt er für dich, bis du „Bin wieder da“ antippst.`,
    off: "Hier wird ohne Uhr gespielt. Lass dir Zeit.",
  },
  scoring: "Punkte und Chips",
  scoringText:
    "Wer keine Hälfte verliert, kriegt zwei Punkte, wer trotz einer Hälfte davonkommt, einen. Der Verlierer kriegt keinen und zahlt allen einen Chip. Chips haben keinen Geldwert.",
  keys: "Tasten",
  keysText:
    "Tab und Enter reichen fürs ganze Spiel. Schneller geht es mit R (würfeln oder gucken), C (stehen lassen), 1 bis 3 (rauslegen) und S (Sechsen drehen).",
  story: "Die Geschichte",
  storyText: [
    "Schocken ist in den Kneipen des Rheinlands und Westfalens zu Hause. Ein Becher, drei Würfel und ein Stapel Bierdeckel genügen, und hinter mancher Theke liegt ein eigenes Schockbesteck.",
    "Gewinnen will dabei keiner. Gesucht wird nur ein Verlierer, und der gibt nach altem Brauch die nächste Runde aus; alle anderen sind davongekommen.",
    "Der Name wechselt mit der Gegend: Jule in Hessen, Mörkeln oder Knobeln in Niedersachsen, anderswo Schockeln. Die Regeln auch, und darum klärt ein guter Tisch sie vor dem ersten Wurf.",
  ],
};
