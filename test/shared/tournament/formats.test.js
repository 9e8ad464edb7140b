import { expect, test } from "vitest";
import { teamsOf } from "../../../shared/tournament/score/prizes.ts";
import { Hall } from "../../support/hall.js";

const FINAL_OF_SIX = { cut: 6, finalSize: 6 };
const points = (rounds, players) => Array(rounds).fill(`points ${players}`);
const knockOut = (...fields) => fields.map((players) => `knockOut ${players}`);

test.each([
  [48, { tableSize: 6, rounds: 3, games: 5, ...FINAL_OF_SIX, lives: 2 }, 0, [...points(3, 48), "final 6"]],
  [78, { rounds: 5, ...FINAL_OF_SIX }, 6, [...points(5, 78), "final 6"]],
  [252, { rounds: 0, lives: 3 }, 0, [...knockOut(252, 126, 64, 32, 16, 8), "final 4"]],
  [40, { rounds: 3, games: 6, minutes: 75, cut: 16, lives: 1 }, 0, [...points(3, 40), ...knockOut(16, 8), "final 4"]],
  [608, { rounds: 0 }, 5.025, [...knockOut(608, 304, 152, 76, 38, 20, 10, 6), "final 4"]],
])("%i play %j to its end", (players, settings, teamSize, course) => {
  const { state } = new Hall(settings).add(players, teamSize || undefined).playToEnd();
  const fields = state.rounds.map(({ tables }) => tables.flatMap((table) => table.players));
  expect(state.rounds.map(({ kind }, at) => `${kind} ${fields[at].length}`)).toEqual(course);
  for (const { tables } of state.rounds.filter(({ kind }) => kind === "points")) {
    expect(new Set(tables.map(({ games }) => games.length))).toEqual(new Set([state.settings.games]));
  }

  const finalists = fields.at(-1);
  const ranked = state.standings.map(({ id }) => id);
  expect(ranked.slice(0, finalists.length).sort()).toEqual([...finalists].sort());
  expect(state.standings.slice(0, 5).map(({ place }) => place)).toEqual([1, 2, 3, 4, 5]);
  expect(ranked[1]).toBe(state.rounds.at(-1).tables[0].games.at(-1).halves.at(-1));
  expect(new Set(ranked).size).toBe(players);
  expect(teamsOf(state)).toHaveLength(teamSize && Math.ceil(players / teamSize));
});
