// The organiser is always in charge, and nobody can make the hall wait.
import { expect, test } from "vitest";
import { TOURNAMENT_LIMITS } from "../../../shared/tournament/limits.ts";
import { Hall } from "../../support/hall.js";

test("whoever has withdrawn can change nothing, and so uses nobody's allowance", () => {
  const hall = new Hall({}, { changesPerMinute: 60 }).add(3);
  const anna = hall.join("Anna");
  const { you: id } = anna.known;
  hall.draw();
  anna.do({ t: "withdraw", ids: [id] });
  const { written } = hall;
  for (let n = 0; n < 100; n++) {
    anna.send({ t: "rename", id, name: `Anna ${n}` });
    anna.send({ t: "withdraw", ids: [id] });
    anna.send({ t: "result", round: 1, table: 1, game: 1, halves: ["e1", "e1"], replace: true });
  }
  expect(hall.written).toBe(written);
});

test("a real request to join reaches the desk among 400 made-up ones, without the whole list each time", () => {
  const hall = new Hall().add(4).draw();
  const ask = (who, name) => {
    const phone = hall.connect(who);
    phone.send({ t: "join", name });
    return phone;
  };
  const [fake] = Array.from({ length: 400 }, (_, n) => ask(`fake ${n}`, "Zoe"));
  let zoe;
  const news = hall.desk.during(() => {
    zoe = ask("Zoe", "Zoe");
    fake.leave();
  });
  expect(JSON.stringify(news).length).toBeLessThan(200);
  const { asking } = hall.desk.known.desk;
  expect([asking.length, asking.at(-1).id]).toEqual([400, zoe.known.status.asking]);
  hall.desk.do({ t: "admit", id: asking.at(-1).id });
  expect(zoe.known.you).toBe(hall.id("Zoe"));
});

test("a draw can be undone ten times", () => {
  const hall = new Hall().add(4).draw();
  for (let n = 0; n < 10; n++) hall.desk.do({ t: "undoDraw", round: 1 }).draw().sleep();
  expect([hall.state.undone, hall.desk.send({ t: "undoDraw", round: 1 }).reason]).toEqual([10, "no_undo"]);
});

test("only a few strangers get every change, and the others hear of each new revision", () => {
  const hall = new Hall().add(4);
  const walls = Array.from({ length: TOURNAMENT_LIMITS.feeds + 1 }, (_, n) => hall.connect(`wall ${n}`, { all: true }));
  const [last, desk] = [walls.pop(), hall.connect("desk", { all: true })];
  hall.desk.do({ t: "rename", id: "e1", name: "Anna" }).pass(10_000);
  for (const { known } of [...walls, desk]) expect(known.state).toEqual(hall.state);
  expect(last.known).toMatchObject({ all: false, state: null, revision: hall.state.revision });
  const [{ key }] = desk.during(() => desk.do({ t: "hostKey" })).filter(({ t }) => t === "hostKey");
  last.do({ t: "useHostKey", key });
  expect(last.known.state).toEqual(hall.state);
});

test("equal names are numbered in order, and asking for one's own again changes nothing", () => {
  const name = "Hans-Peter Mustermann".slice(0, 20);
  const hall = new Hall().add(Array(1024).fill(name));
  const numbers = hall.state.entrants.slice(1).map((entrant) => Number(entrant.name.match(/\d+$/)));
  expect(numbers).toEqual(Array.from({ length: 1023 }, (_, n) => n + 2));
  const { written } = hall;
  for (const id of ["e1", "e500", "e1024"]) hall.desk.do({ t: "rename", id, name });
  expect([hall.written, hall.state.entrants.at(-1).name]).toEqual([written, "Hans-Peter Must 1024"]);
});
