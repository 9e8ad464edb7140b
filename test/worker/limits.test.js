import { env } from "cloudflare:workers";
import { describe, expect, test, vi } from "vitest";
import { networkOf } from "../../worker/routes/address.ts";
import { app } from "../../worker/routes/app.ts";
import { DAY, failureOf, pass, post, request, SECOND, Table } from "./pub.js";

const ROLL = { t: "roll", step: 0, keep: [] };
const SYNC = { t: "sync" };

async function times(count, make) {
  const results = [];
  for (let at = 0; at < count; at++) results.push(await make(at));
  return results;
}

describe("sizes", () => {
  test("a message of 8 KB is read, and one byte more closes the socket with 1009", async () => {
    const table = await Table.open();
    const padded = (filler) => `{"t":"sync","x":"${filler}"}`;
    expect(await (await table.join("Anna")).ask(padded("x".repeat(8173)))).toMatchObject({ t: "table" });
    for (const frame of [padded("x".repeat(8174)), padded("€".repeat(2725)), new Uint8Array(8193)]) {
      const guest = await table.join("Ben");
      guest.send(frame);
      expect(await guest.closed).toBe(1009);
    }
  });

  test("a body of 8 KB is read, and one byte more is a 413 even if it comes without a length", async () => {
    const body = (length) => "{}".padEnd(length);
    expect((await post(body(8192))).status).toBe(201);
    expect(await failureOf(post(body(8193)))).toEqual([413, "too_large"]);
    const stream = new Response(body(8193)).body.pipeThrough(new TransformStream());
    expect(await failureOf(post(stream))).toEqual([413, "too_large"]);
  });

  test("the longest note fits into a body and into a message", async () => {
    const note = "👍🏽".repeat(280);
    const table = await Table.open({ note });
    const anna = await table.join("Anna");
    expect(anna.view.note).toBe(note);
    expect((await anna.ask({ t: "configure", note: "👍🏿".repeat(280) })).note).toBe("👍🏿".repeat(280));
  });
});

describe("rates at a table", () => {
  test("a socket may send 60 messages at once and 30 a second", async () => {
    const anna = await (await Table.open()).join("Anna");
    const answers = (count) =>
      times(count, () => anna.answer(SYNC).then(({ t, code }) => (t === "error" ? code : "ok")));
    pass(SECOND);
    expect(await answers(60)).toEqual(Array(60).fill("ok"));
    pass(SECOND);
    expect(await answers(31)).toEqual([...Array(30).fill("ok"), "slow_down"]);
  });

  test("a flood is closed with 1008, and the players hear nothing of it", async () => {
    const { table, mover } = await Table.playing();
    const flooder = await table.join("Flooder", { watch: true });
    for (let sent = 0; sent < 200; sent++) flooder.send(SYNC);
    mover.send(ROLL);
    expect(await flooder.closed).toBe(1008);
    expect(await mover.news()).toMatchObject([{ game: { step: 1 } }]);
  });

  test("pings are answered by the runtime, and use up no messages", async () => {
    const anna = await (await Table.open()).join("Anna");
    expect(await times(200, () => anna.answer("ping"))).toEqual(Array(200).fill({ t: "pong" }));
    expect(await anna.ask(SYNC)).toMatchObject({ t: "table" });
  });

  test("a socket is closed once it has asked for 4 MB of rounds, even across the object's sleep", async () => {
    const { table, anna, ben } = await Table.playing();
    await table.finish([anna, ben]);
    const stored = await table.stored();
    stored.match.rounds = Array(200).fill(stored.match.rounds[0]);
    await table.restart({ table: JSON.stringify(stored) });
    const telly = await table.join("Telly", { watch: true });
    const size = JSON.stringify({ t: "rounds", rounds: stored.match.rounds }).length;
    await times(Math.ceil(4_000_000 / size), () => {
      pass(100);
      return telly.news();
    });
    await table.sleep();
    telly.send({ t: "rounds" });
    expect(await telly.closed).toBe(1008);
  });

  test("one person's changes are slowed down, and the others can still start a game", async () => {
    const table = await Table.open();
    const [anna, ben] = [await table.join("Anna"), await table.join("Ben")];
    const answers = await times(45, (at) => ben.answer({ t: "rename", name: `Ben ${at}` }));
    expect(answers.findIndex(({ code }) => code === "slow_down")).toBe(38);
    expect((await anna.ask({ t: "start" })).game.step).toBe(0);
  });

  test("a newcomer past the limit of changes gets to watch, and sits down a minute later", async () => {
    const table = await Table.open();
    await table.join("Anna");
    await times(39, async (at) => {
      const guest = await table.join(`Guest ${at}`);
      await guest.ask({ t: "stand" });
    });
    const late = await table.join("Late");
    expect([late.view.seats.some(({ id }) => id === late.id), await late.news()]).toMatchObject([
      false,
      [{ code: "slow_down" }],
    ]);
    pass(60 * SECOND);
    expect((await late.ask({ t: "sit" })).seats.at(-1).name).toBe("Late");
  });
});

describe("sockets", () => {
  test("a token's fifth socket closes its oldest", async () => {
    const table = await Table.open();
    const [oldest, ...others] = await times(5, () => table.join("Anna"));
    expect(await oldest.closed).toBe(4001);
    for (const tab of others) expect((await tab.ask(SYNC)).seats).toHaveLength(1);
  });

  test("the 51st socket without a hello closes the oldest, and any new one those of 30 seconds ago", async () => {
    const table = await Table.open();
    const [oldest, second, ...rest] = await times(51, () => table.connect());
    expect(await oldest.closed).toBe(4004);
    expect(await second.hello("Anna")).toMatchObject({ t: "table" });
    pass(30 * SECOND);
    await table.connect();
    expect(await Promise.all(rest.map(({ closed }) => closed))).toEqual(Array(49).fill(4004));
    expect(await second.ask(SYNC)).toMatchObject({ t: "table" });
  });

  test("at 1,000 a watcher is turned away, a player gets back in, and a silent watcher makes room", async () => {
    const table = await Table.open();
    const host = await table.join("Anna");
    await host.ask({ t: "stand" });
    await (await table.join("Ben")).leave();
    const watch = (name) => table.join(name, { watch: true });
    const watchers = await times(999, (at) => watch(`Watcher ${at}`));
    expect(watchers.at(-1).view.watchers).toBe(1000);

    const late = await table.connect();
    expect([(await late.hello("Late", { watch: true })).code, await late.closed]).toEqual(["table_full", 4002]);
    const ben = await table.join("Ben");
    expect(ben.view.seats).toMatchObject([{ id: ben.id, connected: true }]);
    // The host's socket is older still, and they only watch.
    expect(await Promise.race([host.closed.then(() => "the host"), watchers[0].closed])).toBe(4002);

    pass(90 * SECOND);
    await watchers[1].ask(SYNC);
    expect([(await watch("Late")).view.watchers, await watchers[2].closed]).toEqual([999, 4002]);
  }, 180_000);
});

describe("rates from one address", () => {
  const statuses = (count, send) => times(count, async (at) => (await send(at)).status);

  test("one /64 opens 60 tables a minute, and its neighbour is not held back", async () => {
    const open = (address) => post("{}", { address });
    expect(await statuses(60, (at) => open(`2001:db8:1:2::${at}`))).toEqual(Array(60).fill(201));
    const refused = await open("2001:0DB8:1:2:ffff:0:0:1");
    expect([refused.headers.get("Retry-After"), await failureOf(refused)]).toEqual(["60", [429, "slow_down"]]);
    expect((await open("2001:db8:1:3::1")).status).toBe(201);
    pass(60 * SECOND);
    expect((await open("2001:db8:1:2::1")).status).toBe(201);
  });

  test("look-ups and records share 600 a minute, and connections have 600 more, unless the limits are off", async () => {
    const table = await Table.open();
    const from = { address: "192.0.2.1" };
    expect(await statuses(600, () => request("/api/tables/nonsense", from))).toEqual(Array(600).fill(404));
    for (const answer of [
      request(table.path, from),
      request(`${table.path}/games/1`, from),
      request(`${table.path}/ws`, from),
    ]) {
      expect(await failureOf(answer)).toEqual([429, "slow_down"]);
    }
    expect((await table.knock(from)).status).toBe(101);
    expect(await statuses(599, () => new Table("nonsense").knock(from))).toEqual(Array(599).fill(404));
    expect(await failureOf(table.knock(from))).toEqual([429, "slow_down"]);
    const headers = { "CF-Connecting-IP": from.address };
    expect((await app.request(table.path, { headers }, { ...env, RATE_LIMITS: "off" })).status).toBe(200);
  });

  test.each([
    ["192.0.2.1", "192.0.2.1"],
    ["::ffff:192.0.2.1", "192.0.2.1"],
    ["2001:db8::192.0.2.1", "2001:db8:0:0"],
    ["2001:db8::5:6:7:8:9", "2001:db8:0:5"],
    ["fe80::1%eth0", "fe80:0:0:0"],
  ])("%s counts as %s", (address, network) => {
    expect(networkOf(address)).toBe(network);
  });
});

describe("a table's life", () => {
  test("probing for a code writes no row and no alarm", async () => {
    const table = new Table("XXXXXX");
    await Promise.all([request(table.path), request(`${table.path}/games/1`), table.knock(), request("/t/XXXXXX")]);
    const schema = await table.inside(({ storage }) => storage.sql.exec("SELECT name FROM sqlite_master").toArray());
    expect([schema, await table.alarm()]).toEqual([[], null]);
  });

  test("a code that is taken is drawn again, and its table is left alone", async () => {
    const ones = (bytes) => bytes.fill(1);
    const random = vi.spyOn(crypto, "getRandomValues").mockImplementationOnce(ones);
    const first = await Table.open({ preset: "pub" });
    const rows = await first.rows();
    random.mockImplementationOnce(ones);
    const second = await Table.open();
    expect([first.code, second.code === first.code, await first.rows()]).toEqual(["111111", false, rows]);
  });

  test("a table where nobody ever came is deleted after a day", async () => {
    const table = await Table.open();
    expect(await table.alarm()).toBe(Date.now() + DAY);
    await table.ring();
    expect([await table.rows(), await table.alarm()]).toEqual([{}, null]);
  });

  test("90 days after its last change a table is deleted whole, with its records and its alarm", async () => {
    const { table, anna, ben } = await Table.playing({ turnSeconds: 0 });
    await table.finish([anna, ben]);
    const telly = await table.join("Telly", { watch: true });
    await Promise.all([anna.leave(), ben.leave()]);
    let expiry;
    for (let rings = 0; rings < 5 && (await table.alarm()) !== null; rings++) {
      expiry = (await table.stored()).changedAt + 90 * DAY;
      await table.ring();
    }
    expect([Date.now(), await table.rows(), await table.alarm(), await telly.closed]).toEqual([expiry, {}, null, 4003]);
    expect(await failureOf(request(`${table.path}/games/1`))).toEqual([404, "no_such_table"]);
  });

  test("a visit to an expired table whose alarm is late deletes it too", async () => {
    const table = await Table.open();
    pass(DAY);
    expect(await failureOf(request(table.path))).toEqual([404, "no_such_table"]);
    expect([await table.rows(), await table.alarm()]).toEqual([{}, null]);
  });

  test("a table's rows stop growing however many people pass through", async () => {
    const table = await Table.open();
    const sizes = await times(2, async (batch) => {
      await times(70, async (at) => {
        pass(10 * SECOND);
        const guest = await table.join(`Guest ${batch}${String(at).padStart(2, "0")}`);
        await guest.ask({ t: "stand" });
        await guest.leave();
      });
      return JSON.stringify(await table.rows()).length;
    });
    // Later people have numbers with more digits.
    expect([sizes[1] - sizes[0] < 100, (await table.club()).people.length]).toEqual([true, 64]);
  });
});
