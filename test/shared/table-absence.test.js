// People who have gone, or whose line is dead.
import { describe, expect, test } from "vitest";
import { summaryOf } from "../../shared/table/index.ts";
import { Evening, MINUTE, SECOND } from "../support/evening.js";

const three = (settings) => new Evening({ preset: "blind", ...settings }).join("Anna", "Ben", "Cem");

/** It has just become Ben's turn. `lose` happens during the turn before. */
function bensTurn(settings, lose = () => {}) {
  const evening = three(settings).start();
  evening.playUntil(() => evening.turn === "Anna");
  lose(evening);
  evening.now++;
  return evening.playUntil(() => evening.turn === "Ben");
}

describe("a dead line", () => {
  test("any player can have the turn finished once its player's socket has been closed for ten seconds of it", () => {
    const evening = bensTurn();
    expect(evening.refused("Cem", "finishTurn")).toBe("not_host");
    evening.wait(2 * SECOND);
    evening.leave("Ben");
    expect(evening.view.match.playForAt).toBe(evening.now + 10 * SECOND);
    evening.wait(10 * SECOND - 1);
    expect(evening.refused("Cem", "finishTurn")).toBe("not_now");
    evening.wait(1);
    expect(evening.join("Dora").refused("Dora", "finishTurn")).toBe("not_host");
    evening.do("Cem", "finishTurn");
    expect(evening.view.match).toMatchObject({ playedFor: [evening.id("Ben")], playForAt: null });
  });

  test("the ten seconds begin with the turn, and a reload, a silent socket or a break does not count", () => {
    const evening = bensTurn({}, (evening) => evening.leave("Ben") && evening.wait(20 * SECOND));
    expect(evening.view.match.playForAt).toBe(evening.now + 10 * SECOND);
    evening.do("Cem", "pause");
    expect(evening.view.match.playForAt).toBe(null);
    evening.do("Cem", "resume");
    evening.join("Ben").fallSilent("Ben");
    evening.wait(20 * SECOND);
    expect(evening.refused("Cem", "finishTurn")).toBe("not_host");
  });

  const ping = (evening) => evening.fallSilent("Ben");
  test.each([
    ["nothing is heard", 30, () => {}, true],
    ["the socket closes without a word", 30, (evening) => evening.leave("Ben"), true],
    ["the last ping came 29 s before", 30, ping, true],
    ["a ping comes", 30, (evening) => evening.wait(20 * SECOND) ?? ping(evening), false],
    ["a ping comes and the socket then closes", 30, (evening) => ping(evening) ?? evening.leave("Ben"), true],
    ["nothing is heard, but there was no time for a ping", 20, () => {}, false],
  ])("a closed socket or 25 silent seconds make a player away at once: %s in %i s", (_, turnSeconds, during, away) => {
    const evening = three({ turnSeconds }).start();
    evening.playUntil(() => evening.turn === "Anna").fallSilent("Ben");
    while (evening.turn === "Anna") evening.move();
    evening.wait(SECOND);
    during(evening);
    evening.wait(evening.timeLeft);
    expect(evening.seat("Ben")).toMatchObject({ away });
  });

  test("a line that dies after the first roll costs the others one wait, and being heard again ends it", () => {
    const evening = bensTurn({ preset: "arena" });
    evening.do("Ben", "roll", { step: evening.view.game.step, keep: [] });
    evening.fallSilent("Ben");
    evening.wait(30 * SECOND);
    expect(evening.seat("Ben").away).toBe(true);
    evening.do("Ben", "sync");
    expect(evening.seat("Ben").away).toBe(false);
  });

  test.each([
    [MINUTE - 1, false],
    [MINUTE, true],
  ])("someone who has been gone for %i ms is dealt in as away: %s", (gone, away) => {
    const evening = three();
    evening.leave("Ben");
    evening.wait(gone);
    expect(evening.start().seat("Ben").away).toBe(away);
    expect(evening.join("Ben").seat("Ben").away).toBe(false);
  });

  test("whoever asks to be away is played for at a bot's pace, until they are back", () => {
    const evening = bensTurn();
    evening.do("Ben", "away");
    expect([evening.seat("Ben"), evening.timeLeft]).toMatchObject([{ away: true, steppedOut: true }, 500]);
    evening.do("Ben", "back");
    expect([evening.seat("Ben").steppedOut, evening.timeLeft]).toEqual([undefined, 30 * SECOND]);
    expect(evening.refused("Telly", "away")).toBe("not_seated");
  });
});

describe("a game whose people have gone", () => {
  function withBots() {
    const evening = new Evening({ turnSeconds: 0 }).join("Anna");
    for (let bots = 0; bots < 3; bots++) evening.do("Anna", "addBot", { level: "easy" });
    return evening.start();
  }

  test.each([
    ["one person among bots", withBots, MINUTE],
    ["several people", () => three({ turnSeconds: 0, rules: { seats: 3 } }).start(), 10 * MINUTE],
  ])("of %s is left to whoever waits, who is told when", (_, playing, wait) => {
    const evening = playing();
    evening.leave("Anna", "Ben", "Cem");
    const at = evening.now + wait;
    expect(evening.join("Dora").view.nextStandIn).toEqual({ id: evening.id("Dora"), name: "Dora", at });
    evening.wait(at - evening.now - 1);
    expect(evening.refused("Dora", "endGame")).toBe("not_host");
    evening.wait(1);
    expect(evening.view).toMatchObject({ hostName: "Dora", standIn: true, nextStandIn: null });
    expect(evening.refused("Dora", "wipe")).toBe("stand_in");
    evening.do("Dora", "endGame");
  });

  test("anyone seated approves the claim of a host who has only played bots, unless the table is a club", () => {
    for (const title of ["", "Die Einser"]) {
      const evening = new Evening().join("Anna");
      evening.do("Anna", "addBot", { level: "easy" });
      evening.do("Anna", "title", { title });
      evening.start().finish().leave("Anna");
      evening.wait(30 * SECOND);
      evening.join("Ben").do("Phone", "claim", { id: evening.id("Anna") });
      expect(evening.view.claims[0].approver).toBe(title ? null : evening.id("Ben"));
    }
  });
});

describe("coming back in another browser", () => {
  test.each(["Anna", "Cem"])("%s no longer decides after 30 silent seconds, and everyone is told", (holder) => {
    const evening = three().start().finish();
    evening.fallSilent(holder);
    evening.do("Phone", "claim", { id: evening.id(holder) });
    evening.wait(30 * SECOND - 1);
    expect([evening.do("Phone", "sync").isNews, evening.view.claims[0].approver]).toEqual([false, evening.id(holder)]);
    evening.wait(1);
    expect(evening.do("Phone", "sync")).toMatchObject({ isNews: true, store: false });
    expect(evening.view.claims[0].approver).toBe(evening.id(holder === "Anna" ? "Ben" : "Anna"));
  });

  test.each([
    ["before a game", (evening) => evening, 1],
    ["during one", (evening) => evening.start(), 2],
    ["after one", (evening) => evening.start().finish(), 2],
  ])("a place that was made %s joins the claimed one, with its game and its chips", (_, play, games) => {
    const evening = three().start().finish();
    const cem = evening.id("Cem");
    evening.leave("Cem");
    evening.wait(10 * MINUTE);
    evening.hello("Phone", { name: "Cem" });
    play(evening).do("Phone", "claim", { id: cem });
    evening.do("Anna", "answerClaim", { id: evening.id("Phone"), approve: true });
    const { slate, offSlate } = evening.finish().view;
    expect([evening.seated, [...slate, ...offSlate].map(({ name }) => name)]).toEqual(
      Array(2).fill(["Anna", "Ben", "Cem"]),
    );
    expect([slate[2].games, slate.reduce((chips, line) => chips + line.chips, 0)]).toEqual([games, 30]);
    expect(evening.book.map(({ players }) => players[2].id)).toEqual(Array(games).fill(cem));
  });

  test.each([
    ["during that game", (evening) => evening],
    ["after it", (evening) => evening.finish()],
  ])("a place that was dealt in beside the claimed one keeps its game, if the claim is approved %s", (_, play) => {
    const evening = three().start().finish();
    const cem = evening.id("Cem");
    evening.leave("Cem");
    evening.hello("Phone", { name: "Cem" });
    play(evening.start()).do("Phone", "claim", { id: cem });
    evening.do("Anna", "answerClaim", { id: evening.id("Phone"), approve: true });
    const { slate } = evening.finish().view;
    expect(slate.map(({ name, games }) => `${name}: ${games}`)).toEqual(["Anna: 2", "Ben: 2", "Cem: 2", "Cem 2: 1"]);
    expect(slate.reduce((chips, line) => chips + line.chips, 0)).toBe(40);
  });

  test("nobody is dealt in while their claim waits, and nobody waits for them", () => {
    const evening = three().start().finish();
    evening.leave("Cem");
    evening.join("Phone").do("Phone", "claim", { id: evening.id("Cem") });
    for (const who of ["Anna", "Ben"]) evening.do(who, "again", { ready: true });
    expect(evening.view.match).toMatchObject({
      serial: 2,
      players: [{ name: "Anna" }, { name: "Ben" }, { name: "Cem" }],
    });
    expect(evening.finish().view.slate).toHaveLength(3);
  });

  test("a look-up says who is absent, and tells a known token who is there and whether it is their turn", () => {
    const evening = bensTurn();
    evening.leave("Cem");
    const world = { now: evening.now, online: (key) => (evening.sockets.has(key) ? evening.now : undefined) };
    const [ben, anna, stranger] = ["Ben", "Anna", "Telly"].map((who) =>
      summaryOf(evening.table, world, evening.hashOf(who)),
    );
    expect(ben).toMatchObject({ absent: [{ name: "Cem" }], yourTurn: true, present: ["Anna", "Ben"] });
    expect([anna.yourTurn, stranger.yourTurn, stranger.present]).toEqual([false, undefined, undefined]);
  });
});

test("looking at a table twice writes nothing the second time, also after an absent host's seat has lapsed", () => {
  const evening = three();
  evening.leave("Anna");
  evening.wait(MINUTE);
  evening.leave("Ben");
  evening.wait(9 * MINUTE);
  expect([evening.seated, evening.happen({ t: "wake" }).store]).toEqual([["Ben", "Cem"], false]);
});

test("the view says who is in the lesson, until they leave it or the table", () => {
  const evening = three();
  for (const who of ["Anna", "Ben", "Cem"]) evening.do(who, "learning", { on: true });
  evening.do("Anna", "learning", { on: false });
  evening.leave("Ben");
  expect(evening.view.learning).toEqual([evening.id("Cem")]);
});
