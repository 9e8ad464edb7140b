import fc from "fast-check";
import { beforeEach, expect, test } from "vitest";
import { PRESETS, viewOf } from "../../shared/rules/index.ts";
import { newsOf } from "../../web/game/news.ts";
import { statusOf } from "../../web/game/status.ts";
import { ruleText } from "../../web/rules/rule-texts.ts";
import { restingPicture } from "../../web/session/show/picture.ts";
import { restingScene, scenesBetween } from "../../web/session/show/scenes.ts";
import { countStory, halfName, headlineOf, surpriseOf } from "../../web/table/words.ts";
import { loadLanguage, t } from "../../web/texts/index.ts";
import { anyRules, gameAt, playersOf, positions, script } from "../support/games.js";

const { arena, pub, classic, tournament } = PRESETS;
const withWitch = (above) => ({ ...pub, setAside: "any", hands: [{ dice: 555, name: "Hexe", above, worth: 4 }] });
const players = playersOf(8).map((id) => ({ id, name: { A: "Anna", B: "Ben", C: "Cem" }[id] ?? id, connected: true }));
const table = { seats: players, waiting: [], match: { players, left: [] } };

function told(rules, count, moves, position, you = "") {
  const { lastCount } = viewOf(script(gameAt(rules, count, position), moves));
  const cast = { rules, players, you };
  return `${headlineOf(cast, lastCount)}: ${countStory(cast, lastCount)}`;
}

beforeEach(() => loadLanguage("en"));

test.each([
  [
    [arena, 3, "532 down 444 532"],
    "Cem takes 3 coasters: Cem rolled 532 later than Anna. Ben’s General 4 is best. That is worth 3 coasters.",
  ],
  [
    [arena, 3, "221 654 down 654 down 221 down"],
    "Cem takes 2 coasters: Cem’s 221 is worst. Ben’s Straight 654 is best, in fewer rolls. That is worth 2 coasters.",
  ],
  [
    [pub, 2, "551 2:32 down 322 down"],
    "Anna takes 1 coaster: Straight counts only in one roll. Anna has 321. Ben’s 322 is best. That is worth 1 coaster.",
  ],
  [
    [pub, 2, "652 652 114 112 01:4 down"],
    "Ben takes 4 coasters: Ben built Shock 4; Anna had it from the hand. Anna’s Shock 4 is best. That is worth 4 coasters.",
  ],
  [
    [pub, 2, "111 down 111"],
    "Nobody loses: Anna’s Shock Out is best, having come first. A Shock Out cannot lose, so nothing moves.",
  ],
  [
    [pub, 3, "111 down 444 643"],
    "Cem takes 3 coasters: Cem’s 643 is worst. Anna’s Shock Out is best. General 4 is next best: 3 go to Cem.",
  ],
  [
    [pub, 2, "652 down 221", { pile: 0, held: [6, 7] }],
    "Ben takes 1 coaster: Ben’s 221 is worst. Anna’s 652 is best. Anna passes on 1.",
  ],
  [
    [arena, 2, "666 down 665", { pile: 2 }],
    "Ben loses the half: Ben’s 665 is worst. Anna’s General 6 is best. The last 2 go to Ben.",
  ],
  [
    [arena, 3, "111"],
    "Cem loses the half: Anna’s Shock Out on the first roll ends the round. Cem is last in turn. All 13 go to Cem.",
  ],
  [
    [arena, 2, "543 down 221", { half: 3, knocks: [1, 1], multiplier: 4 }],
    "Ben takes 8 coasters: Ben’s 221 is worst. Anna’s Straight 543 is best. Straight 543, times 4: 8 go to Ben.",
  ],
  [
    [withWitch("shock3"), 3, "113 down 555 666"],
    "Cem takes 4 coasters: Cem’s General 6 is worst. Ben’s Hexe is best. That is worth 4 coasters.",
  ],
  [
    [withWitch("shock3"), 2, "552 01:5 down 654 down"],
    "Anna takes 2 coasters: Hexe counts only in one roll. Anna has 555. Ben’s Straight 654 is best. That is worth 2 coasters.",
  ],
  [
    [{ ...withWitch("number"), buildGeneral: true }, 2, "552 01:5 down 666 down"],
    "Anna takes 3 coasters: Anna’s General 5 is worst. Ben’s General 6 is best. That is worth 3 coasters.",
  ],
  [
    [{ ...arena, tiesByTurn: true }, 2, "112 01:5 down 115 down"],
    "Ben takes 5 coasters: Ben rolled Shock 5 later than Anna. Anna’s Shock 5 is best. That is worth 5 coasters.",
  ],
])("the count is explained (%#)", (round, sentence) => {
  expect(told(...round)).toBe(sentence);
});

const FINAL = { half: 3, knocks: [1, 1], multiplier: 4 };
const TAKE_OFF = { pile: 0, held: [1, 6, 6] };

test.each([
  [
    "en",
    [arena, 2, "431 down 221", FINAL, "B"],
    "You take 4 coasters: Your 221 is worst. Anna’s 431 is best. 431, times 4: 4 go to you.",
  ],
  [
    "de",
    [arena, 2, "431 down 221", FINAL, "B"],
    "Du kriegst 4 Deckel: Du bist mit 221 tief. Anna ist mit 431 hoch. 431, vierfach: 4 gehen an dich.",
  ],
  [
    "en",
    [arena, 2, "114 down 431", {}, "B"],
    "You take 4 coasters: Your 431 is worst. Anna’s Shock 4 is best. That is worth 4 coasters.",
  ],
  [
    "en",
    [pub, 3, "652 down 221 221", TAKE_OFF, "A"],
    "Cem takes 1 coaster: Cem rolled 221 later than Ben. Your 652 is best. You pass on your last 1 and are out.",
  ],
  [
    "de",
    [arena, 2, "431 down 431", {}, "A"],
    "Ben kriegt 1 Deckel: Mit ist Shit. Ben hatte 431 erst nach dir. Du bist mit 431 hoch. Das macht 1 Deckel.",
  ],
  [
    "de",
    [arena, 2, "111", {}, "B"],
    "Du verlierst die Hälfte: Anna beendet die Runde mit Schock aus im Ersten. Du wärst zuletzt dran gewesen. Alle 13 gehen an dich.",
  ],
])("in %s the count calls the reader you, and names the loser's hand first (%#)", async (language, round, sentence) => {
  await loadLanguage(language);
  expect(told(...round)).toBe(sentence);
});

test("German speaks as players do", async () => {
  await loadLanguage("de");
  expect(told(classic, 3, "112 down 532 532")).toBe(
    "Cem kriegt 2 Deckel: Mit ist Shit. Cem hatte 532 erst nach Ben. Anna ist mit Schock doof hoch. Das macht 2 Deckel.",
  );
});

function statusAfter(rules, you, moves, view = {}) {
  const game = viewOf(moves ? script(gameAt(rules, 3), moves) : gameAt(rules, 3));
  const picture = restingPicture(rules, game);
  const { headline, detail } = statusOf(
    { rules, players, you },
    { ...table, game, ...view },
    picture,
    (id) => id === you,
  );
  return `${headline} | ${detail}`;
}

test.each([
  [arena, "C", "543 down 652", "Your turn | Beat 652. One roll."],
  [arena, "B", "221 542 down 643", "643 is safe | Roll 1 of 2."],
  [arena, "B", "221 542 down 542", "542 is safe | Roll 1 of 2."],
  [arena, "B", "221 542 down 532", "532 does not beat 542 | Roll 1 of 2."],
  [arena, "B", "221 111 down", "Your turn | The worst hand takes all. Up to 2 rolls."],
  [arena, "B", "221 221 221", "Your turn | Up to 3 rolls."],
  [arena, "A", "114 down", "Ben has to beat Shock 4 | 4 coasters are at stake."],
  [arena, "A", "221 654 down 641", "Ben has to beat Straight 654 | 2 coasters are at stake."],
  [arena, "A", "654 down 221 652", "Ben takes 2 coasters | "],
  [pub, "B", "111 down", "Your turn | Only a Shock Out is safe. One roll."],
  [pub, "C", "111 down", "Ben’s turn | Only a Shock Out is safe."],
  [pub, "A", "111", "Nothing beats that. | Roll 1 of 3."],
  [tournament, "A", "", "Your turn | You open. One roll each."],
  [tournament, "B", "", "Anna opens | One roll each."],
  [tournament, "C", "112 333 654", "Your turn | You open."],
  [withWitch("shock3"), "C", "555 down", "Ben has to beat Hexe | 4 coasters are at stake."],
])("the status says what is going on and what is at stake (%#)", (rules, you, moves, status) => {
  expect(statusAfter(rules, you, moves)).toBe(status);
});

test("someone for whom the table is playing is told how to take over, and not to tap dice", () => {
  expect(statusAfter(arena, "A", "652", { match: { ...table.match, overdue: true } })).toBe(
    "The table is playing for you | Tap “I’m back” to play yourself.",
  );
});

test("the last count stays to be read while a bot opens", () => {
  const withBots = (...bots) => ({ seats: players.map((seat) => ({ ...seat, bot: bots.includes(seat.id) })) });
  const secondRound = "543 down 221 652 641";
  expect(statusAfter(arena, "A", secondRound, withBots("B"))).toBe("Ben takes 2 coasters | ");
  expect(statusAfter(arena, "A", secondRound, withBots("C"))).toBe("Ben opens | ");
});

test.each([
  [arena, "543 down 221 652", {}, ""],
  [arena, "532 down 444 532", {}, "Cem rolled 532 later than Anna."],
  [classic, "551 2:32 down 322 down 665 down", {}, "Straight counts only in one roll. Anna has 321."],
  [arena, "115 down 221 652", { multiplier: 4, pile: 9 }, "Shock 5, times 4: The last 9 go to Ben."],
  [pub, "111 down 444 643", {}, "General 4 is next best: 3 go to Cem."],
  [arena, "111", {}, "Cem is last in turn."],
])("a count's reason is said unasked only where it surprises (%#)", (rules, moves, position, said) => {
  const { lastCount } = viewOf(script(gameAt(rules, 3, position), moves));
  expect(surpriseOf({ rules, players, you: "" }, lastCount)).toBe(said);
});

test.each([
  ["652 652 666 543 down 641", "Anna needs more than 641"],
  ["652 652 666 112 01:3 01:2 116", "Anna needs at least Shock 2"],
])("the line says what the last cup needs, and knows who wins a tie (%#)", (moves, line) => {
  const before = script(gameAt(arena, 3), moves);
  const [was, is] = [before, script(before, "down")].map((game) => ({
    ...table,
    game: viewOf(game),
    match: { ...table.match, rules: arena },
  }));
  const scenes = scenesBetween(was, is, { playsFor: () => false });
  const { picture } = scenes.find((scene) => scene.picture.moment === "lastCup");
  expect(statusOf({ rules: arena, players, you: "" }, was, picture, () => false).headline).toBe(line);
});

test("German does not give the way out of a question and its answer the same word", async () => {
  await loadLanguage("de");
  expect(t().room.end.toLowerCase()).not.toContain(t().common.cancel.toLowerCase());
});

test("a break says whose it is", () => {
  const view = { paused: true, pausedBy: "C" };
  expect(statusAfter(arena, "A", "652", view)).toBe("Cem asked for a break | Then it is your turn.");
  expect(statusAfter(arena, "C", "652", view)).toBe("You asked for a break | Then it is Anna’s turn.");
});

test("a game of strokes numbers its legs, and the count that ends a game says so", () => {
  expect(halfName(pub, viewOf(gameAt(pub, 2, { half: 4 })))).toBe("Leg 4");
  expect(told({ ...arena, game: "half" }, 2, "666 down 665", { pile: 2 })).toMatch(/^Ben loses the game: /);
  expect(told(arena, 2, "666 down 665", { pile: 2, half: 2, knocks: [0, 1] })).toMatch(/^Ben loses the game: /);
});

test.each(["en", "de"])(
  "under any rules every %s sentence is whole, and every scene at rest holds every coaster",
  async (language) => {
    await loadLanguage(language);
    const playsFor = (id) => id === "A";
    const check = (rules, seed) => {
      const viewAt = (game) => ({ ...table, game, match: { ...table.match, rules, serial: 1 } });
      const texts = Object.keys(rules).map((option) => ruleText(rules, option));
      for (const { view, before = null } of positions(rules, rules.seats, seed)) {
        const scenes = [
          ...scenesBetween(viewAt(before), viewAt(view), { playsFor, waitsToPass: () => false }),
          restingScene(viewAt(view)),
        ];
        for (const { view: shown, picture } of scenes) {
          texts.push(newsOf({ rules, players, you: "A" }, shown, picture, playsFor));
          if (!picture || picture.moment === "paying") continue;
          expect(picture.players.reduce((sum, { coasters }) => sum + coasters, picture.pile)).toBe(rules.coasters);
        }
      }
      expect(texts.filter((text) => /undefined|NaN|null|false|Infinity| {2}/.test(text))).toEqual([]);
    };
    fc.assert(fc.property(anyRules, fc.nat(), check), { seed: 13, numRuns: 15 });
  },
);
