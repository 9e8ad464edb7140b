import fc from "fast-check";
import { expect, test } from "vitest";
import {
  CODE_ALPHABET,
  codeInPath,
  findCode,
  findCodes,
  linkIn,
  readCode,
  spacedCode,
} from "../../shared/wire/code.ts";

test.each([
  "K1M0QX",
  "k1m0qx",
  " K1M 0QX ",
  "k1m-0qx",
  "KIM OQX",
  "klm–oqx",
  "K 1 M 0 Q X",
  "K1M\u00a00QX\u200b\n",
  "Ｋ１Ｍ０ＱＸ",
])("%j is read as a code", (typed) => {
  expect([readCode(typed), findCode(typed)]).toEqual(["K1M0QX", "K1M0QX"]);
});

test.each(["", "K1M0Q", "K1M0QXX", "K1M0QA", "K1Mä0QX"])("%j is no code", (typed) => {
  expect([readCode(typed), findCode(typed)]).toEqual([null, null]);
});

test.each([
  "https://pub.example/t/K7M2QX",
  "pub.example/t/k7m2qx/",
  "http://192.168.1.20:8787/t/K7M2QX?tv",
  "<https://pub.example/t/K7M%202QX>.",
  "https://pub.example/t/K7M2QX/games/3",
  "https://chat.example/out?u=https%3A%2F%2Fpub.example%2Ft%2FK7M2QX&h=1",
  "Komm, wir schocken! Tisch K7M 2QX https://pub.example/t/K7M2QX",
  "[25.12.26, 20:15:03] Anna: Code ist K7M 2QX, kommst du?",
  "kommst du? tisch k7m2qx",
  "„K7M-2QX“",
  "*K7M2QX*!",
  "KOMMST DU? K7M2QX",
  "ruf an 017 123, Code K7M2QX",
  "I'll bring 100 chips, code k7m 2qx",
  "code ist k7m 2qx",
  "DER CODE IST K7M 2QX",
  "komm mit k7m 2qx bis 20h",
  "Tisch k7m 2qx thx",
  "Tisch thx k7m 2qx",
  "The code is now K7M 2QX",
  "THE CODE IS NOW K7M 2QX",
  "Komm an den Tisch mit K7M 2QX",
  "table for two K7M 2QX pls",
  "Tisch von mir: k7m 2qx los",
  "the table is on K7 M2 QX ok",
  "K7M.2QX",
  "K7M_2QX",
  "k.7.m.2.q.x",
  "Tisch: K7M - 2QX!",
  "wir sind bei K7 M2 QX",
  "PIN 123456, Tisch k7m2qx",
  "PIN 123456, k7m2qx",
  "hmmmmm k7m2qx",
  "k7m2qx™️🎲",
  "https://video.example/xyz123 Tisch K7M2QX",
  "https://pub.example/T/K7M2QX&utm_source=x",
  "https://pub.example/t/K7M2QX-komm",
])("the code is found in %j", (pasted) => {
  expect(findCode(pasted)).toBe("K7M2QX");
});

test("a code without a digit is found by its capitals", () => {
  expect(findCode("kommst du? Tisch QVZ PBW")).toBe("QVZPBW");
});

test.each(["kommst du heute?", "K7M2QX oder B4D8FG?", "https://pub.example/t/K7M2QXX"])(
  "%j is not guessed at",
  (pasted) => {
    expect(findCode(pasted)).toBe(null);
  },
);

test.each([
  ["Tisch qvz pbw", ["QVZPBW"]],
  ["code ist k7m oqx", ["K7M0QX"]],
  ["Tisch 123456, PIN 654321", ["123456"]],
  ["wir sind bei 123 456", ["123456"]],
  ["Code stimmt nicht", []],
  ["The code is now HR2 C1S", ["HR2C1S"]],
  ["Komm an den Tisch mit 2QV XGF", ["2QVXGF"]],
  ["Komm an den Tisch mit 2QV", []],
  ["wir sind mit 100 Leuten da", []],
  ["Tisch THX 2QV", ["THX2QV"]],
  ["Tisch Tom 2QV XGF", ["T0M2QV", "2QVXGF"]],
  ["Tisch 20h K7M 2QX", ["20HK7M", "K7M2QX"]],
  ["K7M2QX oder B4D8FG?", ["K7M2QX", "B4D8FG"]],
  ["Tisch k7m 2qx oder qvz pbw", ["K7M2QX", "QVZPBW"]],
  ["K7M2QX oder B4DOFG", ["K7M2QX", "B4D0FG"]],
  ["pub.example/t/K7M2QX pub.example/t/B4D8FG pub.example/t/k7m2qx", ["K7M2QX", "B4D8FG"]],
])("%j holds the codes %j", (pasted, codes) => {
  expect(findCodes(pasted)).toEqual(codes);
});

test("any code is found in an invitation, in capitals or not", () => {
  const codes = fc.string({ unit: fc.constantFrom(...CODE_ALPHABET), minLength: 6, maxLength: 6 });
  const isFound = (code) => {
    for (const shown of [code, spacedCode(code), spacedCode(code).toLowerCase()]) {
      expect(findCodes(`Kommst du mit? Der Code ist ${shown} bis 20h`)).toEqual([code]);
    }
    expect(codeInPath(`/t/${code}).`)).toBe(code);
  };
  fc.assert(fc.property(codes, isFound), { seed: 1, numRuns: 300 });
});

const pathOf = (path) => new URL(`https://pub.example${path}`).pathname;

test.each([
  ...[
    "",
    "/",
    ".",
    ")",
    "!",
    "),",
    "/).",
    "_",
    "*",
    ">",
    "“",
    "…",
    "🎲",
    "™️",
    "1️⃣",
    "\u200b",
    "%",
    "%F0%9F",
    " komm",
  ].map((end) => `/t/K7M2QX${end}`),
  "/t/K7M2QX&utm_source=x/y",
  "/T/K7M2QX",
  "/t/k7m-2qx",
  "/t/K7M 2QX",
  "/t/Ｋ７Ｍ２ＱＸ",
])("the link %j leads to its table, and the same link to a tournament", (path) => {
  expect(codeInPath(pathOf(path))).toBe("K7M2QX");
  const tournament = pathOf(path.replace(/^\/t/i, "$&ournament"));
  expect([linkIn(tournament, "tournament"), linkIn(tournament, "t")]).toEqual([
    { code: "K7M2QX", path: "/tournament/K7M2QX" },
    undefined,
  ]);
});

test.each([
  "/",
  "/t/",
  "/t/K7M2Q",
  "/t/K7M2QXX",
  "/t/K7M2QA",
  "/t/K7M2QX/games/3",
  "/t/K7M2QX/book",
  "/t/K7M2QX/book.",
  "/api/t/K7M2QX",
  "/t/%E0%A4%A",
])("%j is not the link of a table", (path) => {
  expect(codeInPath(pathOf(path))).toBe(null);
});

test("a card's link keeps its table and its secret, and a pasted tournament link gives its code", () => {
  expect(linkIn("/tournament/k7m-2qx/table/12%23abc).", "tournament").path).toBe("/tournament/K7M2QX/table/12%23abc");
  expect(findCode("Schock mit uns: https://pub.test/tournament/K7M2QX.")).toBe("K7M2QX");
});
