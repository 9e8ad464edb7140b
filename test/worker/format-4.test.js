// This file was written by format 4 and is never made anew: a later format has to migrate it.
import { expect, test } from "vitest";
import { check } from "../../shared/fair/index.ts";
import { readTable } from "../../shared/table/index.ts";
import { betweenGames, hostKey, inGame } from "../fixtures/format-4/table.json";
import { request, Table } from "./pub.js";

// A locked club. Ben has given Anna's place to her tablet, which has gone again. As her stand-in he has changed the
// settings and removed Rude. He has brought Kim, and Cem, a guest, has entered a game.

test("no field of a stored table or of its club is lost in reading", () => {
  expect(readTable(betweenGames.table).value).toMatchObject(JSON.parse(betweenGames.table));
  expect(readTable(inGame.table, inGame.club).value).toMatchObject({
    ...JSON.parse(inGame.table),
    club: JSON.parse(inGame.club),
  });
});

test("a stored table knows everyone's standing, and gives the host her place and her settings back", async () => {
  const table = await Table.restored(betweenGames);
  const [cem, anna] = [await table.join("Cem"), await table.join("Anna")];
  const { members, provisionalUntil, seats } = anna.view;
  expect([members, provisionalUntil]).toEqual([seats.slice(0, 3).map(({ id }) => id), expect.any(Number)]);
  const view = await anna.ask({ t: "claim", id: seats[0].id });
  expect(view).toMatchObject({
    host: anna.id,
    provisionalUntil: null,
    guests: [cem.id],
    unseated: [{ name: "Rude", by: "Ben" }],
    hostSettings: { note: "No Jule here", turnSeconds: 30, stake: "buys the round" },
  });
  expect(await anna.ask({ t: "configure", ...view.hostSettings })).toMatchObject({
    turnSeconds: 30,
    hostSettings: null,
  });
});

test("one that was stored during a game opens with its key, and is played to its end", async () => {
  const table = await Table.restored(inGame);
  const phones = [await table.join("Ben"), await table.join("Cem"), await table.join("New phone", { watch: true })];
  const [ben, , anna] = phones;
  expect(await anna.ask({ t: "useHostKey", key: hostKey })).toMatchObject({ host: anna.id, pausedBy: ben.id });
  await ben.ask({ t: "resume" });
  await table.finish(phones);
  for (const number of [1, 2]) {
    expect(check(await (await request(`${table.path}/games/${number}`)).json())).toEqual({ result: "consistent" });
  }
  expect((await (await request(`${table.path}/book`)).json()).games).toHaveLength(3);
});
