import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import { CLOSE } from "../../shared/wire/limits.ts";
import built from "../../worker/index.ts";
import { failureOf, logs, ORIGIN, request, Table, tokenOf } from "./pub.js";

const KEY = "the operator's own key";

let visits = 0;

function remove(path, key, { secret = KEY, address = `2001:db8:eeee:${(visits++).toString(16)}::1` } = {}) {
  const headers = { "CF-Connecting-IP": address, ...(key !== undefined && { Authorization: `Bearer ${key}` }) };
  return built.request(ORIGIN + path, { method: "DELETE", headers }, { ...env, OPERATOR_KEY: secret ?? undefined });
}

test("the key deletes a table with all its rows, and closes its sockets", async () => {
  const { table, anna } = await Table.playing();
  const answer = await remove(`/api/tables/${table.code.toLowerCase()}`, KEY);
  expect([answer.status, await answer.text(), await anna.closed]).toEqual([204, "", CLOSE.gone]);
  expect([await table.rows(), await table.alarm()]).toEqual([{}, null]);
  expect(await failureOf(remove(table.path, KEY))).toEqual([404, "no_such_table"]);
  expect(await failureOf(remove("/api/tables/nonsense", KEY))).toEqual([404, "no_such_table"]);
});

test("the key deletes a table that this release cannot read", async () => {
  const table = await Table.open();
  await table.restart({ table: '{"format":99}' });
  expect((await remove(table.path, KEY)).status).toBe(204);
  expect(await table.rows()).toEqual({});
});

test("the key deletes a tournament", async () => {
  const headers = { Authorization: `Bearer ${tokenOf("desk")}` };
  const { code } = await (
    await request("/api/tournaments", { method: "POST", headers, body: '{"title":"Cup"}' })
  ).json();
  const path = `/api/tournaments/${code}`;
  expect(await failureOf(remove(path, tokenOf("desk")))).toEqual([403, "not_operator"]);
  expect((await remove(path, KEY)).status).toBe(204);
  expect(await failureOf(request(path))).toEqual([404, "no_such_tournament"]);
  expect(await failureOf(remove(path, KEY))).toEqual([404, "no_such_tournament"]);
});

test.for([
  ["no key", undefined, KEY],
  ["a wrong key", `${KEY}!`, KEY],
  ["the host's token", tokenOf("Anna"), KEY],
  ["no key, where there is no secret", undefined, null],
  ["the word undefined, where there is no secret", "undefined", null],
  ["a secret of 15 characters", "123456789012345", "123456789012345"],
])("%s deletes nothing, and does not learn whether the table is there", async ([, key, secret]) => {
  const table = await Table.open();
  await table.join("Anna");
  expect(await failureOf(remove(table.path, key, { secret }))).toEqual([403, "not_operator"]);
  expect(await failureOf(remove("/api/tables/BCDFGH", key, { secret }))).toEqual([403, "not_operator"]);
  expect((await request(table.path)).status).toBe(200);
});

test("an address gets 30 tries a minute, and no key is logged", async () => {
  const table = await Table.open();
  const address = "192.0.2.31";
  const statuses = [];
  // The limiter counts by the real clock, whose minute may end once during the test.
  while (statuses.length < 62 && statuses.at(-1) !== 429)
    statuses.push((await remove(table.path, `a guess at ${KEY}`, { address })).status);
  expect([statuses.slice(0, 30), statuses.at(-1)]).toEqual([Array(30).fill(403), 429]);
  expect(logs.join()).toContain("not_operator");
  expect(logs.join()).not.toContain(KEY);
});
