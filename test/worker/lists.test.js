import { expect, test } from "vitest";
import { request, Table, tokenOf } from "./pub.js";

async function hosted() {
  const table = await Table.open();
  const anna = await table.join("Anna");
  const upload = async (body, query = "") => {
    const headers = { Authorization: `Bearer ${tokenOf("Anna")}` };
    if (typeof body === "string") headers["Content-Length"] = new Blob([body]).size;
    return (await request(`${table.path}/book.csv?encoding=utf-8${query}`, { method: "POST", body, headers })).json();
  };
  const exported = async (lang) => (await request(`${table.path}/book.csv?lang=${lang}`)).text();
  const games = async () => (await (await request(`${table.path}/book`)).json()).games;
  return { anna, upload, exported, games };
}

const MARKS = "Datum;Anna;Uwe;Ina;Ort\n5.3.26;x;;;Eck\n;;x;;\n2.4.26;;;x;\nSumme;1;1;1;";

test("the route asks what an empty cell means, and then reports what it has left out", async () => {
  const { upload } = await hosted();
  expect((await upload(MARKS)).error).toMatchObject({ code: "bad_request", reason: "ambiguous", line: 2 });
  expect((await upload(MARKS, "&empty=maybe")).error.message).toBe("empty must be played or absent");
  const report = { added: 3, batch: expect.any(String), ignored: ["Ort"], totals: [5], blank: [] };
  expect(await upload(MARKS, "&empty=played")).toMatchObject(report);
});

test("an export adds nothing after a strike and a rename, however a spreadsheet has saved it", async () => {
  const { anna, upload, exported } = await hosted();
  await upload(MARKS, "&empty=played");
  const exportBoth = () => Promise.all([exported("en"), exported("de")]);
  const before = await exportBoth();
  await anna.ask({ t: "strike", id: 1, struck: true });
  await anna.ask({ t: "rename", name: "Meier, Anni" });
  const after = await exportBoth();
  expect(after[0]).toContain('2026-03-05,2,"Meier, Anni"');

  const savings = [
    (text) => text,
    (text) => text.replace(/(\d{4})-(\d\d)-(\d\d)/g, "$3.$2.$1"),
    (text) => text.replace(/(\d{4})-0(\d)-0(\d)/g, "$2/$3/$1"),
    (text) => text.replace(/[^\r\n\ufeff]+/g, (line) => `"${line.replaceAll('"', '""')}"`),
  ];
  for (const save of savings) {
    for (const text of before) expect(await upload(save(text))).toMatchObject({ added: 0, skipped: 3 });
    for (const text of after) expect(await upload(save(text))).toMatchObject({ added: 0, skipped: 2 });
  }
});

test("the query settles what a list leaves open", async () => {
  const { upload, games } = await hosted();
  const text = "Datum;Anna;Uwe;Ina;Kürzel\n5.3.;V;;e;\nbis hier;bezahlt;;;\n12.3.;;V;;";
  const query = [];
  for (const [reason, answer] of [
    ["no_year", "year=2025"],
    ["mark", "lost=V&absent=e"],
    ["ambiguous_column", "ignore=K%C3%BCrzel"],
    ["date", "skip=3"],
  ]) {
    expect((await upload(text, query.join(""))).error.reason).toBe(reason);
    query.push(`&${answer}`);
  }
  expect(await upload(text, query.join(""))).toMatchObject({ added: 2, ignored: ["Kürzel"] });
  expect((await games()).map(({ day, players, loser }) => [day, players.length, loser])).toEqual([
    ["2025-03-05", 2, "Anna"],
    ["2025-03-12", 3, "Uwe"],
  ]);
  for (const wrong of ["year=25", "skip=a", "add=-1", "changed=yes", "name=Uwe", "name=&is=Uwe"])
    expect((await upload(text, `&${wrong}`)).error).toEqual({
      code: "bad_request",
      message: expect.stringContaining(wrong.split("=")[0]),
    });
});

const evening = (...losers) =>
  ["date;players;loser", ...losers.map((loser) => `5.3.26;Anna, Uwe, Ina;${loser}`)].join("\n");

test("a line that was changed in the list is refused until the sender says what it is", async () => {
  const { upload, games } = await hosted();
  await upload(evening("Anna", "Uwe"));
  const changed = evening("Anna", "Ina");
  expect((await upload(changed)).error).toMatchObject({ reason: "ambiguous", line: 3, was: { id: 2, loser: "Uwe" } });
  expect(await upload(changed, "&preview&changed=add")).toMatchObject({ added: 1, known: [2], changed: [{ line: 3 }] });
  expect(await upload(changed, "&changed=correct")).toMatchObject({ added: 0, skipped: 1, corrected: 1, batch: null });
  expect(await upload(changed, "&add=2")).toMatchObject({ added: 1, skipped: 1 });
  expect(await games()).toMatchObject([{ loser: "Anna" }, { id: 2, loser: "Ina", corrected: true }, { loser: "Anna" }]);
});

test("a file without a stated length is refused once it is too long", async () => {
  const { upload } = await hosted();
  const stream = (text) => new Blob([text]).stream().pipeThrough(new TransformStream());
  expect((await upload(stream("\n".repeat(2 ** 23 + 1)))).error.code).toBe("too_large");
  expect((await upload(stream(evening("Anna")))).added).toBe(1);
});

test("an upload that stalls holds up no other, and many at once add their games once", async () => {
  const { upload } = await hosted();
  const { readable, writable } = new TransformStream();
  const stalled = upload(readable);
  const reports = await Promise.all(Array.from({ length: 6 }, () => upload(evening("Anna", "Uwe"))));
  expect(reports.map(({ added }) => added).sort()).toEqual([0, 0, 0, 0, 0, 2]);
  await new Blob([evening("Anna", "Uwe", "Ina")]).stream().pipeTo(writable);
  expect((await stalled).added).toBe(1);
});
