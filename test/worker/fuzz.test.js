import { expect, test } from "vitest";
import { ClientMessage } from "../../shared/protocol.ts";
import { pick, seeded } from "../support/games.js";
import { logged, pass, post, request, Table } from "./pub.js";

/** JSON that is right for no field of any message. */
const HOSTILE = [
  "1e999",
  "-1e999",
  "9007199254740993",
  "-1",
  "0.5",
  "[0,0]",
  "[0,1,2,0]",
  "[3]",
  "[null]",
  '"\\ud800"',
  '"a token or a name with \\udfff"',
  `"${"x".repeat(281)}"`,
  '{"__proto__":{"polluted":true}}',
  '{"constructor":{"prototype":{"polluted":true}}}',
  '{"length":1e9}',
  '{"toString":1,"valueOf":1}',
  `${"[".repeat(900)}${"]".repeat(900)}`,
  `${'{"a":'.repeat(300)}1${"}".repeat(300)}`,
];

const SETTINGS = { preset: "pub", rules: { seats: 4 }, turnSeconds: 10, note: "Prost" };

/** A sound value for every field that any message has. */
const soundFields = (id) => ({
  ...SETTINGS,
  ...{ step: 2, keep: [], turnSixes: false, entropy: "0".repeat(32), v: 1, token: "x".repeat(16), name: "Eve" },
  ...{ watch: false, wait: false, reaction: "wow", id, seat: id, ids: [id], approve: true, level: "easy" },
  ...{ title: "Die Einser", timeZone: "Europe/Vienna", key: "k".repeat(16), day: "2026-03-05", into: id },
  ...{ players: [{ name: "Anna" }, { name: "Ben" }], loser: "Ben", struck: true },
  ...{ locked: true, on: true, ready: true, text: "Hi", round: 1 },
});

/** The JSON of a sound object, spoilt in one of several ways. */
function spoilt(random, sound) {
  const text = JSON.stringify(sound);
  const field = pick(random, Object.keys(sound));
  const at = 1 + Math.floor(random() * (text.length - 1));
  const withValue = (value) => JSON.stringify({ ...sound, [field]: "?" }).replace('"?"', () => value);
  return pick(random, [
    ...Array(5).fill(() => withValue(pick(random, HOSTILE))),
    () => text.slice(0, at),
    () => `${text.slice(0, at)}\u0000${text.slice(at)}`,
    () => `{"__proto__":${text}}`,
    () => pick(random, HOSTILE),
    () => Uint8Array.from({ length: at }, () => 128 + random() * 128),
  ])();
}

test("spoilt messages from the host, whose turn it is, are all refused and change nothing", async () => {
  const { table, anna, mover, other } = await Table.playing({ turnSeconds: 0, rules: { setAside: "any" } });
  await anna.ask({ t: "handOver", id: mover.id });
  await mover.ask({ t: "roll", step: 0, keep: [] });
  await mover.ask({ t: "lift", step: 1 });
  await other.news();
  const rows = await table.rows();
  const random = seeded(1);
  const fields = soundFields(other.id);
  for (let sent = 0; sent < 2000; sent++) {
    const { t, ...entries } = pick(random, ClientMessage.options).entries;
    const sound = { t: t.literal, ...Object.fromEntries(Object.keys(entries).map((name) => [name, fields[name]])) };
    const frame = random() < 0.05 ? new TextEncoder().encode(JSON.stringify(sound)) : spoilt(random, sound);
    pass(35);
    expect((await mover.answer(frame)).code, String(frame)).toMatch(/^(bad_message|illegal_move)$/);
  }
  for (const t of ["roll", "aside"]) {
    for (const keep of ["[0,0]", "[2,2,2]", "[-0,0]"]) {
      expect((await mover.answer(`{"t":"${t}","step":2,"keep":${keep}}`)).code).toBe("illegal_move");
    }
  }
  expect([await table.rows(), await other.news(), {}.polluted]).toEqual([rows, [], undefined]);
  expect((await mover.ask({ t: "roll", step: 2, keep: [0] })).game.step).toBe(3);
});

test("spoilt settings are all bad requests, and open no table", async () => {
  const { put } = await (await Table.open()).spyOnWrites();
  const random = seeded(2);
  for (let sent = 0; sent < 200; sent++) {
    const rules = spoilt(random, { seats: 4, blind: "none", jule: true });
    const body = sent % 2 && typeof rules === "string" ? `{"rules":${rules}}` : spoilt(random, SETTINGS);
    expect((await post(body)).status, String(body)).toBe(400);
  }
  expect([put.mock.calls, {}.polluted]).toEqual([[], undefined]);
});

test("odd paths, methods and headers never make the server fail or write", async () => {
  const table = await Table.open();
  const { put, setAlarm } = await table.spyOnWrites();
  const random = seeded(3);
  const odd = ["%", "%00", "%ff%fe", "%ed%a0%80", "%2e%2e%2f", "__proto__", "1e999", "-1", "９".repeat(6), "%3Cb%3E"];
  const part = () => pick(random, [...odd, "x".repeat(4000), "1", "ZZZZZZ", ...Array(6).fill(table.code)]);
  const statuses = new Set();
  for (let sent = 0; sent < 400; sent++) {
    const route = pick(random, [
      "/api/tables/*",
      "/api/tables/*/ws",
      "/api/tables/*/games/*",
      "/t/*",
      "/t/*/games/*",
      "/*/*",
    ]);
    const response = await request(route.replaceAll("*", part), {
      method: pick(random, ["GET", "GET", "GET", "GET", "HEAD", "POST", "DELETE", "OPTIONS"]),
      headers: {
        [pick(random, ["Accept", "Accept-Language", "Range"])]: pick(random, ["text/html", "de;;q", "bytes=9-1"]),
      },
      address: pick(random, ["", ":::", "1:2:3:4:5:6:7:8:9", "%", "192.0.2.9"]),
    });
    await response.arrayBuffer();
    statuses.add(response.status);
  }
  expect(statuses).toEqual(new Set([200, 400, 403, 404]));
  expect([put.mock.calls, setAlarm.mock.calls, logged().filter(({ level }) => level === "error")]).toEqual([
    [],
    [],
    [],
  ]);
});
