import { describe, expect, test } from "vitest";
import { expiresAt } from "../../shared/table/index.ts";
import { DAY, Evening, MINUTE } from "../support/evening.js";

/** Anna is the host, Ben has played with her, and Guest has only sat beside them. */
function club(title = "Die Einser") {
  const evening = new Evening({ rules: { seats: 6, coasters: 3, game: "half" } }).join("Anna", "Ben").start().finish();
  evening.join("Guest").do("Anna", "title", { title });
  return evening;
}

const members = (evening) =>
  evening.people.filter(({ id }) => evening.view.members.includes(id)).map(({ name }) => name);

function pass(evening, id, claimant, approver) {
  evening.do(claimant, "claim", { id });
  evening.do(approver, "answerClaim", { id: evening.id(claimant), approve: true });
}

const FOR_FULL_HOST = [
  ["deleteTable"],
  ["wipe"],
  ["merge", { id: "a", into: "b" }],
  ["title", { title: "" }],
  ["handOver", { id: "a" }],
  ["hostKey"],
  ["takeOut", { by: "a" }],
  ["renameGuest", { id: "a", name: "b" }],
  ["strike", { id: 1, struck: true }],
];

describe("members", () => {
  test("a title or an entered game makes a club, and online games do not", () => {
    const evening = club("");
    expect(evening.view).toMatchObject({ club: false });
    const players = [{ name: "Guest" }, { name: "Jörg" }];
    evening.do("Guest", "enter", { key: "a key from a phone", day: "2020-01-01", players, loser: "Jörg" });
    expect(evening.view).toMatchObject({ club: true, members: [evening.id("Anna"), evening.id("Ben")] });
  });

  test("the host makes them by admitting or approving, and a stand-in makes none", () => {
    const evening = club();
    evening.do("Anna", "lock", { locked: true });
    evening.join("Cem", "Dora").do("Anna", "admit", { id: evening.id("Cem") });
    evening.leave("Guest");
    pass(evening, evening.id("Guest"), "Guest's phone", "Anna");
    evening.leave("Anna");
    evening.wait(MINUTE);
    evening.do("Ben", "admit", { id: evening.id("Dora") });
    expect(members(evening)).toEqual(["Anna", "Ben", "Guest", "Cem"]);
  });

  test("a game in which the table played for an absent host makes none", () => {
    const evening = club();
    evening.leave("Anna");
    evening.do("Guest", "start");
    expect(members(evening.finish())).toEqual(["Anna", "Ben"]);
  });

  test("only a member approves a claim for the place of the host or of a member", () => {
    const evening = club();
    evening.leave("Anna", "Ben");
    for (const holder of ["Anna", "Ben"]) {
      evening.do("Guest's other tab", "claim", { id: evening.id(holder) });
      expect(evening.view.claims[0].approver).toBe(null);
    }
  });

  test("the role passes by time to a member only, while anyone may stand in", () => {
    const evening = club();
    evening.leave("Anna", "Ben", "Guest");
    evening.wait(60 * DAY);
    expect(evening.join("Guest").view).toMatchObject({ hostName: "Guest", standIn: true });
    expect(evening.join("Ben").view).toMatchObject({
      hostName: "Ben",
      standIn: false,
      provisionalUntil: evening.now + 30 * DAY,
    });
  });
});

describe("what a host enters or imports", () => {
  const result = (...names) => ({
    day: "2020-01-01",
    players: names.map((name) => ({ name, knocks: 0, shockOuts: 0 })),
    loser: names[0],
  });

  test("makes its players members, and what anyone else enters does not", () => {
    const evening = club();
    evening.do("Ben", "enter", { key: "a key from Ben's phone", ...result("Guest", "Jörg") });
    evening.do("Anna", "correct", { id: 2, ...result("Jörg", "Guest") });
    expect(members(evening)).toEqual(["Anna", "Ben"]);
    evening.do("Anna", "enter", { key: "a key from Anna's phone", ...result("Uwe", "Jörg") });
    evening.import("Anna", [{ ...result("Guest", "Ida"), label: "1", bots: false }]);
    expect(members(evening)).toEqual(["Anna", "Ben", "Guest", "Jörg", "Uwe", "Ida"]);
  });

  test("has no allowance, while all who are no members share 50 games and 20 new names a day", () => {
    const evening = club().join("Other guest");
    let entries = 1000;
    const entry = (...names) => ({ key: `a key of an entry ${entries++}`, ...result(...names) });
    const repeated = entry("Guest", "Anna");
    evening.do("Guest", "enter", repeated);
    for (let nth = 0; nth < 10; nth++) evening.do("Guest", "enter", entry(`A${nth}`, `B${nth}`));
    expect(evening.send("Other guest", "enter", entry("A0", "New")).refusal).toMatchObject({
      code: "slow_down",
      reason: "allowance",
    });
    expect(evening.refused("Guest", "correct", { id: 2, ...result("A0", "New") })).toBe("allowance");
    for (let nth = 11; nth < 50; nth++) evening.do("Other guest", "enter", entry("A0", "B0"));
    evening.reload();
    const waiting = entry("A0", "B0");
    expect(evening.refused("Guest", "enter", waiting)).toBe("allowance");
    expect(evening.do("Guest", "enter", repeated).reply.id).toBe(2);
    evening.do("Ben", "enter", entry("A0", "New"));
    evening.wait(DAY);
    evening.do("Guest", "enter", waiting);
  });
});

describe("a stand-in", () => {
  function standingIn() {
    const evening = club("");
    evening.do("Anna", "configure", { note: "No Jule here", stake: "buys the round", rules: { seats: 4 } });
    evening.join("Other guest").leave("Anna", "Ben");
    evening.wait(MINUTE);
    return evening;
  }

  test("frees a member's seat and no more, removes a guest, and is named for both", () => {
    const evening = standingIn();
    const [ben, other] = [evening.id("Ben"), evening.id("Other guest")];
    for (const id of [ben, other]) evening.do("Guest", "remove", { id });
    expect(evening.view).toMatchObject({
      removed: [{ id: other }],
      unseated: [
        { id: ben, by: "Guest" },
        { id: other, by: "Guest" },
      ],
    });
    evening.do("Ben", "sit");
    expect(evening.view.unseated).toMatchObject([{ id: other }]);
  });

  test("who is no member cannot let a member back in whom the host has removed", () => {
    const evening = standingIn();
    const id = evening.id("Ben");
    evening.do("Anna", "remove", { id });
    evening.leave("Anna");
    evening.wait(MINUTE);
    evening.do("Guest", "remove", { id });
    expect(evening.refused("Guest", "admit", { id })).toBe("stand_in");
    expect(evening.view).toMatchObject({ members: [evening.id("Anna")], unseated: [{ id, by: "Anna" }] });
  });

  test("only borrows the settings: the view keeps the host's until the host configures anything", () => {
    const evening = standingIn();
    const { rules, turnSeconds, note, stake, loserLeaves } = evening.view;
    const left = { rules, turnSeconds, note, stake, loserLeaves };
    evening.do("Guest", "configure", { note });
    expect(evening.view.hostSettings).toBe(null);
    evening.join("Fifth").do("Guest", "admit", { id: evening.id("Fifth") });
    expect(evening.view.hostSettings).toEqual(left);
    evening.do("Fifth", "stand");
    evening.do("Guest", "configure", { preset: "pub", note: "", stake: "", turnSeconds: 0, loserLeaves: true });
    evening.do("Guest", "configure", { rules: { hands: [{ dice: 421, name: "Mine", above: "general", worth: 3 }] } });
    evening.reload();
    evening.do("Anna", "configure", evening.view.hostSettings);
    expect(evening.view).toMatchObject({ ...left, hostSettings: null });

    evening.leave("Anna");
    evening.wait(MINUTE);
    evening.do("Guest", "configure", { note: "Mine" });
    evening.do("Anna", "configure", {});
    expect(evening.view).toMatchObject({ note: "Mine", hostSettings: null });
  });

  test("who is no member does not inherit the role at a table that has one, club or not", () => {
    const evening = standingIn();
    evening.wait(60 * DAY);
    expect(evening.join("Guest").view).toMatchObject({ hostName: "Guest", standIn: true });
  });
});

test("a table is kept for two years if it is a club or has games on two evenings, and otherwise for 90 days", () => {
  const daysLeft = ({ table }) => (expiresAt(table) - table.changedAt) / DAY;
  const evening = club("").start().finish();
  expect(daysLeft(evening)).toBe(90);
  evening.wait(DAY);
  expect([daysLeft(evening.start().finish()), daysLeft(club())]).toEqual([731, 731]);
  const untitled = club("");
  untitled.do("Ben", "enter", {
    key: "a key from a phone",
    day: "2020-01-01",
    players: [{ name: "A" }, { name: "B" }],
    loser: "A",
  });
  expect(daysLeft(untitled)).toBe(731);
});

describe("a provisional host", () => {
  function approvedByBen(title) {
    const evening = club(title);
    const anna = evening.id("Anna");
    evening.leave("Anna");
    pass(evening, anna, "Phone", "Ben");
    return { evening, anna };
  }

  test("cannot lose the club anything for 30 days, not even from another token, and makes no members", () => {
    const { evening, anna } = approvedByBen();
    pass(evening, anna, "Tablet", "Phone");
    for (const sent of FOR_FULL_HOST) {
      expect(evening.send("Tablet", ...sent).refusal).toMatchObject({ code: "not_host", reason: "provisional" });
    }
    expect(members(evening.start().finish())).toEqual(["Anna", "Ben"]);
    evening.wait(30 * DAY);
    evening.do("Tablet", "wipe");
    expect(evening.view.provisionalUntil).toBe(null);
  });

  test("is one at a table that is no club too, once its book has a game", () => {
    expect(approvedByBen("").evening.refused("Phone", "deleteTable")).toBe("provisional");
    const evening = new Evening().join("Anna", "Ben").start();
    evening.leave("Anna");
    pass(evening, evening.id("Anna"), "Phone", "Ben");
    expect(evening.do("Phone", "deleteTable").erase).toBe(true);
  });

  test("has a stand-in's rights in the book, but may give an untitled table a title", () => {
    const { evening } = approvedByBen("");
    const players = ["Uwe", "Guest"].map((name) => ({ name, knocks: 0, shockOuts: 0 }));
    const game = { day: "2020-01-01", players, loser: "Uwe" };
    expect(evening.import("Phone", [{ ...game, label: "1", bots: false }]).reason).toBe("provisional");
    evening.do("Phone", "enter", { key: "a key from a phone", ...game });
    evening.do("Phone", "strike", { id: 2, struck: true });
    evening.do("Phone", "title", { title: "Die Einser" });
    expect([evening.refused("Phone", "title", { title: "Mine" }), members(evening)]).toEqual([
      "provisional",
      ["Anna", "Ben"],
    ]);
  });

  test("gives way to the old token, which has the full role again; one who was provisional stays so", () => {
    const { evening, anna } = approvedByBen();
    evening.leave("Phone");
    pass(evening, anna, "Tablet", "Ben");
    evening.do("Phone", "claim", { id: anna });
    expect(evening.refused("Phone", "wipe")).toBe("provisional");
    evening.do("Anna", "claim", { id: anna });
    evening.do("Anna", "wipe");
  });
});

describe("the host's key", () => {
  test("only its hash is stored, a new one voids it, and a wrong one writes nothing", () => {
    const evening = club();
    const [first, second] = [0, 1].map(() => evening.do("Anna", "hostKey").reply.key);
    expect([JSON.stringify(evening.table).includes(second), evening.view.hasHostKey]).toEqual([false, true]);
    for (const key of [first, "", "x"]) expect(evening.refused("Phone", "useHostKey", { key })).toBe("not_host");
    evening.do("Anna", "handOver", { id: evening.id("Ben") });
    expect(evening.refused("Phone", "useHostKey", { key: second })).toBe("not_host");
  });

  test("it gives the role and its maker's place to anyone, whatever has happened since", () => {
    const evening = club();
    const { key } = evening.do("Anna", "hostKey").reply;
    const anna = evening.id("Anna");
    evening.leave("Anna");
    evening.wait(31 * DAY);
    evening.do("Ben", "sync");
    evening.wait(31 * DAY);
    for (const id of [anna, evening.id("Guest")]) evening.do("Ben", "remove", { id });
    evening.do("Ben", "lock", { locked: true });
    evening.do("Guest", "useHostKey", { key });
    expect(evening.view).toMatchObject({ host: anna, hostName: "Anna", provisionalUntil: null });
    evening.do("Guest", "sit");
    evening.do("Anna", "claim", { id: anna });
    expect(evening.id("Guest")).toBe(anna);
  });

  test("a token that could have taken the place back cannot take it from the key's holder", () => {
    const evening = club();
    const { key } = evening.do("Anna", "hostKey").reply;
    const anna = evening.id("Anna");
    evening.leave("Anna");
    pass(evening, anna, "Phone", "Ben");
    evening.do("Phone", "useHostKey", { key });
    evening.do("Anna", "claim", { id: anna });
    expect([evening.id("Phone"), evening.view.provisionalUntil]).toEqual([anna, null]);
  });
});
