// Putting mistakes in a book right, and what else only the book's page says.
const games = (n: number) => (n === 1 ? "1 game" : `${n.toLocaleString("en")} games`);

export const mending = {
  undelivered: (n: number, code: string) => `${games(n)} could not be sent, because table ${code} no longer exists.`,
  reallyDiscardAll: "Discard what is listed here? It is written down nowhere else.",
  fetching: "Fetching the games …",
  full: "The book is full, and takes no new games or names. The host can take games out, or open a new table.",

  againOn: (day: string) => `Again on ${day}`,
  isItTheSame: (loser: string) =>
    `Someone else has just entered a game with the same players, which ${loser} lost. Is it the same?`,
  sameGame: "Same game",
  anotherGame: "Another game",
  countsOnce: "The game counts once.",

  correct: "Correct",
  saveCorrection: "Save the correction",
  corrected: "The game has been corrected.",
  wasCorrected: "Corrected",

  renameGuest: "Rename someone",
  renameText:
    "You can rename anyone who is in the book but has no phone at this table. Everyone else changes their name themselves.",
  guest: "Who",
  newName: "New name",
  rename: "Rename",
  renamed: (old: string, name: string) => `${old} is now called ${name}.`,

  takeOutGames: "Take out many games",
  takeOutText:
    "This removes the games for good, with the names that are in no other game. For a single game, use “Strike out”.",
  imported: (n: number, first: string, last: string) =>
    `Import of ${games(n)}, ${first === last ? first : `${first} to ${last}`}`,
  enteredBy: (n: number, name: string) => `${games(n)} entered by ${name}`,
  takeOut: "Take out",
  reallyTakeOut: (what: string) => `${what}. Take out for good? That cannot be undone.`,
  takeOutForGood: "Take out for good",
  takenOut: (n: number) => `Took out ${games(n)}.`,
};
