import { expect, test, vi } from "vitest";
import { DAY, failureOf, logged, pass, request, Table, tokenOf } from "./pub.js";

const HEADINGS = "date,game,name,lost\n";

/** `count` games of Anna and Ben, ten to an evening. */
const list = (count) =>
  HEADINGS +
  Array.from({ length: count }, (_, n) => {
    const day = new Date(Date.UTC(2020, 0, 1 + n / 10)).toISOString().slice(0, 10);
    return `${day},${(n % 10) + 1},Anna,${n % 2}\n,,Ben,${1 - (n % 2)}\n`;
  }).join("");

const entry = (key, names = ["Anna", "Ben"]) => ({
  t: "enter",
  key: key.padEnd(16),
  day: "2026-03-05",
  players: names.map((name, knocks) => ({ name, knocks })),
  loser: names[0],
});

const bookOf = async (table) => (await request(`${table.path}/book`)).json();
const exported = async (table, query = "") => (await request(`${table.path}/book.csv${query}`)).arrayBuffer();
const upload = (table, body, { as = "Anna", query = "" } = {}) =>
  request(`${table.path}/book.csv${query}`, {
    method: "POST",
    body,
    headers: { Authorization: `Bearer ${tokenOf(as)}` },
  });
const reportOf = async (...given) => (await upload(...given)).json();
const keysWritten = (put) => put.mock.calls.map(([key]) => key);

async function hosted() {
  const table = await Table.open();
  return { table, anna: await table.join("Anna") };
}

test("a move neither reads nor writes the book, and a finished game adds one row of it", async () => {
  const { table, anna, ben, mover } = await Table.playing({ turnSeconds: 0 });
  await upload(table, list(250));
  await table.sleep();
  const { put } = await table.spyOnWrites();
  const get = await table.inside(({ storage }) => vi.spyOn(Object.getPrototypeOf(storage.kv), "get"));
  await mover.ask({ t: "roll", step: 0, keep: [] });
  expect(keysWritten(put)).toEqual(["table"]);
  await table.finish([anna, ben]);
  expect(keysWritten(put).filter((key) => key !== "table")).toEqual(["game:1", "book"]);
  expect(keysWritten(get).filter((key) => key !== "table")).toEqual(["book"]);
  expect((await bookOf(table)).games.at(-1)).toMatchObject({ id: 251, day: "2096-10-02", replay: 1 });
});

test("an entry whose write fails leaves no trace, and its key is known after a restart", async () => {
  const { table, anna } = await hosted();
  await anna.ask(entry("first"));
  await table.inside(({ storage }) => {
    const put = storage.kv.put.bind(storage.kv);
    // The page is written, and then the table's own row fails.
    vi.spyOn(Object.getPrototypeOf(storage.kv), "put")
      .mockImplementationOnce(put)
      .mockImplementationOnce(() => {
        throw new Error("the disk is full");
      });
  });
  expect(await anna.ask(entry("second"))).toMatchObject({ code: "server_error" });
  expect((await bookOf(table)).games).toHaveLength(1);
  await table.restart();
  const again = await table.join("Anna");
  for (const key of ["first", "second", "second"]) await again.ask(entry(key));
  expect((await bookOf(table)).games.map(({ id }) => id)).toEqual([1, 2]);
  expect(again.view.slate[0].games).toBe(2);
});

test("an entry with twelve names of the most bytes fits in a message", async () => {
  const { table, anna } = await hosted();
  const names = [..."ABCDEFGHIJKL"].map((letter) => letter + "👍🏽".repeat(19));
  await anna.ask(entry("long", names));
  expect((await bookOf(table)).games[0].players.map(({ name }) => name)).toEqual(names);
});

test("an export comes back whole into another table, and adds nothing to its own", async () => {
  const { table, anna } = await hosted();
  await anna.ask(entry("struck"));
  await anna.ask(entry("kept", ["=1+1", "Jörg; der 2.", "Anna"]));
  await anna.ask(entry("twin 1"));
  await anna.ask(entry("twin 2"));
  await anna.ask({ t: "strike", id: 1, struck: true });
  const essence = ({ games }) =>
    games.filter(({ struck }) => !struck).map(({ day, players, loser }) => [day, players, loser]);
  for (const query of ["", "?lang=de"]) {
    const file = await exported(table, query);
    const other = (await hosted()).table;
    expect(await reportOf(other, file)).toMatchObject({ added: 3, newPeople: ["=1+1", "Jörg; der 2.", "Ben"] });
    expect(essence(await bookOf(other))).toEqual(essence(await bookOf(table)));
    for (const target of [table, other]) expect(await reportOf(target, file)).toMatchObject({ added: 0, skipped: 3 });
    expect(await reportOf(other, await exported(other))).toMatchObject({ added: 0 });
  }
  expect(new TextDecoder().decode(await exported(table, "?year=2025"))).toBe(
    "date,game,name,knocks,shock outs,lost\r\n",
  );
  expect(await failureOf(request(`${table.path}/book.csv?lang=fr`))).toEqual([400, "bad_request"]);
});

test("an import writes few rows; its preview and its repeat write none", async () => {
  const { table, anna } = await hosted();
  const { put } = await table.spyOnWrites();
  const report = { added: 250, skipped: 0, firstDay: "2020-01-01", lastDay: "2020-01-25", newPeople: ["Ben"] };
  expect(await reportOf(table, list(250), { query: "?preview" })).toMatchObject({
    ...report,
    batch: null,
    ignored: [],
  });
  expect(put).not.toHaveBeenCalled();
  expect(await reportOf(table, list(250))).toMatchObject({ ...report, batch: "import-250" });
  expect(await reportOf(table, list(250))).toMatchObject({ added: 0, skipped: 250, batch: null });
  expect(keysWritten(put)).toEqual(["book", "table"]);
  expect((await anna.news()).at(-1)).toMatchObject({ bookRevision: 1, slate: [] });

  const { people } = await bookOf(table);
  const ben = await table.join("Benno", { watch: true });
  expect((await ben.ask({ t: "claim", id: people[1].id })).claims).toMatchObject([{ approver: anna.id }]);
  await anna.ask({ t: "rename", name: "Anni" });
  expect(await reportOf(table, list(260))).toMatchObject({ added: 10, skipped: 250 });
});

test("a list is read in UTF-8, UTF-16 and Windows-1252", async () => {
  const { table } = await hosted();
  const text = "Datum;Spiel;Name;Hälften;Verloren\r\n5.3.26;1;Jörg;2;x\r\n5.3.26;1;Šime;;\r\n";
  const units = [...text].map((letter) => letter.charCodeAt(0));
  const little = units.flatMap((unit) => [unit % 256, unit >> 8]);
  const big = units.flatMap((unit) => [unit >> 8, unit % 256]);
  const windows = units.map((unit) => (unit > 255 ? 0x8a : unit));
  for (const [bytes, query = ""] of [
    [new TextEncoder().encode(text)],
    [[255, 254, ...little]],
    [[254, 255, ...big]],
    [little, "&encoding=utf-16le"],
    [big, "&encoding=utf-16be"],
    [windows, "&encoding=windows-1252"],
  ]) {
    const report = await reportOf(table, Uint8Array.from(bytes), { query: `?preview${query}` });
    expect(report.newPeople).toEqual(["Jörg", "Šime"]);
  }
  const wrong = await reportOf(table, Uint8Array.from(windows), { query: "?encoding=utf-8" });
  expect(wrong.error).toMatchObject({ reason: "encoding" });
});

test("an import that is wrong, too large or not the host's adds nothing", async () => {
  const { table } = await hosted();
  await table.join("Ben");
  const rows = await table.rows();
  const wrong = await upload(table, `${list(2)},,Cem,x`);
  expect([wrong.status, (await wrong.json()).error]).toEqual([
    400,
    {
      code: "bad_request",
      message: expect.stringContaining("line 6"),
      line: 6,
      reason: "two_losers",
      value: "Cem",
      gameLine: 4,
    },
  ]);
  for (const as of ["Ben", "a stranger"])
    expect(await failureOf(upload(table, list(2), { as }))).toEqual([403, "not_host"]);
  expect(await failureOf(request(`${table.path}/book.csv`, { method: "POST", body: list(2) }))).toEqual([
    403,
    "not_host",
  ]);
  expect(await failureOf(upload(await Table.open(), list(2)))).toEqual([403, "not_host"]);
  expect(await failureOf(upload(table, list(2).padEnd(2 ** 23 + 1)))).toEqual([413, "too_large"]);
  expect(await table.rows()).toEqual(rows);
  expect((await upload(table, list(2).padEnd(2 ** 23, `${" ".repeat(999)}\n`))).status).toBe(200);
});

test("a full book refuses, while the table plays on, and has room again once an import is taken out", async () => {
  const { table, anna, ben } = await Table.playing({ turnSeconds: 0 });
  const { batch } = await reportOf(table, list(20_000), { query: "?encoding=utf-8" });
  expect(await failureOf(upload(table, `${HEADINGS}2019-01-01,1,Anna,1\n,,Ben,0`))).toEqual([409, "book_full"]);
  expect(await anna.ask(entry("one more"))).toMatchObject({ code: "not_now", reason: "book_full" });
  const { slate, bookProblem } = await table.finish([anna, ben]);
  expect([slate.map(({ games }) => games), bookProblem]).toEqual([[1, 1], "full"]);
  expect(await anna.ask({ t: "takeOut", batch })).toMatchObject({ bookProblem: null });
  await anna.ask(entry("one more"));
  expect((await bookOf(table)).games.map(({ id }) => id)).toEqual([20_001]);
  expect(Object.keys(await table.rows()).sort()).toEqual(["book", "club", "game:1", "table"]);
});

test("games that are entered while an import is worked out are kept, and so is the import", async () => {
  const { table, anna } = await hosted();
  let isDone = false;
  const importing = reportOf(table, list(3000), { query: "?encoding=utf-8" }).finally(() => (isDone = true));
  let entries = 0;
  while (!isDone && entries < 25) await anna.ask(entry(`meanwhile ${entries++}`));
  expect(await importing).toMatchObject({ added: 3000 });
  const { games, revision } = await bookOf(table);
  expect([games.length, new Set(games.map(({ id }) => id)).size]).toEqual([3000 + entries, 3000 + entries]);
  expect((await anna.ask({ t: "sync" })).bookRevision).toBe(revision);
});

test("the page's route gives one year, and then only what has changed in it", async () => {
  const { table, anna } = await hosted();
  const year = async (query) => (await request(`${table.path}/book/games?${query}`)).json();
  await upload(table, list(3));
  await anna.ask(entry("first"));
  expect(await year("glance")).toMatchObject({
    year: "2026",
    since: 0,
    revision: 2,
    games: [{ id: 4, mark: "first   " }],
  });
  await anna.ask({ t: "strike", id: 2, struck: true });
  expect(await year("year=2020&since=2")).toMatchObject({
    years: { 2020: { games: 3, revision: 3 }, 2026: { games: 1, revision: 2 } },
    people: [
      { name: "Anna", isGuest: false, entries: 1 },
      { name: "Ben", isGuest: true, games: 4 },
    ],
    games: [{ id: 2, struck: true }],
  });
  await anna.ask({ t: "takeOut", by: anna.id });
  expect(await year("since=3")).toMatchObject({ year: "2020", since: 0, games: { length: 3 } });
  for (const query of ["year=20", "since=-1"])
    expect(await failureOf(request(`${table.path}/book/games?${query}`))).toEqual([400, "bad_request"]);
});

test("an export is named after the title and the year", async () => {
  const { table, anna } = await hosted();
  const nameOf = async (query) => {
    const response = await request(`${table.path}/book.csv${query}`);
    await response.arrayBuffer();
    return response.headers.get("Content-Disposition");
  };
  expect(await nameOf("")).toBe('attachment; filename="schocken.csv"');
  await anna.ask({ t: "title", title: '"Würfel"/Club 🎲' });
  expect(await nameOf("?year=2026")).toBe(
    `attachment; filename="Wurfel-Club-2026.csv"; filename*=UTF-8''W%C3%BCrfel-Club-2026.csv`,
  );
});

test("a titled table shows its title in a link's preview as text, and outlives the ninety days", async () => {
  const { table, anna } = await hosted();
  await anna.ask({ t: "title", title: '"Einser" <b>&' });
  await anna.leave();
  const html = await (await request(`/t/${table.code}`)).text();
  expect(html).toContain('<title>"Einser" &lt;b&gt;&amp; · Schocken</title>');
  expect(html).toContain('content="&quot;Einser&quot; <b>&amp; · Schocken"');
  const visit = await request(`/t/${table.code}`, { headers: { "Sec-Fetch-Dest": "document" } });
  expect(await visit.text()).not.toContain("Einser");
  const keptUntil = Date.now() + 731 * DAY;
  pass(730 * DAY);
  expect(await bookOf(table)).toMatchObject({ title: '"Einser" <b>&', keptUntil, games: [] });
  pass(DAY);
  expect(await failureOf(request(`${table.path}/book`))).toEqual([404, "no_such_table"]);
});

test("the host deletes the table with its book, its records and its alarm", async () => {
  const { table, anna, ben } = await Table.playing();
  await table.finish([anna, ben]);
  anna.send({ t: "deleteTable" });
  expect(await Promise.all([anna.closed, ben.closed])).toEqual([4003, 4003]);
  expect([await table.rows(), await table.alarm()]).toEqual([{}, null]);
  expect(await failureOf(request(`${table.path}/book.csv`))).toEqual([404, "no_such_table"]);
});

test("a book of a newer format is never written over, and the table plays on", async () => {
  const newer = '{"format":5}';
  const { table } = await hosted();
  const stored = await table.stored();
  await table.restart({
    table: JSON.stringify({
      ...stored,
      club: { ...stored.club, book: { ...stored.club.book, games: 4, revision: 5 } },
    }),
    book: newer,
  });
  const anna = await table.join("Anna");
  expect(anna.view.bookProblem).toBe("unreadable");
  expect(await failureOf(request(`${table.path}/book`))).toEqual([503, "unreadable"]);
  expect(await failureOf(upload(table, list(1)))).toEqual([503, "unreadable"]);
  expect(await anna.ask(entry("new"))).toMatchObject({ code: "server_error" });
  const ben = await table.join("Ben");
  await anna.ask({ t: "start" });
  expect((await table.finish([anna, ben])).games).toBe(1);
  expect((await table.rows()).book).toBe(newer);
  expect(logged()).toContainEqual(expect.objectContaining({ event: "book_unreadable", table: table.code }));
});
