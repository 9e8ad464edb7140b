import { createHash } from "node:crypto";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { choicesAt, FALLS } from "../../shared/odds/daily/choices.ts";
import { dayNumbered, numberOfDay } from "../../shared/odds/daily/days.ts";
import { dailyDice, playDay } from "../../shared/odds/daily/turn.ts";
import { chancesToBeat, dailySpots } from "../../shared/odds/index.ts";
import { PRESETS, viewOf } from "../../shared/rules/index.ts";
import { gameAt, script } from "../support/games.js";

// A plain enumeration, which uses nothing from shared/.
const FACES = [1, 2, 3, 4, 5, 6];
const KEEPS = [[], [0], [1], [2], [0, 1], [0, 2], [1, 2]];
const sorted = (dice) => dice.toSorted((a, b) => b - a);
const fallsOf = (kept) => (kept.length === 3 ? [kept] : FACES.flatMap((face) => fallsOf([...kept, face])));
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

function value(dice) {
  const [high, middle, low] = sorted(dice);
  if (high === 1) return 5000;
  if (middle === 1) return 4000 + high;
  if (high === low) return 3000 + high;
  return high === middle + 1 && middle === low + 1 ? 2000 + high : high * 100 + middle * 10 + low;
}

const chances = new Map();
function chanceOf(kept, { rollsLeft, toBeat }) {
  const key = `${sorted(kept).join("")} ${rollsLeft} ${toBeat.join("")}`;
  const after = (dice) =>
    value(dice) > value(toBeat) ? 1 : rollsLeft === 1 ? 0 : bestChance({ dice, rollsLeft: 1, toBeat });
  if (!chances.has(key)) chances.set(key, mean(fallsOf(kept).map(after)));
  return chances.get(key);
}
const keptOf = (dice, keep) => keep.map((position) => dice[position]);
const bestChance = (spot) => Math.max(...KEEPS.map((keep) => chanceOf(keptOf(spot.dice, keep), spot)));
const onesIn = ({ dice }) => dice.filter((face) => face === 1);
const costOfOnes = (spot) => bestChance(spot) - chanceOf(onesIn(spot), spot);

const HANDS = fallsOf([]).filter((dice) => `${dice}` === `${sorted(dice)}`);
const WINNABLE = HANDS.flatMap((dice) =>
  HANDS.flatMap((toBeat) => [1, 2].map((rollsLeft) => ({ dice, rollsLeft, toBeat }))),
).filter((spot) => value(spot.dice) <= value(spot.toBeat) && bestChance(spot) > 0);

const nameOf = ({ dice, rollsLeft, toBeat }) => `${dice.join("")} against ${toBeat.join("")}, ${rollsLeft} left`;
const daysFrom = (day, count) => Array.from({ length: count }, (_, later) => dayNumbered(numberOfDay(day) + later));

describe("the chances", () => {
  test("keeping the ones is five points or more below the best in 510 of the 3,080 spots that can be won", () => {
    expect(WINNABLE).toHaveLength(3080);
    expect(WINNABLE.filter((spot) => costOfOnes(spot) >= 0.05)).toHaveLength(510);
  });

  test("are those of a plain enumeration, for every choice in every spot", () => {
    const isRight = (spot) => {
      const choices = choicesAt(spot);
      const different = new Set(KEEPS.map((keep) => `${keptOf(spot.dice, keep)}`));
      const isExact = ({ kept, ways }) => Number.isInteger(ways) && ways === Math.round(chanceOf(kept, spot) * FALLS);
      return choices.length === different.size && choices.every(isExact) && choices[0].ways > 0;
    };
    expect(WINNABLE.filter((spot) => !isRight(spot)).map(nameOf)).toEqual([]);
  });

  test("with 621 against 642 and one roll left are 67% for the six and 44% for the one", () => {
    const choices = choicesAt({ dice: [6, 2, 1], rollsLeft: 1, toBeat: [6, 4, 2] });
    expect(choices[0]).toEqual({ kept: [6], ways: (FALLS * 24) / 36 });
    expect(choices).toContainEqual({ kept: [1], ways: (FALLS * 16) / 36 });
  });

  test("are the coach's at a real table", () => {
    for (const spot of daysFrom("2027-01-01", 20).flatMap(dailySpots)) {
      const opener = spot.rollsLeft === 1 ? "116 01:5 down" : "116 01:6 01:5";
      const game = script(gameAt(PRESETS.arena, 3), `${opener} ${spot.toBeat.join("")} down ${spot.dice.join("")}`);
      const coached = chancesToBeat(game.rules, viewOf(game)).filter(({ move }) => move.t === "roll");
      expect(coached).toHaveLength(7);
      for (const { move, chance } of coached)
        expect(chance).toBeCloseTo(chanceOf(keptOf(spot.dice, move.keep), spot), 9);
    }
  });
});

describe("dailySpots", () => {
  // Each deck goes round in under three years, so these days hold every spot, on both sides of the first day.
  const DAYS = [...daysFrom("2021-01-01", 6000), ...daysFrom("0001-01-01", 100), ...daysFrom("9999-09-23", 100)];
  const FIVES = DAYS.map(dailySpots);
  const daysThatFail = (isRight) => DAYS.filter((_, at) => !isRight(FIVES[at]));

  test("gives five spots that are not yet won, and can be", () => {
    const winnable = new Set(WINNABLE.map(nameOf));
    expect(daysThatFail((five) => five.length === 5 && five.every((spot) => winnable.has(nameOf(spot))))).toEqual([]);
  });

  test("has three where the ones are five points short, and one where they are right", () => {
    const isTrap = (spot) => costOfOnes(spot) >= 0.05;
    const isPlain = (spot) => onesIn(spot).length > 0 && costOfOnes(spot) < 1e-12;
    expect(daysThatFail((five) => five.filter(isTrap).length >= 3 && five.some(isPlain))).toEqual([]);
  });

  test("does not give away by a spot's place whether the ones are right", () => {
    for (const place of [0, 1, 2, 3, 4]) {
      const withOnes = FIVES.map((five) => five[place]).filter((spot) => onesIn(spot).length > 0);
      const share = mean(withOnes.map((spot) => Number(costOfOnes(spot) < 1e-12)));
      expect(share).toBeGreaterThan(0.15);
      expect(share).toBeLessThan(0.85);
    }
  });

  test("repeats no spot within 60 days", () => {
    const lastSeen = new Map();
    let shortest = Number.POSITIVE_INFINITY;
    for (const [at, five] of FIVES.entries()) {
      const number = numberOfDay(DAYS[at]);
      for (const name of five.map(nameOf)) {
        if (lastSeen.has(name)) shortest = Math.min(shortest, Math.abs(number - lastSeen.get(name)));
        lastSeen.set(name, number);
      }
    }
    expect(shortest).toBeGreaterThan(60);
  });

  test("gets harder: more rolls to think through, or a closer second choice", () => {
    const hardness = (spot) => {
      const [best, next] = choicesAt(spot);
      return spot.rollsLeft * FALLS - (best.ways - next.ways);
    };
    for (const five of FIVES.slice(2000, 2366)) {
      const steps = five.map(hardness);
      expect(steps).toEqual(steps.toSorted((a, b) => a - b));
      expect(steps[4]).toBeGreaterThan(steps[0]);
    }
  });

  test("hands out copies", () => {
    const before = JSON.stringify(dailySpots("2027-03-01"));
    for (const { dice, toBeat } of dailySpots("2027-03-01")) for (const faces of [dice, toBeat]) faces.fill(1);
    expect(JSON.stringify(dailySpots("2027-03-01"))).toBe(before);
  });

  test.each(["2027-02-29", "2027-13-01", "2027-1-2", "02.01.2027", "2027-01-02T00:00", "", undefined, 20270102])(
    "refuses the day %j",
    (day) => expect(() => dailySpots(day)).toThrow(/^day: .* is not a day in the form YYYY-MM-DD$/),
  );

  // If this fails, a day that people have played and shared has changed. Never update the values: let a new way of
  // picking spots or dice begin on a day after its release, and end the pinned days there.
  test("never changes a day's spots or dice", () => {
    expect(dailySpots("2027-01-01").map(nameOf)).toEqual([
      "661 against 663, 1 left",
      "433 against 642, 1 left",
      "331 against 643, 1 left",
      "643 against 651, 2 left",
      "441 against 555, 2 left",
    ]);
    const days = daysFrom("2026-01-01", 4000);
    const dice = days.slice(0, 400).map((day, at) => dailyDice(day, at % 5, at % 2));
    const hash = createHash("sha256").update(JSON.stringify([days.map(dailySpots), dice]));
    expect(hash.digest("hex")).toBe("7e1610266eac7c5af1b1b2d80d222c5fee57ab56108b489f88c1b8c4a780da7a");
  });
});

describe("a day that is played", () => {
  const anyDay = fc.integer({ min: -1000, max: 4000 }).map(dayNumbered);
  const anyKeeps = fc.array(fc.tuple(fc.constantFrom(...KEEPS), fc.constantFrom(...KEEPS)), { minLength: 5 });

  test("grades each turn by the chance that its decisions gave up, and books the rest as luck", () => {
    const property = fc.property(anyDay, anyKeeps, (day, keeps) => {
      for (const [at, turn] of playDay(day, keeps).entries()) {
        let { dice, rollsLeft, toBeat } = turn.spot;
        let [givenUp, luck] = [0, 0];
        for (let roll = 0; rollsLeft > 0 && value(dice) <= value(toBeat); roll++) {
          const keep = keeps[at][roll];
          const chance = chanceOf(keptOf(dice, keep), { rollsLeft, toBeat });
          givenUp += bestChance({ dice, rollsLeft, toBeat }) - chance;
          // A die that is thrown shows the same for everyone, whatever else they throw.
          dice = dailyDice(day, at, roll).map((face, position) => (keep.includes(position) ? dice[position] : face));
          rollsLeft--;
          luck += (value(dice) > value(toBeat) ? 1 : rollsLeft && bestChance({ dice, rollsLeft, toBeat })) - chance;
        }
        const grade = givenUp < 1e-9 ? "best" : givenUp < 0.1 ? "close" : "off";
        expect(turn).toMatchObject({ dice, grade, isOver: true, isOut: value(dice) > value(toBeat) });
        expect(turn.luck).toBeCloseTo(luck, 9);
      }
    });
    fc.assert(property, { seed: 30, numRuns: 100 });
  });

  test("has dice that favour no face", () => {
    const faces = daysFrom("2027-01-01", 400).flatMap((day) => [0, 1, 2, 3, 4].flatMap((at) => dailyDice(day, at, 0)));
    const chiSquare = FACES.map((face) => (faces.filter((other) => other === face).length - 1000) ** 2 / 1000);
    // Fair dice exceed this once in a thousand times.
    expect(chiSquare.reduce((sum, part) => sum + part)).toBeLessThan(20.5);
  });
});
