import { describe, expect, test } from "vitest";
import { hasLostPlace } from "../../shared/club/index.ts";
import { Evening, MINUTE } from "../support/evening.js";

const three = (settings) => new Evening(settings).join("Anna", "Ben", "Cem");
const played = (settings) => three(settings).start().finish();
const guests = (count) => Array.from({ length: count }, (_, at) => `Guest ${at}`);

/** `claimant` asks for the place with this id, and `approver` agrees. */
function pass(evening, id, claimant, approver) {
  evening.do(claimant, "claim", { id });
  evening.do(approver, "answerClaim", { id: evening.id(claimant), approve: true });
}

describe("asking for a seat back", () => {
  function claimed(holder, evening = three()) {
    const seat = evening.id(holder);
    evening.join("Phone").do("Phone", "claim", { id: seat });
    return { evening, seat, id: evening.id("Phone") };
  }

  test("while the holder is connected, nobody else may approve", () => {
    const { evening, seat, id } = claimed("Ben");
    expect(evening.view.claims).toEqual([{ id, name: "Phone", seat, approver: seat }]);
    for (const who of ["Anna", "Cem", "Phone", "Telly"]) {
      expect(evening.refused(who, "answerClaim", { id, approve: true })).toBe("not_host");
    }
  });

  test("coasters, points and chips come along, and the old token stops working", () => {
    const playing = three().start().finish().start();
    playing.playUntil(({ game }) => game.lastCount && playing.turn === "Ben");
    const { game, seats } = playing.view;
    const { evening, seat, id } = claimed("Ben", playing);
    const { rewelcomed } = evening.do("Ben", "answerClaim", { id, approve: true });
    expect(rewelcomed).toEqual([evening.hashOf("Phone"), evening.hashOf("Ben")]);
    expect(evening.id("Phone")).toBe(seat);
    expect(evening.view).toMatchObject({ game, seats, claims: [] });
    expect(evening.hello("Ben").store).toBe(false);
    expect(hasLostPlace(evening.table.club, evening.hashOf("Ben"))).toBe(true);
    expect(evening.refused("Ben", "roll", { step: game.step, keep: [] })).toBe("not_your_turn");
    evening.do("Phone", "roll", { step: game.step, keep: [] });
  });

  test("the host decides for a holder who is gone, and may say no", () => {
    const { evening, seat, id } = claimed("Ben");
    evening.leave("Ben");
    evening.do("Anna", "answerClaim", { id, approve: false });
    expect([evening.id("Ben"), evening.view.claims]).toEqual([seat, []]);
    evening.do("Phone", "claim", { id: seat });
    evening.do("Anna", "answerClaim", { id, approve: true });
    expect(evening.seat("Ben")).toMatchObject({ id: evening.id("Phone"), connected: true });
  });

  test("not even the host approves their own request", () => {
    const evening = played();
    evening.leave("Ben");
    evening.do("Anna", "claim", { id: evening.id("Ben") });
    expect(evening.refused("Anna", "answerClaim", { id: evening.id("Anna"), approve: true })).toBe("not_host");
    expect(evening.view.claims[0].approver).toBe(evening.id("Cem"));
  });

  test("the host's own approval moves the role with the seat", () => {
    const { evening, id } = claimed("Anna");
    evening.do("Anna", "answerClaim", { id, approve: true });
    expect(evening.refused("Anna", "wipe")).toBe("not_host");
    evening.do("Phone", "lock", { locked: true });
  });

  test("the host's claim goes to a friend at once, and the role moves with the seat", () => {
    const evening = played();
    const seat = evening.id("Anna");
    evening.leave("Anna");
    pass(evening, seat, "Phone", "Ben");
    expect(evening.view).toMatchObject({ host: evening.id("Phone"), hostName: "Anna", standIn: false });
    evening.do("Phone", "lock", { locked: true });
  });

  test("someone who never sat with a player cannot give their place away, not even as stand-in", () => {
    const evening = played({ rules: { seats: 5 } });
    evening.leave("Anna", "Ben", "Cem");
    evening.wait(MINUTE);
    evening.join("Stranger").do("Second", "claim", { id: evening.id("Anna") });
    expect(evening.view).toMatchObject({ hostName: "Stranger", claims: [{ approver: null }] });
    expect(evening.refused("Stranger", "answerClaim", { id: evening.id("Second"), approve: true })).toBe("not_host");
    expect(evening.join("Cem").view.claims[0].approver).toBe(evening.id("Cem"));
  });

  test("a member may, whether or not they have met, and the host is asked first", () => {
    const evening = played({ rules: { seats: 5 } });
    evening.leave("Ben");
    evening.join("Dora").do("Anna", "handOver", { id: evening.id("Dora") });
    evening.do("Phone", "claim", { id: evening.id("Ben") });
    expect(evening.view.claims[0]).toMatchObject({
      approver: evening.id("Dora"),
      others: [evening.id("Anna"), evening.id("Cem")],
    });
    evening.do("Cem", "answerClaim", { id: evening.id("Phone"), approve: true });
  });

  test("someone who has played with the holder may, but only while the host is the only member", () => {
    const evening = three().start();
    evening.do("Anna", "endGame");
    evening.join("Dora").leave("Anna", "Cem");
    evening.do("Phone", "claim", { id: evening.id("Cem") });
    expect(evening.view.claims).toEqual([expect.not.objectContaining({ others: expect.anything() })]);
    expect(evening.view.claims[0].approver).toBe(evening.id("Ben"));
    evening.do("Anna", "handOver", { id: evening.id("Dora") });
    evening.leave("Anna", "Dora");
    expect(evening.view.claims[0].approver).toBe(null);
  });

  test("for a place that is not guarded, anyone seated will do once its holder has been gone for 30 seconds", () => {
    const evening = three();
    const [seat, answer] = [evening.id("Anna"), { id: evening.id("Phone"), approve: true }];
    evening.leave("Anna");
    evening.do("Phone", "claim", { id: seat });
    evening.wait(30_000 - 1);
    expect(evening.refused("Cem", "answerClaim", answer)).toBe("not_host");
    evening.wait(1);
    evening.do("Cem", "answerClaim", answer);
    expect([evening.view.host, evening.id("Phone")]).toEqual([seat, seat]);
  });

  test("if nobody else is there, nobody has to, and the claimant's own games stay under their name", () => {
    const evening = new Evening().join("Anna");
    const seat = evening.id("Anna");
    evening.do("Anna", "addBot", { level: "easy" });
    evening.start().finish().leave("Anna");
    evening.wait(10 * MINUTE);
    evening.join("Phone").start().finish();
    expect(evening.do("Phone", "claim", { id: seat })).toMatchObject({ declined: [], requests: [] });
    expect([evening.id("Phone"), evening.view.host, evening.refused("Phone", "wipe")]).toEqual([
      seat,
      seat,
      "provisional",
    ]);
    expect(evening.view.slate.map(({ name, games }) => `${name}: ${games}`)).toEqual([
      "Anna: 1",
      "Brezel: 2",
      "Phone: 1",
    ]);
  });

  test("the place of a member who has never played is guarded, or taking it would make a stranger a member", () => {
    const evening = new Evening({ rules: { seats: 2 } }).join("Anna", "Ben", "Cem");
    evening.do("Anna", "admit", { id: evening.id("Cem") });
    evening.leave("Anna", "Ben", "Cem");
    evening.wait(MINUTE);
    for (const holder of ["Anna", "Cem"]) {
      evening.do("Stranger", "claim", { id: evening.id(holder) });
      expect(evening.view.claims).toMatchObject([{ approver: null }]);
    }
  });

  function enter(evening, who, ...names) {
    const players = names.map((name) => ({ name }));
    evening.do(who, "enter", { key: `a game entered by ${who}`, day: "2020-01-01", players, loser: names[0] });
  }

  /** Everyone goes home, and a minute later a passer-by asks for this place. True if he gets it. */
  function isTaken(evening, id) {
    evening.leave(...evening.hashes.keys());
    evening.wait(MINUTE);
    evening.do("Passer-by", "claim", { id });
    return evening.id("Passer-by") === id;
  }

  test("the place of someone who only keeps the book is guarded, or whoever took it could strike their entries", () => {
    const evening = three();
    enter(evening, "Ben", "Uwe", "Anna");
    expect(isTaken(evening, evening.id("Ben"))).toBe(false);
    expect(evening.refused("Passer-by", "strike", { id: 1, struck: true })).toBe("not_host");
  });

  test("keeping the book does not get anyone past the lock", () => {
    const evening = three();
    enter(evening, "Ben", "Uwe", "Anna");
    evening.do("Ben", "stand");
    evening.do("Anna", "lock", { locked: true });
    expect(evening.refused("Ben", "sit")).toBe("locked");
  });

  test("a place is also guarded once someone's entries have moved to it", () => {
    const evening = three();
    const id = evening.id("Cem");
    enter(evening, "Ben", "Uwe", "Anna");
    evening.leave("Anna", "Cem");
    evening.wait(MINUTE);
    evening.do("Ben", "claim", { id });
    expect(evening.book[0].source.by).toBe(id);
    expect(isTaken(evening, id)).toBe(false);
  });

  test("so is that of someone whom the host's correction puts into an imported game", () => {
    const evening = three();
    const game = (...names) => ({
      day: "2019-01-01",
      players: names.map((name) => ({ name, knocks: 0, shockOuts: 0 })),
      loser: "Anna",
    });
    evening.import("Anna", [{ ...game("Anna", "Uwe"), label: "1", bots: false }]);
    evening.do("Anna", "correct", { id: 1, ...game("Anna", "Ben") });
    expect(evening.view.members).toContain(evening.id("Ben"));
    expect(isTaken(evening, evening.id("Ben"))).toBe(false);
  });

  test("a phone's place is guarded if a companion's is, because the phone can give that away", () => {
    const evening = three();
    evening.do("Ben", "bring", { name: "Uwe" });
    enter(evening, "Anna", "Uwe", "Anna");
    expect(isTaken(evening, evening.id("Ben"))).toBe(false);
  });

  test("whoever gets a place without its holder's consent cannot rename its companions", () => {
    const evening = new Evening().join("Anna");
    evening.do("Anna", "bring", { name: "Uwe" });
    const as = evening.start().finish().seat("Uwe").id;
    expect(isTaken(evening, evening.id("Anna"))).toBe(true);
    expect(evening.refused("Passer-by", "rename", { as, name: "Peter" })).toBe("keeps_name");
  });

  test("the claimant's own seat goes to a holder who had none, and not to someone who waits", () => {
    const evening = played({ rules: { seats: 3 } });
    evening.do("Ben", "stand");
    pass(evening.join("Phone", "Dora"), evening.id("Ben"), "Phone", "Ben");
    expect([evening.seated, evening.waiting]).toEqual([["Anna", "Cem", "Ben"], ["Dora"]]);
  });

  test("an answer that names a seat does not approve a request for another", () => {
    const { evening, seat, id } = claimed("Ben");
    evening.leave("Ben", "Cem");
    evening.do("Phone", "claim", { id: evening.id("Cem") });
    expect(evening.refused("Anna", "answerClaim", { id, seat, approve: true })).toBe("not_now");
    evening.do("Anna", "answerClaim", { id, seat: evening.id("Cem"), approve: true });
  });

  test("a request by the old token does not live on under the new holder's id", () => {
    const { evening, id } = claimed("Ben");
    evening.do("Ben", "claim", { id: evening.id("Cem") });
    evening.do("Ben", "answerClaim", { id, approve: true });
    expect(evening.view.claims).toEqual([]);
  });

  test("a request writes no row, and lasts until it is withdrawn or its socket closes", () => {
    const evening = three();
    const { writes } = evening;
    for (const who of ["Phone", "Tablet", "Laptop"]) evening.do(who, "claim", { id: evening.id("Ben") });
    evening.wait(60 * MINUTE);
    evening.do("Phone", "claim", { id: null });
    evening.leave("Tablet");
    expect([evening.view.claims.map(({ name }) => name), evening.writes]).toEqual([["Laptop"], writes]);
  });

  test("an approver is shown the earliest eight, and later ones move up", () => {
    const evening = three();
    const shown = () => evening.view.claims.map(({ name }) => name);
    for (const guest of [...guests(10), "Guest 0"]) evening.do(guest, "claim", { id: evening.id("Ben") });
    evening.do("Phone", "claim", { id: evening.id("Cem") });
    expect(shown()).toEqual([...guests(8), "Phone"]);
    evening.do("Ben", "answerClaim", { id: evening.id("Guest 0"), approve: false });
    expect(shown()).toEqual([...guests(9).slice(1), "Phone"]);
  });

  test("nobody can ask for a bot's seat, their own, or one that does not exist", () => {
    const evening = three();
    evening.do("Anna", "addBot", { level: "easy" });
    for (const id of [evening.seat("Brezel").id, evening.id("Ben"), "nobody"]) {
      expect(evening.refused("Ben", "claim", { id })).toBe("bad_message");
    }
  });
});

describe("taking a place back", () => {
  function stolen() {
    const evening = played();
    const seat = evening.id("Anna");
    evening.leave("Anna");
    pass(evening, seat, "Thief", "Ben");
    return { evening, seat };
  }

  test("a token that lost its place by someone else's approval needs none, and the one it displaces does", () => {
    const { evening, seat } = stolen();
    evening.reload();
    evening.do("Anna", "claim", { id: seat });
    expect([evening.id("Anna"), evening.view.host]).toEqual([seat, seat]);
    evening.do("Thief", "claim", { id: seat });
    expect([evening.id("Anna"), evening.view.claims[0].approver]).toEqual([seat, seat]);
  });

  test("passing the place on neither shakes its owner off nor earns a right to it", () => {
    const { evening, seat } = stolen();
    const thieves = ["Thief", ...guests(6)];
    for (const [at, thief] of thieves.slice(1).entries()) {
      evening.leave(thieves[at]);
      pass(evening, seat, thief, "Ben");
    }
    evening.do("Anna", "claim", { id: seat });
    for (const thief of thieves) evening.do(thief, "claim", { id: seat });
    expect(evening.id("Anna")).toBe(seat);
  });

  test("if the host has removed the thief, the host decides, and the owner is let back in", () => {
    const evening = played();
    const seat = evening.id("Cem");
    evening.leave("Cem");
    pass(evening, seat, "Thief", "Anna");
    evening.do("Anna", "remove", { id: seat });
    expect(evening.refused("Accomplice", "claim", { id: seat })).toBe("removed");
    pass(evening, seat, "Cem", "Anna");
    evening.do("Cem", "sit");
    evening.do("Thief", "claim", { id: seat });
    expect(evening.seat("Cem").id).toBe(evening.id("Cem"));
  });

  test("taking the host's place back voids the keys and hand-overs since, and the owner's key works again", () => {
    const evening = new Evening().join("Anna");
    const [seat, own] = [evening.id("Anna"), evening.do("Anna", "hostKey").reply.key];
    evening.leave("Anna");
    evening.wait(30_000);
    evening.do("Thief", "claim", { id: seat });
    const thiefs = evening.do("Thief", "hostKey").reply.key;
    evening.do("Thief's tablet", "useHostKey", { key: thiefs });
    evening.join("Accomplice").do("Thief's tablet", "handOver", { id: evening.id("Accomplice") });
    const { key } = evening.do("Accomplice", "hostKey").reply;
    evening.do("Accomplice", "remove", { id: seat });
    evening.reload();

    evening.do("Anna", "claim", { id: seat });
    expect(evening.view).toMatchObject({
      host: evening.id("Anna"),
      members: [seat],
      removed: [],
      provisionalUntil: null,
    });
    for (const voided of [thiefs, key])
      expect(evening.refused("Thief", "useHostKey", { key: voided })).toBe("not_host");
    evening.do("Anna's tablet", "useHostKey", { key: own });
  });

  test("nobody stays a member by carrying the host's standing to other places before it is taken back", () => {
    const evening = new Evening().join("Anna");
    const id = evening.id("Anna");
    evening.leave("Anna");
    evening.wait(MINUTE);
    evening.do("Thief", "claim", { id });
    for (const other of ["Second", "Third"]) pass(evening.join(other), evening.id(other), "Thief", other);
    expect(evening.view.hostName).toBe("Third");
    evening.do("Anna", "claim", { id });
    expect(evening.view).toMatchObject({ host: id, members: [id] });
  });

  test("a token that gave its place away itself has to ask", () => {
    const evening = played();
    const seat = evening.id("Ben");
    pass(evening, seat, "Phone", "Ben");
    evening.do("Ben", "claim", { id: seat });
    expect(evening.id("Phone")).toBe(seat);
  });
});

describe("a locked table", () => {
  function locked(evening = three()) {
    evening.do("Anna", "lock", { locked: true });
    return evening;
  }
  const asking = (evening) => evening.view.asking.map(({ name }) => name);

  test("a newcomer asks to be let in without a row being written, and the host seats them", () => {
    const evening = locked();
    const { writes } = evening;
    evening.hello("Telly", { watch: true });
    evening.join("Dora", "Emil", "Fay").leave("Fay");
    evening.do("Dora", "rename", { name: "Dorle" });
    expect([asking(evening), evening.writes]).toEqual([["Dorle", "Emil"], writes]);
    evening.do("Anna", "remove", { id: evening.id("Emil") });
    expect([asking(evening), evening.writes]).toEqual([["Dorle"], writes]);
    evening.do("Anna", "admit", { id: evening.id("Dora") });
    expect([asking(evening), evening.seated.at(-1), evening.view.locked]).toEqual([[], "Dorle", true]);
  });

  test("a watcher can ask and withdraw, and a claim takes the place of asking", () => {
    const evening = locked();
    evening.do("Dora", "askToSit");
    expect(asking(evening)).toEqual(["Dora"]);
    evening.do("Dora", "stand");
    expect(asking(evening)).toEqual([]);
    evening.join("Phone").do("Phone", "claim", { id: evening.id("Ben") });
    expect([asking(evening.join("Phone")), evening.view.claims.length]).toEqual([[], 1]);
  });

  test("those who were waiting ask instead, and those who ask sit or wait once it is unlocked", () => {
    const evening = locked(three({ rules: { seats: 3 } }).join("Dora")).join("Emil");
    evening.do("Cem", "stand");
    expect([evening.waiting, asking(evening)]).toEqual([[], ["Dora", "Emil"]]);
    evening.do("Anna", "lock", { locked: false });
    expect([evening.seated.at(-1), evening.waiting, asking(evening)]).toEqual(["Dora", ["Emil"], []]);
  });

  test("whoever only tried a seat before it was locked is a stranger, but a player is not", () => {
    const evening = played({ rules: { seats: 4 } }).join("Dora");
    for (const who of ["Dora", "Ben"]) evening.do(who, "stand");
    expect(locked(evening).refused("Dora", "sit")).toBe("locked");
    expect(evening.refused("Phone", "claim", { id: evening.id("Dora") })).toBe("locked");
    evening.do("Ben", "sit");
  });
});
