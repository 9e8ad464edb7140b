import { expect, test } from "vitest";
import { guestsOf } from "../../../shared/tournament/draw/history.ts";
import { randomFrom, seat } from "../../../shared/tournament/draw/seating.ts";
import { seeded } from "../../support/games.js";
import { Hall } from "../../support/hall.js";

/** Draws round after round, and gives the tables of each as lists of numbers. */
function drawRounds(players, size, rounds, seed, teamOf = () => null) {
  const entrants = Array.from({ length: players }, (_, id) => ({ id, team: teamOf(id) }));
  const random = seeded(seed);
  const drawn = [];
  while (drawn.length < rounds) {
    const bytes = Uint8Array.from({ length: 16 }, () => random() * 256);
    drawn.push({ tables: seat(guestsOf(entrants, drawn), size, randomFrom(bytes)).map((players) => ({ players })) });
  }
  return drawn.map(({ tables }) => tables.map(({ players }) => players));
}

const pairsOf = (tables) => tables.flatMap((ids) => ids.flatMap((a) => ids.filter((b) => a < b).map((b) => [a, b])));
const repeatsOf = (pairs) => pairs.length - new Set(pairs.map(String)).size;

test.each([
  [16, 4, 3],
  [23, 4, 3],
  [24, 4, 4],
  [32, 4, 5],
  [48, 6, 3],
  [78, 4, 5],
  [608, 4, 4, 5],
])(
  "%i at tables of %i meet nobody twice in %i rounds, and no team-mate, in ten runs",
  (players, size, rounds, teamSize) => {
    const teamOf = (id) => (teamSize ? `Team ${Math.floor(id / teamSize)}` : null);
    for (let seed = 0; seed < 10; seed++) {
      const tables = drawRounds(players, size, rounds, seed, teamOf).flat();
      const pairs = pairsOf(tables);
      expect(repeatsOf(pairs)).toBe(0);
      expect(pairs.filter(([a, b]) => teamSize && teamOf(a) === teamOf(b))).toEqual([]);
      const atSmaller = tables.filter(({ length }) => length < size).flat();
      expect(new Set(atSmaller).size).toBe(atSmaller.length);
    }
  },
);

test.each([
  [2, 4, [2]],
  [5, 4, [5]],
  [5, 3, [5]],
  [6, 4, [3, 3]],
  [7, 3, [4, 3]],
  [9, 8, [5, 4]],
  [13, 4, [4, 3, 3, 3]],
])("%i players and a table size of %i give tables of %j", (players, size, sizes) => {
  const [tables] = drawRounds(players, size, 1, 1);
  expect(tables.map(({ length }) => length)).toEqual(sizes);
  expect(tables.flat().sort((a, b) => a - b)).toEqual([...Array(players).keys()]);
});

test("team-mates stay apart even if others must then meet again, however they spell their team", () => {
  const teamOf = (id) => [`Wehr ${id >> 1}`, `wehr${id >> 1}`][id % 2];
  const pairs = pairsOf(drawRounds(8, 4, 3, 1, teamOf).flat());
  expect(pairs.filter(([a, b]) => a >> 1 === b >> 1)).toEqual([]);
  expect(repeatsOf(pairs)).toBeGreaterThan(0);
});

test("a team with more members than there are tables is spread evenly", () => {
  const [tables] = drawRounds(16, 4, 1, 1, (id) => (id < 9 ? "Big" : null));
  expect(tables.map((ids) => ids.filter((id) => id < 9).length).sort()).toEqual([2, 2, 2, 3]);
});

test("a draw follows from its randomness, and anyone can meet anyone", () => {
  expect(drawRounds(12, 4, 2, 7)).toEqual(drawRounds(12, 4, 2, 7));
  const teamOf = (id) => `Team ${id >> 1}`;
  const pairs = Array.from({ length: 60 }, (_, seed) => pairsOf(drawRounds(12, 4, 1, seed, teamOf)[0])).flat();
  expect(new Set(pairs.map(String)).size).toBe(66 - 6);
});

test("the organiser is told how many repeats could not be avoided, and a swap counts them again", () => {
  const hall = new Hall({ games: 1 }).add(8).draw().playRound().draw();
  // Two tables of four can only be mixed two and two.
  expect(hall.state.rounds.map(({ repeats }) => repeats)).toEqual([0, 4]);
  const [first] = hall.state.rounds[0].tables;
  const a = hall.tables[0].players.find((id) => first.players.includes(id));
  const b = hall.tables[1].players.find((id) => !first.players.includes(id));
  expect(hall.desk.do({ t: "swap", a, b }).state.rounds[1].repeats).toBe(6);
});
