import { describe, expect, test } from "vitest";
import { PRESETS, withDefaults } from "../../shared/rules/index.ts";
import { hashOfToken } from "../../shared/wire/identity.ts";
import { cleanName, distinctName, fitsName } from "../../shared/wire/name.ts";
import { DAY, Evening, MINUTE, SECOND, tokenOf } from "../support/evening.js";

const three = (settings) => new Evening(settings).join("Anna", "Ben", "Cem");
const full = () => new Evening({ rules: { seats: 2 } }).join("Anna", "Ben");
const guests = (count) => Array.from({ length: count }, (_, at) => `Guest ${at}`);

describe("seats and watchers", () => {
  test("the first to say hello without watching is the host, and everyone sits down with ten chips", () => {
    const evening = new Evening();
    evening.hello("Telly", { watch: true });
    evening.join("Anna", "Ben");
    expect(evening.view).toMatchObject({ host: evening.id("Anna"), hostName: "Anna", standIn: false });
    expect(evening.seated).toEqual(["Anna", "Ben"]);
    expect(evening.seat("Ben")).toMatchObject({ bot: null, connected: true, away: false, points: 0, chips: 10 });
  });

  test("a watcher's coming and going is no change, and their id stays when they sit down", () => {
    const evening = three();
    const { table } = evening;
    expect(evening.hello("Dora", { watch: true }).table).toBe(table);
    const id = evening.id("Dora");
    expect(evening.leave("Dora").table).toBe(table);
    evening.do("Dora", "sit");
    expect(evening.seat("Dora").id).toBe(id);
  });

  test("a known token gets its seat and name back, and a second tab is the same player", () => {
    const evening = three();
    evening.leave("Ben");
    expect(evening.seat("Ben").connected).toBe(false);
    evening.hello("Ben", { name: "Other", watch: true });
    expect(evening.hello("Ben").store).toBe(false);
    expect(evening.seated).toEqual(["Anna", "Ben", "Cem"]);
    expect(evening.seat("Ben").connected).toBe(true);
  });

  test("a table holds only a hash of a token, which is another at every table", () => {
    expect(JSON.stringify(three().table)).not.toContain(tokenOf("Anna"));
    expect(hashOfToken("K7M2PX", tokenOf("Anna"))).not.toBe(hashOfToken("K7M2PZ", tokenOf("Anna")));
  });

  test("someone is connected for 90 seconds after they were last heard", () => {
    const evening = three();
    evening.fallSilent("Ben");
    evening.wait(90 * SECOND - 1);
    evening.do("Anna", "sync");
    expect(evening.seat("Ben").connected).toBe(true);
    evening.wait(1);
    evening.do("Anna", "sync");
    expect(evening.seat("Ben").connected).toBe(false);
  });

  test("whoever waits longest gets the seat that frees up", () => {
    const evening = full().join("Cem", "Dora");
    expect(evening.waiting).toEqual(["Cem", "Dora"]);
    evening.do("Ben", "stand");
    expect([evening.seated, evening.waiting]).toEqual([["Anna", "Cem"], ["Dora"]]);
  });

  test("sitting down at a full table is refused, unless one is willing to wait", () => {
    const evening = full();
    expect(evening.refused("Cem", "sit")).toBe("table_full");
    evening.do("Cem", "sit", { wait: true });
    expect(evening.waiting).toEqual(["Cem"]);
  });

  test("eight may wait and are guests from then on, and the ninth only watches and leaves no trace", () => {
    const evening = full().join(...guests(9));
    expect(evening.waiting).toEqual(guests(8));
    evening.do("Guest 0", "stand");
    evening.leave(...guests(9));
    expect(evening.view.guests).toEqual(["Ben", ...guests(8)].map((who) => evening.id(who)));
    expect(evening.people).toHaveLength(10);
  });

  test("someone who waits for their first seat keeps their turn through a reload", () => {
    const evening = full().join("Cem", "Dora");
    evening.leave("Cem");
    expect(evening.waiting).toEqual(["Dora"]);
    expect(evening.join("Cem").waiting).toEqual(["Cem", "Dora"]);
  });

  test("between games a seat is free ten minutes after its player left, and their chips wait for them", () => {
    const evening = three().start().finish();
    const { chips, points } = evening.seat("Ben");
    evening.leave("Ben");
    evening.wait(10 * MINUTE - 1);
    expect(evening.seated).toContain("Ben");
    evening.wait(1);
    expect(evening.seated).toEqual(["Anna", "Cem"]);
    expect(evening.join("Ben").seat("Ben")).toMatchObject({ chips, points });
  });

  test("during a game a seat is kept however long its player is gone", () => {
    const evening = three({ turnSeconds: 0 }).start();
    evening.leave("Ben");
    evening.wait(60 * MINUTE);
    evening.do("Anna", "sync");
    expect(evening.seated).toContain("Ben");
  });

  test("a move leaves the club as it is, and the rest does not grow with the people whom the table remembers", () => {
    const sizes = [0, 60].map((count) => {
      const evening = three({ changesPerMinute: 600, preset: "blind" });
      for (const guest of guests(count)) evening.join(guest).do(guest, "stand") && evening.leave(guest);
      evening.wait(MINUTE);
      const { club } = evening.start().table;
      expect([evening.move().table.club === club, club.people.length]).toEqual([true, count + 3]);
      return JSON.stringify({ ...evening.table, club: null }).length;
    });
    expect(sizes[1]).toBe(sizes[0]);
  });

  test("a table remembers 64 people and forgets the one gone longest, but never its host", () => {
    const evening = new Evening().join("Anna");
    evening.leave("Anna");
    for (const guest of guests(70)) {
      evening.join(guest).do(guest, "stand");
      evening.leave(guest);
    }
    expect(evening.people.map(({ name }) => name)).toEqual(["Anna", ...guests(70).slice(7)]);
  });

  test("passers-by push nobody off the slate, however full it is and even once it has been wiped", () => {
    const evening = new Evening({ rules: { seats: 8, coasters: 3, game: "half" } }).join("Anna");
    const regulars = guests(63);
    for (let at = 0; at < regulars.length; at += 7) {
      const players = regulars.slice(at, at + 7);
      evening
        .join(...players)
        .start()
        .finish()
        .leave(...players);
      evening.wait(10 * MINUTE);
    }
    evening.do("Anna", "wipe");
    for (let at = 0; at < 70; at++) evening.join(`Passer-by ${at}`).do(`Passer-by ${at}`, "stand");
    expect(evening.people.map(({ name }) => name)).toEqual(["Anna", ...regulars]);
  });

  test("games that a stranger plays with himself push nobody off the slate who has sat with the host", () => {
    const evening = three({ rules: { seats: 8, coasters: 3, game: "half" } })
      .start()
      .finish();
    evening.leave("Anna", "Ben", "Cem");
    for (let at = 0; at < 72; at += 8) {
      const tokens = guests(72).slice(at, at + 8);
      evening.wait(10 * MINUTE);
      evening
        .join(...tokens)
        .start()
        .finish()
        .leave(...tokens);
    }
    const slate = evening.view.slate.map(({ name }) => name);
    expect([slate.length, slate.slice(0, 3)]).toEqual([64, ["Anna", "Ben", "Cem"]]);
  });
});

describe("the host", () => {
  test.each([
    ["configure", { preset: "pub" }],
    ["addBot", { level: "easy" }],
    ["remove", { id: "x" }],
    ["admit", { id: "x" }],
    ["lock", { locked: true }],
    ["coach", { on: true }],
    ["order", { ids: [] }],
    ["handOver", { id: "x" }],
    ["wipe", {}],
    ["start", {}],
    ["finishTurn", {}],
    ["endGame", {}],
  ])("%s is refused to a player, to a watcher and at a table without a host", (t, fields) => {
    expect(three().refused("Ben", t, fields)).toBe("not_host");
    expect(three().refused("Telly", t, fields)).toBe("not_host");
    expect(new Evening().refused("Telly", t, fields)).toBe("not_host");
  });

  test("the host may stand up and still starts the game", () => {
    const evening = three();
    evening.do("Anna", "stand");
    evening.do("Anna", "start");
    expect(evening.view.match.players.map(({ name }) => name)).toEqual(["Ben", "Cem"]);
  });

  test("after 60 seconds whoever is seated longest stands in, until the host is back", () => {
    const evening = three();
    evening.do("Anna", "order", { ids: ["Cem", "Anna", "Ben"].map((who) => evening.id(who)) });
    evening.leave("Anna");
    evening.wait(MINUTE - 1);
    expect(evening.view.hostName).toBe("Anna");
    evening.wait(1);
    expect(evening.view).toMatchObject({ hostName: "Ben", standIn: true });
    evening.leave("Ben");
    expect(evening.view.hostName).toBe("Cem");
    expect(evening.join("Anna").view).toMatchObject({ hostName: "Anna", standIn: false });
  });

  test("waits that are handed in replace the usual ones for silence and for a stand-in", () => {
    const evening = three({ waits: { silence: 300, hostGone: 200 } });
    evening.fallSilent("Anna");
    evening.wait(300);
    evening.do("Ben", "sync");
    evening.wait(199);
    expect(evening.view).toMatchObject({ hostName: "Anna", seats: [{ connected: false }, {}, {}] });
    evening.wait(1);
    expect(evening.view.hostName).toBe("Ben");
  });

  test("during a game its players stand in before newcomers, and after 30 days a newcomer ends it", () => {
    const evening = three({ turnSeconds: 0, rules: { seats: 4 } }).start();
    evening.leave("Anna", "Ben", "Cem");
    evening.wait(9 * MINUTE);
    expect(evening.join("Dora", "Emil").refused("Dora", "endGame")).toBe("not_host");
    expect(evening.join("Cem").view).toMatchObject({ hostName: "Cem", absentHost: { name: "Anna" } });
    evening.leave("Cem", "Dora", "Emil");
    evening.wait(30 * DAY);
    expect(evening.join("Dora").view).toMatchObject({ hostName: "Dora", standIn: false, game: null });
  });

  test("a stand-in can free the host's seat, but cannot wipe the slate, take the role or shut the host out", () => {
    const evening = three();
    evening.leave("Anna");
    evening.wait(MINUTE);
    expect(evening.refused("Ben", "wipe")).toBe("stand_in");
    expect(evening.refused("Ben", "handOver", { id: evening.id("Ben") })).toBe("stand_in");
    evening.do("Ben", "remove", { id: evening.id("Anna") });
    evening.do("Ben", "lock", { locked: true });
    expect(evening.start().view.match.players.map(({ name }) => name)).toEqual(["Ben", "Cem"]);
    evening.join("Anna").do("Anna", "sit");
    expect([evening.seated, evening.view.hostName]).toEqual([["Ben", "Cem", "Anna"], "Anna"]);
  });

  test.each([
    [30 * DAY - 2, "Anna"],
    [30 * DAY, "Ben"],
  ])("whoever stands in %i ms after the host left leaves the role with %s", (time, hostName) => {
    const evening = three();
    evening.leave("Anna", "Ben", "Cem");
    evening.wait(time);
    expect(evening.join("Ben", "Anna").view).toMatchObject({ hostName, standIn: false });
  });

  test("the role is handed on for good, and only to a person who may be here", () => {
    const evening = three();
    evening.do("Anna", "addBot", { level: "easy" });
    evening.do("Anna", "remove", { id: evening.id("Cem") });
    for (const id of [evening.seat("Brezel").id, evening.id("Cem"), "nobody"]) {
      expect(evening.refused("Anna", "handOver", { id })).toBe("bad_message");
    }
    evening.do("Anna", "handOver", { id: evening.id("Ben") });
    expect(evening.view).toMatchObject({ hostName: "Ben", standIn: false });
    expect(evening.refused("Anna", "wipe")).toBe("not_host");
  });

  test("a preset replaces the rules, single options change them, and the timer stays unless named", () => {
    const evening = three({ turnSeconds: 45, rules: { jule: true } });
    evening.do("Anna", "configure", { preset: "pub", rules: { coasters: 15 } });
    evening.do("Anna", "configure", { rules: { mostOpens: true } });
    expect(withDefaults(evening.view.rules)).toEqual({ ...PRESETS.pub, coasters: 15, mostOpens: true });
    expect(evening.view.turnSeconds).toBe(45);
    evening.do("Anna", "configure", { turnSeconds: 0 });
    expect(evening.view.turnSeconds).toBe(0);
  });

  test.each([
    [{ rules: { seats: 9 } }, "rules.seats"],
    [{ rules: { coasters: 0 } }, "rules.coasters"],
    [{ rules: { blind: "sometimes" } }, "rules.blind"],
    [{ rules: { jule: 1 } }, "rules.jule"],
    [{ rules: { beer: true } }, "rules.beer"],
    [{ rules: [] }, "rules"],
    [{ preset: "casino" }, "preset"],
    [{ turnSeconds: 4 }, "turnSeconds"],
    [{ turnSeconds: 301 }, "turnSeconds"],
    [{ turnSecs: 30 }, "turnSecs"],
  ])("the settings %j are refused, naming %s", (settings, field) => {
    expect(() => three().send("Anna", "configure", settings)).toThrow(new RegExp(`^${field} `));
  });

  test("the rules cannot have fewer seats than are taken, nor change during a game", () => {
    const evening = three();
    expect(evening.refused("Anna", "configure", { rules: { seats: 2 }, turnSeconds: 5 })).toBe("too_many");
    expect(evening.send("Anna", "configure", { rules: { seats: 2 } }).refusal.message).toContain("rules.seats");
    expect(evening.start().refused("Anna", "configure", { turnSeconds: 5 })).toBe("not_now");
  });

  test("new rules leave the finished game's own in the view", () => {
    const evening = three().start().finish();
    evening.do("Anna", "configure", { preset: "pub" });
    expect([evening.view.rules, evening.view.match.rules].map(withDefaults)).toEqual([PRESETS.pub, PRESETS.arena]);
  });

  test("an order of seats must name everyone once, and counts from the next game", () => {
    const evening = three().start();
    const ids = (...people) => people.map((who) => evening.id(who));
    for (const wrong of [ids("Cem", "Ben"), ids("Cem", "Ben", "Ben"), ids("Cem", "Ben", "Dora")]) {
      expect(evening.refused("Anna", "order", { ids: wrong })).toBe("bad_message");
    }
    evening.do("Anna", "order", { ids: ids("Cem", "Anna", "Ben") });
    const players = () => evening.view.game.players.map(({ id }) => id);
    expect(players()).toEqual(ids("Anna", "Ben", "Cem"));
    evening.finish().start();
    expect(players()).toEqual(ids("Cem", "Anna", "Ben"));
  });

  test("at a locked table newcomers only watch, while those who had a seat may sit down again", () => {
    const evening = three();
    evening.do("Anna", "lock", { locked: true });
    expect(evening.hello("Dora").store).toBe(false);
    expect(evening.refused("Dora", "sit")).toBe("locked");
    evening.do("Ben", "stand");
    evening.do("Ben", "sit");
    evening.do("Anna", "lock", { locked: false });
    evening.do("Dora", "sit");
    expect(evening.seated).toEqual(["Anna", "Cem", "Ben", "Dora"]);
  });

  test("someone removed stays out until the host lets them in", () => {
    const evening = three();
    const id = evening.id("Ben");
    evening.do("Anna", "remove", { id });
    evening.leave("Ben");
    expect(evening.join("Ben").refused("Ben", "sit")).toBe("removed");
    expect(evening.refused("Ben", "claim", { id: evening.id("Cem") })).toBe("removed");
    expect(evening.view.removed).toEqual([{ id, name: "Ben" }]);
    evening.do("Anna", "admit", { id });
    expect([evening.seated, evening.view.removed]).toEqual([["Anna", "Cem", "Ben"], []]);
  });

  test("the host makes room for someone who waits with one message, up to eight seats", () => {
    const evening = new Evening({ rules: { seats: 7 } }).join(...guests(9));
    evening.do("Guest 0", "admit", { id: evening.id("Guest 8") });
    expect([evening.view.rules.seats, evening.seated.at(-1)]).toEqual([8, "Guest 8"]);
    expect(evening.refused("Guest 0", "admit", { id: evening.id("Guest 7") })).toBe("table_full");
    expect(evening.refused("Guest 0", "admit", { id: evening.id("Guest 1") })).toBe("bad_message");
  });
});

describe("names", () => {
  test("a second Anna becomes Anna 2, however she is spelt, and no name at all gets a made-up one", () => {
    const evening = new Evening({ preset: "pub" }).join("Anna");
    for (const [who, name] of ["Anna", " ANNA\u200b", "<b>Anna</b>", "\u200b "].entries()) evening.hello(who, { name });
    expect(evening.seated).toEqual([
      "Anna",
      "Anna 2",
      "ANNA\u200b 3",
      "<b>Anna</b>",
      expect.stringMatching(/^\w+ \w+$/),
    ]);
  });

  test("renaming keeps one's own name free, and shows in the running game", () => {
    const evening = three().start();
    expect(evening.do("Ben", "rename", { name: "Ben" }).store).toBe(false);
    evening.do("Ben", "rename", { name: "Cem" });
    expect(evening.view.match.players.map(({ name }) => name)).toEqual(["Anna", "Cem 2", "Cem"]);
  });

  test("control and direction-override characters are dropped", () => {
    expect(cleanName("  A\u202en\u0000n\u2066a\n ")).toBe("Anna");
  });

  test("a name has at most 20 characters as people count them, and 200 bytes", () => {
    const family = "👨‍👩‍👧‍👦";
    expect(["e\u0301".repeat(20), "李".repeat(20), family.repeat(8)].map(fitsName)).toEqual([true, true, true]);
    expect(["a".repeat(21), family.repeat(9)].map(fitsName)).toEqual([false, false]);
    expect(() => three().send("Ben", "rename", { name: "a".repeat(21) })).toThrow(/^name /);
  });

  test("a long name is shortened to make room for its number", () => {
    expect(distinctName("a".repeat(20), ["a".repeat(20)])).toBe(`${"a".repeat(18)} 2`);
  });
});

describe("the limit on changes", () => {
  const limited = (settings) => {
    const evening = three({ changesPerMinute: 60, ...settings });
    evening.wait(MINUTE);
    evening.writes = 0;
    return evening;
  };
  const renames = (evening, who, count) =>
    guests(count).filter((name) => !evening.send(who, "rename", { name: `${who}${name}`.slice(-20) }).refusal).length;

  test("one person cannot use up a minute's changes for the rest, and has them back a minute later", () => {
    const evening = limited();
    expect(renames(evening, "Ben", 100)).toBe(40);
    expect(evening.refused("Ben", "rename", { name: "B" })).toBe("slow_down");
    expect(renames(evening, "Anna", 100)).toBe(5);
    evening.reload();
    expect(evening.refused("Ben", "rename", { name: "B" })).toBe("slow_down");
    evening.wait(MINUTE);
    evening.do("Ben", "rename", { name: "B" });
  });

  test("with every change spent, the table can still be put in order", () => {
    const evening = limited({ preset: "pub" })
      .start()
      .join(...guests(5));
    evening.do("Guest 0", "pause");
    for (const who of [...guests(5), "Anna", "Ben", "Cem"]) renames(evening, who, 100);
    evening.do("Ben", "resume");
    expect(evening.refused("Ben", "pause")).toBe("slow_down");
    evening.do("Phone", "claim", { id: evening.id("Ben") });
    evening.do("Ben", "answerClaim", { id: evening.id("Phone"), approve: true });
    evening.do("Cem", "stand");
    evening.do("Anna", "lock", { locked: true });
    for (const guest of guests(5)) evening.do("Anna", "remove", { id: evening.id(guest) });
    evening.do("Anna", "endGame");
    expect(evening.start().view.game.players).toHaveLength(2);
  });

  test("the host's commands, and approvals, have limits that only their sender can reach", () => {
    const evening = limited();
    const accepted = (count, send) => guests(count).filter((_, at) => !send(at).refusal).length;
    expect(accepted(50, () => evening.send("Anna", "coach", { on: !evening.view.coach }))).toBe(40);
    evening.do("Anna", "lock", { locked: true });
    const handOn = (at) => {
      evening.do(`Ben ${at}`, "claim", { id: evening.seat("Ben").id });
      return evening.send(at ? `Ben ${at - 1}` : "Ben", "answerClaim", { id: evening.id(`Ben ${at}`), approve: true });
    };
    expect(accepted(11, handOn)).toBe(10);
  });

  test.each([
    ["stood up", (evening) => evening.do("Cem", "stand")],
    ["was removed", (evening) => evening.do("Anna", "remove", { id: evening.id("Cem") })],
  ])("someone who %s writes no row and spends no change", (_, unseat) => {
    const evening = limited();
    evening.start().playUntil(() => evening.turn === "Cem");
    evening.wait(evening.timeLeft);
    unseat(evening);
    const { stored } = evening;
    for (let at = 0; at < 3; at++) {
      evening.send("Cem", "rename", { name: `Cem ${at}` });
      evening.send("Cem", "claim", { id: evening.id("Ben") });
      evening.send("Cem", "claim", { id: null });
      evening.send("Cem", "back");
      evening.leave("Cem");
      evening.join("Cem");
    }
    expect(evening.stored).toBe(stored);
    expect(evening.table).toEqual(stored);
  });

  test("all together make at most 60", () => {
    const evening = limited({ preset: "pub" }).join(...guests(5));
    for (const who of ["Anna", "Ben", "Cem", ...guests(5)]) renames(evening, who, 100);
    expect(evening.writes).toBe(60);
  });

  test("fresh tokens that wait for a seat cannot use them up either", () => {
    const evening = limited({ rules: { seats: 3 } }).join(...guests(8));
    for (const guest of guests(8)) renames(evening, guest, 100);
    evening.do("Anna", "start");
  });

  test("moves are never held back by it", () => {
    const evening = limited().start();
    renames(evening, "Ben", 100);
    expect(evening.finish().view.games).toBe(1);
  });

  test.each([
    ["a player", () => "Cem"],
    ["the stand-in", () => "Ben"],
    ["ever new people who wait", (at) => `Guest ${at}`],
  ])("the coming and going of %s is written no more often", (_, traveller) => {
    const evening = limited({ rules: { seats: 3 } });
    evening.leave("Anna");
    evening.wait(MINUTE);
    evening.writes = 0;
    for (let at = 0; at < 100; at++) evening.join(traveller(at)).leave(traveller(at));
    expect(evening.writes).toBe(40);
    expect(evening.join("Ben", "Cem").view.seats.map(({ connected }) => connected)).toEqual([false, true, true]);
  });
});
