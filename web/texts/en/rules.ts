// The rule sets and their options.
import type { FullRules } from "../../../shared/rules/index.ts";

/** A sentence for each value of each option: [off, on] for a switch. */
type RuleTexts = {
  [Option in keyof FullRules]: FullRules[Option] extends boolean
    ? [off: string, on: string]
    : FullRules[Option] extends string
      ? Record<FullRules[Option], string>
      : (n: number) => string;
};

const rule: RuleTexts = {
  seats: (n) => `Up to ${n} players.`,
  coasters: (n) => `${n} coasters.`,
  setAside: { any: "Any die may stay out of the cup.", ones: "Only ones may stay out of the cup." },
  takeBack: ["A die that stayed out stays out.", "Dice may go back into the cup."],
  blind: {
    none: "Every roll is open.",
    third: "A third roll stays covered.",
    last: "Your last permitted roll stays covered.",
    choice: "The opener may stay covered; then everyone’s last roll is too.",
    every: "Every roll lands covered. Lift, and you must roll again.",
  },
  fromHand: ["Every hand may be built.", "Only Shocks may be built; other built hands are house numbers."],
  handWinsTies: ["In a tie, a built hand is as good as any.", "In a tie, from the hand beats built."],
  shockOut: { all: "A Shock Out ends the half.", runnerUp: "On a Shock Out, the runner-up sets the coasters." },
  suddenShockOut: ["Everyone rolls, even after a Shock Out.", "An open 1-1-1 on a first roll ends the round."],
  half: {
    pile: "Whoever empties the pile loses the half.",
    takeOff: "Once the pile is empty, winners pass coasters on. The last holder loses the half.",
  },
  game: {
    final: "Two halves, then their losers play a final.",
    strokes: "Two strokes lose the game; three if only two play.",
    half: "One half decides the game.",
  },
  finalDoubles: ["The final does not double.", "In the final, each round counts double the last."],
  turnSixes: ["Sixes are not turned.", "Of two sixes, one may be turned into a one; of three, two."],
  jule: ["No Jule.", "Jule: 4-2-1 comes right after Shock Out, and is worth 7."],
  lowShockTwo: ["Shock 2 beats a General.", "Shock 2 ranks below a General."],
  buildGeneral: ["No exception for a built General.", "A General may be built too."],
  mostOpens: ["The loser always opens.", "In take-off, the most coasters open."],
  load: {
    none: "The first round is like any other.",
    game: "The game's first round has one roll.",
    half: "Each half's first round has one roll.",
  },
  tiesByTurn: ["Fewer rolls win a tie.", "The number of rolls breaks no tie."],
  sixesFirstOnly: ["Sixes of any roll may be turned.", "Only sixes of a first roll may be turned."],
  hands: (n) => `Hands of the house's own: ${n}.`,
};

export const rules = {
  presets: { arena: "Arena", pub: "Pub", blind: "Blind", classic: "Classic", tournament: "Tournament" },
  withHouseRules: "with house rules",
  rule,
  timerLine: (seconds: number) => (seconds ? `${seconds} seconds a move.` : "No timer."),
  coachOn: "The coach is on, for everyone.",
  presetLines: {
    arena: "Quick: keep any die, two halves, a final that doubles.",
    pub: "Chalk and drinks: only ones stay out, coasters are passed on.",
    blind: "Every roll covered. Look, and you roll again.",
    classic: "The club game: turn sixes, last roll covered.",
    tournament: "Classic, with a first round of one roll and a low Shock 2.",
  },
  minutes: (n: number) => `about ${n} min`,
  houseRules: "House rules",
  houseRulesAndTimer: "House rules and timer",
  dropHouseRules: (preset: string) => `Switch to ${preset}? Your house rules will be dropped.`,
  switchRules: "Switch",
  groups: {
    setAside: "Setting aside",
    blind: "Covered rolls",
    shockOut: "Shock Out",
    half: "A half",
    game: "The game",
    load: "Loading",
  },
  moreRules: "More",
  coasters: "Coasters",
  timer: "Timer",
  seconds: (n: number) => (n ? `${n} s` : "off"),
};
