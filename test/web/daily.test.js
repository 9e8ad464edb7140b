import fc from "fast-check";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { choicesAt } from "../../shared/odds/daily/choices.ts";
import { dayNumbered } from "../../shared/odds/daily/days.ts";
import { playDay } from "../../shared/odds/daily/turn.ts";
import { chancesToBeat } from "../../shared/odds/index.ts";
import { viewOf, worstOpenHand } from "../../shared/rules/index.ts";
import { attemptOn, localDay, runOfDays } from "../../web/browser/attempts.ts";
import { addRoll, hasBegunSomewhere, presentDay, rollsOn } from "../../web/daily/attempt.ts";
import { addFriend, friendsOn, MOST_FRIENDS } from "../../web/daily/friends.ts";
import { linkFor, packEntry, readAddress, unpackEntry } from "../../web/daily/link.ts";
import { moved, PLAYER, roundAt, WORST } from "../../web/daily/table/round.ts";
import { percentsOf, sharedLine, whyBest } from "../../web/daily/words.ts";
import { loadLanguage } from "../../web/texts/index.ts";
import stored from "../fixtures/format-4/saved-daily.json";

const DAY = "2027-01-02";
const KEEPS = [[], [0], [1], [2], [0, 1], [0, 2], [1, 2]];
const anyDay = fc.integer({ min: -100, max: 4000 }).map(dayNumbered);
const anyKeeps = fc.array(fc.array(fc.constantFrom(...KEEPS), { minLength: 2, maxLength: 2 }), {
  minLength: 5,
  maxLength: 5,
});
const SEEDED = { seed: 30, numRuns: 60 };

/** Only those of `keeps` that the turns get to. */
const rollsMade = (day, keeps) => playDay(day, keeps).map(({ decisions }, at) => keeps[at].slice(0, decisions.length));

/** Throws all three dice until the turn is over, at each of these times in turn. */
function playAt(day, ...times) {
  for (let turn = 0; turn < 5; turn++) {
    const now = Date.parse(times[turn] ?? times.at(-1));
    for (let made = 0; !playDay(day, rollsOn(day))[turn].isOver; made++) addRoll(day, turn, made, [], now);
  }
}

beforeEach(async () => {
  const items = new Map();
  vi.stubGlobal("localStorage", { getItem: (key) => items.get(key), setItem: (key, value) => items.set(key, value) });
  vi.stubEnv("TZ", "Europe/Berlin");
  await loadLanguage("en");
});

afterEach(() => {
  vi.unstubAllGlobals();
  vi.unstubAllEnvs();
});

test("at the table each turn is an arena round, whose chances and count agree with its grade", () => {
  const property = fc.property(anyDay, anyKeeps, (day, keeps) => {
    const rolls = rollsMade(day, keeps);
    for (const [at, { spot, dice, isOut }] of playDay(day, rolls).entries()) {
      const start = roundAt(day, at, spot, []);
      const view = viewOf(start);
      expect([view.turn, view.order.at(-1), view.rollLimit - 1]).toEqual([PLAYER, PLAYER, spot.rollsLeft]);
      expect(worstOpenHand(start.rules, view)).toMatchObject({ player: WORST, dice: spot.toBeat });
      const best = Math.max(...chancesToBeat(start.rules, view).map(({ chance }) => chance));
      expect(best * 216 ** 2).toBeCloseTo(choicesAt(spot)[0].ways);

      const rolled = roundAt(day, at, spot, rolls[at]);
      const { lastCount } = rolled.lastCount ? rolled : moved(rolled, { t: "cupDown" });
      expect(lastCount.hands.find(({ player }) => player === PLAYER).dice).toEqual(dice);
      expect(lastCount.loser).toBe(isOut ? WORST : PLAYER);
    }
  });
  fc.assert(property, SEEDED);
});

describe("the day", () => {
  test.each([
    ["Europe/Berlin", "2027-01-02T23:00Z", "2027-01-03"],
    ["Europe/Berlin", "2027-03-28T22:00Z", "2027-03-29"],
    ["Europe/Berlin", "2027-10-31T23:00Z", "2027-11-01"],
    ["America/Los_Angeles", "2028-02-29T08:00Z", "2028-02-29"],
    ["America/Santiago", "2027-09-05T04:00Z", "2027-09-05"],
    ["Asia/Kathmandu", "2027-12-31T18:15Z", "2028-01-01"],
    ["Pacific/Kiritimati", "2027-01-02T10:00Z", "2027-01-03"],
    ["Pacific/Pago_Pago", "2027-01-03T11:00Z", "2027-01-03"],
  ])("in %s turns at %s to %s, which may be played from then on at the latest", (zone, midnight, day) => {
    vi.stubEnv("TZ", zone);
    const time = Date.parse(midnight);
    expect(localDay(time)).toBe(day);
    expect(Date.parse(day) - Date.parse(localDay(time - 1))).toBe(86_400_000);
    expect(hasBegunSomewhere(day, time)).toBe(true);
  });

  test("cannot be played before it has begun anywhere", () => {
    expect(hasBegunSomewhere("2027-01-03", Date.parse("2027-01-02T09:59:59Z"))).toBe(false);
  });
});

describe("an attempt", () => {
  test("that was stored in format 4 opens with its score, its run and its friends", () => {
    for (const [key, value] of Object.entries(stored)) localStorage.setItem(key, JSON.stringify(value));
    const turns = playDay(DAY, rollsOn(DAY));
    const score = { grades: turns.map(({ grade }) => grade), out: turns.filter(({ isOut }) => isOut).length };
    expect([attemptOn(DAY).score, runOfDays(DAY)]).toEqual([score, 1]);
    expect(friendsOn(DAY).map(({ name }) => name)).toEqual(["Anna"]);
  });

  test("takes each roll once, and the turns in order", () => {
    expect(addRoll(DAY, 1, 0, [0])).toBe(false);
    expect(addRoll(DAY, 0, 0, [0])).toBe(true);
    expect(addRoll(DAY, 0, 0, [1])).toBe(false);
    expect(addRoll(DAY, 1, 0, [2])).toBe(true);
    expect(addRoll(DAY, 0, 0, [1])).toBe(false);
    expect(attemptOn(DAY).rolls).toEqual([[[0]], [[2]]]);
    expect(attemptOn(DAY).score).toBeUndefined();
  });

  test("that midnight has interrupted is taken up again for an hour", () => {
    const dayAt = (time) => presentDay(Date.parse(`2027-01-03T${time}+01:00`));
    expect(dayAt("00:01")).toBe("2027-01-03");
    addRoll(DAY, 0, 0, [], Date.parse("2027-01-02T23:59+01:00"));
    expect(["00:01", "01:00"].map(dayAt)).toEqual([DAY, "2027-01-03"]);
  });

  test("makes a run of the days that were played in time, which stands until a whole day is missed", () => {
    playAt("2027-02-27", "2027-02-27T00:00+01:00");
    playAt("2027-02-28", "2027-02-28T23:59+01:00", "2027-03-01T00:02+01:00");
    expect(["2027-02-28", "2027-03-01", "2027-03-02"].map(runOfDays)).toEqual([2, 2, 0]);
    // From the link of a friend for whom it has begun.
    playAt("2027-03-01", "2027-02-28T20:00+01:00");
    expect(runOfDays("2027-03-01")).toBe(3);
  });

  test.each([
    ["begun on the day after", ["2027-01-03T00:01+01:00"]],
    ["left, and finished the next morning", ["2027-01-02T12:00+01:00", "2027-01-03T08:00+01:00"]],
  ])("counts for no run if it was %s", (_, times) => {
    playAt(DAY, ...times);
    expect([attemptOn(DAY).score.grades.length, runOfDays(DAY), runOfDays("2027-01-03")]).toEqual([5, 0, 0]);
  });
});

describe("a link", () => {
  const ROLLS = rollsMade(DAY, [[[0]], [[0, 1]], [[]], [[2]], [[0, 1], []]]);
  const ANNA = { mark: "0c1f", name: "Anna", face: 23, rolls: ROLLS };

  test("of this release opens in every later one", () => {
    expect(packEntry(DAY, ANNA)).toBe("Anna-0c1fn4aor8f4cc8");
    expect(unpackEntry(DAY, "Anna-0c1fn4aor8f4cc8")).toMatchObject(ANNA);
  });

  test("carries any result and name, in signs that no chat takes for the link's end", () => {
    const names = fc.constantFrom(
      "",
      "Anna",
      "Jörg-Uwe (Papa)",
      "*_~x~_*",
      "a.b!",
      "100%",
      "#1 & ?",
      "👩‍👩‍👧 مريم",
      "0c1f0000000abcd-",
    );
    const property = fc.property(anyDay, anyKeeps, names, fc.nat(23), (day, keeps, name, face) => {
      const entry = { mark: "a07e", name, face, rolls: rollsMade(day, keeps) };
      const link = linkFor("https://pub.test", day, entry, "de");
      expect(link).toMatch(/^https:\/\/pub\.test\/daily\/[\d-]{10}\?de#[A-Za-z0-9%-]*[0-9a-f]$/);
      for (const sent of [link, `${link}).`, link.replace("#", "%23"), link.replace("?de#", "%23")]) {
        const { pathname, search, hash } = new URL(sent);
        const read = readAddress(pathname + search + hash);
        expect(unpackEntry(read.day, read.fragment)).toMatchObject(entry);
      }
    });
    fc.assert(property, SEEDED);
  });

  test("that was cut, altered or moved to another day holds no result, and still names its day", () => {
    const packed = packEntry(DAY, ANNA);
    const places = [...packed].map((_, at) => at);
    const cut = places.map((at) => packed.slice(0, at));
    const altered = places.map((at) => packed.slice(0, at) + (packed[at] === "1" ? "2" : "1") + packed.slice(at + 1));
    for (const fragment of [...cut, ...altered, "%E0%A4%A", "-".repeat(100_000)]) {
      expect(readAddress(`/daily/${DAY}#${fragment}`).day).toBe(DAY);
      expect(unpackEntry(DAY, fragment)).toBeUndefined();
    }
    expect(unpackEntry("2027-01-03", packed)).toBeUndefined();
  });

  test("leaves out a name that no table would take", () => {
    const nameOf = (name) => unpackEntry(DAY, packEntry(DAY, { ...ANNA, name })).name;
    expect(["x".repeat(21), "\u202eAnna\ud83d", " \u200b"].map(nameOf)).toEqual(["", "Anna", ""]);
  });

  test.each(["/daily/2027-02-30", "/daily/2027-01-0", "/daily/2027-01-021", "/daily/today"])(
    "%s names no day",
    (path) => expect(readAddress(path).day).toBeUndefined(),
  );

  test("adds its sender to the day's friends once, and never oneself", () => {
    playAt(DAY, "2027-01-02T12:00Z");
    const add = (mark, name) => addFriend(DAY, packEntry(DAY, { ...ANNA, mark, name }));
    for (const [mark, name] of [
      ["000a", ""],
      ["000b", ""],
      ["000a", "Anna"],
      [attemptOn(DAY).mark, "Me"],
    ])
      add(mark, name);
    expect(friendsOn(DAY).map(({ name }) => name)).toEqual(["Anna", ""]);
    for (let friend = 1000; friend < 1030; friend++) add(`${friend}`, "Ben");
    expect(friendsOn(DAY)).toHaveLength(MOST_FRIENDS);
  });

  test("comes with a line that tells nothing of the dice", () => {
    expect(sharedLine(DAY, playDay(DAY, ROLLS))).toMatch(/^Schocken #2 [🟩🟨🟥]{5} Got out \d of 5$/u);
  });
});

describe("the reason for the best choice", () => {
  const faces = (text) => [...text].map(Number);
  test.each([
    ["621", "642", 1, "With 6 kept, a 5 or 6 is enough. 24 of 36 throws get you out."],
    ["621", "651", 1, "One more 6 is enough. 19 of 36 throws get you out."],
    ["661", "663", 1, "With 6-6 kept, a 4, 5, or 6 is enough. 3 of 6 throws get you out."],
    ["441", "555", 2, "One more 1 makes a Shock. 11 of 36 throws do it at once."],
    [
      "632",
      "661",
      2,
      "6 can become a higher number, a Straight, a General, or a Shock. 12 of 36 throws do it at once.",
    ],
    ["632", "333", 2, "None of these dice is worth keeping. 19 of 216 throws do it at once."],
  ])("with %s against %s", (dice, toBeat, rollsLeft, reason) => {
    const spot = { dice: faces(dice), toBeat: faces(toBeat), rollsLeft };
    expect(whyBest({ spot, best: choicesAt(spot)[0] })).toBe(reason);
  });

  test("never shows a worse choice with the same percentage", () => {
    expect(percentsOf([{ ways: 31_104 }, { ways: 20_736 }])).toEqual(["67%", "44%"]);
    expect(percentsOf([{ ways: 15_552 }, { ways: 15_336 }])).toEqual(["33.3%", "32.9%"]);
    expect(percentsOf([{ ways: 15_552 }, { ways: 15_552 }])).toEqual(["33%", "33%"]);
  });
});
