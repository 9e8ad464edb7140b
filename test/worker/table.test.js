import { runDurableObjectAlarm } from "cloudflare:test";
import { describe, expect, test, vi } from "vitest";
import { logs, pass, post, request, SECOND, Table, tokenOf } from "./pub.js";

const ROLL = { t: "roll", step: 0, keep: [] };
const connected = ({ seats }) => seats.map((seat) => seat.connected);

describe("sockets", () => {
  test("hello is answered with a welcome and then the table, and nothing else comes before it", async () => {
    const table = await Table.open();
    const anna = await table.connect();
    expect(await anna.answer({ t: "sit" })).toMatchObject({ code: "hello_first" });
    expect(await anna.answer("ping")).toEqual({ t: "pong" });
    await table.join("Ben");
    anna.send({ t: "hello", v: 1, token: tokenOf("Anna"), name: "<img src=x>" });
    expect(await anna.news()).toMatchObject([
      { t: "welcome", you: anna.id },
      { t: "table", now: Date.now(), seats: [{ name: "Ben" }, { id: anna.id, name: "<img src=x>" }] },
    ]);
    expect(await anna.hello("Cem")).toMatchObject({ code: "not_now" });
  });

  test("a watcher sees each move, costs no row and no message, and is counted in the next view", async () => {
    const { table, mover, other } = await Table.playing();
    const { put, setAlarm } = await table.spyOnWrites();
    const telly = await table.join("Telly", { watch: true });
    await (await table.join("Passer-by", { watch: true })).leave();
    expect([await other.news(), put.mock.calls, setAlarm.mock.calls]).toEqual([[], [], []]);
    const view = await mover.ask(ROLL);
    expect([view.watchers, await telly.news(), await other.news()]).toEqual([1, [view], [view]]);
  });

  test("a television is not counted as a watcher, even after the object has slept", async () => {
    const table = await Table.open();
    const anna = await table.join("Anna");
    await table.join("Ben", { watch: true });
    const television = await table.join("", { watch: true, television: true });
    expect(television.view.watchers).toBe(1);
    await table.sleep();
    expect((await anna.ask({ t: "sync" })).watchers).toBe(1);
    await television.leave();
    expect((await anna.ask({ t: "sync" })).watchers).toBe(1);
  });

  test("a watcher sits down under the name that they took while watching", async () => {
    const telly = await (await Table.open()).join("Telly", { watch: true });
    await telly.ask({ t: "rename", name: "Dora" });
    expect((await telly.ask({ t: "sit" })).seats).toMatchObject([{ id: telly.id, name: "Dora" }]);
  });

  test("so does someone who had stood up, whose new name is not stored before that", async () => {
    const table = await Table.open();
    const [, ben] = [await table.join("Anna"), await table.join("Ben")];
    await ben.ask({ t: "stand" });
    await ben.ask({ t: "rename", name: "Bernd" });
    expect(JSON.stringify(await table.rows())).not.toContain("Bernd");
    expect((await ben.ask({ t: "sit" })).seats.at(-1)).toMatchObject({ id: ben.id, name: "Bernd" });
  });

  test("a covered die is in no message until the count, and a token or the seed in none before the end", async () => {
    const { table, mover, other } = await Table.playing();
    await mover.ask(ROLL);
    const [{ match }, { people }] = [await table.stored(), await table.club()];
    await mover.ask({ t: "cupDown", step: 1 });
    const before = await other.news();
    expect(before.map(({ game }) => game.players.flatMap(({ dice }) => dice))).toEqual(
      Array(2).fill([null, null, null]),
    );
    for (const secret of [match.seed, tokenOf(""), ...people.map(({ tokenHash }) => tokenHash)]) {
      expect(JSON.stringify(before)).not.toContain(secret);
    }
    await other.ask({ ...ROLL, step: 2 });
    expect(other.view.game.lastCount.hands.find(({ player }) => player === mover.id).dice).toEqual(
      match.game.turn.dice,
    );
    expect(JSON.stringify(await table.rows())).not.toContain(tokenOf(""));
  });

  test("bad input gets a clear error, and nobody else hears of it", async () => {
    const { table, mover, other } = await Table.playing();
    const rows = await table.rows();
    const error = (code, message = "") => ({ t: "error", code, message: expect.stringContaining(message) });
    expect(await mover.ask("{")).toEqual(error("bad_message", "JSON"));
    expect(await mover.ask({ t: "roll", keep: [] })).toEqual({ ...error("bad_message", "step"), field: "step" });
    expect(await mover.ask({ t: "rename", name: "x".repeat(21) })).toMatchObject({
      code: "bad_message",
      reason: "name",
    });
    expect(await mover.ask({ t: "lift", step: 0 })).toEqual(error("illegal_move"));
    expect(await other.news()).toEqual([]);
    expect(await other.ask(ROLL)).toEqual(error("not_your_turn"));
    expect(await table.rows()).toEqual(rows);
  });

  test("a double tap spends one roll", async () => {
    const { mover } = await Table.playing();
    mover.send(ROLL);
    mover.send(ROLL);
    expect(await mover.news()).toMatchObject([{ game: { step: 1 } }, { code: "stale_step" }]);
  });

  test("dice set aside go to the others, and a reaction to everyone at most once a second, without a row", async () => {
    const { table, mover, other } = await Table.playing();
    const telly = await table.join("Telly", { watch: true });
    const { put } = await table.spyOnWrites();
    const cheers = { t: "react", reaction: "cheers" };
    const aside = { t: "aside", step: 0, keep: [] };
    expect(await mover.ask(aside)).toBeUndefined();
    expect(await mover.ask(cheers)).toEqual({ ...cheers, player: mover.id });
    pass(SECOND - 1);
    expect(await mover.ask(cheers)).toMatchObject({ code: "slow_down" });
    expect(await telly.ask(cheers)).toMatchObject({ reason: "not_seated" });
    pass(1);
    await mover.ask(cheers);
    expect(await other.news()).toEqual([aside, cheers, cheers].map((sent) => ({ ...sent, player: mover.id })));
    expect(put).not.toHaveBeenCalled();
  });

  test("a line of text goes to everyone at most once a second, and is neither stored nor logged", async () => {
    const { table, mover, other } = await Table.playing();
    const { put } = await table.spyOnWrites();
    const said = { t: "say", player: mover.id, text: "<b>Prost</b>" };
    expect(await mover.ask({ t: "say", text: " <b>Prost</b>\u202e" })).toEqual(said);
    expect(await mover.ask({ t: "react", reaction: "wow" })).toMatchObject({ t: "react" });
    pass(SECOND - 1);
    expect(await mover.ask(said)).toMatchObject({ code: "slow_down" });
    pass(1);
    await mover.ask(said);
    expect(await other.news()).toMatchObject([said, { t: "react" }, said]);
    expect([put.mock.calls, logs.join().includes("Prost")]).toEqual([[], false]);
  });

  test("an approved claim welcomes the new browser to the seat, and tells the old one that it has moved", async () => {
    const { table, mover } = await Table.playing();
    const seat = mover.id;
    const phone = await table.join("Phone", { watch: true });
    await phone.ask({ t: "claim", id: seat });
    await mover.news();
    mover.send({ t: "answerClaim", id: phone.id, approve: true });
    expect(await mover.news()).toMatchObject([{ t: "welcome", moved: true }, { t: "table" }]);
    expect(await mover.ask(ROLL)).toMatchObject({ code: "not_your_turn" });
    expect((await phone.ask(ROLL)).game.step).toBe(1);
    expect([phone.id, mover.id === seat]).toEqual([seat, false]);
  });
});

describe("answers", () => {
  test("a message with a ref gets `done` after the view, and only its sender does", async () => {
    const { anna, ben } = await Table.playing();
    anna.send({ t: "pause", ref: "1" });
    expect(await anna.news()).toMatchObject([
      { t: "table", paused: true },
      { t: "done", ref: "1" },
    ]);
    expect(await ben.news()).toMatchObject([{ t: "table" }]);
  });

  test("every kind of refusal repeats the ref, and one about a field names it", async () => {
    const { table, anna, ben } = await Table.playing();
    const refusal = async (guest, message) => {
      const { code, field, ref } = await guest.answer({ ref: "r", ...message });
      return [code, field, ref];
    };
    expect(await refusal(await table.connect(), { t: "sit" })).toEqual(["hello_first", undefined, "r"]);
    expect(await refusal(ben, { t: "wipe" })).toEqual(["not_host", undefined, "r"]);
    expect(await refusal(anna, { t: "configure", rules: { seats: 9 } })).toEqual(["bad_message", "rules.seats", "r"]);
    expect(await refusal(anna, { t: "remove", id: "nobody" })).toEqual(["bad_message", "id", "r"]);
    expect(await refusal(anna, { t: "sync", ref: "r".repeat(33) })).toEqual(["bad_message", "ref", undefined]);
    (await table.spyOnWrites()).put.mockImplementationOnce(() => JSON.parse("the disk is full"));
    expect(await refusal(anna, { t: "pause" })).toEqual(["server_error", undefined, "r"]);
    for (let sent = 0; sent < 60; sent++) await ben.answer({ t: "sync" });
    expect(await refusal(ben, { t: "sync" })).toEqual(["slow_down", undefined, "r"]);
  });

  test("a refused request names its field too", async () => {
    const { error } = await (await post('{"rules":{"seats":9}}')).json();
    expect(error).toMatchObject({ code: "bad_request", field: "rules.seats" });
  });

  test("deleting the table is answered before the socket closes", async () => {
    const { anna } = await Table.playing();
    anna.send({ t: "deleteTable", ref: "r" });
    expect([await anna.closed, anna.inbox]).toEqual([4003, [{ t: "done", ref: "r" }]]);
  });
});

describe("requests", () => {
  test("a claim writes no row, outlasts the object's sleep, and ends with the socket that it came on", async () => {
    const { table, anna, ben } = await Table.playing();
    const [phone, secondTab] = [await table.join("Phone", { watch: true }), await table.join("Phone", { watch: true })];
    const { put, setAlarm } = await table.spyOnWrites();
    await phone.ask({ t: "claim", id: ben.id });
    await table.sleep();
    expect((await anna.ask({ t: "sync" })).claims).toMatchObject([{ id: phone.id, approver: ben.id }]);
    await phone.leave();
    expect((await secondTab.ask({ t: "sync" })).claims).toEqual([]);
    expect([put.mock.calls, setAlarm.mock.calls]).toEqual([[], []]);
  });

  test("a request is in no row, and one that was turned down stays so", async () => {
    const { table, anna, mover } = await Table.playing();
    await anna.ask({ t: "lock", locked: true });
    const cem = await table.join("Cem");
    await mover.ask(ROLL);
    expect([cem.view.asking.length, JSON.stringify(await table.rows()).includes("Cem")]).toEqual([1, false]);
    await anna.ask({ t: "remove", id: cem.id });
    expect(await cem.news()).toContainEqual({ t: "declined" });
    await table.sleep();
    expect((await anna.ask({ t: "sync" })).asking).toEqual([]);
  });

  test("the welcome names a place that may be taken back", async () => {
    const { table, anna, ben } = await Table.playing();
    await ben.leave();
    const phone = await table.join("Phone", { watch: true });
    await phone.ask({ t: "claim", id: ben.id });
    await anna.ask({ t: "answerClaim", id: phone.id, approve: true });
    const back = await table.connect();
    back.send({ t: "hello", v: 1, token: tokenOf("Ben") });
    expect((await back.news())[0]).toMatchObject({ moved: true, mayTakeBack: { id: ben.id, name: "Ben" } });
    await back.ask({ t: "claim", id: ben.id });
    expect(back.id).toBe(ben.id);
  });
});

describe("presence", () => {
  test("an old socket's close after the new one's hello changes nothing", async () => {
    const { table, anna, ben } = await Table.playing();
    const again = await table.join("Anna");
    await anna.leave();
    expect([again.id, await ben.news()]).toEqual([anna.id, []]);
    await again.leave();
    expect((await ben.news()).map(connected)).toEqual([[false, true]]);
  });

  test("a socket that falls silent is gone after 90 seconds, and back with its next message", async () => {
    const { anna, ben } = await Table.playing({ turnSeconds: 0 });
    pass(90 * SECOND);
    expect(connected(await ben.ask({ t: "sync" }))).toEqual([false, true]);
    await anna.news();
    expect((await ben.news()).map(connected)).toEqual([[true, true]]);
  });

  test("a ping that the runtime has answered keeps a player connected", async () => {
    const { table, anna, ben } = await Table.playing({ turnSeconds: 0 });
    await anna.answer("ping");
    // The runtime notes a ping by the real clock, so the test's clock is set to that, and the hellos to long before.
    const pingedAt = await table.inside((ctx) => {
      const sockets = ctx.getWebSockets();
      for (const socket of sockets) socket.serializeAttachment({ ...socket.deserializeAttachment(), heardAt: 0 });
      return Math.max(...sockets.map((socket) => ctx.getWebSocketAutoResponseTimestamp(socket)?.getTime() ?? 0));
    });
    await table.sleep();
    vi.setSystemTime(pingedAt + 89 * SECOND);
    expect(connected(await ben.ask({ t: "sync" }))).toEqual([true, true]);
    pass(SECOND);
    expect(connected(await ben.ask({ t: "sync" }))).toEqual([false, true]);
  });

  test("the alarm brings a stand-in 60 seconds after the host has left", async () => {
    const table = await Table.open();
    const [anna, ben] = [await table.join("Anna"), await table.join("Ben")];
    await anna.leave();
    expect(await table.alarm()).toBe(Date.now() + 60 * SECOND);
    await table.ring();
    expect((await ben.news()).at(-1)).toMatchObject({ host: ben.id, standIn: true });
  });
});

describe("the alarm", () => {
  test("it rolls for whoever runs out of time, and then moves once a second", async () => {
    const { table, other } = await Table.playing({ turnSeconds: 5 });
    const { deadline } = other.view;
    await table.ring();
    await table.ring();
    expect(await other.news()).toMatchObject([
      { now: deadline, game: { step: 1 } },
      { now: deadline + SECOND, game: { step: 2 } },
    ]);
  });

  test("it starts the next game when the count-down ends", async () => {
    const { table, anna, ben } = await Table.playing({ turnSeconds: 0 });
    await table.finish([anna, ben]);
    const { again } = await ben.ask({ t: "again", ready: true });
    await table.ring();
    expect((await anna.news()).at(-1)).toMatchObject({ now: again.startsAt, match: { serial: 2 } });
  });

  test("a move writes one row and leaves the earlier alarm standing, which then only sets the next", async () => {
    const { table, mover, other } = await Table.playing();
    const { put, setAlarm } = await table.spyOnWrites();
    pass(10 * SECOND);
    const { deadline } = await mover.ask(ROLL);
    expect([put.mock.calls.length, setAlarm.mock.calls.length]).toEqual([1, 0]);
    await table.ring();
    expect([(await other.news()).length, put.mock.calls.length, await table.alarm()]).toEqual([1, 1, deadline]);
  });

  test("a whole game writes a row a move, and one each for its record and the book", async () => {
    const { table, anna, ben } = await Table.playing();
    const { put } = await table.spyOnWrites();
    const { game } = await table.finish([anna, ben]);
    expect(put).toHaveBeenCalledTimes(game.step + 2);
  });

  test("after a restart the game waits for nobody's timer, and goes on with the same seats and dice", async () => {
    const { table, anna, mover } = await Table.playing();
    await mover.ask(ROLL);
    const { game } = await mover.ask({ t: "lift", step: 1 });
    await table.restart();
    await table.ring();
    expect((await table.stored()).match).toMatchObject({ deadline: null, game: { step: 2 } });
    const back = await table.join("Anna");
    expect([back.id, back.view]).toMatchObject([anna.id, { game, host: anna.id, deadline: Date.now() + 30 * SECOND }]);
    await table.ring();
    expect((await back.news())[0].game.step).toBe(3);
  });

  test("one that rings a little early is set again for a later time", async () => {
    const { table, other } = await Table.playing({ turnSeconds: 5 });
    const time = await table.alarm();
    vi.setSystemTime(time - 5);
    await runDurableObjectAlarm(table.stub);
    expect([await table.alarm(), await other.news()]).toEqual([time + 1, []]);
    await table.ring();
    expect(await other.news()).toMatchObject([{ game: { step: 1 } }]);
  });

  test("an alarm that the platform has given up is made good by the next request", async () => {
    const { table, other } = await Table.playing({ turnSeconds: 5 });
    await table.inside(({ storage }) => storage.deleteAlarm());
    pass(70 * SECOND);
    await request(table.path);
    const views = await other.news();
    expect([views[0].game.step, await table.alarm()]).toEqual([1, views.at(-1).deadline]);
  });
});
