import { expect, test } from "vitest";
import { tableView } from "../../../shared/table/index.ts";
import { hashOfToken } from "../../../shared/wire/identity.ts";
import { Circuit } from "../../support/circuit.js";

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const NEVER = 1e9;

/** The first round is drawn, and all but the first `missing` players have come to their tables. */
function drawn(settings, count, { missing = 0, ...options } = {}) {
  const circuit = new Circuit({ rules: { coasters: 3 }, rounds: 1, cut: 0, ...settings }, count, options);
  for (const player of circuit.players.slice(0, missing)) player.leave();
  circuit.hall.draw();
  circuit.pass(SECOND);
  const [home] = circuit.tables.values();
  const view = () => tableView(home.table, circuit.clock.now, 0);
  return { circuit, hall: circuit.hall, home, view, players: circuit.players };
}

test("a draw seats everyone at a table without a host, under their own id, and the game starts when all have come", () => {
  const { hall, view, players } = drawn({ note: "No talking" }, 4);
  expect(view()).toMatchObject({ host: null, note: "No talking", game: { step: 0 }, rules: { coasters: 3 } });
  expect(view().seats.map(({ id }) => id)).toEqual(hall.tables[0].players);
  const { seat } = players[0].phone.known;
  expect(seat).toMatchObject({ round: 1, code: hall.tables[0].code });
  expect(hall.connect(players[0].name).known.seat).toEqual(seat);
  expect(hall.connect("stranger", { all: true, entrant: players[0].id }).texts.join()).not.toContain(seat.token);
});

test("a minute after the first came, the table starts and plays for whoever is missing, until they come", () => {
  const { circuit, hall, view, players } = drawn({}, 3, { missing: 1 });
  const late = () => view().seats.find(({ id }) => id === players[0].id);
  expect(hall.desk.known.desk.absent).toEqual([players[0].id]);
  circuit.pass(59 * SECOND);
  expect(view().game).toBe(null);
  circuit.pass(SECOND);
  expect([view().game.step, late().away]).toEqual([0, true]);
  players[0].connect();
  expect([late().away, hall.desk.known.desk.absent]).toEqual([false, []]);
});

test("withdrawing who never comes starts the game without them", () => {
  const { circuit, hall, view, players } = drawn({}, 3, { missing: 1 });
  hall.desk.do({ t: "withdraw", ids: [players[0].id] });
  circuit.pass(SECOND);
  expect(view().match.players.map(({ id }) => id)).toEqual(hall.tables[0].players.filter((id) => id !== players[0].id));
  expect(hall.tables[0].left).toEqual({ [players[0].id]: 0 });
});

test("someone withdrawn during a game is played for until its end, and is not dealt in again", () => {
  const { circuit, hall, home, players } = drawn({ games: 2 }, 3);
  hall.desk.do({ t: "withdraw", ids: [players[0].id] });
  circuit.pass(120 * MINUTE);
  expect(home.finished.map(({ game }) => game.players.length)).toEqual([3, 2]);
  expect([hall.state.phase, hall.state.standings.at(-1).id]).toEqual(["over", players[0].id]);
});

test("a table deals in those who have lives, and stops when half remain", () => {
  const { circuit, hall, home } = drawn({ rounds: 0, lives: 1, tableSize: 5, finalSize: 2 }, 5);
  hall.desk.do({ t: "hold", held: true });
  circuit.pass(120 * MINUTE);
  expect(home.finished.map(({ game }) => game.players.length)).toEqual([5, 4]);
  expect([hall.state.rounds.length, hall.tables[0].done]).toEqual([1, true]);
});

test("the next round is drawn 30 seconds after the last table is done, unless it is held", () => {
  const { circuit, hall } = drawn({ rounds: 3, games: 1 }, 6);
  const playRound = () => circuit.pass(120 * MINUTE, () => hall.tables.every(({ done }) => done));
  playRound().pass(30 * SECOND - 1);
  expect(hall.sleep().state).toMatchObject({ rounds: [{}], drawAt: circuit.clock.now + 1 });
  circuit.pass(1);
  playRound();
  hall.desk.do({ t: "hold", held: true });
  expect(circuit.pass(10 * MINUTE).hall.state).toMatchObject({ rounds: [{}, {}], drawAt: null });
  hall.desk.do({ t: "hold", held: false });
  expect(circuit.pass(30 * SECOND).hall.state.rounds).toHaveLength(3);
});

test("nobody sits down uninvited, and no player changes or ends the table", () => {
  const { home, players, view } = drawn({}, 3, { pace: NEVER });
  const { table } = home;
  const stranger = { tokenHash: hashOfToken(table.code, "the token of a stranger"), name: "Mallory" };
  const tell = (message) => home.dispatch({ t: "message", from: stranger, message }).refusal;
  expect(tell({ t: "hello", v: 1, name: "Mallory" })).toBe(undefined);
  for (const t of ["sit", "askToSit", "claim"]) expect(tell({ t, id: players[0].id }), t).toBeDefined();
  for (const t of [
    "stand",
    "rename",
    "bring",
    "start",
    "skip",
    "configure",
    "endGame",
    "remove",
    "enter",
    "deleteTable",
  ]) {
    expect(players[0].send({ t, name: "X", id: players[1].id }), t).toBeDefined();
  }
  expect([home.table, view().asking]).toEqual([table, []]);
});

test("the breaks of one game last two minutes in all, and leave the player their turn", () => {
  const { circuit, view, players } = drawn({}, 3, { pace: NEVER });
  players[0].send({ t: "pause" });
  circuit.pass(MINUTE);
  players[0].send({ t: "resume" });
  players[1].send({ t: "pause" });
  expect([circuit.pass(MINUTE - 1) && view().paused, circuit.pass(1) && view().paused]).toEqual([true, false]);
  expect(view()).toMatchObject({ game: { step: 0 }, deadline: circuit.clock.now + 30 * SECOND });
  expect(players[2].send({ t: "pause" })).toMatchObject({ code: "not_now", reason: "no_break" });
});

test("a player who keeps restarting the timer gains two minutes and no more", () => {
  const { circuit, view, players } = drawn({}, 3, { pace: NEVER });
  const mover = players.find(({ id }) => id === view().game.turn);
  const start = circuit.clock.now;
  for (let tries = 0; tries < 100 && view().game.step === 0; tries++) {
    for (const t of ["away", "back"]) mover.send({ t });
    circuit.pass(5 * SECOND);
  }
  expect(circuit.clock.now - start).toBe(160 * SECOND);
});

test("a table that everyone has left waits for them, and then plays to its end", () => {
  const { circuit, hall, view, players } = drawn({ games: 2, turnSeconds: 5 }, 3);
  for (const player of players) player.leave();
  expect(circuit.pass(2 * MINUTE) && view().game.step).toBe(0);
  expect(circuit.pass(20 * MINUTE).hall.state.phase).toBe("over");
  expect(hall.tables[0].games).toHaveLength(2);
});

test("a server that was down for ten minutes costs nobody their roll", () => {
  const { circuit, home, view, players } = drawn({}, 3, { pace: NEVER });
  home.restart();
  circuit.clock.now += 10 * MINUTE;
  circuit.pass(2 * SECOND);
  for (const player of players) player.sitDown();
  expect(view()).toMatchObject({ game: { step: 0 }, deadline: circuit.clock.now + 30 * SECOND });
});

test.each(["fails", "never"])("the desk is told of a table whose call %s, until a later try reaches it", (answer) => {
  const circuit = new Circuit({}, 6);
  const { hall, fate } = circuit;
  circuit.fate = () => ({ arrivals: [], answer });
  hall.draw();
  circuit.pass(10 * MINUTE);
  expect([hall.desk.known.desk.unreachable, hall.tables[0].code]).toEqual([[1, 2], null]);
  expect(circuit.tally.calls).toBeLessThan(40);
  circuit.fate = fate;
  hall.sleep();
  circuit.pass(10 * MINUTE);
  expect(hall.desk.known.desk.unreachable).toEqual([]);
  expect(circuit.players.every(({ home }) => home)).toBe(true);
});

test("online, nobody is entered without a phone, and no result is typed in", () => {
  const { hall, players } = drawn({ rounds: 2 }, 3);
  const { id } = players[0];
  expect(hall.desk.send({ t: "add", entrants: [{ name: "Opa" }] })).toMatchObject({ reason: "dice" });
  const result = { t: "result", round: 1, table: 1, game: 1, halves: [id, id] };
  expect(hall.desk.send(result)).toMatchObject({ code: "not_now", reason: "dice" });
});

const placesOf = (hall, players) => players.map(({ id }) => hall.state.standings.find((line) => line.id === id).place);

test("whoever has not come by the end of the first game has missed the round, and is drawn again once they are back", () => {
  const { circuit, hall, players } = drawn({ rounds: 3, games: 1 }, 4, { missing: 1 });
  const playRound = () => circuit.pass(120 * MINUTE, () => hall.tables[0].done);
  playRound();
  expect([hall.tables[0].noShows, placesOf(hall, players)[0]]).toEqual([[players[0].id], 4]);
  circuit.pass(31 * SECOND);
  expect(hall.tables[0].players.toSorted()).toEqual(players.slice(1).map(({ id }) => id));
  players[0].connect();
  playRound().pass(31 * SECOND);
  expect([hall.state.rounds.length, hall.tables[0].players.length]).toEqual([3, 4]);
});

test.each([1, 2, 3, 4])(
  "two who come to a final of four with one life take the first two places, with seed %i",
  (seed) => {
    const { circuit, hall, players } = drawn({ rounds: 0, lives: 1 }, 4, { missing: 2, seed });
    circuit.pass(120 * MINUTE);
    expect([hall.state.phase, placesOf(hall, players).toSorted(), placesOf(hall, players)[0]]).toEqual([
      "over",
      [1, 2, 3, 3],
      3,
    ]);
  },
);

test.each([1, 2, 3, 4])("the game costs no life if the no-shows decide the table, with seed %i", (seed) => {
  const { circuit, hall, players } = drawn({ rounds: 0, lives: 1, finalSize: 2 }, 4, { missing: 2, seed });
  circuit.pass(120 * MINUTE, () => hall.state.rounds.length === 2);
  expect(hall.state.rounds[0].tables[0].games).toMatchObject([{ free: true }]);
  expect(hall.tables[0].players.toSorted()).toEqual(players.slice(2).map(({ id }) => id));
});

test("a table to which nobody comes is given up after five minutes, and the organiser can draw again", () => {
  const { circuit, hall, players } = drawn({ rounds: 2 }, 3, { missing: 3 });
  expect(circuit.pass(298 * SECOND).hall.tables[0].done).toBe(false);
  expect(circuit.pass(2 * SECOND).hall.tables[0]).toMatchObject({
    done: true,
    games: [],
    noShows: hall.tables[0].players,
  });
  for (const player of players) player.connect();
  expect(hall.state.phase).toBe("over");
  hall.desk.do({ t: "undoDraw", round: 1 }).draw();
  expect([hall.tables[0].players.length, circuit.pass(SECOND).tables.size]).toEqual([3, 1]);
});

test.each([1, 2, 3, 4])("whoever withdraws during a game of the final is behind its loser, with seed %i", (seed) => {
  const { circuit, hall, players } = drawn({ rounds: 0, lives: 1 }, 3, { seed });
  players[0].phone.do({ t: "withdraw", ids: [players[0].id] });
  circuit.pass(120 * MINUTE);
  expect([hall.state.phase, placesOf(hall, players)[0]]).toEqual(["over", 3]);
});

test.each([3, 4].flatMap((count) => [1, 2, 3].map((seed) => [count, seed])))(
  "two of %i finalists who withdraw during one game are placed in that order, with seed %i",
  (count, seed) => {
    const { circuit, hall, players } = drawn({ rounds: 0, lives: 1 }, count, { seed });
    for (const { phone, id } of players.slice(0, 2)) {
      phone.do({ t: "withdraw", ids: [id] });
      circuit.pass(SECOND);
    }
    circuit.pass(120 * MINUTE);
    expect(placesOf(hall, players).slice(0, 2)).toEqual([count, count - 1]);
  },
);
