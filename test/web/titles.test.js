import { expect, test } from "vitest";
import { titlesOf } from "../../web/table/scores/titles.ts";

/** Each person is their games, losses, Shock Outs and escapes. */
function titles(people) {
  const slate = Object.entries(people).map(([name, [games, lost, shockOuts = 0, escapes = 0]]) => ({
    name,
    tonight: { games, lost, shockOuts, escapes },
  }));
  return Object.fromEntries(titlesOf(slate).map(({ kind, holders }) => [kind, holders.map(({ name }) => name).join()]));
}

test("an evening has no titles before its third game", () => {
  expect(titles({ Anna: [2, 2, 1], Ben: [2, 0, 3, 2] })).toEqual({});
});

test("each title goes to whoever leads in its figure", () => {
  const people = { Anna: [3, 2, 1], Ben: [3, 0, 3], Cem: [4, 2, 0, 2], Dana: [3, 0, 0, 1], Absent: [0, 0] };
  expect(titles(people)).toEqual({
    unluckiest: "Anna",
    unscathed: "Ben",
    shockOuts: "Ben",
    escapes: "Cem",
    stayer: "Cem",
  });
});

test("two may share a title, but not three, and not everyone", () => {
  expect(titles({ Anna: [3, 1, 2], Ben: [3, 1, 2], Cem: [3, 1, 0] })).toEqual({ shockOuts: "Anna,Ben" });
  expect(titles({ Anna: [4, 2, 1], Ben: [4, 2, 1] })).toEqual({});
});

test("someone who has just come is not unscathed", () => {
  expect(titles({ Anna: [3, 2], Ben: [3, 1], Cem: [3, 0], Dana: [1, 0] }).unscathed).toBe("Cem");
  expect(titles({ Anna: [3, 2], Ben: [3, 1], Dana: [1, 0] }).unscathed).toBeUndefined();
});
