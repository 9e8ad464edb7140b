// The part of the catalogue that is loaded on demand.
import type { FullRules, Rules } from "../../shared/rules/index.ts";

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

export const en = {
  tagline: "Three dice, thirteen coasters, one loser. Free, no sign-up, right in your browser.",
  join: "Join",
  badCode: "A code has six letters and digits, like K7M 2QX.",
  playBots: "Play against bots",
  yourTables: "Your tables",
  howItPlays: "How it plays",
  steps: [
    "Roll three dice, up to three times. Set aside the ones you like. Whoever opens the round decides how many rolls the others get.",
    "Then the cups come up. The worst hand takes coasters: the better the best hand, the more. Ones are what you want.",
    "Take the last coasters and you have lost the half. Two lost halves lose the game, and everyone else is safe.",
  ],
  quickAnswers: "Quick answers",
  answers: [
    ["What does it cost?", "Nothing, and there are no ads."],
    ["Is it gambling?", "No. Points and chips stay at your table and have no cash value."],
    ["Do I need an account or an app?", "Neither. It runs in the browser, and you can add it to your home screen."],
    ["How do I invite friends?", "Open a table and send its link, show its QR code or read out its six characters."],
    [
      "Are the dice fair?",
      "Your browser mixes its own randomness into every roll you make, and checks the game at the end.",
    ],
  ],
  privacy: "Privacy and legal notice",
  privacyText: [
    [
      "On the server",
      "A table keeps the names, scores and moves of those who sit at it or ask for a seat, its last 50 games, and a hash of each browser’s secret key. Anyone with the code can see the names and games. Nothing is stored about watchers.",
    ],
    ["For how long", "A table is deleted whole 90 days after its last change, or after a day if nobody came."],
    [
      "In your browser",
      "Your name, your secret key, your settings, your recent tables, and what you saw of your last games, to check the dice. Clearing this site’s data removes them.",
    ],
    [
      "What is not done",
      "No cookies, no tracking, no requests to anyone else. Your network address is counted for a minute to slow down floods; the game neither stores nor logs it. The company that hosts the server sees it, as with any website.",
    ],
  ],
  legal: "Legal notice of this site’s operator",

  goal: "The goal",
  goalText: (knocks: number) =>
    `Take no knock, and above all don’t lose the game. Whoever loses a half takes a knock, and ${knocks === 1 ? "that loses" : `${knocks} lose`} the game.`,
  strokeText: "At this table a knock is a chalk stroke.",
  round: "A round",
  roundText: ({ mostOpens, half, handWinsTies }: Rules) => [
    "The opener rolls up to three times. Everyone after has at most as many rolls. “Cup down” ends a turn early.",
    `Then the worst hand takes what the best is worth, in coasters, and opens the next round${mostOpens && half === "takeOff" ? " while there is a pile" : ""}.`,
    `Of equal hands, ${handWinsTies ? "one from the hand wins, then the one in fewer rolls" : "the one in fewer rolls wins"}, then the earlier one.`,
    "“From the hand” means that the last roll threw all three dice. Any other hand is built.",
  ],
  atThisTable: "At this table",
  scoring: "Points and chips",
  scoringText:
    "A game gives two points for no knock, one for being safe with a knock, and none to its loser, who pays everyone a chip. Chips have no cash value.",
  keys: "Keys",
  keysText:
    "Tab and Enter play a whole game. R rolls or lifts, C puts the cup down, 1 to 3 set a die aside, S turns sixes.",
  story: "The story",
  storyText: [
    "Schocken is at home in the pubs of the Rhineland and Westphalia. It needs a cup, three dice and a pile of beer coasters, and many a bar keeps a set behind the counter.",
    "Nobody plays it to win. The game only looks for a loser, who by custom buys the next round; everyone else has got away with it.",
    "Its name changes along the way: Jule in Hesse, Mörkeln or Knobeln in Lower Saxony, and elsewhere Schockeln. So do its rules, which is why a good table agrees on them before the first roll.",
  ],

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
  houseRules: "House rules and timer",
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
  coach: "Coach",
  addBot: "Add bot",
  levels: { easy: "easy", strong: "strong" },

  slate: "Slate",
  emptySlate: "The first finished game goes up here.",
  columns: {
    games: "Games",
    lost: "Lost",
    knocks: "Knocks",
    shockOuts: "Shock Outs",
    points: "Points",
    chips: "Chips",
  },
  player: "Player",
  wipe: "Wipe the slate",
  reallyWipe: "Tap again to wipe it for good",
  rounds: "Rounds",
  noRounds: "No round has been counted yet.",
  pause: "Take a break",
  stand: "Stand up",
  rename: "Change name",
  sound: "Sound",
  shortcuts: "Letter and number keys",
  lock: "Lock the table",
  endGame: "End this game, unscored",
  moveUp: (name: string) => `Move ${name} up`,
  makeHost: (name: string) => `Make ${name} the host`,
  remove: (name: string) => `Remove ${name}`,
  seatFor: (name: string) => `A seat for ${name}`,
  letBack: (name: string) => `Let ${name} back in`,
  scanToJoin: "Scan to join",
  television: "Watch-only link for a TV",
  wantsPlace: (name: string, seat: string, check: string) => `${name} (${check}) asks for the seat of ${seat}.`,
  wantsYours: (name: string, check: string) => `${name} (${check}) asks for your seat. Is that you?`,
  approve: "Hand it over",
  decline: "No",
  asked: (approver: string | undefined, check: string) =>
    `Your request (${check}) waits for ${approver ?? "someone at the table"} to approve it.`,
  claimText: "Who were you? Your other browser approves with a tap if it is still here, otherwise the host.",
  nobodyToClaim: "Nobody else has sat here.",

  coachSays: {
    lift: "Lift",
    cupDown: "Cup down",
    rollAll: "Roll all three",
    keep: (dice: string) => `Keep ${dice} and roll`,
    turn: (dice: string) => (dice ? `Turn sixes, keep ${dice}` : "Turn sixes"),
  },
  reasons: {
    safe: () => "you cannot lose this round.",
    knock: (_: string, knock: string) => `the least risk of the knock, ${knock}.`,
    round: (round: string) => `the least risk of losing this round, ${round}.`,
    later: (round: string) => `loses this round ${round} of the time, but is best for later ones.`,
  },

  checking: "Checking the dice …",
  checked: (rolls: number) =>
    rolls
      ? `Dice checked: your ${rolls === 1 ? "roll" : `${rolls} rolls`} and all you saw add up.`
      : "Dice checked: all you saw adds up.",
  lostRolls: (n: number) => `${n} of your taps to roll ${n === 1 ? "was" : "were"} not played.`,
  consistent:
    "The dice are consistent in themselves. This browser joined late, or has no notes of the game to check them against.",
  failed: (move: number, problem: string) => `The dice check failed at move ${move}: ${problem}`,
  unreadable: "The dice check failed: the record cannot be read.",
  unchecked: "The record could not be fetched, so the dice are not checked.",
  problems: {
    hash: "the seed is not the one that was promised.",
    rollOff: "the roll-off does not follow from the seed.",
    move: "the rules do not allow it.",
    dice: "the dice do not follow from the seed.",
    loser: "the moves lead to another loser.",
    seen: "this browser saw other dice.",
    bytes: "a roll carries other bytes than its player sent.",
  },

  replay: "Replay",
  replays: "Replays",
  game: (n: number | string) => `Game ${n}`,
  noSuchGame: "This table keeps no such game. It keeps its last 50 finished ones.",
  roundOf: (n: number, of: number) => `Round ${n} of ${of}`,
  previous: "Previous",
  next: "Next",
  decisions: "The coach on each decision",
  noDecisions: "Nobody had a choice in this round.",
  agrees: "as the coach would",
  risks: (round: string, knock: string) => `round ${round}, knock ${knock}`,
  byTable: "played by the table",
  luck: "Luck",
  luckText: "How many rounds fewer than expected the dice made each player lose. Skill does not count.",
  record: "The record, as JSON",
  toTable: "Back to the table",
};
