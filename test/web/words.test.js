import fc from "fast-check";
import { beforeEach, expect, test } from "vitest";
import { PRESETS, viewOf } from "../../shared/rules/index.ts";
import { newsOf } from "../../web/game/news.ts";
import { statusOf } from "../../web/game/status.ts";
import { countHeadline, countStory } from "../../web/game/words.ts";
import { ruleText } from "../../web/rules/rule-texts.ts";
import { countPicture } from "../../web/session/picture.ts";
import { speak } from "../../web/texts/index.ts";
import { anyRules, gameAt, playersOf, positions, script } from "../support/games.js";

const { arena, pub, classic } = PRESETS;
const players = playersOf(8).map((id) => ({ id, name: { A: "Anna", B: "Ben", C: "Cem" }[id] ?? id, connected: true }));
const table = { seats: players, waiting: [], match: { players, left: [] } };

function told(rules, count, moves, position) {
  const { lastCount } = viewOf(script(gameAt(rules, count, position), moves));
  const cast = { rules, players, you: "" };
  return `${countHeadline(cast, lastCount, lastCount.before.final)}: ${countStory(cast, lastCount)}`;
}

beforeEach(() => speak("en"));

test.each([
  [[arena, 3, "532 down 444 532"], "Cem takes 3: Ben’s General 4 is best. Cem rolled 532 later than Anna."],
  [
    [arena, 3, "221 654 down 654 down 221 down"],
    "Cem takes 2: Ben’s Straight 654 is best, in fewer rolls. Cem’s 221 is worst.",
  ],
  [[pub, 2, "551 2:32 down 322 down"], "Anna takes 1: Ben’s 322 is best. Anna’s built Straight is only 321."],
  [
    [pub, 2, "652 652 114 112 01:4 down"],
    "Ben takes 4: Anna’s Shock 4 is best. Ben built Shock 4; Anna had it from the hand.",
  ],
  [
    [pub, 2, "111 down 111"],
    "Nobody loses: Anna’s Shock Out is best, having come first. A Shock Out cannot lose, so nothing moves.",
  ],
  [
    [pub, 3, "111 down 444 643"],
    "Cem takes 3: Anna’s Shock Out is best. Cem’s 643 is worst. The runner-up, General 4, sets the coasters.",
  ],
  [
    [pub, 2, "652 down 221", { pile: 0, held: [6, 7] }],
    "Ben takes 1: Anna’s 652 is best. Ben’s 221 is worst. Anna passes on 1.",
  ],
  [
    [arena, 2, "666 down 665", { pile: 2 }],
    "Ben loses the half: Anna’s General 6 is best. Ben’s 665 is worst. The pile had only 2.",
  ],
  [
    [arena, 3, "111"],
    "Cem loses the half: Anna’s Shock Out on the first roll ends the round. Cem is last in turn. It costs 13 coasters: all there are.",
  ],
  [
    [arena, 2, "543 down 221", { half: 3, knocks: [1, 1], multiplier: 4 }],
    "Ben takes 8: Anna’s Straight 543 is best. Ben’s 221 is worst. That is 2 × 4.",
  ],
])("the count is explained (%#)", (round, sentence) => {
  expect(told(...round)).toBe(sentence);
});

test("German speaks as players do", async () => {
  await speak("de");
  expect(told(classic, 3, "112 down 532 532")).toBe(
    "Cem kriegt 2: Anna ist mit Schock doof hoch. Cem hat 532 nach Ben nachgelegt: Mit ist Shit.",
  );
});

test.each([
  ["C", "543 down 652", "Beat 652 to be safe."],
  ["B", "221 542 down 643", "Safe: you beat 542."],
  ["B", "221 542 down 542", "Safe: you beat 542."],
  ["B", "221 111 down", "A Shock Out: the worst hand takes all."],
  ["B", "221 221 221", "The cups before are covered."],
  ["A", "114 down", "To beat: Shock 4. At stake so far: 4 coasters."],
])("%s reads what is at stake after %s", (you, moves, detail) => {
  const game = viewOf(script(gameAt(arena, 3), moves));
  expect(statusOf({ rules: arena, players, you }, table, game).detail).toBe(detail);
});

test("where a Shock Out cannot lose, nobody is told to beat one", () => {
  const game = viewOf(script(gameAt(pub, 3), "111 down"));
  const details = ["B", "C"].map((you) => statusOf({ rules: pub, players, you }, table, game).detail);
  expect(details).toEqual(Array(2).fill("Only a Shock Out is safe so far."));
});

test.each(["en", "de"])(
  "under any rules every %s sentence is whole, and the count's picture holds every coaster",
  async (language) => {
    await speak(language);
    const check = (rules, seed) => {
      const texts = Object.keys(rules).map((option) => ruleText(rules, option));
      for (const { view, before = null } of positions(rules, rules.seats, seed)) {
        texts.push(newsOf({ rules, players, you: "A" }, table, before, view));
        if (view.lastCount === before?.lastCount || !view.lastCount) continue;
        const picture = countPicture(rules, { count: view.lastCount, lifted: 0, phase: "paid" });
        expect(picture.players.reduce((sum, { coasters }) => sum + coasters, picture.pile)).toBe(rules.coasters);
      }
      expect(texts.filter((text) => !text || /undefined|NaN|null|false|Infinity| {2}/.test(text))).toEqual([]);
    };
    fc.assert(fc.property(anyRules, fc.nat(), check), { seed: 13, numRuns: 25 });
  },
);
