import { describe, expect, test } from "vitest";
import { Evening, SECOND } from "../support/evening.js";

const three = (settings) => new Evening(settings).join("Anna", "Ben", "Cem");
const finished = (settings) => three(settings).start().finish();
const IN = { ready: true };
const NOBODY = { ready: [], startsAt: null };

describe("table talk", () => {
  test("it is for the seated and the host", () => {
    const evening = three();
    evening.do("Anna", "stand");
    evening.do("Cem", "stand");
    for (const who of ["Anna", "Ben"]) {
      expect(evening.do(who, "say", { text: "Hi" })).toMatchObject({
        store: false,
        relay: { t: "say", player: evening.id(who), text: "Hi" },
      });
    }
    for (const who of ["Cem", "Telly"]) expect(evening.refused(who, "say", { text: "Hi" })).toBe("not_seated");
  });

  test("a line has 1 to 140 characters as people count them", () => {
    expect(three().do("Ben", "say", { text: "👍🏽".repeat(140) }).relay.text).toBe("👍🏽".repeat(140));
    for (const text of ["", " \u200b\n", "a".repeat(141), `a${"\u0301".repeat(700)}`, 5]) {
      expect(() => three().send("Ben", "say", { text })).toThrow(/^text /);
    }
  });
});

test("the note keeps its lines, outlasts a change of rules, and has at most 280 characters", () => {
  const evening = three();
  evening.do("Anna", "configure", { note: " Drop a die, buy a round.\r\n\r\nNo\u0000 phones. " });
  evening.do("Anna", "configure", { preset: "pub" });
  evening.reload();
  expect(evening.view.note).toBe("Drop a die, buy a round.\nNo phones.");
  expect(() => evening.send("Anna", "configure", { note: "a".repeat(281) })).toThrow(/^note /);
  evening.do("Anna", "configure", { note: "" });
  expect(evening.view.note).toBe("");
});

test("a break is that of whoever asked first, until someone resumes or moves", () => {
  const evening = three().start();
  for (const end of [() => evening.do("Anna", "resume"), () => evening.move()]) {
    evening.do("Ben", "pause");
    evening.do("Cem", "pause");
    expect(evening.view).toMatchObject({ paused: true, pausedBy: evening.id("Ben") });
    end();
    expect(evening.view).toMatchObject({ paused: false, pausedBy: null });
  }
});

test("an early roll is shown only for someone who is still to come in the round", () => {
  const evening = three({ preset: "blind" }).start();
  const nameAt = (at) => evening.view.seats.find(({ id }) => id === evening.view.game.order[at]).name;
  const [first, second, third] = [0, 1, 2].map(nameAt);
  evening.playUntil(() => evening.turn === second);
  expect(evening.do(third, "early", { round: 1 })).toMatchObject({
    store: false,
    relay: { t: "early", player: evening.id(third), round: 1 },
  });
  for (const [who, round] of [
    [first, 1],
    [second, 1],
    [third, 2],
  ]) {
    expect(evening.do(who, "early", { round }).relay).toBeUndefined();
  }
  expect(evening.refused("Telly", "early", { round: 1 })).toBe("not_seated");
});

test("the view names the people, and never the bots, for whom the table made the latest move", () => {
  const evening = new Evening().join("Anna");
  evening.do("Anna", "addBot", { level: "easy" });
  evening.start().playUntil(({ game }) => game.step > 0 && evening.turn === "Anna");
  expect(evening.view.match.playedFor).toEqual([]);
  evening.wait(evening.timeLeft);
  expect(evening.view.match.playedFor).toEqual([evening.id("Anna")]);
  evening.playUntil(() => evening.turn === "Anna").move();
  expect(evening.view.match.playedFor).toEqual([]);
});

describe("again", () => {
  test("it is for the seated, after a finished game", () => {
    expect(three().refused("Ben", "again", IN)).toBe("not_now");
    expect(three().start().refused("Ben", "again", IN)).toBe("not_now");
    expect(finished().refused("Telly", "again", IN)).toBe("not_seated");
  });

  test("the first who is in starts a count-down of 20 seconds, at whose end everyone seated is dealt in", () => {
    const evening = finished();
    evening.do("Ben", "again", IN);
    const startsAt = evening.now + 20 * SECOND;
    evening.wait(5 * SECOND);
    evening.do("Cem", "again", IN);
    evening.reload();
    evening.wait(15 * SECOND - 1);
    expect(evening.view.again).toEqual({ ready: [evening.id("Ben"), evening.id("Cem")], startsAt });
    evening.wait(1);
    expect(evening.view).toMatchObject({ again: NOBODY, match: { serial: 2, players: [{}, {}, {}] } });
  });

  test.each([
    ["is in", (evening) => evening.do("Cem", "again", IN)],
    ["leaves", (evening) => evening.leave("Cem")],
    ["stands up", (evening) => evening.do("Cem", "stand")],
  ])("the game starts at once, and is stored, when the last one %s", (_, last) => {
    const evening = finished();
    for (const who of ["Anna", "Ben"]) evening.do(who, "again", IN);
    expect(evening.view.match.serial).toBe(1);
    last(evening);
    expect(evening.stored.started).toBe(2);
  });

  test("nobody waits for a bot or for someone who is away", () => {
    const evening = new Evening({ turnSeconds: 5 }).join("Anna", "Ben");
    evening.do("Anna", "addBot", { level: "easy" });
    evening.start();
    while (evening.view.game.loser === null) evening.wait(evening.timeLeft);
    evening.do("Ben", "again", IN);
    expect([evening.view.match.serial, evening.seat("Anna").away, evening.seat("Ben").away]).toEqual([2, true, false]);
  });

  test.each([
    ["nobody is in any more", (evening) => evening.do("Ben", "again", { ready: false })],
    ["the only one who was in stands up", (evening) => evening.do("Ben", "stand")],
    ["everyone has gone", (evening) => evening.leave("Anna", "Ben", "Cem")],
  ])("it is called off when %s", (_, change) => {
    const evening = finished();
    evening.do("Ben", "again", IN);
    change(evening);
    evening.wait(20 * SECOND);
    expect(evening.view).toMatchObject({ again: NOBODY, match: { serial: 1 } });
  });

  test("it is called off, and then refused, when too few are seated", () => {
    const evening = new Evening().join("Anna", "Ben").start().finish();
    evening.do("Ben", "again", IN);
    evening.do("Anna", "stand");
    expect([evening.view.again, evening.refused("Ben", "again", IN)]).toEqual([NOBODY, "too_few"]);
  });

  test.each([
    [0, 37],
    [3, 34],
    [9, 30],
  ])("a game that starts %i seconds after the last gives its first turn %i", (pause, seconds) => {
    const evening = finished();
    evening.wait(pause * SECOND);
    expect(evening.start().timeLeft).toBe(seconds * SECOND);
  });
});
