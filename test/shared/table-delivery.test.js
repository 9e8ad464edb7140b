import { expect, test } from "vitest";
import { deliver } from "../../shared/table/index.ts";
import { Evening } from "../support/evening.js";

/** Notes who is told what after the latest event, as a transport without sockets would. */
class Overheard extends Evening {
  happen(event, closed) {
    const outcome = super.happen(event, closed);
    const told = [];
    const to = (whom) => (message) => told.push(`${whom}: ${message.t}`);
    const audience = {
      toSender: to("sender"),
      toEveryone: to("everyone"),
      toOthers: to("others"),
      toToken: (key, message) => to([...this.hashes].find(([, own]) => own === key)[0])(message),
      watchers: () => 0,
    };
    deliver(audience, event, outcome, this.now);
    return { ...outcome, told };
  }
}

test("a hello is welcomed before its view, which goes to everyone only if the table changed", () => {
  const evening = new Overheard();
  expect(evening.hello("Anna").told).toEqual(["sender: welcome", "everyone: table"]);
  expect(evening.hello("Telly", { watch: true }).told).toEqual(["sender: welcome", "sender: table"]);
});

test("every message gets one answer, and an event that changes nothing gets none", () => {
  const evening = new Overheard({ rules: { suddenShockOut: false } }).join("Anna", "Ben").start();
  expect(evening.move().told).toEqual(["everyone: table"]);
  expect(evening.send(evening.turn, "aside", { step: 1, keep: [0] }).told).toEqual(["others: aside"]);
  expect(evening.send("Ben", "react", { reaction: "wow" }).told).toEqual(["everyone: react"]);
  expect(evening.send("Ben", "sync").told).toEqual(["sender: table"]);
  expect(evening.send("Ben", "rounds").told).toEqual(["sender: rounds"]);
  expect(evening.send("Ben", "wipe").told).toEqual(["sender: error"]);
  expect(evening.happen({ t: "wake" }).told).toEqual([]);
});

test("whoever is turned down is told so, and whoever is let in is not", () => {
  const evening = new Overheard().join("Anna");
  evening.do("Anna", "lock", { locked: true });
  evening.join("Ben", "Cem").do("Tablet", "claim", { id: evening.id("Anna") });
  const answer = (t, who) => evening.do("Anna", t, { id: evening.id(who), approve: false }).told;
  expect(answer("answerClaim", "Tablet")).toEqual(["Tablet: declined", "everyone: table"]);
  expect(answer("remove", "Ben")).toEqual(["Ben: declined", "everyone: table"]);
  expect(answer("admit", "Cem")).toEqual(["everyone: table"]);
});

test("both browsers are welcomed anew when a place moves from one to the other", () => {
  const evening = new Overheard().join("Anna", "Ben");
  evening.do("Tablet", "claim", { id: evening.id("Ben") });
  const { told } = evening.do("Ben", "answerClaim", { id: evening.id("Tablet"), approve: true });
  expect(told).toEqual(["Tablet: welcome", "Ben: welcome", "everyone: table"]);
});

test("everyone gets a view of each move that the table makes at once, and the sender's answer comes last", () => {
  const evening = new Overheard({ rules: { suddenShockOut: false } }).join("Anna");
  evening.do("Anna", "addBot", { level: "easy" });
  evening.start();
  let [step, outcome] = [0, undefined];
  while (!outcome?.steps.length) [step, outcome] = [evening.view.game.step, evening.move({ ref: "r" })];
  expect(outcome.told).toEqual([...Array(evening.view.game.step - step).fill("everyone: table"), "sender: done"]);
});
