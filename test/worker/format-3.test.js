// This file was written by format 3 and is never made anew: a later format has to migrate it.
import { expect, test } from "vitest";
import { check } from "../../shared/fair/index.ts";
import { readTable } from "../../shared/table/index.ts";
import { attachments, hostKey, rows } from "../fixtures/format-3/table.json";
import { request, Table } from "./pub.js";

/** A club is taking a break in its second game. Ben has brought Kim, Cem waits for a seat, and Anna, the host, has gone. */
const opened = () => Table.restored(rows);

test("no field of a stored table or of its club is lost in reading", () => {
  // The list of the last minute's changes only served the rate limit.
  const { format: _format, changes: _changes, ...table } = JSON.parse(rows.table);
  const club = JSON.parse(rows.club);
  const people = club.people.map(
    ({ key, formerKeys, satWith, hasSat, admitted, member, dealt, finished, ...kept }) => ({
      ...kept,
      tokenHash: key,
      played: finished,
    }),
  );
  expect(readTable(rows.table, rows.club).value).toMatchObject({
    ...table,
    absences: table.absences.map(({ heardAt, ...kept }) => kept),
    club: { ...club, people },
  });
});

test("its flags become a standing, and nobody has played with someone on their own phone or with a bot", () => {
  const { people } = readTable(rows.table, rows.club).value.club;
  expect(people.map(({ name, standing, guarded, playedWith }) => [name, standing, guarded, playedWith])).toEqual([
    ["Anna", "member", true, [1, 2]],
    ["Ben", "member", true, [0]],
    ["Kim", "member", true, [0]],
    ["Brezel", "stranger", false, []],
    ["Dora", "stranger", true, []],
    ["Cem", "guest", false, []],
  ]);
});

test("a stored table opens with its companion, its members and its key, and is played to its end", async () => {
  const table = await opened();
  const [ben, anna] = [await table.join("Ben"), await table.join("Anna's new phone", { watch: true })];
  expect(await anna.ask({ t: "useHostKey", key: hostKey })).toMatchObject({
    title: "Die Einser",
    host: anna.id,
    pausedBy: ben.id,
    rules: { finalOpener: "first" },
    seats: [{ name: "Anna" }, { name: "Ben", steppedOut: true }, { name: "Kim", with: ben.id }, { bot: "easy" }],
    // Dora is in a game that the host entered.
    members: [anna.id, ben.id, ben.view.seats[2].id, ben.view.slate[4].id],
    slate: [{ games: 2 }, { games: 1 }, { games: 1 }, { games: 1 }, { name: "Dora", lost: 1 }],
  });
  await ben.ask({ t: "resume" });
  await table.finish([ben, anna]);
  expect(check(await (await request(`${table.path}/games/2`)).json())).toEqual({ result: "consistent" });
  expect((await (await request(`${table.path}/book`)).json()).games).toHaveLength(3);
});

test("a socket that has outlived the deploy is closed, and its page gets its place back with a new hello", async () => {
  const table = await opened();
  const ben = await table.join("Ben");
  await table.inside((ctx) => {
    const [socket] = ctx.getWebSockets();
    const { tokenHash } = socket.deserializeAttachment().visitor;
    socket.serializeAttachment(attachments.find(({ visitor }) => visitor.key === tokenHash));
  });
  await table.sleep();
  expect([await ben.closed, (await table.join("Ben")).id]).toEqual([1012, ben.id]);
});
