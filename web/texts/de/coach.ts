import type { coach as english } from "../en/coach.ts";

export const coach: typeof english = {
  coach: "Coach",
  coachSays: {
    lift: "Gucken",
    cupDown: "Stehen lassen",
    rollAll: "Alle drei würfeln",
    keep: (dice) => `${dice} rauslegen, würfeln`,
    turn: (dice) => (dice ? `Sechsen drehen, ${dice} rauslegen` : "Sechsen drehen"),
  },
  reasons: {
    safe: () => "so verlierst du die Runde nicht.",
    knock: (_, knock) => `das kleinste Risiko für die Hälfte, ${knock}.`,
    round: (round) => `das kleinste Risiko für diese Runde, ${round}.`,
    later: (round) => `verliert die Runde zu ${round}, zahlt sich aber später aus.`,
  },
};
