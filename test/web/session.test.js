import { beforeAll, describe, expect, test } from "vitest";
import { PRESETS } from "../../shared/rules/index.ts";
import { loadLanguage } from "../../web/texts/index.ts";
import { gameAt } from "../support/games.js";
import { stagedSession } from "../support/session.js";

const { arena } = PRESETS;
const moments = (shown) => shown.map(({ moment }) => moment);
const lastKnock = { rules: arena, count: 2, position: { half: 2, pile: 1, held: [12], knocks: [1] } };

beforeAll(() => loadLanguage("en"));

describe("the show", () => {
  test("moves that arrive in a rush are shown one by one, and then the count builds", () => {
    const { play, clock, shown } = stagedSession({ rules: arena, count: 3, you: "" });
    play("611 down 543 221");
    clock.pass();
    expect(moments(shown)).toEqual(["roll", "cupDown", "roll", "roll", "judged", "paying", "paid", "waiting"]);
    const rolls = shown.filter(({ moment }) => moment === "roll");
    expect(rolls.map(({ picture }) => picture.stage.cup.dice.join(""))).toEqual(["611", "543", "221"]);
  });

  test("the score and the covered dice wait for their moment", () => {
    const { session, play, clock, shown } = stagedSession({ rules: arena, count: 2, you: "" });
    play("112 01:3 01:4 652 652");
    clock.pass();
    shown.length = 0;
    play("532");
    expect(session.latest.value.game.pile).toBe(9);
    expect(session.table.value.game.pile).toBe(13);
    clock.pass();
    const covered = ({ players }) => players.filter(({ dice }) => dice.includes(null)).length;
    expect(
      shown.map(({ moment, picture }) => [moment, covered(picture), picture.verdict?.loser, picture.pile]),
    ).toEqual([
      ["roll", 2, undefined, 13],
      ["lifting", 2, undefined, 13],
      ...Array(4).fill(["lastCup", 1, undefined, 13]),
      ["judged", 0, "B", 13],
      ["paying", 0, "B", 9],
      ["paid", 0, "B", 9],
      ["waiting", 0, "B", 9],
    ]);
  });

  test("a page that is many rounds behind catches up within seven seconds", () => {
    const { session, play, clock, shown } = stagedSession({ rules: arena, count: 4, you: "" });
    for (let round = 0; round < 12; round++) play("221 down 652 653 664");
    clock.pass();
    expect(shown.at(-1).at - shown[1].at).toBeCloseTo(7000);
    expect(session.picture.value).toMatchObject({ moment: "waiting", round: 13, pile: 1 });
  });

  test("a tap hurries it, and the pace stretches it", () => {
    const timeFor = (settings, act) => {
      const { session, play, clock, shown } = stagedSession({ rules: arena, count: 2, you: "", settings });
      play("611 down 221");
      act?.(session.show);
      clock.pass();
      return shown.at(-1).at;
    };
    const usual = timeFor();
    expect(timeFor({ pace: 1.6 })).toBeCloseTo(usual * 1.6);
    expect(timeFor({}, (show) => show.hurry())).toBeLessThan(usual / 3);
  });

  test("a hidden page goes straight to the latest view", () => {
    const { play, shown } = stagedSession({ rules: arena, count: 2, settings: { isHidden: () => true } });
    play("611 down 221");
    expect(new Set(moments(shown))).toEqual(new Set(["waiting"]));
  });

  test.each([
    ["a tap", ({ session }) => session.show.hurry()],
    ["a new connection", ({ loseLine, show }) => [loseLine(), show()]],
  ])("a result stays for three seconds, in spite of the next game and %s", (_, disturb) => {
    const staged = stagedSession(lastKnock);
    const { session, table, play, clock, show } = staged;
    play("221 down 652");
    while (session.picture.value) clock.pass(1);
    table.started++;
    table.match.game = gameAt(arena, 2);
    show();
    disturb(staged);
    clock.pass(2990);
    expect(session.table.value.game.loser).toBe("A");
    clock.pass(20);
    expect(session.picture.value).toMatchObject({ round: 1, pile: 13 });
  });

  test("on a shared phone a turn's last roll lies there until a tap", () => {
    const { session, play, clock } = stagedSession({ rules: arena, count: 3, kind: "phone" });
    play("611 down 543");
    clock.pass();
    expect(session.picture.value).toMatchObject({ moment: "passOn", stage: { player: "B", cup: { dice: [5, 4, 3] } } });
    expect(session.turn.isReady.value).toBe(false);
    session.show.hurry();
    expect(session.picture.value).toMatchObject({ moment: "waiting", turn: "C" });
    expect(session.turn.isReady.value).toBe(true);
  });
});

describe("the connection", () => {
  test("nothing is sent while it is lost, and nothing is kept for later", () => {
    const { session, loseLine, show, sent } = stagedSession({ rules: arena, count: 2 });
    loseLine();
    expect(session.send({ t: "lock", locked: true })).toBe(false);
    show();
    expect(sent).toEqual([]);
    expect(session.send({ t: "lock", locked: true })).toBe(true);
  });

  test("a refusal is put into words, for a while", () => {
    const { session, listener, clock } = stagedSession({ rules: arena, count: 2 });
    listener.received({ t: "error", code: "not_host" });
    expect(session.toast.value).toBe("Only the host can do that.");
    clock.pass();
    expect(session.toast.value).toBe(null);
  });

  test("two sessions share nothing", () => {
    const [first, second] = [0, 1].map(() => stagedSession({ rules: arena, count: 2 }));
    first.play("611");
    first.loseLine();
    expect([second.session.isLive.value, second.session.latest.value.game.step]).toEqual([true, 0]);
  });
});

describe("talk", () => {
  const texts = (lines) => lines.value.map(({ name, text }) => `${name}: ${text}`);

  test("a bubble goes and its line stays, and a person's new bubble replaces their last", () => {
    const { session, listener, clock } = stagedSession({ rules: arena, count: 3 });
    for (const [player, text] of ["B1", "C2", "B3"]) listener.received({ t: "say", player, text });
    expect(texts(session.talk.bubbles)).toEqual(["Cem: 2", "Ben: 3"]);
    clock.pass();
    expect(texts(session.talk.bubbles)).toEqual([]);
    expect(texts(session.talk.lines)).toEqual(["Ben: 1", "Cem: 2", "Ben: 3"]);
  });

  test("someone who is muted does not push the others' lines out", () => {
    const { session, listener } = stagedSession({ rules: arena, count: 3, settings: { mutedPeople: ["C"] } });
    listener.received({ t: "say", player: "B", text: "Prost" });
    for (let line = 0; line < 50; line++) listener.received({ t: "say", player: "C", text: "spam" });
    expect(texts(session.talk.lines)).toEqual(["Ben: Prost"]);
  });
});
