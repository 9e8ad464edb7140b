import fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";
import { isCovered, judge, PRESETS, possibleHands, viewOf } from "../../shared/rules/index.ts";
import { holdingOf, marksOf, moodOf } from "../../web/game/board/looks.ts";
import { statusOf } from "../../web/game/status.ts";
import { dangersIn } from "../../web/session/show/danger.ts";
import { DURATIONS, scenesBetween } from "../../web/session/show/scenes.ts";
import { loadLanguage } from "../../web/texts/index.ts";
import { anyRules, gameAt, pick, playersOf, positions, script, seeded } from "../support/games.js";
import { stagedSession } from "../support/session.js";

const { arena, blind } = PRESETS;
const players = playersOf(8).map((id) => ({ id, name: id, connected: true }));
const viewAt = (rules, game) => ({ seats: players, waiting: [], game, match: { players, left: [], rules, serial: 1 } });
const viewer = { playsFor: (id) => id === "A", waitsToPass: () => false };

/** The scenes in which the cups of a count go up. */
const liftsOf = (rules, before, after) =>
  scenesBetween(viewAt(rules, before), viewAt(rules, after), viewer).filter(({ picture }) =>
    ["lifting", "lastCup"].includes(picture?.moment),
  );

/** All that a scene lets anyone see or hear. */
function seenIn(rules, { view, picture, duration, awaitsLift }) {
  const marks = marksOf(rules, picture);
  const seats = picture.players.map((player) => [
    holdingOf(rules, picture, player, {}),
    moodOf(rules, picture, player, marks[player.id]),
  ]);
  const line = statusOf({ rules, players, you: "A" }, view, picture, viewer.playsFor);
  return { ...picture, count: null, duration, awaitsLift, marks, seats, line };
}

beforeAll(() => loadLanguage("en"));

test("two ones beside a cup worry nobody who has them, and no house number is called best beside them", () => {
  const marksAndMood = (moves) => {
    const game = viewOf(script(gameAt(arena, 3), moves));
    const picture = { ...game, verdict: null, moment: "waiting" };
    const marks = marksOf(arena, picture);
    return [marks.B, moodOf(arena, picture, picture.players[0], marks.A)];
  };
  expect(marksAndMood("112 01:3 01:2 532 down")).toEqual([undefined, "sure"]);
  expect(marksAndMood("142 0:53 0:42 532 down")).toEqual(["best", "worried"]);
});

describe("the count", () => {
  test("under any rules, nothing in it gives away a die that is still covered", () => {
    let compared = 0;
    const check = (anyBlindness, blindness, seed) => {
      const rules = { ...anyBlindness, blind: blindness };
      const random = seeded(seed);
      for (const { view, before } of positions(rules, rules.seats, seed)) {
        const count = view.lastCount;
        if (!count || count.round === before.lastCount?.round || count.round > 6) continue;
        const real = liftsOf(rules, before, view);
        for (const [nth, scene] of real.entries()) {
          // Another count that looks the same up to this scene, with other dice under the cups that are still down.
          const { stage } = scene.picture;
          const cups = scene.picture.players.map((cup) => (cup.id === stage.player ? { ...cup, ...stage.cup } : cup));
          const played = count.before.order.flatMap((player) => {
            const cup = cups.find(({ id }) => id === player);
            return cup.rolls > 0 ? { ...pick(random, possibleHands(cup)), player } : [];
          });
          const { hands, winner, loser } = judge(rules, played, count.before.order);
          const other = liftsOf(rules, before, { ...view, lastCount: { ...count, hands, winner, loser } });
          expect(seenIn(rules, other[nth])).toEqual(seenIn(rules, scene));
          const orderOf = (scenes) => [...new Set(scenes.map(({ picture }) => picture.stage.player))];
          expect(orderOf(other)).toEqual(orderOf(real));
          compared += Number(loser !== count.loser);
        }
      }
    };
    const blindness = fc.constantFrom("third", "last", "choice", "every");
    fc.assert(fc.property(anyRules, blindness, fc.nat(), check), { seed: 27, numRuns: 8 });
    expect(compared).toBeGreaterThan(20);
  });

  test("a cup's danger is its share of all the ways in which the covered dice can lie", () => {
    const view = viewOf(script(gameAt(arena, 4), "652 0:43 01:2 641 2:53 02:3 543 down"));
    const cups = view.players.filter(({ rolls }) => rolls > 0);
    const ways = cups.reduce(
      (starts, cup) =>
        starts.flatMap((start) => possibleHands(cup).map((hand) => [...start, { ...hand, player: cup.id }])),
      [[]],
    );
    const losers = ways.map((played) => judge(arena, played, view.order).loser);
    expect(cups.filter(isCovered)).toHaveLength(2);
    for (const { id, danger } of dangersIn(arena, view))
      expect(danger).toBeCloseTo(losers.filter((loser) => loser === id).length / ways.length);
  });

  const liftsAfter = (rules, count, moves, last) => {
    const before = script(gameAt(rules, count), moves);
    return liftsOf(rules, viewOf(before), viewOf(script(before, last))).map(
      ({ picture: { moment, stage } }) =>
        `${moment} ${stage.player} ${stage.cup.dice.map((face) => face ?? "?").join("")}`,
    );
  };

  test("the cup in most danger goes last and one die at a time, whoever loses", () => {
    expect(liftsAfter(arena, 3, "652 652 666 112 01:3 01:2 543", "down")).toEqual([
      "lifting B 112",
      "lastCup A ???",
      "lastCup A 6??",
      "lastCup A 66?",
      "lastCup A 666",
    ]);
  });

  test("a cup that cannot lose goes up quickly", () => {
    expect(liftsAfter(arena, 2, "112 01:3 01:2 543", "down")).toEqual(["lifting A 112"]);
  });

  test("cups that look alike go up in turn order", () => {
    expect(liftsAfter(blind, 3, "221 down 654", "111").slice(0, 3)).toEqual([
      "lifting A 221",
      "lifting B 654",
      "lastCup C ???",
    ]);
  });

  test("the last cup waits two seconds for its own player, whose tap lifts it and hurries nothing", () => {
    const timesFor = (you, isTapped) => {
      const { session, play, clock, shown } = stagedSession({ rules: arena, count: 2, you });
      play("652 652 666 543 down");
      while (session.picture.value.moment !== "lastCup") clock.pass(1);
      if (isTapped) session.show.hurry();
      clock.pass();
      const times = shown.filter(({ moment }) => moment === "lastCup").map(({ at }) => at);
      return [times[1] - times[0], times[2] - times[1]].map((time) => Math.round(time / 10) * 10);
    };
    expect(timesFor("B")).toEqual([DURATIONS.lastCup, DURATIONS.eachDie]);
    expect(timesFor("A")).toEqual([2000, DURATIONS.eachDie]);
    expect(timesFor("A", true)).toEqual([0, DURATIONS.eachDie]);
  });
});

describe("shaking the cup", () => {
  const kinds = (sent) => sent.map(({ t }) => t);

  test("the others are told while it lasts, and letting go rolls once", () => {
    const { session, clock, sent } = stagedSession({ rules: arena, count: 2 });
    session.shaking.start();
    session.shaking.start();
    clock.pass(2500);
    session.shaking.end();
    session.shaking.end();
    clock.pass();
    expect(kinds(sent)).toEqual(["shake", "shake", "roll"]);
  });

  test("it does nothing out of turn, and a cancelled one does not roll", () => {
    const waiting = stagedSession({ rules: arena, count: 2, you: "B" });
    waiting.session.shaking.start();
    waiting.session.shaking.end();
    expect(waiting.sent).toEqual([]);
    const { session, sent } = stagedSession({ rules: arena, count: 2 });
    session.shaking.start();
    session.shaking.end({ cancelled: true });
    expect(kinds(sent)).toEqual(["shake"]);
  });

  test("letting go does not roll a second time after the table has rolled for the player", () => {
    const { session, play, clock, sent } = stagedSession({ rules: arena, count: 2 });
    session.shaking.start();
    play("652");
    clock.pass();
    session.shaking.end();
    expect(kinds(sent)).toEqual(["shake"]);
  });

  test("another's cup rattles until their roll, or until nothing more is heard", () => {
    const { session, listener, play, clock } = stagedSession({ rules: arena, count: 2, you: "B" });
    const after = (act) => {
      act();
      return session.shaking.isOthers.value;
    };
    const shake = (step) => () => listener.received({ t: "shake", player: "A", step });
    const acts = [shake(0), () => play("652"), shake(1), () => clock.pass(3000)];
    expect(acts.map(after)).toEqual([true, false, true, false]);
  });
});

describe("the bots", () => {
  function withBots(settings) {
    const staged = stagedSession({ rules: arena, count: 4, settings });
    for (const player of staged.table.match.players.slice(1)) player.bot = "strong";
    staged.show();
    const said = [];
    staged.session.talk.bubbles.subscribe((bubbles) => said.push(...bubbles.filter((line) => !said.includes(line))));
    return { ...staged, said };
  }

  function playRounds({ play, clock }) {
    for (let round = 0; round < 12; round++) {
      play("221 down 652 653 664");
      clock.pass();
    }
  }

  test("heckle now and then, without a message, and stay out of the talk's log", () => {
    const staged = withBots();
    playRounds(staged);
    expect(staged.said.length).toBeGreaterThan(1);
    expect(staged.said.length).toBeLessThan(6);
    expect(staged.said.filter(({ player }) => player === "A")).toEqual([]);
    expect([staged.sent, staged.session.talk.lines.value]).toEqual([[], []]);
  });

  test("answer a heckle that is aimed at them", () => {
    const { listener, clock, said } = withBots();
    listener.received({ t: "react", player: "A", reaction: "laugh", to: "C" });
    clock.pass();
    expect(said.map(({ player, to }) => player + to)).toEqual(["AC", "CA"]);
  });

  test("are muted with all talk", () => {
    const staged = withBots({ talkMuted: true });
    playRounds(staged);
    expect(staged.said).toEqual([]);
  });
});
