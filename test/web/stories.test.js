import fc from "fast-check";
import { beforeEach, expect, test } from "vitest";
import { PRESETS, rankOf, score, timeoutMove } from "../../shared/rules/index.ts";
import { STORY_KINDS, storiesOf } from "../../web/result/story.ts";
import { storyText } from "../../web/result/story-words.ts";
import { loadLanguage } from "../../web/texts/index.ts";
import { anyRules, gameAt, playersOf, positions, script } from "../support/games.js";

const { arena, classic } = PRESETS;
const players = playersOf(8).map((id) => ({ id, name: { A: "Anna", B: "Ben", C: "Cem" }[id] ?? `Guest ${id}` }));

/** What an onlooker notes of a game, from its moves and views. The stories are checked against this. */
function watch(rules, count, seed, choose) {
  const rounds = [];
  let rolled = new Set();
  let end;
  for (const { view, before, move } of positions(rules, count, seed, choose)) {
    if (move?.t === "roll") rolled.add(before.turn);
    end = view;
    if (!view.lastCount || view.lastCount === rounds.at(-1)?.count) continue;
    const hands = Object.fromEntries(view.lastCount.hands.map((hand) => [hand.player, hand]));
    rounds.push({ count: view.lastCount, loser: view.lastCount.loser, hands, rolled, view: before });
    rolled = new Set();
  }
  const isOut = (hand) => hand?.dice.join("") === "111";
  return {
    rules,
    rounds,
    end,
    last: rounds.at(-1),
    isOut,
    lostBy: (id) => rounds.filter(({ loser }) => loser === id).length,
    outsOf: (id) => rounds.filter(({ hands }) => isOut(hands[id])).length,
    held: ({ players }, id) => players.find((player) => player.id === id).coasters,
  };
}

const digits = ({ dice }) => Number(dice.toSorted().reverse().join(""));
const ALL_DICE = Array.from({ length: 216 }, (_, n) => [...n.toString(6).padStart(3, "0")].map((face) => +face + 1));

/** What each story claims. */
const CLAIMS = {
  tie({ loser, other, by }, { last: { hands, view }, rules }) {
    const [lost, won] = [hands[loser], hands[other]];
    const reasons = {
      turn: view.order.indexOf(other) < view.order.indexOf(loser),
      rolls: won.rolls < lost.rolls,
      fromHand: won.fromHand && !lost.fromHand,
    };
    return digits(lost) === digits(won) && rankOf(rules, lost).kind === rankOf(rules, won).kind && reasons[by];
  },
  quick: (_, { rounds }) => rounds.length === 2,
  neverRolled: ({ loser, other }, { last, isOut }) =>
    !last.rolled.has(loser) && last.view.order[0] === other && isOut(last.hands[other]),
  everyRound: (story, { rounds, lostBy }) => story.rounds === rounds.length && lostBy(story.loser) === rounds.length,
  goodHandBeaten: ({ hand, otherHand }, { rules }) =>
    /^(\d11|421)$/.test(digits(hand)) && score(rules, otherHand) >= score(rules, hand),
  built: ({ hand, thrown }, { rules, last }) =>
    !hand.fromHand &&
    digits(thrown) === digits(hand) &&
    Object.values(last.hands).some((other) => other !== hand && score(rules, other) < score(rules, thrown)),
  onePip: ({ hand, otherHand }) => digits(otherHand) - digits(hand) === 1,
  worstThereIs: ({ hand }, { rules }) =>
    ALL_DICE.every((dice) => score(rules, { ...hand, dice }) >= score(rules, hand)),
  shockOutSpree: ({ other, times }, { outsOf }) => times > 1 && outsOf(other) === times,
  comeback: ({ other, held, of }, game) =>
    of === game.rules.coasters &&
    game.rounds.some(({ view }) => view.half === game.end.half && game.held(view, other) === held),
  streak: (story, { rounds }) =>
    rounds.slice(-story.rounds).every(({ loser }) => loser === story.loser) &&
    rounds.at(-story.rounds - 1)?.loser !== story.loser,
  hiddenShockOut: ({ other }, { last, isOut }) =>
    isOut(last.hands[other]) && last.count.before.players.find(({ id }) => id === other).dice.includes(null),
  fewestLost: ({ loser, lost, rounds: total }, { rounds, end, lostBy }) =>
    lostBy(loser) === lost &&
    total === rounds.length &&
    end.players.every(({ id }) => id === loser || lostBy(id) > lost),
  lastCoasters: ({ loser, other, held, taken }, game) =>
    game.held(game.end, other) === held && game.held(game.end, loser) === taken && game.last.view.pile === taken,
  shockOutInVain: ({ loser, times }, { outsOf }) => times > 0 && outsOf(loser) === times,
  shockOut: ({ other }, { last, isOut }) => isOut(last.hands[other]),
  marathon: (story, { rounds }) => story.rounds === rounds.length,
  nemesis({ loser, other }, { rounds }) {
    const halves = rounds.filter((round) => round.count.knock && round.loser === loser);
    return halves.length > 1 && halves.every(({ count }) => count.hands[0].player === other);
  },
  doubled: ({ times, other }, { last }) =>
    last.view.final && last.view.multiplier === times && last.count.winner === other,
  bothHalves: ({ loser }, { end }) => end.half === 2 && end.players.find(({ id }) => id === loser).knocks === 2,
  plain: ({ isFinal, hand, otherHand }, { last, rules }) =>
    isFinal === last.view.final && score(rules, otherHand) >= score(rules, hand),
};

/** Checks every story of a game, also those told without its record, and gives the kind of the first. */
function check(game) {
  const { rules, rounds, last, end } = game;
  const counts = rounds.map(({ count }) => count);
  const [whole, brief] = [storiesOf(rules, counts), storiesOf(rules, counts.slice(-1))];
  expect(brief).not.toEqual([]);
  const isTrue = (story) =>
    story.loser === end.loser &&
    story.other !== end.loser &&
    (!story.hand || story.hand === last.hands[end.loser]) &&
    (!story.otherHand || story.otherHand === last.hands[story.other]) &&
    CLAIMS[story.kind](story, game);
  expect([...whole, ...brief].filter((story) => !isTrue(story))).toEqual([]);
  return whole;
}

beforeEach(() => loadLanguage("en"));

test("under every preset each story is true, each kind is told, and none in a third of all games", async () => {
  const told = new Map();
  const examples = [];
  const GAMES = 1200;
  for (let seed = 0; seed < GAMES; seed++) {
    const rules = [arena, arena, arena, ...Object.values(PRESETS)][seed % 8];
    const stories = check(watch(rules, 2 + (seed % 7), seed, seed % 3 ? timeoutMove : undefined));
    if (!told.has(stories[0].kind)) examples.push([{ rules, players }, stories[0]]);
    told.set(stories[0].kind, (told.get(stories[0].kind) ?? 0) + 1);
  }
  expect([...told.keys()].sort()).toEqual(STORY_KINDS.toSorted());
  expect(Math.max(...told.values())).toBeLessThan(GAMES / 3);
  for (const language of ["en", "de"]) {
    await loadLanguage(language);
    for (const example of examples) expect(storyText(...example)).not.toMatch(/undefined|NaN|object| {2}|^ /);
  }
});

test("under any house rules a game has a story, and each is true", () => {
  const property = (rules, seed) => void check(watch({ ...rules, coasters: 1 + (seed % 13) }, rules.seats, seed));
  fc.assert(fc.property(anyRules, fc.nat(), property), { seed: 27, numRuns: 150 });
});

const LAST_HALF = { half: 2, knocks: [0, 1], pile: 1, held: [6, 6] };

test.each([
  ["en", arena, "532 down 532", "532 against 532, but Anna had it first."],
  ["de", arena, "532 down 532", "532 gegen 532, aber Anna war früher dran. Mit ist Shit."],
  ["en", arena, "111", "Anna opened with a Shock Out, and Ben never got to roll."],
  ["en", arena, "114 down 113", "Not even Shock 3 was enough, for Anna had Shock 4."],
  ["en", arena, "643 down 642", "It came down to one pip, 642 against Anna’s 643."],
  ["en", arena, "643 down 221", "With the game at stake, Ben rolled 221, the worst hand there is."],
  [
    "en",
    { ...classic, half: "pile" },
    "221 652 down 551 01:5",
    "In one throw it would have been General 5, but built it was only 555.",
  ],
])("in %s the last round is told (%#)", async (language, rules, moves, sentence) => {
  await loadLanguage(language);
  const { lastCount } = script(gameAt(rules, 2, LAST_HALF), moves);
  const [story] = storiesOf(rules, [{ ...lastCount, round: 9 }]);
  expect(storyText({ rules, players }, story)).toBe(sentence);
});
