import type { learn as english } from "../en/learn.ts";

export const learn: typeof english = {
  goal: "Das Ziel",
  goalText: (knocks) =>
    `Fang dir keine Hälfte, und vor allem: Verlier nicht das Spiel. Verloren hat, wer ${knocks === 1 ? "die eine Hälfte" : `${knocks} Hälften`} hat.`,
  strokeText: "An diesem Tisch gibt es für jede einen Kreidestrich.",
  round: "Eine Runde",
  roundText: ({ mostOpens, half, handWinsTies }) => [
    "Der Vorleger würfelt bis zu dreimal, alle danach höchstens so oft wie er. Mit „Stehen lassen“ hörst du früher auf.",
    `Wer tief ist, kriegt so viele Deckel, wie der höchste Wurf wert ist, und legt als Nächstes vor${mostOpens && half === "takeOff" ? ", solange es den Stock gibt" : ""}.`,
    `Bei Gleichstand gewinnt, ${handWinsTies ? "wer aus der Hand geworfen hat, dann " : ""}wer weniger Würfe brauchte, dann wer früher dran war: Mit ist Shit.`,
    "„Aus der Hand“ heißt, dass beim letzten Wurf alle drei Würfel im Becher waren. Alles andere ist zusammengelegt.",
  ],
  atThisTable: "An diesem Tisch",
  scoring: "Punkte und Chips",
  scoringText:
    "Ein Spiel ohne Hälfte gibt zwei Punkte, mit Hälfte einen. Der Verlierer kriegt keinen und zahlt allen einen Chip. Chips haben keinen Geldwert.",
  keys: "Tasten",
  keysText:
    "Tab und Enter reichen fürs ganze Spiel. R würfelt oder guckt, C lässt stehen, 1 bis 3 legen raus, S dreht Sechsen.",
  story: "Die Geschichte",
  storyText: [
    "Schocken ist in den Kneipen des Rheinlands und Westfalens zu Hause. Ein Becher, drei Würfel und ein Stapel Bierdeckel genügen, und hinter mancher Theke liegt ein eigenes Schockbesteck.",
    "Gewinnen will dabei keiner. Gesucht wird nur ein Verlierer, und der gibt nach altem Brauch die nächste Runde aus; alle anderen sind davongekommen.",
    "Der Name wechselt mit der Gegend: Jule in Hessen, Mörkeln oder Knobeln in Niedersachsen, anderswo Schockeln. Die Regeln auch, und darum klärt ein guter Tisch sie vor dem ersten Wurf.",
  ],
};
