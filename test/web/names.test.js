import { expect, test } from "vitest";
import { forSentences, tellingParts } from "../../web/table/seats/names.ts";

const people = (names) => names.map((name, id) => ({ id, name }));

test.each([
  ["Maximiliane-Charlott", ["Anna"], ["Maximiliane-Charlott"]],
  ["Maximiliane-Charlott", ["Maximiliane-Charlize"], ["Maximiliane-Charl", "ott"]],
  ["Maximiliane 2", ["Maximiliane"], ["Maximiliane", " 2"]],
  ["Maximiliane", ["Maximiliane 2"], ["Maximiliane"]],
  ["Hans-Peter Meier", ["Hans-Otto Meier", "Hans-Peter Maier"], ["Hans-", "Peter M", "eier"]],
  ["Familie 👩‍👩‍👧‍👦", ["Familie 👩‍👩‍👧"], ["Familie ", "👩‍👩‍👧‍👦"]],
  ["Anna 2", ["Anna"], ["Anna 2"]],
])("%s among %j is cut where it begins to differ", (name, others, parts) => {
  expect(tellingParts(name, people([name, ...others]))).toEqual(parts);
});

test("in a sentence only a name with an overlong word is shortened, and it stays distinct", () => {
  const names = ["Gemütlicher Waschbär", "Maximiliane-Charlott", "Wolfeschlegelsteinha", "Wolfeschlegelsteinho"];
  expect(forSentences(people(names)).map(({ name }) => name)).toEqual([
    "Gemütlicher Waschbär",
    "Maximiliane-Charlott",
    "Wolfeschle…a",
    "Wolfeschle…o",
  ]);
});
