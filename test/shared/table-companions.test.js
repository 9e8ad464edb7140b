import { expect, test } from "vitest";
import { check } from "../../shared/fair/index.ts";
import { Evening, MINUTE } from "../support/evening.js";

/** Ben has brought Kim. */
function couple(settings) {
  const evening = new Evening({ preset: "blind", rules: { seats: 4 }, ...settings }).join("Anna", "Ben");
  evening.do("Ben", "bring", { name: "Kim" });
  return { evening, kim: evening.seat("Kim").id };
}

test("a companion plays from the phone that brought them, and has their own line on the slate and in the book", () => {
  const { evening, kim } = couple();
  expect(evening.seat("Kim")).toMatchObject({ with: evening.id("Ben"), connected: true, bot: null });
  evening.start().finish();
  expect(evening.view.slate.map(({ name }) => name)).toEqual(["Anna", "Ben", "Kim"]);
  expect(evening.book[0].players[2]).toMatchObject({ id: kim, name: "Kim" });
  expect(evening.records[0].moves.every(({ by }) => by === "player")).toBe(true);
  expect(check(evening.records[0])).toEqual({ result: "consistent" });
});

test("only that phone acts for them, and only with `as`", () => {
  const { evening, kim } = couple();
  evening.start().playUntil(({ game }) => game.turn === kim);
  const roll = { step: evening.view.game.step, keep: [] };
  expect(evening.refused("Ben", "roll", roll)).toBe("not_your_turn");
  for (const [t, fields] of [
    ["roll", roll],
    ["rename", { name: "X" }],
    ["stand"],
    ["away"],
    ["back"],
    ["early", { round: 1 }],
  ]) {
    for (const who of ["Anna", "Telly"]) expect(evening.refused(who, t, { ...fields, as: kim })).toBe("not_companion");
    expect(evening.refused("Ben", t, { ...fields, as: evening.id("Anna") })).toBe("not_companion");
    expect(evening.send("Ben", t, { ...fields, as: "nobody" }).refusal).toMatchObject({
      code: "bad_message",
      field: "as",
    });
  }
  evening.do("Ben", "rename", { as: kim, name: "Kimi" });
  evening.do("Ben", "away", { as: kim });
  expect([evening.seat("Kimi").away, evening.seat("Ben").away]).toEqual([true, false]);
});

test("the same name from the same phone is the same person, also when it had to be numbered", () => {
  const { evening, kim } = couple();
  evening.do("Ben", "bring", { name: "Anna" });
  const second = evening.seat("Anna 2").id;
  evening.do("Ben", "stand");
  expect(evening.seated).toEqual(["Anna"]);
  evening.do("Ben", "sit");
  for (const name of ["KIM", "Kim", "Anna"]) evening.do("Ben", "bring", { name });
  expect(evening.view.seats.slice(2).map(({ id }) => id)).toEqual([kim, second]);
});

test("a name from the book means that person to a member, who cannot rename them, and someone new to anyone else", () => {
  const { evening } = couple();
  const players = [{ name: "Jörg" }, { name: "Anna" }];
  evening.do("Anna", "enter", { key: "a key from a phone", day: "2020-01-01", players, loser: "Jörg" });
  evening.do("Ben", "bring", { name: "jörg" });
  evening.do("Ben", "rename", { as: evening.seat("jörg 2").id, name: "Peter" });
  evening.do("Ben", "stand");
  evening.do("Anna", "bring", { name: "jörg" });
  const as = evening.book[0].loser;
  expect(evening.seat("Jörg")).toMatchObject({ id: as, chips: 9, keepsName: true });
  expect(evening.refused("Anna", "rename", { as, name: "Uwe" })).toBe("keeps_name");
});

test("a stranger cannot bring someone else's companion, and so take their place", () => {
  const { evening, kim } = couple();
  evening.start().finish().leave("Anna", "Ben");
  evening.wait(11 * MINUTE);
  evening.join("Stranger").do("Stranger", "bring", { name: "Kim" });
  expect([evening.seated, evening.view.seats.some(({ id }) => id === kim)]).toEqual([["Stranger", "Kim 2"], false]);
});

test("they are gone and back with their phone, also after their seats were freed, and never stand in", () => {
  const { evening, kim } = couple();
  evening.leave("Ben");
  expect(evening.seat("Kim").connected).toBe(false);
  evening.wait(10 * MINUTE);
  expect([evening.seated, evening.join("Ben").seated]).toEqual([["Anna"], ["Anna", "Ben", "Kim"]]);
  expect(evening.refused("Anna", "handOver", { id: kim })).toBe("bad_message");
});

test("a phone that is in for the next game is in with all its people", () => {
  const { evening } = couple();
  evening.start().finish();
  for (const who of ["Anna", "Ben"]) evening.do(who, "again", { ready: true });
  expect(evening.view.match.serial).toBe(2);
});

test("they move to a phone of their own in mid-game, and the phone that brought them decides", () => {
  const { evening, kim } = couple();
  evening.start().playUntil(({ game }) => game.turn === kim);
  evening.join("Kim's phone").do("Kim's phone", "claim", { id: kim });
  const answer = { id: evening.id("Kim's phone"), approve: true };
  expect(evening.refused("Anna", "answerClaim", answer)).toBe("not_host");
  evening.do("Ben", "answerClaim", answer);
  const roll = { step: evening.view.game.step, keep: [] };
  expect([evening.seated, evening.seat("Kim").with]).toEqual([["Anna", "Ben", "Kim"], undefined]);
  expect(evening.refused("Ben", "roll", { ...roll, as: kim })).toBe("not_companion");
  evening.do("Kim's phone", "roll", roll);
});

test("bringing needs a seat of one's own and a free one, and counts against the limit on changes", () => {
  const { evening, kim } = couple({ changesPerMinute: 12 });
  expect(evening.refused("Telly", "bring", { name: "Lou" })).toBe("not_seated");
  expect(evening.join("Cem").refused("Ben", "bring", { name: "Lou" })).toBe("table_full");
  const refusals = Array.from({ length: 12 }, () => {
    evening.do("Ben", "stand", { as: kim });
    return evening.send("Ben", "bring", { name: "Kim" }).refusal?.code;
  });
  expect(refusals.at(-1)).toBe("slow_down");
});

test("at a locked table the host lets a new companion in, and one who was removed stays out", () => {
  const { evening, kim } = couple();
  evening.do("Anna", "lock", { locked: true });
  expect(evening.refused("Ben", "bring", { name: "Lou" })).toBe("locked");
  expect(evening.do("Ben", "bring", { name: "Lou", ask: true }).store).toBe(false);
  const [asker] = evening.view.asking;
  expect(asker).toMatchObject({ name: "Lou", with: evening.id("Ben") });
  expect(evening.do("Anna", "admit", { id: asker.id }).declined).toEqual([]);
  expect([evening.seat("Lou").with, evening.view.asking]).toEqual([evening.id("Ben"), []]);
  evening.do("Anna", "remove", { id: kim });
  expect(evening.refused("Ben", "bring", { name: "Kim" })).toBe("removed");
});
