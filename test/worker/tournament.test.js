import { abortAllDurableObjects, runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { describe, expect, test, vi } from "vitest";
import { mayBeTournament } from "../../shared/tournament/code.ts";
import { CODE_ALPHABET } from "../../shared/wire/code.ts";
import { CLOSE } from "../../shared/wire/limits.ts";
import { TournamentObject } from "../../worker/index.ts";
import online from "../fixtures/format-3/online-tournament.json";
import fixture from "../fixtures/format-3/tournament.json";
import { DAY, failureOf, Guest, logged, pass, request, SECOND, Table, tokenOf } from "./pub.js";

const asDesk = { Authorization: `Bearer ${tokenOf("desk")}` };
const post = (settings, headers = asDesk) =>
  request("/api/tournaments", { method: "POST", headers, body: JSON.stringify(settings) });

class Phone extends Guest {
  /** All that came up to the `done` or the `error`, which is last. */
  async exchange(message) {
    this.send({ ...message, ref: "r" });
    return this.upTo("done", "error");
  }

  async do(message) {
    const news = await this.exchange(message);
    expect(news.at(-1)).toEqual({ t: "done", ref: "r" });
    return news;
  }
}

class Tournament extends Table {
  static async open(settings) {
    const tournament = new Tournament((await (await post({ title: "Cup", ...settings })).json()).code);
    return { tournament, desk: await tournament.join("desk") };
  }

  /** Three with phones, at one table of round 1. */
  static async drawn(settings) {
    const { tournament, desk } = await Tournament.open(settings);
    const phones = [];
    for (const name of ["Anna", "Ben", "Cem"]) {
      phones.push(await tournament.join(name));
      await phones.at(-1).do({ t: "join", name });
    }
    await desk.do({ t: "draw", round: 1 });
    const result = (game) => ({ t: "result", round: 1, table: 1, game, halves: [phones[0].id, phones[0].id] });
    return { tournament, desk, phones, result };
  }

  constructor(code) {
    super(code);
    this.path = `/api/tournaments/${code}`;
  }

  get stub() {
    return env.TOURNAMENTS.getByName(this.code);
  }

  async connect(init) {
    return new Phone((await this.knock(init)).webSocket);
  }

  async join(name, fields) {
    const phone = await this.connect();
    phone.greeting = await phone.do({ t: "hello", v: 1, token: tokenOf(name), ...fields });
    return phone;
  }

  async state() {
    return (await request(this.path)).json();
  }

  sleep() {
    return runInDurableObject(this.stub, async (object, ctx) => {
      const fresh = new TournamentObject(ctx, env);
      await ctx.blockConcurrencyWhile(async () => {});
      Object.assign(object, fresh);
    });
  }
}

describe("routes", () => {
  test("a new tournament has the default settings, and its token organises it", async () => {
    const { tournament, desk } = await Tournament.open({ rules: { seats: 2, coasters: 1 } });
    expect(desk.greeting[0]).toEqual({
      t: "welcome",
      you: null,
      organiser: true,
      all: false,
      answers: true,
      release: 4,
    });
    expect((await tournament.join("Anna")).greeting[0]).toEqual({
      t: "welcome",
      you: null,
      organiser: false,
      all: false,
      answers: true,
      release: 4,
    });
    expect(await tournament.state()).toMatchObject({
      code: tournament.code,
      phase: "joining",
      settings: {
        title: "Cup",
        dice: "real",
        preset: "tournament",
        rules: { coasters: 1, seats: 8 },
        cut: 4,
        lives: 2,
      },
      ...{ entrants: [], rounds: [], standings: [] },
    });
  });

  test("bad requests name their fault", async () => {
    const problemOf = async (answer) => (await (await answer).json()).error.message;
    expect(await problemOf(post({ title: "Cup" }, {}))).toMatch(/^Authorization/);
    expect(await problemOf(post({}))).toBe("title is missing");
    expect(await problemOf(post({ title: "Cup", tableSize: 2 }))).toMatch(/^tableSize must be/);
    expect(await failureOf(post({ title: "x".repeat(9000) }))).toEqual([413, "too_large"]);
    for (const path of ["000000", "000001", "nonsense", "000000/results.csv", "000000/ws"]) {
      expect(await failureOf(request(`/api/tournaments/${path}`))).toEqual([404, "no_such_tournament"]);
    }
    const { tournament } = await Tournament.open();
    for (const path of ["ws", "results.csv?lang=fr"]) {
      expect(await failureOf(request(`${tournament.path}/${path}`))).toEqual([400, "bad_request"]);
    }
  });

  test("the state has an ETag that follows its changes, holds no secret, and comes as a file too", async () => {
    const { tournament, desk, result } = await Tournament.drawn();
    const first = await request(tournament.path.toLowerCase());
    const ask = () => request(tournament.path, { headers: { "If-None-Match": `W/${first.headers.get("ETag")}` } });
    expect((await ask()).status).toBe(304);
    await desk.do(result(1));
    expect((await ask()).status).toBe(200);
    expect(await first.text()).not.toMatch(/[0-9a-f]{20}/);
    const file = await request(`${tournament.path}/results.csv`);
    expect(file.headers.get("Content-Type")).toBe("text/csv; charset=utf-8");
    expect(await file.text()).toMatch(/\r\n3,Anna,,2,1,0,0\r\n$/);
  });

  test("a hall's address may look up and connect for 1,024 phones at once, and can still reach a table", async () => {
    const address = "2001:db8:1024::1";
    const statuses = new Set();
    for (let phone = 0; phone < 1024; phone++) {
      for (const path of ["", "/ws"])
        statuses.add((await request(`/api/tournaments/000001${path}`, { address })).status);
    }
    expect([...statuses]).toEqual([404]);
    expect((await request((await Table.open()).path, { address })).status).toBe(200);
  });

  test("no table and no tournament get the same code, whichever came first", async () => {
    const draws = (...codes) => {
      const spy = vi.spyOn(crypto, "getRandomValues");
      for (const code of codes) {
        spy.mockImplementationOnce((bytes) => bytes.map((_, at) => CODE_ALPHABET.indexOf(code[at % 6])));
      }
    };
    expect(["000005", "000050", "000051"].map(mayBeTournament)).toEqual([true, true, false]);
    // As an earlier release may have done.
    await env.TABLES.getByName("000005").open("000005", {});
    draws("000005", "000051", "000050");
    expect((await Tournament.open()).tournament.code).toBe("000050");
    draws("000050", "000051");
    expect((await Table.open()).code).toBe("000051");
  });
});

describe("sockets", () => {
  test("frames are treated as at a table, but a list may be as large as its names", async () => {
    const { tournament, desk } = await Tournament.open();
    const phone = await tournament.connect();
    expect(await phone.exchange({ t: "join", name: "Anna" })).toMatchObject([{ code: "hello_first", ref: "r" }]);
    expect(await phone.answer("ping")).toEqual({ t: "pong" });
    expect(await phone.answer("{")).toMatchObject({ code: "bad_message" });
    phone.send({ t: "join", name: "x".repeat(128 * 1024) });
    expect(await phone.closed).toBe(CLOSE.tooLarge);
    const long = (n, length) =>
      String.fromCodePoint(0x1f600 + n)
        .concat("\u{1f3fd}")
        .repeat(length);
    await desk.do({
      t: "add",
      entrants: Array.from({ length: 64 }, (_, n) => ({ name: long(n, 20), team: long(n, 40) })),
    });
    expect((await tournament.state()).entrants).toHaveLength(64);
  });

  test("a stranger who watches, asks and tries everything writes no row", async () => {
    const { tournament, result } = await Tournament.drawn();
    const { put, setAlarm } = await tournament.spyOnWrites();
    const stranger = await tournament.join("stranger", { all: true });
    await stranger.do({ t: "follow", table: 1 });
    const tries = [result(1), { ...result(1), card: "0".repeat(20) }, { t: "useHostKey", key: "x" }, { t: "delete" }];
    for (const message of tries) expect((await stranger.exchange(message)).at(-1).code).toBe("not_host");
    expect((await stranger.exchange({ t: "join", name: "Mallory" })).at(-1).reason).toBe("locked");
    await stranger.leave();
    await tournament.state();
    expect([put.mock.calls, setAlarm.mock.calls]).toEqual([[], []]);
  });

  test("a socket keeps whom it follows and what it asked while the object sleeps, and a result writes one row", async () => {
    const { tournament, desk, phones, result } = await Tournament.drawn();
    const fan = await tournament.join("fan", { entrant: phones[0].id });
    await fan.exchange({ t: "join", name: "Dora" });
    await tournament.ring();
    await tournament.sleep();
    const { put, setAlarm } = await tournament.spyOnWrites();
    const news = await desk.do(result(1));
    expect([put.mock.calls.map(([key]) => key), setAlarm.mock.calls]).toEqual([["round:1:0"], []]);
    expect(news.findLast(({ t }) => t === "desk").asking).toMatchObject([{ name: "Dora" }]);
    expect((await fan.upTo("game")).at(-1)).toMatchObject({ table: 1, game: 1, done: false });
  });

  test("when the sockets run out, an organiser and an entrant without one still get in", async () => {
    const { tournament, desk, phones } = await Tournament.drawn();
    const { key } = (await desk.exchange({ t: "hostKey" })).at(-1).result;
    await phones[2].leave();
    const [watcher, second] = [await tournament.join("watcher"), await tournament.join("Anna")];
    await tournament.join("Ben");
    await runInDurableObject(tournament.stub, ({ sockets }) => void Object.assign(sockets.limits, { sockets: 6 }));
    const stranger = await tournament.connect();
    expect(await stranger.exchange({ t: "hello", v: 1, token: tokenOf("stranger") })).toMatchObject([
      { code: "table_full" },
    ]);
    await tournament.join("desk");
    expect(await watcher.closed).toBe(CLOSE.full);
    await tournament.join("Cem");
    expect(await phones[0].closed).toBe(CLOSE.full);
    await (await tournament.join("a second desk", { hostKey: key })).do({ t: "useHostKey", key });
    expect(await phones[1].closed).toBe(CLOSE.full);
    for (const phone of [desk, second]) await phone.do({ t: "follow" });
  });

  test("a write that fails changes nothing and is seen by nobody", async () => {
    const { tournament, desk, result } = await Tournament.drawn();
    const before = await tournament.state();
    const { put } = await tournament.spyOnWrites();
    put.mockImplementationOnce(() => {
      throw new Error("disk full");
    });
    expect(await desk.exchange(result(1))).toMatchObject([{ code: "server_error", ref: "r" }]);
    expect(await tournament.state()).toEqual(before);
    await desk.do(result(1));
  });
});

describe("storage", () => {
  test("a tournament is kept for 30 days if nothing was drawn, and for two years otherwise", async () => {
    const [{ tournament: undrawn, desk }, { tournament: drawn }] = [await Tournament.open(), await Tournament.drawn()];
    const start = Date.now();
    await undrawn.ring();
    expect([Date.now() - start, await desk.closed, await undrawn.rows()]).toEqual([30 * DAY, CLOSE.gone, {}]);
    await runDurableObjectAlarm(drawn.stub);
    expect(await drawn.alarm()).toBe(start + 731 * DAY);
    pass(701 * DAY);
    expect(await failureOf(request(drawn.path))).toEqual([404, "no_such_tournament"]);
  });

  test("deleting is confirmed once nothing is left", async () => {
    const { tournament, desk, phones } = await Tournament.drawn();
    await desk.do({ t: "delete" });
    expect([await tournament.rows(), await tournament.alarm(), await phones[0].closed]).toEqual([{}, null, CLOSE.gone]);
  });

  test("the rows of format 3 open whole, and a socket of that release is closed", async () => {
    const tournament = new Tournament(fixture.state.code);
    vi.setSystemTime(fixture.now);
    await tournament.restart(fixture.rows);
    expect(await tournament.state()).toMatchObject(fixture.state);
    const old = await tournament.connect();
    await tournament.inside((ctx) => ctx.getWebSockets()[0].serializeAttachment(fixture.attachment));
    await tournament.sleep();
    expect(await old.closed).toBe(CLOSE.restart);
    const card = await tournament.join("card", { table: 2 });
    const [loser] = fixture.state.rounds[1].tables[1].players;
    const result = { t: "result", round: 2, table: 2, game: 1, halves: [loser, loser], card: fixture.cards[1] };
    expect((await card.do(result))[0]).toMatchObject({ t: "game", table: 2 });
    const desk = await tournament.join("someone else");
    const news = await desk.do({ t: "useHostKey", key: fixture.hostKey });
    expect(news.find(({ t }) => t === "desk")).toMatchObject({ disputes: [{ round: 1 }] });
  });

  test("rows that this release cannot read are left as they are", async () => {
    const { tournament } = await Tournament.drawn();
    await tournament.restart({ "round:1:0": "{" });
    const rows = await tournament.rows();
    expect(await failureOf(request(tournament.path))).toEqual([503, "unreadable"]);
    pass(800 * DAY);
    await tournament.ring();
    expect([await tournament.rows(), await tournament.alarm()]).toEqual([rows, Date.now() + DAY]);
    expect(logged()).toContainEqual(expect.objectContaining({ event: "tournament_unreadable" }));
  });
});

describe("online", () => {
  const ONLINE = { dice: "online", rules: { coasters: 1, game: "half" }, rounds: 1, games: 1, cut: 0 };

  async function seated(phones) {
    const seats = [];
    for (const phone of phones) seats.push((await phone.upTo("seat")).at(-1));
    const table = new Table(seats[0].code);
    const players = [];
    for (const { token } of seats) players.push(await table.join("ignored", { token }));
    return { table, players };
  }

  test("entrants play at the table that the draw makes, a stranger watches, and the game is counted", async () => {
    const { tournament, phones } = await Tournament.drawn(ONLINE);
    const { table, players } = await seated(phones);
    const stranger = await table.join("Mallory");
    expect(players.map(({ id }) => id)).toEqual(phones.map(({ id }) => id));
    expect([stranger.view.seats.length, (await stranger.ask({ t: "sit" })).reason]).toEqual([3, "series"]);
    const { game } = await table.finish(players);
    await vi.waitFor(async () => expect((await tournament.state()).phase).toBe("over"), 20_000);
    expect((await tournament.state()).rounds[0].tables[0].games).toMatchObject([{ halves: [game.loser] }]);
    expect((await request(`${table.path}/games/1`)).status).toBe(200);
  });

  test("a report that fails is stored with the game, and the alarm sends it after a restart", async () => {
    const { tournament, phones } = await Tournament.drawn(ONLINE);
    const { table, players } = await seated(phones);
    const broken = vi.spyOn(env.TOURNAMENTS, "getByName").mockImplementation(() => {
      throw new Error("no route");
    });
    await table.finish(players);
    await vi.waitFor(() => expect(logged()).toContainEqual(expect.objectContaining({ event: "call_failed" })));
    broken.mockRestore();
    await abortAllDurableObjects();
    expect((await tournament.state()).phase).toBe("points");
    await table.ring();
    await vi.waitFor(async () => expect((await table.stored()).series.acknowledged).toBe(1), 20_000);
    expect((await tournament.state()).phase).toBe("over");
  });

  test("a table of format 3 with an unreported game, a break and an order on its way plays to the end", async () => {
    vi.setSystemTime(online.now);
    const [tournament, table] = [new Tournament(JSON.parse(online.rows.tournament).code), new Table("N1JFFZ")];
    await tournament.restart(online.rows);
    await table.restart(online.tableRows);
    const players = [];
    for (const token of online.tokens.slice(0, 3)) players.push(await table.join("ignored", { token }));
    expect(players[0].view).toMatchObject({ paused: true, series: { breakEndsAt: online.now + 120 * SECOND } });
    await runDurableObjectAlarm(tournament.stub);
    await vi.waitFor(async () => expect((await table.stored()).series.score.left).toEqual({ e4: 2 }), 20_000);
    await players[0].ask({ t: "resume" });
    while (!(await table.finish(players)).series.done) await table.ring();
    await vi.waitFor(async () => expect((await tournament.state()).phase).toBe("over"), 20_000);
    const [first, second] = (await tournament.state()).rounds[0].tables[0].games;
    expect([first, second.halves[0]]).toEqual([{ halves: ["e2", "e2"], shockOuts: { e4: 1 } }, "e3"]);
  });

  test("a table that cannot be made is named to the desk and made later", async () => {
    const broken = vi.spyOn(env.TABLES, "getByName");
    const { tournament, desk } = await Tournament.open(ONLINE);
    for (const phone of [desk, await tournament.join("Ben")]) await phone.do({ t: "join", name: "Anna" });
    broken.mockImplementationOnce(() => {
      throw new Error("no route");
    });
    desk.send({ t: "draw", round: 1 });
    expect((await desk.upTo("desk")).at(-1)).toEqual({ t: "desk", unreachable: [1] });
    pass(2 * SECOND);
    await tournament.ring();
    await desk.upTo("seat");
    expect((await desk.upTo("desk")).at(-1)).toEqual({ t: "desk", unreachable: [] });
  });

  test("a tournament that is woken without its name calls its tables under its stored code", async () => {
    const { tournament, desk } = await Tournament.open(ONLINE);
    for (const phone of [desk, await tournament.join("Ben")]) await phone.do({ t: "join", name: "Anna" });
    await desk.do({ t: "draw", round: 1 });
    const table = new Table((await desk.upTo("seat")).at(-1).code);
    await tournament.inside((ctx) => void Object.defineProperty(ctx, "id", { value: {} }));
    await tournament.sleep();
    await desk.do({ t: "delete" });
    await vi.waitFor(async () => expect(await table.rows()).toEqual({}), 20_000);
  });

  test("someone else's table takes no order, and the operator's deletion takes the tournament's own tables along", async () => {
    const { tournament, phones } = await Tournament.drawn(ONLINE);
    const { table, players } = await seated(phones);
    const other = await Table.open();
    for (const { stub, code } of [table, other]) {
      await stub.deleteSeries("000000");
      expect(await stub.playSeries(code, { owner: "000000" })).toBe("taken");
    }
    expect(await tournament.stub.deleteForOperator()).toBe(true);
    expect([await players[0].closed, await phones[0].closed, await table.rows()]).toEqual([CLOSE.gone, CLOSE.gone, {}]);
    await vi.waitFor(async () => expect(await tournament.rows()).toEqual({}), 20_000);
  });

  test("a deleted tournament keeps no name, and deletes its tables after a crash", async () => {
    const { tournament, desk, phones } = await Tournament.drawn(ONLINE);
    const { table } = await seated(phones);
    const broken = vi.spyOn(env.TABLES, "getByName").mockImplementation(() => {
      throw new Error("no route");
    });
    await desk.do({ t: "delete" });
    await vi.waitFor(() => expect(logged()).toContainEqual(expect.objectContaining({ event: "call_failed" })));
    broken.mockRestore();
    await abortAllDurableObjects();
    expect(await failureOf(request(tournament.path))).toEqual([404, "no_such_tournament"]);
    expect(JSON.stringify(await tournament.rows())).not.toMatch(/Anna|Cup/);
    expect(JSON.stringify(await table.rows())).toContain("Anna");
    await tournament.ring();
    await vi.waitFor(async () => expect([await table.rows(), await tournament.rows()]).toEqual([{}, {}]), 20_000);
  });

  test("players have the faces that they chose, and can set no stake", async () => {
    const { tournament, desk } = await Tournament.open(ONLINE);
    const phones = [desk, await tournament.join("Ben")];
    for (const [at, phone] of phones.entries()) await phone.do({ t: "join", name: "Anna", face: 20 + at });
    desk.send({ t: "draw", round: 1 });
    const { players } = await seated(phones);
    expect(players[1].view.seats.map(({ face }) => face).toSorted()).toEqual([20, 21]);
    expect((await players[1].ask({ t: "configure", stake: "a round" })).t).toBe("error");
    expect((await desk.exchange({ t: "configure", loserLeaves: true })).at(-1).field).toBe("loserLeaves");
  });
});
