import { describe, expect, test } from "vitest";
import { TournamentMessage } from "../../../shared/tournament/protocol.ts";
import { Hall } from "../../support/hall.js";

/** Expects a refusal such as "not_now conflict", which has to leave the state as it was. */
function refuses(phone, message, expected) {
  const before = phone.hall.state;
  const { code, reason, field } = phone.send(message);
  expect([code, reason ?? field].filter(Boolean).join(" ")).toBe(expected);
  expect(phone.hall.state).toEqual(before);
}

const makeKey = (phone) => phone.during(() => phone.do({ t: "hostKey" })).find(({ t }) => t === "hostKey").key;

/** Six with phones at two tables, in round 1. */
function started(settings, options) {
  const hall = new Hall({ games: 2, rounds: 2, ...settings }, options);
  const phones = [..."ABCDEF"].map((name) => hall.join(name));
  const [[a, b, c], [x]] = hall.draw().tables.map(({ players }) => players);
  const phoneOf = (id) => phones.find(({ known }) => known.you === id);
  const result = (game, halves, fields) => ({ t: "result", round: 1, table: 1, game, halves, ...fields });
  return { hall, desk: hall.desk, a, b, c, x, phoneOf, result };
}

describe("the list", () => {
  test("joining twice enters once, a second Anna is told apart, and both get their welcome", () => {
    const hall = new Hall();
    const anna = hall.join("Anna", " Wehr ");
    const again = anna.during(() => anna.do({ t: "join", name: "Anne" }));
    expect(again[0]).toEqual({
      t: "welcome",
      you: hall.id("Anna"),
      organiser: false,
      all: false,
      answers: true,
      release: 4,
    });
    expect(hall.add(["anna"]).state.entrants).toMatchObject([
      { name: "Anna", team: "Wehr", withdrawn: false },
      { name: "anna 2", team: null },
    ]);
  });

  test("the organiser locks out a stranger and removes a thousand made-up names at once", () => {
    const hall = new Hall({}, { changesPerMinute: 60 }).add(1023);
    const anna = hall.join("Anna");
    const stranger = hall.connect("stranger");
    refuses(stranger, { t: "join", name: "One more" }, "table_full too_many");
    const ids = hall.state.entrants.slice(0, -1).map(({ id }) => id);
    hall.desk.do({ t: "lock", locked: true }).desk.do({ t: "withdraw", ids }).desk.do({ t: "withdraw", ids });
    refuses(stranger, { t: "join", name: "One more" }, "not_now locked");
    expect(hall.sleep().state.entrants).toMatchObject([{ id: anna.known.you }]);
    expect([...hall.rows.keys()].sort()).toEqual(["entrants:0", "tournament"]);
  });

  test("a latecomer asks without a row being written, and is let in or turned down", () => {
    const { hall, desk } = started();
    const [gus, hana, ivo] = ["Gus", "Hana", "Ivo"].map((name) => hall.connect(name));
    const { written } = hall;
    for (const phone of [gus, hana, ivo]) refuses(phone, { t: "join", name: phone.who }, "not_now locked");
    ivo.leave();
    expect(hall.written).toBe(written);
    const [first, second, third] = desk.known.desk.asking;
    expect([first.name, second.name, third]).toEqual(["Gus", "Hana", undefined]);
    desk.do({ t: "admit", id: first.id });
    expect(hana.during(() => desk.do({ t: "decline", ids: [second.id] }))).toEqual([{ t: "declined" }]);
    expect([gus.known.you, hana.known.you, desk.known.desk.asking]).toEqual([hall.id("Gus"), null, []]);
    hall.playRound().draw();
    expect(gus.known.table.players).toContain(gus.known.you);
    refuses(hana, { t: "join", name: "Hana" }, "not_now too_late");
    refuses(desk, { t: "add", entrants: [{ name: "Jo" }] }, "not_now too_late");
  });

  test("after the draw an entrant can only withdraw, and the organiser renames and takes back", () => {
    const { hall, desk, a, b, phoneOf } = started();
    refuses(phoneOf(a), { t: "rename", id: b, name: "Fool" }, "not_host");
    refuses(phoneOf(a), { t: "withdraw", ids: [a, b] }, "not_host");
    refuses(phoneOf(a), { t: "rename", id: a, name: "Anna", team: "Chor" }, "not_host");
    desk.do({ t: "rename", id: a, name: "Anna", team: "Chor" });
    expect(phoneOf(b).known.table.names[a]).toBe("Anna");
    phoneOf(a).do({ t: "withdraw", ids: [a] });
    refuses(phoneOf(a), { t: "withdraw", ids: [a], withdrawn: false }, "not_host");
    refuses(desk, { t: "result", round: 1, table: 1, game: 1, halves: [a, a] }, "bad_message halves");
    desk.do({ t: "withdraw", ids: [a], withdrawn: false });
    desk.do({ t: "result", round: 1, table: 1, game: 1, halves: [a, a] });
    expect(hall.state.entrants.find(({ id }) => id === a)).toMatchObject({ team: "Chor", withdrawn: false });
  });

  test("a guest who changes without end is slowed down, which outlasts a sleep and spares joining and the desk", () => {
    const hall = new Hall({}, { changesPerMinute: 60 });
    const guest = hall.join("Guest");
    const rename = (name) => ({ t: "rename", id: guest.known.you, name });
    for (let n = 0; n < 61; n++) guest.do(rename(`Name ${n}`));
    hall.sleep();
    refuses(guest, rename("Anna"), "slow_down");
    hall.join("Ben");
    hall.desk.do({ t: "lock", locked: true }).pass(1000);
    guest.do(rename("Anna"));
  });

  test.each([
    [{ t: "join", name: " \u200b" }, "bad_message name"],
    [{ t: "join", name: "x".repeat(21) }, "bad_message name"],
    [{ t: "join", name: "A", team: "x".repeat(41) }, "bad_message team"],
    [{ t: "add", entrants: [{ name: "A" }, { name: "" }] }, "bad_message entrants.1.name"],
    [{ t: "add", entrants: Array(65).fill({ name: "A" }) }, "bad_message entrants"],
    [{ t: "withdraw", ids: ["nobody"] }, "bad_message ids"],
    [{ t: "configure", cut: 1 }, "bad_message cut"],
    [{ t: "configure", prize: 100 }, "bad_message prize"],
    [{ t: "configure", dice: "online" }, "not_now dice"],
    [{ t: "draw", round: 1 }, "not_now too_few"],
    [{ t: "hold", held: true }, "not_now dice"],
  ])("bad input %# is refused and changes nothing", (message, refusal) =>
    refuses(new Hall().add(1).desk, message, refusal),
  );
});

test("no value in any field of the organiser's messages throws, and a refused one changes nothing", () => {
  const { hall, desk, a, b } = started();
  const sound = { name: "Eve", id: a, a, b, ids: [], round: 1, table: 1, game: 1, halves: [a, a], entrants: [] };
  const odd = [
    null,
    -1,
    0.5,
    1e15,
    "",
    "constructor",
    "\ud800",
    [],
    [null],
    ["__proto__"],
    { length: 1e9 },
    { [b]: "1" },
  ];
  for (const { entries } of TournamentMessage.options.filter(
    ({ entries }) => !["hello", "delete"].includes(entries.t.literal),
  )) {
    const fields = Object.keys(entries).filter((field) => field !== "t");
    const base = Object.fromEntries(fields.map((field) => [field, sound[field]]));
    for (const message of fields.flatMap((field) => odd.map((value) => ({ ...base, [field]: value })))) {
      const { rounds, entrants, settings, revision } = hall.tournament;
      const isRefused = desk.send({ ...message, t: entries.t.literal }).t === "error";
      if (isRefused) expect(hall.tournament).toMatchObject({ rounds, entrants, settings, revision });
    }
    expect(hall.state).toEqual(hall.sleep().state);
  }
});

describe("results", () => {
  test("come from the organiser, a player of the table or its card, and from nobody else", () => {
    const { hall, desk, a, x, phoneOf, result } = started({ games: 3 });
    const [{ cards }] = desk.during(() => desk.do({ t: "cards" }));
    const stranger = hall.connect("stranger");
    for (const card of [undefined, "", cards[1]]) refuses(stranger, result(1, [a, a], { card }), "not_host");
    refuses(phoneOf(x), result(1, [a, a]), "not_host");
    refuses(stranger, { t: "cards" }, "not_host");
    stranger.do(result(1, [a, a], { card: cards[0] }));
    phoneOf(a).do(result(2, [a, a]));
    desk
      .do(result(3, [a, a]))
      .playRound()
      .draw();
    const [loser] = hall.tables[0].players;
    stranger.do(result(1, [loser, loser], { round: 2, card: cards[0] }));
  });

  test("must be possible, and in order", () => {
    const { desk, a, b, x, result } = started();
    for (const halves of [[], [a], [a, b], [a, a, b], [x, x]]) refuses(desk, result(1, halves), "bad_message halves");
    refuses(desk, result(1, [a, a], { shockOuts: { [x]: 1 } }), "bad_message shockOuts");
    refuses(desk, result(1, [a, a], { table: 3 }), "bad_message table");
    refuses(desk, result(1, [a, a], { round: 2 }), "not_now order");
    refuses(desk, result(2, [a, a]), "not_now order");
    desk.do(result(1, [a, a])).desk.do(result(2, [a, a]));
    refuses(desk, result(3, [a, a]), "not_now table_done");
  });

  test("the same one counts once, even after the end, and writes nothing", () => {
    const { hall, a, b, phoneOf, result } = started();
    phoneOf(a).do(result(1, [a, b, a], { shockOuts: { [a]: 1, [b]: 2 } }));
    const { state, written } = hall.playToEnd();
    phoneOf(b).do(
      result(1, [a, b, a], { shockOuts: { [b]: 2, [a]: 1, [hall.state.rounds[0].tables[0].players[2]]: 0 } }),
    );
    expect([hall.state, hall.written]).toEqual([state, written]);
  });

  test("the same one is still done when a player who missed that game has been taken back", () => {
    const { hall, desk, a, b, c, result } = started({ rules: { game: "strokes" } });
    // Two players need three strokes to lose, and three players only two.
    const ofTwo = result(1, [a, a, b, a]);
    desk.do({ t: "withdraw", ids: [c] }).desk.do(ofTwo);
    const { state, written } = desk.do({ t: "withdraw", ids: [c], withdrawn: false });
    desk.do(ofTwo);
    expect([hall.state, hall.written]).toEqual([state, written]);
  });

  test("another one is a conflict, which the desk sees until it has decided", () => {
    const { hall, desk, a, b, phoneOf, result } = started();
    phoneOf(a).do(result(1, [b, b]));
    refuses(phoneOf(b), result(1, [a, a]), "not_now conflict");
    const dispute = { round: 1, table: 1, game: 1, halves: [a, a], shockOuts: {}, from: b };
    expect(hall.sleep().connect("desk").known.desk.disputes).toEqual([dispute]);
    desk.do({ t: "dismiss", round: 1, table: 1, game: 1 });
    expect(desk.known.desk.disputes).toEqual([]);
    refuses(phoneOf(b), result(1, [a, a]), "not_now conflict");
    desk.do({ t: "result", ...dispute, replace: true });
    expect([desk.known.desk.disputes, hall.tables[0].games[0].halves]).toEqual([[], [a, a]]);
  });

  test("a table replaces its latest game, and the organiser any game of a points round until the cut", () => {
    const { hall, desk, a, b, phoneOf, result } = started({ cut: 3 });
    const replace = (game, loser, round = 1) => result(game, [loser, loser], { round, replace: true });
    for (const game of [1, 2]) phoneOf(a).do(result(game, [a, a]));
    phoneOf(a).do(replace(2, b));
    refuses(phoneOf(a), replace(1, b), "not_now conflict");
    hall.playRound().draw().playRound();
    refuses(phoneOf(a), replace(2, a), "not_now conflict");
    desk.do(replace(1, b)).draw();
    refuses(desk, replace(1, a), "not_now played");

    const [p, q, r] = hall.tables[0].players;
    for (const [game, loser] of [p, p, q, q].entries()) desk.do(replace(game + 1, loser, 3));
    expect(hall.state.phase).toBe("over");
    refuses(desk, replace(1, q, 3), "not_now played");
    refuses(desk, replace(4, p, 3), "bad_message halves");
    expect(desk.do(replace(4, r, 3)).state.phase).toBe("final");
  });
});

describe("the desk", () => {
  test("draws a round once, when every table is done or closed", () => {
    const { hall, desk, a, phoneOf } = started();
    const { state } = hall;
    expect(desk.do({ t: "draw", round: 1 }).state).toEqual(state);
    refuses(desk, { t: "draw", round: 2 }, "not_now playing");
    refuses(desk, { t: "draw", round: 3 }, "not_now order");
    for (const table of [1, 2]) desk.do({ t: "closeTable", round: 1, table });
    refuses(phoneOf(a), { t: "draw", round: 2 }, "not_host");
    hall.draw().playRound().draw();
    refuses(desk, { t: "closeTable", round: 3, table: 1 }, "not_now");
    refuses(hall.playRound().desk, { t: "draw", round: 4 }, "not_now over");
  });

  test("names who goes on after a tie was rolled off", () => {
    const { hall, desk, a, b } = started({ rounds: 1, cut: 2 });
    const ids = hall
      .playRound()
      .state.standings.slice(-2)
      .map(({ id }) => id);
    for (const wrong of [[a], [a, a], [a, "e99"]])
      refuses(desk, { t: "draw", round: 2, ids: wrong }, "bad_message ids");
    expect(hall.draw({ ids }).tables[0].players.toSorted()).toEqual(ids.toSorted());
    desk.do({ t: "draw", round: 2, ids });
    refuses(desk, { t: "draw", round: 2, ids: [a, b, ...ids] }, "not_now conflict");
  });

  test("swaps seats and undoes a draw only while no game stands in the way", () => {
    const { hall, desk, a, b, x, phoneOf, result } = started();
    desk.do({ t: "swap", a, b: x });
    expect([phoneOf(a).known.table.table, phoneOf(x).known.table.table]).toEqual([2, 1]);
    desk.do({ t: "undoDraw", round: 1 }).desk.do({ t: "undoDraw", round: 1 });
    expect([hall.sleep().state.phase, phoneOf(b).known.table]).toEqual(["joining", null]);
    const [[loser], [other]] = hall.draw().tables.map(({ players }) => players);
    desk.do(result(1, [loser, loser]));
    refuses(desk, { t: "swap", a: loser, b: other }, "not_now played");
    refuses(desk, { t: "undoDraw", round: 1 }, "not_now played");
  });

  test("changes only what has not been played", () => {
    const { hall, desk, a, result } = started({ games: 5 });
    desk.do(result(1, [a, a])).desk.do({ t: "configure", games: 1, preset: "blind" });
    expect(hall.tables.map(({ done }) => done)).toEqual([true, false]);
    desk.do({ t: "configure", games: 3 }).playRound().draw();
    expect(hall.state.rounds.map(({ game, tables }) => [game, tables[0].goal.games])).toEqual([
      ["final", 1],
      ["half", 3],
    ]);
    refuses(desk, { t: "configure", rounds: 1 }, "not_now played");
    refuses(desk, { t: "configure", dice: "online" }, "not_now played");
    hall.playRound().draw();
    for (const change of [{ rounds: 3 }, { cut: 2 }]) refuses(desk, { t: "configure", ...change }, "not_now played");
  });

  test("loses every organiser but the sender to a new key, and refuses a ninth", () => {
    const hall = new Hall();
    const { desk } = hall;
    expect(desk.known.desk.hasHostKey).toBe(false);
    const key = makeKey(desk);
    const helpers = Array.from({ length: 8 }, (_, at) => hall.connect(`helper ${at}`));
    for (const helper of helpers.slice(0, 7)) helper.do({ t: "useHostKey", key });
    refuses(helpers[7], { t: "useHostKey", key }, "table_full organisers");
    expect([desk.known.organiser, helpers[0].known.desk.hasHostKey]).toEqual([true, true]);

    makeKey(helpers[0]);
    expect([desk, ...helpers].filter(({ known }) => known.organiser)).toEqual([helpers[0]]);
    refuses(helpers[1], { t: "delete" }, "not_host");
    refuses(helpers[1], { t: "useHostKey", key }, "not_host");
  });

  test("has two organisers with the key, and a new key voids the old", () => {
    const { hall, desk } = started();
    const [old, key] = [1, 2].map(() => makeKey(desk));
    const second = hall.connect("second");
    const { written } = hall;
    refuses(second, { t: "useHostKey", key: old }, "not_host");
    expect(hall.written).toBe(written);
    second.do({ t: "useHostKey", key });
    expect([second.known.organiser, hall.connect("desk").known.organiser]).toEqual([true, true]);
    expect([...hall.rows.values()].join()).not.toContain(key);
  });
});

describe("what sockets are told", () => {
  test("a result reaches its table and the wall at once, and the rest of the hall's places within ten seconds", () => {
    const { hall, a, b, x, phoneOf, result } = started();
    const wall = hall.connect("wall", { all: true });
    const card = hall.connect("card", { table: 1 });
    const fan = hall.connect("fan");
    fan.do({ t: "follow", entrant: x });
    expect(phoneOf(x).during(() => phoneOf(a).do(result(1, [a, b, a])))).toEqual([]);
    for (const { known } of [phoneOf(b), card]) expect(known.table.games).toEqual(hall.tables[0].games);
    expect(wall.known.state).toEqual(hall.state);
    hall.pass(10_000);
    for (const { known } of [phoneOf(x), fan]) {
      expect(known.status.entrant).toMatchObject(hall.state.standings.find(({ id }) => id === x));
    }
  });

  test("with the longest names and games, a result is under 2 kB for every socket, in all", () => {
    const hall = new Hall({ tableSize: 8, rounds: 1, games: 12, cut: 0 });
    const long = (n, length) =>
      String.fromCodePoint(0x1f600 + n)
        .concat("\u{1f3fd}")
        .repeat(length);
    const phones = Array.from({ length: 8 }, (_, n) => hall.connect(`phone ${n}`));
    for (const [n, phone] of phones.entries()) phone.do({ t: "join", name: long(n, 20), team: long(n, 40) });
    const { players } = hall.draw().tables[0];
    const everyone = [...phones, hall.desk, hall.connect("wall", { all: true })];
    const shockOuts = Object.fromEntries(players.map((id) => [id, 99]));
    for (let game = 1; game <= 12; game++) {
      const counts = everyone.map(({ texts }) => texts.length);
      hall.desk.do({ t: "result", round: 1, table: 1, game, halves: [players[0], players[1], players[0]], shockOuts });
      const bytes = everyone.map(({ texts }, at) => Buffer.byteLength(texts.slice(counts[at]).join("")));
      expect(Math.max(...bytes)).toBeLessThan(2000);
    }
  });

  test.each([100, 5000, 7900, 60_000])("results %i ms apart write two rows each at most, alarms included", (gap) => {
    const hall = new Hall({ games: 1 }).add(80).draw().pass(60_000);
    const start = hall.written;
    for (const [at, { players }] of hall.tables.entries()) {
      const { written } = hall;
      hall.desk.do({ t: "result", round: 1, table: at + 1, game: 1, halves: [players[0], players[0]] });
      expect(hall.written - written).toBeLessThanOrEqual(2);
      hall.pass(gap);
    }
    expect(hall.pass(60_000).written - start).toBeLessThanOrEqual(2 * 20);
  });
});
