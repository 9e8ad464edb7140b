import fc from "fast-check";
import { beforeEach, expect, test } from "vitest";
import { adviceOf } from "../../shared/odds/index.ts";
import { PRESETS, viewOf } from "../../shared/rules/index.ts";
import { adviceText, moveText, percent } from "../../web/learn/coach-words.ts";
import { playerIn } from "../../web/session/show/picture.ts";
import { loadLanguage, t } from "../../web/texts/index.ts";
import { anyRules, gameAt, positions, script } from "../support/games.js";

const { arena, pub, classic } = PRESETS;
const withCow = { ...arena, hands: [{ dice: 221, name: "Kuh", above: "straight", worth: 4 }] };

const textAt = (rules, view) => adviceText(rules, view, playerIn(view, view.turn), adviceOf(rules, view));
const said = (start, moves) => Object.values(textAt(start.rules, viewOf(script(start, moves))));

beforeEach(() => loadLanguage("en"));

test.each([
  [gameAt(arena, 4), "654", "Cup down", "", "Then the others get only one roll too."],
  // Only the 21 ways to a Shock or a General beat 6-5-4.
  [gameAt(arena, 3), "654 down", "Roll", "10% to beat Straight 654", ""],
  [gameAt(withCow, 3), "221 down", "Roll", "10% to beat Kuh", ""],
  [gameAt(arena, 2), "113 01:1 down 652", "Cup down", "", "No roll can save this round."],
  [gameAt(arena, 2, { pile: 2 }), "331 652 down 112", "Cup down", "", "You cannot lose this round."],
  // One roll alone beats 533 in 153 of 216 falls, and a second can only add to that.
  [gameAt(arena, 2), "533 down", "Roll", "71% to beat 533", ""],
  [gameAt(arena, 2), "221 533 down", "Roll", "93% to beat 533", ""],
  // Keeping two twos makes a General once in six.
  [
    gameAt(arena, 2),
    "331 543 down 322",
    "Cup down",
    "",
    "You could beat Straight 543 (17%), but a cheap loss pays. Only the last coaster hurts, and you open next.",
  ],
  [
    gameAt(arena, 2, { pile: 4 }),
    "331 652 down 112",
    "Keep two ones",
    "sure to beat 652",
    "Stopping is safe, but this more often makes someone else lose the half now.",
  ],
  [
    gameAt(pub, 2),
    "113 01:1 down 652",
    "Cup down",
    "",
    "Your own hand sets the price now, and a new one may cost more.",
  ],
])("the coach's words, case %#", (start, moves, ...expected) => {
  expect(said(start, moves)).toEqual(expected);
});

test("a player who needs a Shock Out of their own is not told to beat other cups", () => {
  const start = gameAt(pub, 2, { pile: 0, held: [1, 12] });
  expect(said(start, "221 111 down 113")).toEqual(["Keep two ones", "", "That is your best chance not to be worst."]);
});

test("a roll under a safe hand says that stopping is safe, and why to roll", () => {
  expect(said(gameAt(pub, 2), "331 221 down 652")).toEqual([
    "Roll all three",
    "",
    "Stopping is safe, but this gives the others more coasters on average.",
  ]);
});

test.each([
  ["en", [1, 6, 4], { keep: [0] }, "Keep the one"],
  ["en", [6, 2, 6], { keep: [0, 2] }, "Keep two sixes"],
  ["en", [6, 2, 1], { keep: [0, 2] }, "Keep the one and the six"],
  ["en", [6, 6, 1], { keep: [2], turnSixes: true }, "Turn the sixes, keep the one"],
  ["de", [1, 1, 4], { keep: [0, 1] }, "Zwei Einsen rauslegen"],
  ["de", [5, 1, 4], { keep: [0] }, "Die Fünf rauslegen"],
])("in %s, dice are named by their faces: %j %j", async (language, dice, roll, text) => {
  await loadLanguage(language);
  expect(moveText({ rolls: 1, dice, kept: [] }, { t: "roll", ...roll })).toBe(text);
});

test("a chance is never rounded to none or to certainty", () => {
  expect([1 / 216, 0.64, 215 / 216].map(percent)).toEqual(["<1%", "64%", ">99%"]);
});

test.each(["en", "de"])(
  "in %s, under any rules, the only figure is the best chance to beat a hand",
  async (language) => {
    await loadLanguage(language);
    const check = (rules, seed) => {
      for (const { view } of [...positions(rules, 3, seed)].slice(0, -1).slice(0, 25)) {
        const { canBeat, why } = adviceOf(rules, view);
        const { move, chance, reason } = textAt(rules, view);
        const text = `${move} ${chance} ${reason}`;
        expect(text).not.toMatch(/undefined|NaN/);
        expect(reason === "").toBe(why === "only");
        expect([[], [percent(canBeat ?? 0)]]).toContainEqual(text.match(/[<>]?\d+\s?%/g) ?? []);
        if (canBeat === null) expect(text).not.toContain("%");
        if (reason === t().coach.reasons.lost) expect(canBeat ?? 0).toBe(0);
      }
    };
    fc.assert(fc.property(anyRules, fc.nat(), check), { seed: 1, numRuns: 6, examples: [[classic, 1]] });
  },
);
