import { expect, test } from "vitest";
import { cleanName, distinctName } from "../../shared/wire/name.ts";

test.each([
  "\ufff9",
  "\ufffa\ufffb",
  "\ufffc",
  "\u3164",
  "\u2800 \u200b",
  "\u0301",
  "\u{1d159}",
  "\u{13430}",
  "\u{e0041}",
])("%j would show nothing, so it is no name", (typed) => {
  expect(cleanName(typed)).toBe("");
});

test.each(["Zoe\u0308", "李", "🎲", "👩‍👩‍👧", "❤️", ".", "می\u200cنا"])("%j is kept as it is", (name) => {
  expect(cleanName(name)).toBe(name);
});

test.each([
  ["a Cyrillic capital", "\u0410nna", "Anna"],
  ["a Cyrillic small letter, in another case", "ann\u0430", "ANNA"],
  ["a capital whose small letter looks different", "\u0412en", "Ben"],
  ["Greek letters", "\u039d\u0399\u039a\u039f", "NIKO"],
  ["a Cyrillic letter with an accent", "Zo\u0451", "Zoë"],
  ["a capital I for an l", "PauI", "Paul"],
  ["a zero for an O", "0tto", "Otto"],
  ["mathematical letters", "𝐀𝐍𝐍𝐀", "Anna"],
  ["an invisible character", "An\ufff9na", "Anna"],
  ["the case of Cyrillic letters", "вова", "Вова"],
])("a name that differs only by %s is numbered", (_, wanted, taken) => {
  expect([distinctName(wanted, [taken]), distinctName(taken, [wanted])]).toEqual([`${wanted} 2`, `${taken} 2`]);
});

test.each([
  ["Ian", "Lan"],
  ["Jörg", "Jorg"],
  ["Анна", "Anna"],
  ["Вера", "Vera"],
])("%s and %s can be told apart", (wanted, taken) => {
  expect(distinctName(wanted, [taken])).toBe(wanted);
});
