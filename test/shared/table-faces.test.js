import { describe, expect, test } from "vitest";
import { summaryOf } from "../../shared/table/index.ts";
import { Evening } from "../support/evening.js";

const facesAt = ({ view }) => view.seats.map(({ face }) => face);

describe("faces", () => {
  test("whoever chooses none gets one that no seat has, whatever the others have chosen", () => {
    for (let chosen = 0; chosen < 24; chosen++) {
      const evening = new Evening({ preset: "pub", seed: chosen });
      evening.hello("Anna", { face: chosen });
      evening.join("Ben", "Cem", "Dora").do("Anna", "bring", { name: "Emil" });
      for (let bot = 0; bot < 3; bot++) evening.do("Anna", "addBot", { level: "easy" });
      expect(evening.seat("Anna").face).toBe(chosen);
      expect(new Set(facesAt(evening)).size).toBe(8);
      expect(facesAt(evening).filter((face) => !(face >= 0 && face < 24))).toEqual([]);
    }
  });

  test("a face changes without the name, and is the same in the game, the slate, the summary and the record", () => {
    const evening = new Evening().join("Anna");
    evening.do("Anna", "bring", { name: "Ben", face: 7 });
    evening.do("Anna", "rename", { face: 23 });
    evening.start().finish().reload();
    const faces = [
      { name: "Anna", face: 23 },
      { name: "Ben", face: 7 },
    ];
    expect(evening.view).toMatchObject({ seats: faces, slate: faces, match: { players: faces } });
    expect(evening.records[0].players).toMatchObject(faces);
    expect(summaryOf(evening.table, { now: evening.now, online: () => evening.now }).faces).toEqual([23, 7]);
  });

  test("someone who asks at a locked table is let in with their face", () => {
    const evening = new Evening().join("Anna");
    evening.do("Anna", "lock", { locked: true });
    evening.hello("Ben", { face: 20 });
    evening.do("Anna", "admit", { id: evening.id("Ben") });
    expect(evening.seat("Ben").face).toBe(20);
  });

  test("bad input is refused", () => {
    const evening = new Evening().join("Anna");
    for (const face of [-1, 24, 1.5, "3"]) expect(() => evening.do("Anna", "rename", { face })).toThrow(/^face /);
    expect(evening.refused("Anna", "rename")).toBe("name");
  });
});

test("a stake is cleaned like a name, and has 40 characters at most", () => {
  const evening = new Evening({ stake: "buys the round" }).join("Anna");
  expect(evening.view.stake).toBe("buys the round");
  evening.do("Anna", "configure", { stake: ` ${"ü".repeat(40)}\u202e ` });
  expect(() => evening.do("Anna", "configure", { stake: "x".repeat(41) })).toThrow(/^stake must be at most 40/);
  evening.do("Anna", "configure", { preset: "pub" });
  expect(evening.view.stake).toBe("ü".repeat(40));
});

test("a reaction is aimed at a seat, and only the mover shakes the cup; neither is stored", () => {
  const evening = new Evening().join("Anna", "Ben").start();
  const { turn, writes, timeLeft } = evening;
  const other = turn === "Anna" ? "Ben" : "Anna";
  const aimed = { reaction: "laugh", to: evening.id(turn) };
  expect(evening.do(other, "react", aimed).relay).toEqual({ t: "react", player: evening.id(other), ...aimed });
  expect(evening.refused(other, "react", { reaction: "laugh", to: "nobody" })).toBe("bad_message");
  evening.now += 1000;
  expect(evening.do(turn, "shake", { step: 0 }).relay).toEqual({ t: "shake", player: evening.id(turn), step: 0 });
  expect(evening.refused(turn, "shake", { step: 1 })).toBe("stale_step");
  expect(evening.refused(other, "shake", { step: 0 })).toBe("not_your_turn");
  expect([evening.writes, evening.timeLeft]).toEqual([writes, timeLeft - 1000]);
});

describe("loserLeaves", () => {
  const loserOf = ({ view }) => view.match.players.find(({ id }) => id === view.game.loser).name;

  test("the loser joins the end of the queue, and whoever has waited longest sits down", () => {
    const evening = new Evening({ loserLeaves: true, rules: { seats: 2 } }).join("Anna", "Ben", "Cem", "Dora");
    const loser = loserOf(evening.start().finish());
    expect(evening.seated).toEqual([loser === "Anna" ? "Ben" : "Anna", "Cem"]);
    expect(evening.waiting).toEqual(["Dora", loser]);
    expect(evening.view.hostName).toBe("Anna");
  });

  test("it is off by default, and idle while nobody waits", () => {
    const off = new Evening({ rules: { seats: 2 } }).join("Anna", "Ben", "Cem");
    expect(off.start().finish().seated).toEqual(["Anna", "Ben"]);
    const alone = new Evening({ loserLeaves: true }).join("Anna", "Ben");
    expect(alone.start().finish().seated).toEqual(["Anna", "Ben"]);
  });

  test("on a shared phone only the loser leaves, and everyone gets their turn", () => {
    const evening = new Evening({ loserLeaves: true, rules: { seats: 2 } }).join("Anna");
    evening.do("Anna", "bring", { name: "Ben" });
    evening.join("Cem");
    const losers = new Set();
    for (let game = 0; game < 12; game++) {
      const loser = loserOf(evening.start().finish());
      losers.add(loser);
      expect(evening.waiting).toEqual([loser]);
      expect(evening.seated).toHaveLength(2);
    }
    expect(losers.size).toBe(3);
  });
});
