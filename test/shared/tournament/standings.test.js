// Every expected figure here was added up from the results above it, without the code.
import { expect, test } from "vitest";
import { isPossible } from "../../../shared/tournament/games/halves.ts";
import { resultsCsv } from "../../../shared/tournament/score/csv.ts";
import { mostShockOuts, teamsOf } from "../../../shared/tournament/score/prizes.ts";
import { Hall } from "../../support/hall.js";

/** Enters games at the table of their first loser. "ABA" names who took each knock, and "+C" a Shock Out of C's. */
function play(hall, ...games) {
  for (const written of games) {
    const [halves, thrown = []] = written.split("+").map((names) => [...names].map((name) => hall.id(name)));
    const at = hall.tables.findIndex(({ players }) => players.includes(halves[0]));
    const shockOuts = Object.fromEntries(thrown.map((id) => [id, thrown.filter((other) => other === id).length]));
    const slot = { round: hall.state.rounds.length, table: at + 1, game: hall.tables[at].games.length + 1 };
    hall.desk.do({ t: "result", ...slot, halves, shockOuts });
  }
  return hall;
}

const nameOf = (hall, id) => hall.state.entrants.find((entrant) => entrant.id === id).name;
const lines = (hall) =>
  hall.state.standings.map(
    (line) => `${line.place} ${nameOf(hall, line.id)} ${line.penalties}/${line.lost}/${line.shockOuts}`,
  );
const places = (hall) => Object.fromEntries(hall.state.standings.map(({ id, place }) => [nameOf(hall, id), place]));

/** Swaps seats until the tables are these. */
function seatAs(hall, ...wanted) {
  for (const [at, names] of wanted.entries()) {
    for (const [seat, name] of [...names].entries()) {
      hall.desk.do({ t: "swap", a: hall.id(name), b: hall.tables[at].players[seat] });
    }
  }
  return hall;
}

test.each([
  ["final", 3, "aa aba abb", "a ab aaa abc aab abca abaa ax xx"],
  ["half", 3, "a b", "aa ab x"],
  ["strokes", 3, "aa aba abca abcc", "a abc aab abcab aaa"],
  ["strokes", 2, "aaa abaa ababb", "aa aba abab aaab"],
])("under game %s with %i players, %s are possible and %s are not", (game, count, possible, impossible) => {
  const allows = (halves) => isPossible(game, [..."abc"].slice(0, count), [...halves]);
  expect(`${possible} ${impossible} `.split(" ").filter(allows)).toEqual(possible.split(" "));
});

test("people rank by penalties, then lost games, then Shock Outs", () => {
  const hall = new Hall({ tableSize: 5, rounds: 1, games: 4, cut: 0 }).add([..."ABCDE"]).draw();
  play(hall, "AA+E", "BCC+DD", "BCC", "DEE+B");
  expect(lines(hall)).toEqual(["1 D 1/0/2", "2 B 2/0/1", "3 E 2/1/1", "4 A 2/1/0", "5 C 4/2/0"]);
  expect(hall.state.phase).toBe("over");
});

test("the lot decides between equals, and losing both halves costs what it did when the round was drawn", () => {
  const hall = new Hall({ rounds: 2, games: 1, bothHalves: 3 }).add([..."ABCD"]).draw();
  play(hall, "AA").desk.do({ t: "configure", bothHalves: 2 });
  play(hall.draw(), "BB");
  const [first, second] = hall.state.entrants.slice(2).sort((a, b) => a.lot - b.lot);
  expect(lines(hall)).toEqual([`1 ${first.name} 0/0/0`, `2 ${second.name} 0/0/0`, "3 B 2/1/0", "4 A 3/1/0"]);
});

test("a latecomer gets the worst of each missed round, and follows a correction of it", () => {
  const hall = new Hall({ rounds: 3, games: 2, cut: 0, bothHalves: 3 }).add([..."ABC"]).draw();
  play(hall, "AA", "ABB").draw();
  play(hall, "CBC", "CAC").add(["D"]).draw();
  // Round 1: A has 4 penalties, and nobody lost more than 1 game. Round 2: C has 4 and 2.
  expect(lines(hall).at(-1)).toBe("4 D 8/3/0");
  hall.desk.do({ t: "result", round: 1, table: 1, game: 2, halves: [hall.id("A"), hall.id("A")], replace: true });
  expect(lines(play(hall, "BDB", "BB"))).toEqual(["1 C 4/2/0", "2 B 6/2/0", "3 A 7/2/0", "4 D 11/4/0"]);
});

test("whoever withdraws from the points rounds ranks last, and gains nothing by coming back", () => {
  const hall = new Hall({ rounds: 3, games: 1, cut: 0 }).add([..."ABCD"]).draw();
  play(hall, "ABA+DC").desk.do({ t: "withdraw", ids: [hall.id("D")] });
  play(hall.draw(), "BB");
  expect(lines(hall)).toEqual(["1 C 0/0/1", "2 A 2/1/0", "3 B 3/1/0", "4 D 2/1/1"]);
  hall.desk.do({ t: "withdraw", ids: [hall.id("D")], withdrawn: false });
  expect(lines(hall)).toEqual(["1 C 0/0/1", "2 D 2/1/1", "3 A 2/1/0", "4 B 3/1/0"]);
});

test("finalists rank by how long they lasted, those of one earlier round share a place, and the rest follow", () => {
  const hall = new Hall({ tableSize: 5, rounds: 1, games: 1, cut: 8, lives: 1 }).add([..."ABCDEFGHIJ"]).draw();
  play(seatAs(hall, "ABCDI", "EFGHJ"), "II+I", "JJ").draw();
  play(seatAs(hall, "ABCD", "EFGH"), "AA", "CBB", "EE", "FF").draw();
  expect(hall.state.phase).toBe("final");
  play(hall, "GG", "CC", "DHH");
  expect(places(hall)).toEqual({ D: 1, H: 2, C: 3, G: 4, A: 5, B: 5, E: 5, F: 5, I: 9, J: 10 });
  expect(hall.state.phase).toBe("over");
});

test("a finalist who withdraws is out at once, and ranks ahead of those who went out before", () => {
  const hall = new Hall({ rounds: 0, lives: 2 }).add([..."ABC"]).draw();
  play(hall, "AA", "BB", "BAA").desk.do({ t: "withdraw", ids: [hall.id("C")] });
  expect([hall.state.phase, places(hall)]).toEqual(["over", { B: 1, C: 2, A: 3 }]);
});

test("teams of two or more rank by their mean, and a withdrawal does not help one", () => {
  const teams = { A: "Wehr", B: "wehr", C: "Chor", D: "Chor", E: "Alone" };
  const hall = new Hall({ tableSize: 5, rounds: 2, games: 1, cut: 0 });
  hall.add(Object.entries(teams).map(([name, team]) => ({ name, team }))).draw();
  play(hall, "ACC+BBE").desk.do({ t: "withdraw", ids: [hall.id("D")] });
  play(hall.draw(), "EAE+E");
  // Wehr: A 2 and B 0. Chor: C 2, and D 2 for the round that D missed.
  expect(teamsOf(hall.state).map(({ place, team, meanPenalties }) => [place, team, meanPenalties])).toEqual([
    [1, "Wehr", 1],
    [2, "Chor", 2],
  ]);
  expect(mostShockOuts(hall.state)).toEqual([..."BE"].map((name) => ({ place: 1, id: hall.id(name), shockOuts: 2 })));
});

test("without points rounds, teams rank by their places and Shock Outs still count", () => {
  const hall = new Hall({ rounds: 0, lives: 1 }).add(
    [..."ABCD"].map((name) => ({ name, team: name < "C" ? "X" : "Y" })),
  );
  play(hall.draw(), "AA+A", "CC", "BB");
  expect(teamsOf(hall.state).map(({ team, meanPlace }) => `${team} ${meanPlace}`)).toEqual(["Y 2", "X 3"]);
  expect(mostShockOuts(hall.state)).toEqual([{ place: 1, id: hall.id("A"), shockOuts: 1 }]);
});

test("the file of results keeps names and teams as text", () => {
  const hall = new Hall({ rounds: 1, games: 1, cut: 0 }).add([{ name: "A", team: "=1+1" }, { name: '007; "Bond"' }]);
  play(hall.draw(), "AA+A");
  expect(resultsCsv(hall.state, "de").split("\r\n")).toEqual([
    "\ufeffPlatz;Name;Team;Strafpunkte;Verloren;Schock aus;Ausgestiegen",
    '1;"007; ""Bond""";;0;0;0;0',
    "2;A;'=1+1;2;1;1;0",
    "",
  ]);
});
