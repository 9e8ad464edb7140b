import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { check, GameRecord } from "../../shared/fair/index.ts";
import { adviceOf, botMove, oddsOf } from "../../shared/odds/index.ts";
import { Settings } from "../../shared/protocol.ts";
import {
  CLUB_DEFAULTS,
  differences,
  knowsRules,
  landsCovered,
  legalMoves,
  nearestPreset,
  openingOf,
  ownHandOf,
  PRESETS,
  ranked,
  rankOf,
  ranksOf,
  rowOf,
  strength,
  tieBreak,
  timeoutMove,
  viewOf,
  withDefaults,
  worstHand,
  worth,
} from "../../shared/rules/index.ts";
import { newTable, readTable } from "../../shared/table/index.ts";
import { AllRules, parseJson } from "../../shared/wire/schema.ts";
import { Evening } from "../support/evening.js";
import { anyRules, gameAt, positions, script } from "../support/games.js";

const { arena, pub, classic, tournament } = PRESETS;
const seen = (rules, count, moves, position) => viewOf(script(gameAt(rules, count, position), moves));
const hand = (digits, fromHand = true, rolls = 1) => ({ dice: [...`${digits}`].map(Number), rolls, fromHand });
const own = (dice, above = "general", worth = 4) => ({ dice, name: `Own ${dice}`, above, worth });
const withoutClubOptions = (rules) =>
  Object.fromEntries(Object.entries(rules).filter(([option]) => !(option in CLUB_DEFAULTS)));

describe("loading", () => {
  test("limits the first round of the game, or of every half and the final", () => {
    for (const [load, halves] of Object.entries({ none: [], game: [1], half: [1, 2, 3] })) {
      let game = gameAt({ ...arena, coasters: 3, load }, 2);
      const loaded = [];
      // Each half is two rounds, and the second gives a knock: first to B, then to A, then to B.
      for (const second of ["221", "543", "221", "543", "221", "543"]) {
        const { rollLimit, half } = viewOf(game);
        if (rollLimit === 1) loaded.push(half);
        game = script(game, rollLimit === 1 ? `652 ${second}` : `652 down ${second}`);
      }
      expect([loaded, game.half, viewOf(game).rollLimit]).toEqual([halves, 3, 3]);
    }
  });

  test.each([
    ["none", false],
    ["third", false],
    ["last", true],
    ["choice", true],
    ["every", true],
  ])("makes the one roll a last permitted one, with blind %s", (blind, covered) => {
    const rules = { ...arena, blind, load: "game" };
    expect(landsCovered(rules, 1, openingOf(viewOf(gameAt(rules, 3))))).toBe(covered);
    const { players, turn } = seen(rules, 3, "652 431");
    expect([turn, ...players.map(({ dice }) => dice.includes(null))]).toEqual(["C", covered, covered, false]);
  });

  test("is not repeated after a round without a loser", () => {
    const view = seen({ ...pub, load: "half" }, 2, "111 111");
    expect(view).toMatchObject({ lastCount: { loser: null, before: { rollLimit: 1 } }, turn: "A", rollLimit: 3 });
  });
});

test("with ties by turn, from the hand still comes first", () => {
  const rules = { ...pub, tiesByTurn: true };
  expect(tieBreak(rules, hand(114, true, 3), hand(114, false, 2))).toBe("fromHand");
  expect(tieBreak(rules, hand(114, true, 3), hand(114, true, 1))).toBe("turn");
  expect(seen(rules, 2, "112 01:4 down 652 114").lastCount.winner).toBe("B");
});

test("with sixesFirstOnly, the sixes of a second roll cannot be turned", () => {
  const turns = (rules, moves) => legalMoves(rules, seen(rules, 2, moves)).some(({ turnSixes }) => turnSixes);
  const rules = { ...classic, sixesFirstOnly: true };
  expect([turns(rules, "662"), turns(rules, "532 662"), turns(classic, "532 662")]).toEqual([true, false, true]);
});

describe("an own hand", () => {
  test("ranks directly above its place, wherever that is, and the earlier of two is better", () => {
    const hands = [
      own(221, "shock2"),
      own(322, "shock2"),
      own(331, "number"),
      own(332, "shock6"),
      own(422, "straight"),
    ];
    const rules = { ...arena, jule: true, lowShockTwo: true, hands: [...hands, own(431, "general")] };
    const order = [111, 421, 332, 611, 311, 431, 666, 222, 221, 322, 211, 422, 654, 321, 331, 665, 433];
    // The worse hands get the fewest rolls and the earliest turns, so no tie-break can produce this order.
    const played = order.map((dice, at) => hand(dice, true, at % 2 ? 1 : 3)).toReversed();
    expect(ranked(rules, played).map(({ dice }) => Number(dice.join("")))).toEqual(order);
  });

  test("replaces a Shock or the Jule, but under fromHand only from the hand", () => {
    const rules = { ...pub, jule: true, buildGeneral: true, hands: [own(611), own(421), own(555, "number", 9)] };
    const kinds = (fromHand) => [116, 124, 555].map((dice) => rankOf(rules, hand(dice, fromHand)).kind);
    expect([kinds(true), kinds(false)]).toEqual([
      ["own", "own", "own"],
      ["shock", "number", "general"],
    ]);
    const rank = rankOf(rules, hand(555));
    expect([rank.value, worth(rank), ownHandOf(rules, rank).name]).toEqual([555, 9, "Own 555"]);
    expect(ownHandOf(rules, rankOf(rules, hand(555, false)))).toBeUndefined();
  });

  test("is played by the timeout like a General", () => {
    const rules = { ...arena, hands: [own(221, "number"), own(211, "number")] };
    const moveAfter = (moves) => timeoutMove(rules, seen(rules, 2, moves)).t;
    expect(["221", "112", "652 666 down 221"].map(moveAfter)).toEqual(["cupDown", "cupDown", "roll"]);
  });

  test("changes which hand is the worst", () => {
    const worst = (rules) => worstHand(rules).dice.join("");
    const hands = [own(221)];
    expect([arena, { ...arena, hands }, { ...pub, hands }].map(worst)).toEqual(["221", "322", "221"]);
  });
});

describe("the rows of the help", () => {
  const rows = (rules) =>
    ranksOf(rules).map(({ kind, dice, name, worth }) => `${name ?? kind} ${dice.join("")} ${worth}`);

  test("split a kind where another hand ranks inside it", () => {
    expect(rows({ ...tournament, hands: [own(555, "shock4")] })).toEqual([
      "shockOut 111 Infinity,Infinity",
      "shock 116 5,6",
      "Own 555 555 4,4",
      "shock 114 3,4",
      "general 666 3,3",
      "shock 112 2,2",
      "straight 654 2,2",
      "number 665 1,1",
    ]);
  });

  test("leave out a kind that cannot occur", () => {
    const kinds = (rules) => ranksOf(rules).map(({ kind }) => kind);
    const hands = [222, 333, 444, 555, 666, 421].map((dice) => own(dice));
    const rules = { ...pub, jule: true, buildGeneral: true, hands };
    expect([...new Set(kinds(rules))]).toEqual(["shockOut", "shock", "own", "straight", "number"]);
    expect(kinds({ ...rules, setAside: "any" })).toContain("general");
  });

  test("hold every hand of a game under random rules, in the order of the count", () => {
    for (const [seed, rules] of fc.sample(anyRules, { seed: 3, numRuns: 25 }).entries()) {
      const all = ranksOf(rules);
      const strengths = all.flatMap(({ ranks }) => ranks.map((rank) => strength(rules, rank)));
      expect(strengths).toEqual([...new Set(strengths)].sort((a, b) => b - a));
      const counts = new Set([...positions(rules, 2, seed)].map(({ view }) => view.lastCount));
      for (const played of [...counts].slice(1, 12).flatMap(({ hands }) => hands)) {
        const rank = rankOf(rules, played);
        expect(all[rowOf(rules, rank)].ranks).toContainEqual(rank);
      }
    }
  });
});

describe("a missing club option", () => {
  test("plays like its default in the engine, the odds and the bots", () => {
    const plain = withoutClubOptions(classic);
    const views = (rules) => [...positions(rules, 3, 1)].slice(0, 40).map(({ view }) => view);
    expect(views(plain)).toEqual(views(classic));
    for (const view of views(classic)) {
      const answers = (rules) => [oddsOf(rules, view), adviceOf(rules, view), botMove(rules, view, "easy")];
      expect(answers(plain)).toEqual(answers(classic));
    }
    expect([ranksOf(plain), withDefaults(plain), differences(plain, classic)]).toEqual([ranksOf(classic), classic, []]);
    expect(nearestPreset(plain)).toBe("classic");
  });

  test("is filled in when rules are read", () => {
    expect(parseJson(AllRules, JSON.stringify(withoutClubOptions(pub))).value).toEqual(pub);
  });

  test("is left as it is by a request that changes another option", () => {
    expect(parseJson(Settings, '{"rules":{"jule":true}}').value).toStrictEqual({ rules: { jule: true } });
  });
});

test("a stored table opens without an option that it lacks, and with one that is not known", () => {
  const table = newTable("K7M2QX", { preset: "pub" }, 0);
  for (const rules of [withoutClubOptions(pub), { ...pub, jackpot: true }]) {
    expect(readTable(JSON.stringify({ ...table, rules })).value).toEqual(table);
  }
});

test("own hands are compared by value", () => {
  const { dice, ...rest } = own(555);
  const rules = { ...arena, hands: [own(555)] };
  expect(differences(rules, { ...arena, hands: [{ ...rest, dice }] })).toEqual([]);
  expect(differences(rules, { ...arena, hands: [own(555, "general", 5)] })).toEqual(["hands"]);
});

const NONSENSE = [
  [{ hands: [own(111)] }, "rules.hands.0.dice"],
  [{ hands: [own(122)] }, "rules.hands.0.dice"],
  [{ hands: [own(721)] }, "rules.hands.0.dice"],
  [{ hands: [own(21)] }, "rules.hands.0.dice"],
  [{ hands: [own("555")] }, "rules.hands.0.dice"],
  [{ hands: [own(555, "jule")] }, "rules.hands.0.above"],
  [{ hands: [own(555, "general", 0)] }, "rules.hands.0.worth"],
  [{ hands: [own(555, "general", 27)] }, "rules.hands.0.worth"],
  [{ hands: [{ ...own(555), name: 5 }] }, "rules.hands.0.name"],
  [{ hands: [{ ...own(555), colour: "red" }] }, "rules.hands.0.colour"],
  [{ hands: [221, 322, 331, 332, 422, 431, 433].map((dice) => own(dice)) }, "rules.hands"],
  [{ hands: [null] }, "rules.hands.0"],
  [{ hands: {} }, "rules.hands"],
  [{ hands: [own(555), own(555, "number")] }, "rules.hands.1"],
  [{ load: "round" }, "rules.load"],
  [{ tiesByTurn: 1 }, "rules.tiesByTurn"],
  [{ finalOpener: "third" }, "rules.finalOpener"],
  [{ coasters: 0 }, "rules.coasters"],
  [{ coasters: 27 }, "rules.coasters"],
  [{ toString: true }, "rules.toString"],
];

test.each(NONSENSE)("%j is refused at %s, and is not known", (rules, field) => {
  expect(parseJson(Settings, JSON.stringify({ rules }))).toMatchObject({ ok: false, field });
  expect(knowsRules({ ...arena, ...rules })).toBe(false);
});

test("every valid rule set is known and accepted, also with options left out", () => {
  for (const rules of [...fc.sample(anyRules, { seed: 4, numRuns: 50 }), withoutClubOptions(pub), {}]) {
    expect([knowsRules(rules), parseJson(Settings, JSON.stringify({ rules })).value]).toEqual([true, { rules }]);
  }
  expect([null, [], "arena"].map(knowsRules)).toEqual([false, false, false]);
});

test("an own hand's name is cleaned like a person's", () => {
  const read = (name) => parseJson(Settings, JSON.stringify({ rules: { hands: [{ ...own(555), name }] } }));
  expect(read(" He\u202exe\n").value.rules.hands[0].name).toBe("Hexe");
  expect(read("🎲".repeat(16)).ok).toBe(true);
  for (const name of ["", " \u200b ", "x".repeat(17), "\ud800", `a${"\u0301".repeat(100)}`]) {
    expect(read(name).field).toBe("rules.hands.0.name");
  }
});

describe("a game at a table", () => {
  function played(settings) {
    const evening = new Evening();
    evening.join("Anna", "Ben");
    evening.send("Anna", "configure", settings);
    evening.send("Anna", "start");
    return evening.finish();
  }

  test("with club options is stored whole, and its record is format 2", () => {
    const hands = [665, 664, 652, 641, 531, 421].map((dice) => own(dice));
    const { table, records } = played({ preset: "tournament", rules: { hands } });
    expect(table.match.rounds.map(({ best }) => best.kind)).toContain("own");
    expect(readTable(JSON.stringify(table)).value).toEqual(table);
    const record = parseJson(GameRecord, JSON.stringify(records[0])).value;
    const { finalOpener, ...ofFormat2 } = tournament;
    expect([record.format, record.rules]).toStrictEqual([2, { ...ofFormat2, hands }]);
    expect(check(record)).toEqual({ result: "consistent" });
  });

  test("without them has a record of format 1, with the options of that format only", () => {
    const [{ format, rules }] = played({ preset: "classic" }).records;
    expect([format, rules]).toStrictEqual([1, withoutClubOptions(classic)]);
  });
});
