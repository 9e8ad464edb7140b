import type { coach as english } from "../en/coach.ts";

const FACES = ["Eins", "Zwei", "Drei", "Vier", "Fünf", "Sechs"];

export const coach: typeof english = {
  ask: "Tipp?",
  allow: "Tipps vom Coach",
  roll: "Würfeln",
  rollAll: "Alle neu würfeln",
  lift: "Gucken",
  cupDown: "Stehen lassen",
  die: (face) => `die ${FACES[face - 1]}`,
  pair: (face) => `zwei ${FACES[face - 1]}en`,
  twoDice: (first, second) => `${first} und ${second}`,
  keep: (dice) => `${dice} rauslegen`,
  turnSixes: "Sechsen drehen",
  turnAndKeep: (dice) => `Sechsen drehen, ${dice} raus`,
  toBeat: (chance, hand) => `schlägt ${hand} zu ${chance}`,
  toStayAbove: (chance, hand) => `bleibt zu ${chance} über ${hand}`,
  sureToBeat: (hand) => `schlägt ${hand} sicher`,
  stakes: { half: "die Hälfte", leg: "den Durchgang", final: "das Finale", game: "das Spiel" },
  reasons: {
    limit: (rolls) => `Dann haben auch die anderen nur ${rolls === 1 ? "einen Wurf" : `${rolls} Würfe`}.`,
    safe: "Diese Runde kannst du nicht verlieren.",
    lost: "Diese Runde rettet kein Wurf mehr.",
    round: "So verlierst du die Runde am seltensten.",
    noSafer: "Noch ein Wurf bringt dir nichts.",
    otherCups: (hand) => `Vergiss ${hand} und hoff, dass ein anderer tiefer liegt.`,
    ownPrice: "Dein eigener Wurf bestimmt die Deckel, ein neuer kann teurer werden.",
  },
  despiteSafe: "Das reicht zwar, aber",
  despiteChance: (chance, hand) => `Über ${hand} kämst du zu ${chance}, aber`,
  gains: {
    avoidKnock: (stake) => `so verliert man jetzt seltener ${stake}.`,
    giveKnock: (stake) => `so verliert jetzt eher ein anderer ${stake}.`,
    open: () => "verlier lieber billig. Nur der letzte Deckel tut weh, und du legst dann vor.",
    pile: () => "so passt der Stock besser für die nächste Runde.",
    takeFewer: () => "so kostet es im Schnitt weniger Deckel.",
    giveMore: () => "so kriegen die anderen im Schnitt mehr Deckel.",
    spread: () => "so verteilen sich die Deckel für später günstiger.",
  },
};
