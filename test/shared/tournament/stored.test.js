import * as v from "valibot";
import { expect, test } from "vitest";
import { Series } from "../../../shared/table/series/shapes.ts";
import { teamsOf } from "../../../shared/tournament/score/prizes.ts";
import finished from "../../fixtures/format-3/finished-tournaments.json";
import running from "../../fixtures/format-3/tournament.json";
import withdrawals from "../../fixtures/format-3/tournaments-with-withdrawals.json";
import online from "../../fixtures/format-4/online-tournament.json";
import fixture from "../../fixtures/format-4/tournament.json";
import { Hall } from "../../support/hall.js";

// The release wrote these. Under today's rules alone, a table that ended early or a withdrawal would change each winner.
test.each(finished)(
  "finished tournament %# of format 3 keeps its standings, also once it is written anew",
  ({ rows, standings }) => {
    const hall = new Hall({}, { rows });
    expect([hall.state.phase, hall.state.standings]).toEqual(["over", standings]);
    hall.desk.do({ t: "lock", locked: true }).sleep();
    expect([hall.tournament.format, hall.state.standings]).toEqual([4, standings]);
  },
);

test.each(withdrawals)(
  "in tournament %# of format 3, those who withdrew and their teams keep their places",
  (stored) => {
    const { state } = new Hall({}, { rows: stored.rows });
    expect([state.standings, teamsOf(state)]).toEqual([stored.standings, stored.teams]);
  },
);

test("a running tournament of format 3 keeps its question, and a table that is closed from now on counts as average", () => {
  const hall = new Hall({}, { rows: running.rows });
  const { disputes } = hall.desk.known.desk;
  expect(disputes).toMatchObject([{ round: 1, from: null }]);
  const [id] = hall.tables[1].players;
  const penalties = () => hall.state.standings.find((line) => line.id === id).penalties;
  const before = penalties();
  hall.desk.do({ t: "closeTable", round: 2, table: 2 }).sleep();
  // The round's one game brought 3 penalties to four players.
  expect([penalties() - before, hall.connect("desk").known.desk.disputes]).toEqual([2, disputes]);
});

test("a tournament of format 4 opens whole, with its keys and its questions", () => {
  const hall = new Hall({}, { rows: fixture.rows });
  const anna = hall.connect("Anna");
  expect([hall.state, anna.known.questions]).toEqual([fixture.state, fixture.questions]);
  const { round, table, game } = fixture.sent;
  const { written } = hall.desk.do({ t: "deleteResult", round, table, game });
  expect(anna.do(fixture.sent).written).toBe(written);
});

test("an online tournament of format 4 keeps its no-shows, and its table those whom it waits for", () => {
  expect(new Hall({}, { rows: online.rows }).state).toEqual(online.state);
  expect([online.state.rounds[0].tables[0].noShows.length, v.parse(Series, online.table)]).toEqual([2, online.table]);
  expect(online.table.awaited.ids).toHaveLength(2);
});
