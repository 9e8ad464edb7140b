import { env } from "cloudflare:workers";
import { describe, expect, test, vi } from "vitest";
import { check } from "../../shared/fair/index.ts";
import { timeoutMove } from "../../shared/rules/index.ts";
import { app } from "../../worker/routes/app.ts";
import servedRecord from "../fixtures/format-1/served-record.json";
import storedRecord from "../fixtures/format-1/stored-record.json?raw";
import storedTable from "../fixtures/format-1/stored-table.json?raw";
import { DAY, failureOf, logged, pass, request, SECOND, Table } from "./pub.js";

const ROLL = { t: "roll", step: 0, keep: [] };

const fail = () => {
  throw new Error("the disk is full");
};

describe("a failing write", () => {
  test("nobody has seen the move, and it can be made again", async () => {
    const { table, mover, other } = await Table.playing();
    const rows = await table.rows();
    (await table.spyOnWrites()).put.mockImplementationOnce(fail);
    mover.send(ROLL);
    expect(await mover.news()).toMatchObject([{ t: "error", code: "server_error" }]);
    expect([await other.news(), await table.rows()]).toEqual([[], rows]);
    expect((await mover.ask(ROLL)).game.step).toBe(1);
  });

  test("a game's last move and its record are stored together or not at all", async () => {
    const { table, anna, ben } = await Table.playing();
    await table.inside(({ storage: { kv } }) => {
      const real = kv.put.bind(kv);
      kv.put = (key, value) => (key === "table" && JSON.parse(value).completed > 0 ? fail() : real(key, value));
    });
    let answer = anna.view;
    while (answer.t === "table") {
      const { game, match } = answer;
      pass(100);
      answer = await (game.turn === anna.id ? anna : ben).ask({ ...timeoutMove(match.rules, game), step: game.step });
    }
    expect([answer.code, Object.keys(await table.rows())]).toEqual(["server_error", ["club", "table"]]);
  });

  test("a write that is begun but never committed holds back the move's message for good", async () => {
    const { table, mover, other } = await Table.playing();
    await table.inside((ctx) => {
      const { kv } = ctx.storage;
      const real = kv.put.bind(kv);
      kv.put = (key, value) => {
        real(key, value);
        // Runs after the handler has sent the move, and before the commit.
        queueMicrotask(() => ctx.abort("the commit failed"));
      };
    });
    mover.send(ROLL);
    await Promise.all([mover.closed, other.closed]);
    expect([mover.inbox, other.inbox, (await table.stored()).match.game.step]).toEqual([[], [], 0]);
  });
});

describe("a failing alarm", () => {
  test("sets a new one however often it fails, later each time, and the game then goes on", async () => {
    const { table, other } = await Table.playing({ turnSeconds: 5 });
    const { put } = await table.spyOnWrites();
    put.mockImplementation(fail);
    const waits = [];
    for (let failures = 0; failures < 7; failures++) {
      await table.ring();
      waits.push(((await table.alarm()) - Date.now()) / SECOND);
    }
    expect(waits).toEqual([2, 2, 4, 8, 16, 32, 64]);
    expect(logged()).toMatchObject(Array(7).fill({ level: "error", event: "alarm_failed", table: table.code }));
    expect(other.inbox).toEqual([]);
    put.mockRestore();
    expect((await other.answer({ t: "sync" })).game.step).toBe(1);
  });

  test("an expiry that fails is tried again", async () => {
    const table = await Table.open();
    await table.inside(({ storage }) => void vi.spyOn(storage, "deleteAll").mockImplementationOnce(async () => fail()));
    await table.ring();
    expect(Object.keys(await table.rows())).toEqual(["table"]);
    await table.ring();
    expect([await table.rows(), await table.alarm()]).toEqual([{}, null]);
  });
});

describe("a call to the object that fails", () => {
  /** Bindings whose first `failures` stubs throw an error with these marks, and that count the stubs made. */
  function failing(failures, marks) {
    const broken = () => Promise.reject(Object.assign(new Error("reset"), marks));
    const getByName = vi.fn((code) =>
      failures-- > 0 ? { open: broken, summary: broken, record: broken, fetch: broken } : env.TABLES.getByName(code),
    );
    return { ...env, TABLES: { getByName } };
  }

  test("is tried again on a new stub, on every route, if Cloudflare marks it as retryable", async () => {
    const { path } = await Table.open();
    const requests = [
      ["/api/tables", { method: "POST" }],
      [path],
      [`${path}/games/1`],
      [`${path}/ws`, { headers: { Upgrade: "websocket" } }],
    ];
    const answers = requests.map(([url, init]) => app.request(url, init, failing(1, { retryable: true })));
    expect((await Promise.all(answers)).map(({ status }) => status)).toEqual([201, 200, 404, 101]);
  });

  test.each([
    [{ retryable: true }, 3],
    [{ retryable: true, overloaded: true }, 1],
    [{}, 1],
  ])("with %j is given up after %i tries, and the log names its table", async (marks, tries) => {
    const { path, code } = await Table.open();
    const bindings = failing(9, marks);
    expect(await failureOf(app.request(path, {}, bindings))).toEqual([503, "server_error"]);
    expect(bindings.TABLES.getByName).toHaveBeenCalledTimes(tries);
    expect(logged()).toMatchObject([{ event: "request_failed", table: code }]);
  });
});

describe("what an earlier or later release stored", () => {
  test("a table of format 1 opens in mid-game, serves its record, and is played to its end", async () => {
    const { code, changedAt } = JSON.parse(storedTable);
    const table = new Table(code);
    vi.setSystemTime(changedAt + DAY);
    await table.restart({ table: storedTable, "game:1": storedRecord });
    expect(await (await request(`${table.path}/games/1`)).json()).toEqual(servedRecord);
    const guests = [await table.join("Anna"), await table.join("Ben")];
    expect((await table.finish(guests)).games).toBe(2);
    expect(check(await (await request(`${table.path}/games/2`)).json())).toEqual({ result: "consistent" });
  });

  test.each([
    ["from a newer format", storedTable.replace('"format":1', '"format":99'), "newer release"],
    ["cut off", storedTable.slice(0, 500), "JSON"],
    ["without its seats", JSON.stringify({ ...JSON.parse(storedTable), seats: undefined }), "seats"],
    ["that is no text", 13, "text"],
  ])("a table %s is reported and never overwritten", async (_, row, problem) => {
    const table = await Table.open();
    await table.restart({ table: row });
    for (const answer of [request(table.path), request(`${table.path}/games/1`), table.knock()]) {
      expect(await failureOf(answer)).toEqual([503, "unreadable"]);
    }
    expect(logged()[0]).toMatchObject({ event: "table_unreadable", problem: expect.stringContaining(problem) });
    expect(await table.stub.open(table.code, {})).toBe(false);
    pass(100 * DAY);
    await table.ring();
    expect([await table.rows(), await table.alarm()]).toMatchObject([{ table: row }, Date.now() + DAY]);
  });

  test("an unreadable record is reported, and its table plays on", async () => {
    const table = await Table.open();
    await table.restart({ table: storedTable, "game:1": storedRecord.replace('"format":1', '"format":4') });
    expect(await failureOf(request(`${table.path}/games/1`))).toEqual([503, "unreadable"]);
    expect(logged()[0]).toMatchObject({ event: "record_unreadable" });
    expect((await table.join("Anna")).view.games).toBe(1);
  });
});
