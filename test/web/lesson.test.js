import { describe, expect, test } from "vitest";
import { legalMoves, PRESETS, play, rankOf, viewOf } from "../../shared/rules/index.ts";
import { cueOf } from "../../web/learn/lesson/cues.ts";
import { facesFor, opponentsMove } from "../../web/learn/lesson/script.ts";
import { lessonTransport } from "../../web/learn/lesson/transport.ts";
import { restingPicture } from "../../web/session/show/picture.ts";
import { loadLanguage } from "../../web/texts/index.ts";
import { gameAt, loaded, pick, seeded } from "../support/games.js";

const rules = PRESETS.arena;

function after(game, move) {
  const view = viewOf(game);
  const faces = move.t === "roll" ? facesFor(view, move) : [];
  const result = play(game, view.turn, move, loaded(faces.join("")));
  if (!result.ok) throw new Error(`${JSON.stringify(move)}: ${result.error}`);
  return result.game;
}

/** Every position that the lesson can reach, whatever its learner A does. Those that differ only in the past count once. */
function everyPosition() {
  const reached = new Map();
  function visit(game) {
    const view = viewOf(game);
    const { round, loser } = view.lastCount ?? {};
    const key = JSON.stringify({ ...view, step: 0, lastCount: [round, loser] });
    if (reached.has(key)) return;
    reached.set(key, view);
    if (view.loser) return;
    for (const move of view.turn === "A" ? legalMoves(rules, view) : [opponentsMove(view)]) visit(after(game, move));
  }
  visit(gameAt(rules, 3));
  return [...reached.values()];
}

test("whatever the learner does, the same players lose the four rounds, and the learner ends safe", () => {
  const counted = everyPosition().filter(({ lastCount }) => lastCount);
  const story = counted.map(({ lastCount: { round, loser, knock }, loser: lostGame }) =>
    [round, loser, knock && "half", lostGame && "game"].filter(Boolean).join(" "),
  );
  expect([...new Set(story)].sort()).toEqual(["1 C", "2 A", "3 C half", "4 C half game"]);
});

test("whatever the learner does, a Shock wins the first round, and the guide waits while it says so", async () => {
  await loadLanguage("en");
  const cast = { rules, you: "A", players: ["A", "B", "C"].map((id) => ({ id, name: id })) };
  const firstCounts = [];
  function visit(game) {
    const view = viewOf(game);
    if (view.lastCount) return firstCounts.push(view);
    for (const move of view.turn === "A" ? legalMoves(rules, view) : [opponentsMove(view)]) visit(after(game, move));
  }
  visit(gameAt(rules, 3));
  expect(firstCounts.length).toBeGreaterThan(50);
  for (const view of firstCounts) {
    const { lastCount } = view;
    expect(rankOf(rules, lastCount.hands[0]).kind).toBe("shock");
    const { lines, target, kind } = cueOf({ cast, picture: restingPicture(rules, view), lastCount, aside: [] });
    expect([lines[1], target, kind]).toEqual([expect.stringContaining("a Shock of two ones"), "goOn", "shock"]);
  }
});

describe.each(["en", "de"])("the guide in %s", (language) => {
  test("has words for every position, and points only at what can be tapped", async () => {
    await loadLanguage(language);
    const cast = { rules, you: "A", players: ["A", "B", "C"].map((id) => ({ id, name: id })) };
    for (const view of everyPosition().filter(({ loser }) => !loser)) {
      const isOwn = view.turn === "A";
      const hasDice = isOwn && view.players[0].rolls > 0;
      for (const aside of hasDice ? [[], [0], [1], [2], [0, 1], [0, 2], [1, 2], [0, 1, 2]] : [[]]) {
        const { lines, target } = cueOf({
          cast,
          picture: restingPicture(rules, view),
          lastCount: view.lastCount,
          aside,
        });
        expect(lines.join(" ")).not.toMatch(/undefined|null| 0\b/);
        const waitsForTap = !isOwn && view.players.every(({ rolls }) => rolls === 0);
        const possible = waitsForTap
          ? ["goOn"]
          : [undefined, ...(isOwn && aside.length < 3 ? ["roll"] : []), ...(hasDice ? ["cupDown", 0, 1, 2] : [])];
        expect(possible).toContain(target);
      }
    }
  });
});

test.each([1, 2, 3])(
  "the lesson's table throws the script's dice for a learner who moves at random (%i)",
  async (seed) => {
    const random = seeded(seed);
    const heard = [];
    const transport = lessonTransport("anna", (_, action) => {
      action();
      return () => {};
    });
    transport.open({ received: (message) => heard.push(message) });
    const seen = (view) => view.players.map(({ dice, coasters, knocks }) => ({ dice, coasters, knocks }));
    expect(heard.at(-1).seats.map(({ name }) => name)).toEqual(["anna", "Ben", "Cem"]);

    for (let game = gameAt(rules, 3); !game.loser; ) {
      const view = viewOf(game);
      const move = view.turn === "A" ? pick(random, legalMoves(rules, view)) : opponentsMove(view);
      if (view.turn === "A") transport.send({ ...move, step: view.step });
      else if (game.done.length > 0 || game.turn.rolls > 0) transport.caughtUp();
      else transport.goOn();
      await Promise.resolve();
      game = after(game, move);
      expect(seen(heard.at(-1).game)).toEqual(seen(viewOf(game)));
    }
    transport.close();
  },
);
