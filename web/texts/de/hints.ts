import type { hints as english } from "../en/hints.ts";

export const hints: typeof english = {
  label: "Hinweise für Neulinge",
  early: "Mit „Vorab würfeln“ fallen deine Würfel, sobald du dran bist.",
  setAside: {
    any: "Tipp an, was du behalten willst. Zwei Einsen sind ein Schock.",
    ones: "Du darfst nur Einsen rauslegen. Zwei davon sind ein Schock.",
  },
  limit: (rolls) => `Der Vorleger hat nur ${rolls === 1 ? "einmal" : "zweimal"} gewürfelt. Öfter darfst du auch nicht.`,
  covered: "Dieser Wurf ist verdeckt. Bis zum Aufdecken siehst auch du ihn nicht.",
  coasters: {
    pile: "Deckel will keiner. Wer den letzten kriegt, verliert die Hälfte.",
    takeOff: "Deckel will keiner. Wer am Ende alle hat, verliert die Hälfte.",
  },
  takeOff: "Der Stock ist leer. Jetzt gibt der Beste Deckel an den Schlechtesten ab.",
  knock: "Du hast eine Hälfte. Mit der zweiten verlierst du das Spiel.",
  stroke: (strokes) => `Jede verlorene Hälfte gibt einen Strich. Wer ${strokes} hat, verliert das Spiel.`,
  final: "Ihr habt beide eine Hälfte. Das Finale entscheidet das Spiel.",
  doubledFinal: "Das Finale entscheidet, und jede Runde kostet doppelt so viel wie die davor.",
};
