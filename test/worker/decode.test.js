// The decoder is the runtime's, so this runs in workerd.
import { expect, test } from "vitest";
import { decoded, encodingOf } from "../../shared/book/csv/decode.ts";
import { readList } from "../../shared/book/list/read.ts";
import { atOnce } from "../../shared/slices.ts";

async function namesIn(file, encoding) {
  const bytes = Uint8Array.from(file);
  const { games, problem } = atOnce(
    readList(decoded(bytes, encoding ?? (await encodingOf(bytes))), { today: "2026-12-31" }),
  );
  return games?.at(-1).players.map(({ name }) => name) ?? problem.reason;
}

const list = (...names) =>
  `Datum;Spiel;Name;Hälften;Verloren\r\n${names.map((name, n) => `5.3.26;1;${name};;${n ? "" : "x"}\r\n`).join("")}`;

const unitsOf = (text) => text.split("").map((unit) => unit.charCodeAt(0));
const utf8 = (text) => new TextEncoder().encode(text);
const little = (text) => unitsOf(text).flatMap((unit) => [unit % 256, unit >> 8]);
const big = (text) => unitsOf(text).flatMap((unit) => [unit >> 8, unit % 256]);
const windows = (text) => unitsOf(text.replaceAll("Š", "\x8a"));
const mac = (text) => unitsOf(text.replace(/[äöüß]/g, (letter) => "\x8a\x9a\x9f\xa7"["äöüß".indexOf(letter)]));

test.each([
  ["UTF-8", utf8, "Шура 🎲"],
  ["UTF-16LE", little, "Шура 🎲"],
  ["UTF-16BE", big, "Шура 🎲"],
])("%s is read with and without a byte order mark", async (_, encode, name) => {
  for (const mark of ["", "\ufeff"]) expect(await namesIn(encode(mark + list("Jörg", name)))).toEqual(["Jörg", name]);
});

test("German names are read in Windows-1252 and in Mac Roman", async () => {
  expect(await namesIn(windows(list("Bärbel", "Jürgen Weiß")))).toEqual(["Bärbel", "Jürgen Weiß"]);
  expect(await namesIn(mac(list("Bärbel", "Jürgen Weiß")))).toEqual(["Bärbel", "Jürgen Weiß"]);
});

test("the only umlaut may be in the last line of a long list", async () => {
  const text = `date,players,loser\n${"5.3.26,Anna Ben,Ben\n".repeat(15_000)}5.3.26,Anna Jörg,Anna`;
  for (const encode of [utf8, windows]) expect(await namesIn(encode(text))).toEqual(["Anna", "Jörg"]);
});

test("a character is whole wherever the file is cut into pieces", async () => {
  for (const shift of [0, 1, 2, 3]) {
    const text = `date,players,loser,${"x".repeat(shift)}\r\n${"5.3.26,🎲🎲 Jörg,🎲🎲\r\n".repeat(1000)}`;
    for (const [encode, encoding] of [
      [utf8, "utf-8"],
      [little, "utf-16le"],
    ])
      expect(await namesIn(encode(text), encoding)).toEqual(["🎲🎲", "Jörg"]);
  }
});

test("a file that is no text, or not in the encoding that is named, is refused", async () => {
  expect(await namesIn(windows(list("Jörg", "Ben")), "utf-8")).toBe("encoding");
  expect(await namesIn(little("date,players,loser"), "utf-8")).toBe("not_text");
  expect(await namesIn([0x50, 0x4b, 3, 4, 20, 0, 0, 0, 8, 0, 0xff, 0xe0])).toBe("not_text");
});

test("the sender can name the encoding", async () => {
  const bytes = unitsOf("date,players,loser\n5.3.26,Ren\x8e Ben,Ben");
  expect(await namesIn(bytes, "macintosh")).toEqual(["René", "Ben"]);
  expect(await namesIn(bytes, "windows-1252")).toEqual(["RenŽ", "Ben"]);
});
