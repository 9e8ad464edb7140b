// The home screen, the arrival at a table and the privacy page.

export const home = {
  tagline: "Three dice, thirteen coasters, one loser. Free, no sign-up, right in your browser.",
  openTable: "Open Table",
  roomCode: "Room code",
  join: "Join",
  badCode: "A code has six letters and digits, like K7M 2QX.",
  playBots: "Play against bots",
  onePhone: "One phone",
  withoutConnection: "These two need no connection:",
  yourTables: "Your tables",
  showAll: (n: number) => `Show all ${n}`,
  forget: (code: string) => `Remove table ${code} from this list`,
  reallyForget: (code: string) =>
    `Remove table ${code} from this list? The table itself stays, and its link still works.`,
  remove: "Remove",
  justWatch: "Just watch",
  taken: (seated: number, seats: number) => `${seated} of ${seats} seats taken`,
  underWay: "A game is under way.",
  moods: ["Lucky", "Merry", "Bold", "Sly", "Jolly", "Swift", "Cosy"],
  animals: ["Otter", "Badger", "Fox", "Owl", "Hare", "Lynx", "Stag", "Heron", "Marten"],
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
      "A table keeps the names, scores and moves of those who sit at it or ask for a seat, its last 50 games, and a hash of each browser’s secret key. Anyone with the code can see the names and games. Nothing is stored about watchers, and table talk is passed on and never stored.",
    ],
    ["For how long", "A table is deleted whole 90 days after its last change, or after a day if nobody came."],
    [
      "In your browser",
      "Your name, your secret key, your settings, your recent tables, your games against bots and on one phone, a copy of the game itself for playing without a connection, and what you saw of your last games, to check the dice. Clearing this site’s data removes them.",
    ],
    [
      "What is not done",
      "No cookies, no tracking, no requests to anyone else. Your network address is counted for a minute to slow down floods; the game neither stores nor logs it. The company that hosts the server sees it, as with any website.",
    ],
  ],
  legal: "Legal notice of this site’s operator",
};
