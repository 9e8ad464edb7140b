import { expect, test } from "vitest";
import { matching, namesakesOf } from "../../web/tournament/entrants/search.ts";

const NAMES = ["Anna Weiß", "Anna", "Annabell", "Müller", "Schroeder", "Yılmaz", "Łukasz", "Jörg", "İpek", "Søren"];
const entrants = NAMES.map((name) => ({ name, team: null }));
const namesOf = (found) => found.map(({ name }) => name);

test.each([
  ["weiss", "Anna Weiß"],
  ["mueller", "Müller"],
  ["MULLER", "Müller"],
  ["schröder", "Schroeder"],
  ["yilmaz", "Yılmaz"],
  ["lukasz", "Łukasz"],
  ["jorg", "Jörg"],
  ["ipek", "İpek"],
  ["soeren", "Søren"],
])("%s finds %s alone", (typed, name) => {
  expect(namesOf(matching(entrants, typed))).toEqual([name]);
});

test.each([
  ["anna", ["Anna", "Anna Weiß"]],
  ["Weiss Anna", ["Anna Weiß", "Anna"]],
  ["Mueller", ["Müller"]],
  ["Ann", []],
])("whoever types %s is asked whether they are %j", (typed, names) => {
  expect(namesOf(namesakesOf(entrants, typed))).toEqual(names);
});
