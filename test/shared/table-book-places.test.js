// Where the book meets claims, the lock, merging and forgetting.
import { expect, test } from "vitest";
import { DAY, Evening, MINUTE } from "../support/evening.js";

const TONIGHT = "2026-03-05";

class Regulars extends Evening {
  now = Date.parse(`${TONIGHT}T20:00+01:00`);

  constructor() {
    super({ preset: "blind" });
    this.table = { ...this.table, changedAt: this.now };
  }

  /** The first name loses. */
  enter(who, names, day = TONIGHT) {
    const players = names.map((name) => ({ name }));
    this.do(who, "enter", { key: `a made-up key ${1000 + this.book.length}`, day, players, loser: names[0] });
  }

  onSlate(name) {
    return this.view.slate.find((line) => line.name === name);
  }

  /** Asks for a place, and gives who is to decide. */
  claim(who, id) {
    this.do(who, "claim", { id });
    return this.view.claims.find((claim) => claim.id === this.id(who)).approver;
  }
}

test("a stranger cannot give himself the place of a host who keeps a book", () => {
  const evening = new Regulars().join("Anna", "Ben");
  const anna = evening.id("Anna");
  evening.start().finish().enter("Anna", ["Cem", "Dora"]);
  evening.leave("Anna", "Ben");
  evening.join("Rude").wait(MINUTE);
  expect(evening.claim("Rude's other tab", anna)).toBe(null);
  evening.do("Rude", "lock", { locked: true });
  expect(evening.join("Ben").claim("Anna's new phone", anna)).toBe(evening.id("Ben"));
});

test("at a locked table, a host does not decide her own claim for a guest's place", () => {
  const evening = new Regulars().join("Anna", "Ben");
  evening.enter("Ben", ["Cem", "Ben"]);
  evening.do("Anna", "lock", { locked: true });
  expect(evening.claim("Anna", evening.onSlate("Cem").id)).toBe(null);
  expect(evening.refused("Anna", "answerClaim", { id: evening.id("Anna"), approve: true })).toBe("not_host");
});

test("the lock lets in a regular who has only played with real dice", () => {
  const evening = new Regulars().join("Anna", "Ben", "Passer-by");
  evening.enter("Anna", ["Anna", "Ben"]);
  evening.leave("Ben", "Passer-by");
  evening.wait(10 * MINUTE);
  evening.do("Anna", "lock", { locked: true });
  expect(evening.join("Ben", "Passer-by").seated).toEqual(["Anna", "Ben"]);
  evening.enter("Ben", ["Ben", "Anna"]);
  expect(evening.book).toHaveLength(2);
});

test("tokens that enter a game for themselves push nobody with a browser off the slate", () => {
  const evening = new Regulars().join("Anna", "Ben", "Cem").start().finish();
  evening.join("Dora").enter("Anna", ["Dora", "Anna"]);
  evening.leave("Cem", "Dora");
  evening.wait(10 * MINUTE);
  evening.start().finish();
  evening.enter("Anna", ["Dora", "Anna"]);
  for (let n = 0; n < 70; n++) {
    const token = `Rude ${n}`;
    if (n === 50) evening.wait(DAY);
    evening.join(token).enter(token, [token, "Anna"]);
    evening.do(token, "stand");
    evening.leave(token);
  }
  expect(evening.people).toHaveLength(64);
  expect([evening.onSlate("Cem")?.games, evening.onSlate("Dora")?.games]).toEqual([1, 2]);
});

test("after a merge, a person can vouch, strike and sit down wherever either of the two could", () => {
  const evening = new Regulars().join("Anna", "Ben", "Cem").start().finish();
  const [ben, cem] = [evening.id("Ben"), evening.id("Cem")];
  evening.enter("Ben", ["Anna", "Cem"]);
  evening.leave("Ben", "Cem");
  evening.wait(10 * MINUTE);
  evening.join("new phone").do("new phone", "stand");
  evening.do("Anna", "lock", { locked: true });
  evening.do("Anna", "merge", { id: evening.id("new phone"), into: ben });
  evening.do("new phone", "sit");
  evening.do("new phone", "strike", { id: 2, struck: true });
  evening.leave("Anna");
  expect(evening.claim("Cem's new phone", cem)).toBe(evening.id("new phone"));
});

test("merging someone who was removed does not cost the other their place", () => {
  const evening = new Regulars().join("Anna", "Ben");
  const ben = evening.id("Ben");
  evening.enter("Anna", ["Ben", "Anna"]);
  evening.leave("Ben");
  evening.wait(10 * MINUTE);
  evening.hello("borrowed phone", { name: "Ben" });
  evening.do("Anna", "remove", { id: evening.id("borrowed phone") });
  evening.do("Anna", "merge", { id: evening.id("borrowed phone"), into: ben });
  expect([evening.join("Ben").id("Ben"), evening.seated]).toEqual([ben, ["Anna", "Ben"]]);
});

test("striking a game that was entered before its evening began leaves tonight's count right", () => {
  const evening = new Regulars().join("Anna", "Ben");
  evening.wait(5 * 60 * MINUTE);
  evening.enter("Anna", ["Anna", "Ben"], "2026-03-06");
  evening.wait(19 * 60 * MINUTE);
  evening.enter("Anna", ["Ben", "Anna"], "2026-03-06");
  evening.do("Anna", "strike", { id: 1, struck: true });
  expect(evening.view.slate.map(({ tonight }) => tonight)).toMatchObject([
    { games: 1, lost: 0 },
    { games: 1, lost: 1 },
  ]);
});

test("someone who has a browser and appears only in an imported list counts as having played", () => {
  const evening = new Regulars().join("Anna", "Ben");
  const players = ["Ben", "Cem"].map((name) => ({ name, knocks: 0, shockOuts: 0 }));
  const file = [{ day: TONIGHT, label: "1", players, loser: "Ben", bots: false }];
  evening.import("Anna", file);
  expect(evening.view.offSlate.map(({ name }) => name)).toEqual(["Ben", "Cem"]);
});

test("a pasted name means its person, whatever invisible characters came with it", () => {
  const evening = new Regulars().join("Anna", "Ben \u2764\ufe0f");
  evening.enter("Anna", ["\u200bAnna", "Ben \u2764"]);
  expect(evening.view.slate.map(({ id }) => id)).toEqual(evening.view.seats.map(({ id }) => id));
});
