// Nothing that someone entered is dropped or overwritten in silence.
import { expect, test } from "vitest";
import { TOURNAMENT_LIMITS } from "../../../shared/tournament/limits.ts";
import { Hall } from "../../support/hall.js";

/** Four with phones at one table, in round 1. `lost` makes a result with a key of its own. */
function started(settings) {
  const hall = new Hall({ games: 2, rounds: 1, cut: 0, ...settings }, { changesPerMinute: 60 });
  const [anna, ben, cem] = ["Anna", "Ben", "Cem", "Dora"].map((name) => hall.join(name));
  const [card] = hall.desk.during(() => hall.desk.do({ t: "cards" }))[0].cards;
  let made = 0;
  const lost = (game, name, fields) => {
    const halves = [hall.id(name), hall.id(name)];
    return { t: "result", round: 1, table: 1, game, halves, key: `the key of result ${made++}`, ...fields };
  };
  const nameOf = (id) => hall.state.entrants.find((entrant) => entrant.id === id)?.name ?? "card";
  const losers = () => hall.state.rounds[0].tables[0].games.map(({ halves }) => nameOf(halves[0]));
  const asked = () =>
    hall.desk.known.desk.disputes.map(({ game, halves, from }) => `${nameOf(from)}: ${game} ${nameOf(halves[0])}`);
  return { hall: hall.draw(), desk: hall.desk, anna, ben, cem, card, lost, losers, asked };
}

const answersTo = (phone) => phone.known.questions.map(({ answer }) => answer);
const CONFLICT = { code: "not_now", reason: "conflict" };
const replace = true;

test("a phone corrects its own latest game, and another phone's correction goes to the desk", () => {
  const { hall, desk, anna, ben, lost, losers, asked } = started();
  anna.do(lost(1, "Cem"));
  anna.do(lost(1, "Ben", { replace }));
  expect(ben.send(lost(1, "Anna", { replace }))).toMatchObject(CONFLICT);
  anna.do(lost(1, "Dora", { replace }));
  expect([losers(), asked(), answersTo(ben)]).toEqual([["Dora"], ["Ben: 1 Anna"], [null]]);
  ben.leave();
  desk.do({ t: "dismiss", round: 1, table: 1, game: 1 });
  expect(answersTo(hall.sleep().connect("Ben"))).toEqual(["dismissed"]);
  // The organiser has settled it now.
  expect(anna.send(lost(1, "Ben", { replace }))).toMatchObject(CONFLICT);
});

test("after the end, the loser cannot make himself the winner", () => {
  const { hall, desk, ben, lost, losers, asked } = started({ games: 1 });
  ben.do(lost(1, "Ben"));
  const { state } = hall;
  expect(ben.send(lost(1, "Anna", { replace }))).toMatchObject(CONFLICT);
  expect([hall.state, asked()]).toEqual([state, ["Ben: 1 Anna"]]);
  desk.do(lost(1, "Anna", { replace }));
  expect([losers(), asked(), answersTo(ben)]).toEqual([["Anna"], [], ["taken"]]);
});

test("a table's time to correct itself ends with the next draw, even if that is undone", () => {
  const { hall, desk, ben, lost } = started({ games: 1, cut: 2 });
  ben.do(lost(1, "Ben"));
  hall.draw();
  desk.do({ t: "undoDraw", round: 2 });
  expect(ben.send(lost(1, "Anna", { replace }))).toMatchObject(CONFLICT);
});

test("there is one question for each game and player or card, and an organiser on a card is the card", () => {
  const { hall, desk, anna, ben, card, lost, asked } = started();
  const waiter = hall.connect("waiter");
  desk.do(lost(1, "Dora"));
  for (const name of ["Ben", "Cem"]) anna.send(lost(1, name));
  ben.send(lost(1, "Anna", { card }));
  waiter.send(lost(1, "Anna", { card }));
  expect(desk.send(lost(1, "Ben", { card, replace }))).toMatchObject(CONFLICT);
  expect([asked(), answersTo(waiter)]).toEqual([["Anna: 1 Cem", "Ben: 1 Anna", "card: 1 Ben"], ["dismissed"]]);
});

test("the games that a closed table sends can be taken one by one", () => {
  const { hall, desk, anna, lost, losers, asked } = started();
  desk.do({ t: "closeTable", round: 1, table: 1 });
  for (const game of [1, 2]) expect(anna.send(lost(game, "Ben"))).toMatchObject(CONFLICT);
  expect(desk.send({ t: "undoDraw", round: 1 })).toMatchObject({ reason: "played" });
  for (const dispute of desk.known.desk.disputes) desk.do({ t: "result", ...dispute, replace });
  expect([losers(), asked(), answersTo(anna), hall.state.phase]).toEqual([
    ["Ben", "Ben"],
    [],
    ["taken", "taken"],
    "over",
  ]);
});

test("a repeated key changes nothing, even if its game was moved or deleted and the draw undone", () => {
  const { hall, desk, anna, lost, losers } = started({ games: 3 });
  const sent = [lost(1, "Ben"), lost(2, "Cem")];
  const sendAll = () => sent.map((result) => anna.do(result));
  sendAll();
  for (const left of [["Cem"], []]) {
    desk.do({ t: "deleteResult", round: 1, table: 1, game: 1 });
    sendAll();
    expect(losers()).toEqual(left);
  }
  desk.do({ t: "undoDraw", round: 1 }).draw().sleep();
  sendAll();
  expect([losers(), hall.tables[0].done]).toEqual([[], false]);
});

test("a player who corrects without end silences nobody, and is stopped", () => {
  const { hall, anna, ben, lost, asked } = started();
  anna.do(lost(1, "Ben"));
  const answers = Array.from({ length: 100 }, (_, n) => anna.send(lost(1, n % 2 ? "Ben" : "Cem", { replace })));
  expect(answers.filter(({ t }) => t === "done").length).toBeLessThan(100);
  const { written } = hall;
  for (let n = 0; n < TOURNAMENT_LIMITS.results; n++) anna.send(lost(1, "Dora", { replace }));
  expect(hall.written).toBe(written);
  ben.send(lost(1, "Anna"));
  ben.do(lost(2, "Anna"));
  expect(asked()).toEqual(["Anna: 1 Ben", "Ben: 1 Anna"]);
});

test("a hundred questions all reach the desk, outlast a points draw, and are dismissed by the cut", () => {
  const hall = new Hall({ games: 1, rounds: 2 }, { changesPerMinute: 60 });
  const phones = Array.from({ length: 100 }, (_, n) => hall.join(`Player ${n}`));
  hall.draw().playRound();
  for (const phone of phones) {
    const { you, table } = phone.known;
    phone.send({ t: "result", round: 1, table: table.table, game: 1, halves: [you, you], shockOuts: { [you]: 9 } });
  }
  expect(hall.draw().playRound().desk.known.desk.disputes).toHaveLength(100);
  expect([hall.draw().desk.known.desk.disputes, new Set(phones.flatMap(answersTo))]).toEqual([
    [],
    new Set(["dismissed"]),
  ]);
});

test("a result that a deletion has left with too high a number goes to the desk, and is not counted later", () => {
  const { desk, anna, ben, lost, losers, asked } = started({ games: 4 });
  for (const game of [1, 2]) anna.do(lost(game, "Ben"));
  const waiting = lost(3, "Cem");
  desk.do({ t: "deleteResult", round: 1, table: 1, game: 2 });
  expect(anna.send(waiting)).toMatchObject(CONFLICT);
  ben.do(lost(2, "Cem"));
  anna.send(waiting);
  expect([losers(), asked()]).toEqual([["Ben", "Cem"], ["Anna: 3 Cem"]]);
});
