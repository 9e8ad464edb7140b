import type { hints as english } from "../en/hints.ts";

export const hints: typeof english = {
  label: "Tipps für Neulinge",
  setAside: {
    any: "Tipp an, was du behalten willst. Am besten Einsen: Zwei sind ein Schock.",
    ones: "Nur Einsen dürfen aus dem Becher bleiben. Zwei davon sind ein Schock.",
  },
  limit: (rolls) => `Der Vorleger hat nur ${rolls === 1 ? "einmal" : "zweimal"} gewürfelt. Öfter darf jetzt keiner.`,
  covered: "Einen verdeckten Wurf sieht niemand, auch nicht, wer ihn geworfen hat.",
  coasters: {
    pile: "Deckel sind schlecht: Wer den letzten kriegt, verliert die Hälfte.",
    takeOff: "Deckel sind schlecht: Wer am Ende alle hat, verliert die Hälfte.",
  },
  takeOff: "Der Stock ist leer. Jetzt gibt der Beste seine Deckel an den Schlechtesten ab.",
  knock: "Die Hälfte ist verloren. Wer zwei Hälften hat, verliert das Spiel.",
  stroke: (strokes) => `Jede verlorene Hälfte gibt einen Strich. Mit ${strokes} Strichen verlierst du.`,
  final: "Nur wer eine Hälfte hat, muss ins Finale. Dessen Verlierer verliert das Spiel.",
  doubledFinal: "Wer eine Hälfte hat, muss ins Finale. Dort verdoppelt sich jede Runde.",
};
