// Friends who are not all there: companions on one phone, stepping out, coming back, and standing in.

export const presence = {
  bringSomeone: "Someone is playing with me",
  onThisPhone: "On this phone",
  bringText: "Everyone gets a seat and a score of their own, and you pass the phone.",
  theirName: "Their name",
  bring: "Seat them",
  nameTaken: (name: string) => `${name} is at the table already. Choose another name.`,
  with: (name: string) => `with ${name}`,
  companionsStandToo: "Everyone on this phone stands up with you.",
  reallyStand: (name: string) => `Should ${name} stand up? The table will play for them in this game.`,
  wantsToBring: (name: string, companion: string) => `${name} asks to bring ${companion}.`,
  askedToBring: (host: string, name: string) => `The table is locked. ${host} has been asked to let ${name} in.`,
  notBrought: "Your companion was not let in.",

  playFor: (name: string) => `Play for ${name}`,
  stepOut: "Be right back",
  stepOutTogether: "We’ll be right back",
  stepOutFor: (name: string) => `${name} will be right back`,
  areBack: (names: string, n: number) => `${names} ${n === 1 ? "is" : "are"} back`,
  missedRounds: (n: number) => `You missed ${n} ${n === 1 ? "round" : "rounds"}.`,
  missedStart: "A new game has begun meanwhile.",
  nowHold: (n: number) => `You have ${n || "no"} ${n === 1 ? "coaster" : "coasters"} now.`,
  lostHalves: (n: number) => (n === 1 ? "You lost a half." : `You lost ${n} halves.`),

  wait: (seconds: number) => (seconds > 90 ? `${Math.ceil(seconds / 60)}\u00a0min` : `${seconds}\u00a0s`),
  hostIsGone: (host: string) => `${host} is not here.`,
  youStandIn: (wait: string) => `In ${wait} you take over.`,
  standsIn: (name: string, wait: string) => `In ${wait} ${name} takes over.`,
  inQueue: "You are in the queue for a seat.",
  youMayEnd: (wait: string) => `You can end this game in ${wait}`,
  mayEnd: (name: string, wait: string) => `${name} can end this game in ${wait}`,
  mayEndNow: (name: string) => `${name} can end this game`,
  freeASeat: "Every seat is taken. Free one under “Players”.",
  seatFreed: "Your seat was freed while you were away.",
  seatFreedBy: (name: string) => `${name} has freed your seat. You can sit down again.`,
  hasRemoved: (by: string, name: string) => `${by} removed ${name}.`,
  hasUnseated: (by: string, name: string) => `${by} freed the seat of ${name}.`,
  settingsChanged: "Your stand-in changed the rules or settings.",
  restoreSettings: "Put mine back",
  keepSettings: "Keep these",
  bookProblem: {
    full: "The book is full. The next game will count on the slate, but will not be written in the book.",
    unreadable:
      "The book cannot be read right now. The next game will count on the slate, but will not be written in the book.",
  },
  startWithoutMe: "Start without me",

  areYou: (name: string) => `Are you ${name}?`,
  areYouText: (name: string) => `This table already knows someone called ${name}.`,
  wasRemoved: (name: string) =>
    `${name} was removed from this table. If that is you, ask the host to let you back in, and then you can have your seat back.`,
  itsMe: "Yes, get my seat back",
  notMe: "No, I’m someone else",
  otherName: "Type another name",
  confirmThere: (check: string) =>
    `Confirm your request (${check}) on your other device. If that is off, someone here is asked within 30\u00a0s.`,
  needsFriend: (check: string) =>
    `Your request (${check}) waits until the host or a regular is here. Ask one to open the table.`,
  opensSoon: "That seat was in use a moment ago. Your request goes ahead once it has been quiet for 30\u00a0s.",
  quietNow: "For ten minutes, further requests wait under “Players”.",
  playersWithRequests: (n: number) => `Players (${n}\u00a0asking)`,
};
