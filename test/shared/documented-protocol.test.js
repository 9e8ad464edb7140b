// Keeps docs/protocol.md true to what a table sends and accepts.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ClientMessage } from "../../shared/protocol.ts";
import { Evening } from "../support/evening.js";

const read = (page) => readFileSync(new URL(`../../docs/${page}.md`, import.meta.url), "utf8");
const protocol = read("protocol");

/** The names in the first column of the tables between two headings. */
function namesListed(from, to) {
  const rows = protocol.split(`# ${from}\n`)[1].split(`# ${to}\n`)[0].match(/^\|.*/gm);
  return rows.flatMap((row) => row.split("|")[1].match(/(?<=`)\w+(?=`)/g) ?? []);
}

function benToMove() {
  const evening = new Evening({ seed: 2 }).join("Anna", "Ben").start();
  const move = (who, t, fields) => evening.do(who, t, { step: evening.view.game.step, ...fields });
  move("Anna", "roll", { keep: [] });
  move("Anna", "roll", { keep: [0] });
  move("Anna", "roll", { keep: [0, 1] });
  move("Ben", "roll", { keep: [] });
  return evening;
}

test("the example is the view that a table sends", () => {
  const [, example] = protocol.match(/## The view\n.*?```json\n(.*?)```/s);
  expect(JSON.parse(example)).toEqual({ t: "table", ...benToMove().view });
});

test("the tables list every field of a view, and no other", () => {
  const { view } = benToMove().finish();
  const { game, match, seats } = view;
  const fieldsOf = (...objects) => objects.flatMap(Object.keys).sort();
  expect(namesListed("The view", "The game").sort()).toEqual(
    fieldsOf(view, { ...seats[0], with: 1, steppedOut: 1, keepsName: 1 }),
  );
  expect(namesListed("The game", "A count").sort()).toEqual(fieldsOf(game, game.players[0]));
  expect(namesListed("A count", "The match").sort()).toEqual(fieldsOf(game.lastCount));
  expect(namesListed("The match", "People").sort()).toEqual(fieldsOf(match));
});

test("every message that a table accepts is documented, with each of its fields", () => {
  const words = new Set(
    (protocol + read("book")).match(/`[^`\n]+`|"\w+":/g).flatMap((span) => span.match(/\w+/g) ?? []),
  );
  const names = ClientMessage.options.flatMap(({ entries }) => [entries.t.literal, ...Object.keys(entries)]);
  expect(names.filter((name) => !words.has(name))).toEqual([]);
});
