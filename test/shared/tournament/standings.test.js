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

test("whoever is withdrawn for a game and taken back has missed the round, and does not make the cut", () => {
  const hall = new Hall({ rounds: 1, games: 2, cut: 2 }).add([..."ABCD"]).draw();
  const withdraw = (withdrawn) => hall.desk.do({ t: "withdraw", ids: [hall.id("D")], withdrawn });
  play(withdraw(true), "AA+A");
  play(withdraw(false), "BCB");
  expect(lines(hall)).toEqual(["1 C 1/0/0", "2 A 2/1/1", ...lines(hall).slice(2)]);
  expect(lines(hall).map((line) => line.slice(2))).toContain("D 2/1/0");
  expect(hall.draw().tables[0].players).not.toContain(hall.id("D"));
});

test("the games that a closed table did not play count as average, until it is opened again", () => {
  const hall = new Hall({ rounds: 1, games: 3, cut: 0 }).add([..."ABCDEFGH"]).draw();
  play(seatAs(hall, "ABCD", "EFGH"), "ABA", "ABB", "CC+D").desk.do({ t: "closeTable", round: 1, table: 2 });
  // Table 1 has 8 penalties in 12 games of one player. Three such games are 2.
  const penalties = () =>
    [..."DEFGH"].map((name) => hall.state.standings.find(({ id }) => id === hall.id(name)).penalties);
  expect(penalties()).toEqual([0, 2, 2, 2, 2]);
  hall.desk.do({ t: "closeTable", round: 1, table: 2, closed: false });
  expect([penalties(), hall.state.phase]).toEqual([[0, 0, 0, 0, 0], "points"]);
  // Now it is 11 in 16, and two such games are 1.375, rounded up.
  play(hall, "EFE").desk.do({ t: "closeTable", round: 1, table: 2 });
  expect(penalties()).toEqual([0, 4, 3, 2, 2]);
});

test("whoever is out or has missed the cut keeps their place when they withdraw, and so does the winner", () => {
  const hall = new Hall({ tableSize: 6, rounds: 1, games: 2, cut: 4, lives: 1 }).add([..."ABCDEF"]).draw();
  play(hall, "EE+E", "FF").draw();
  const withdraw = (names) => hall.desk.do({ t: "withdraw", ids: [...names].map((name) => hall.id(name)) });
  play(hall, "DD", "CC");
  play(withdraw("CE"), "BB");
  expect(places(withdraw("A"))).toEqual({ A: 1, B: 2, C: 3, D: 4, E: 5, F: 6 });
});

test("finalists who withdraw between the same two games are placed in that order", () => {
  const hall = new Hall({ rounds: 0 }).add([..."ABC"]).draw();
  for (const name of "BA") hall.desk.do({ t: "withdraw", ids: [hall.id(name)] });
  expect(places(hall)).toEqual({ C: 1, A: 2, B: 3 });
});

test("in a knock-out, a withdrawal can be taken back only until the table plays on", () => {
  const hall = new Hall({ rounds: 0, lives: 1 }).add([..."ABCD"]).draw();
  const withdraw = (name, withdrawn) => hall.desk.do({ t: "withdraw", ids: [hall.id(name)], withdrawn });
  withdraw("A", true);
  withdraw("A", false);
  play(withdraw("D", true), "CC");
  play(withdraw("D", false), "BB");
  expect([hall.state.phase, places(hall)]).toEqual(["over", { A: 1, B: 2, C: 3, D: 4 }]);
});

test("an organiser mends the first game of a knock-out, unless a later game stands in the way", () => {
  const hall = new Hall({ rounds: 0, lives: 1 }).add([..."ABCD"]).draw();
  const first = { round: 1, table: 1, game: 1 };
  const lostBy = (name) => ({ t: "result", ...first, halves: [hall.id(name), hall.id(name)], replace: true });
  play(hall, "AA", "CC");
  expect(hall.desk.send(lostBy("C"))).toMatchObject({ reason: "played", game: 2 });
  play(hall.desk.do(lostBy("B")), "DD");
  expect(places(hall)).toEqual({ A: 1, D: 2, C: 3, B: 4 });
  hall.desk.do({ t: "deleteResult", ...first });
  expect([hall.state.phase, places(hall)]).toEqual(["final", { A: 1, B: 1, D: 3, C: 4 }]);
});

test("without points rounds, the file has the figures of all games", () => {
  const hall = new Hall({ rounds: 0, lives: 1 }).add([..."ABC"]).draw();
  play(hall, "ACC+B", "BB+A");
  expect(resultsCsv(hall.state, "en").split("\r\n").slice(1, 4)).toEqual([
    "1,A,,1,0,1,0",
    "2,B,,2,1,1,0",
    "3,C,,2,1,0,0",
  ]);
});

test("two who withdraw and so leave their table too few have missed the round, and the third counts as average", () => {
  const hall = new Hall({ tableSize: 3, rounds: 2, games: 2, cut: 0 }).add([..."ABCDEF"]).draw();
  const ids = [hall.id("D"), hall.id("E")];
  seatAs(hall, "ABC", "DEF").desk.do({ t: "withdraw", ids });
  play(hall, "AA", "ABA").draw().desk.do({ t: "withdraw", ids, withdrawn: false });
  // Table 1 has 5 penalties in 6 games of one player. Two such games are 2, rounded up.
  const figures = lines(hall).map((line) => line.slice(2));
  expect(figures.sort().slice(3)).toEqual(["D 4/2/0", "E 4/2/0", "F 2/0/0"]);
});

test("the winner of the points rounds alone stays the winner when they are withdrawn after the end", () => {
  const hall = new Hall({ rounds: 1, games: 1, cut: 0 }).add([..."ABC"]).draw();
  play(hall, "BCC").desk.do({ t: "withdraw", ids: [hall.id("A")] });
  expect(places(hall)).toEqual({ A: 1, B: 2, C: 3 });
});
