import { beforeEach, expect, test } from "vitest";
import { PRESETS, viewOf } from "../../shared/rules/index.ts";
import { dueHint, HINTS } from "../../web/learn/due-hints.ts";
import { loadLanguage } from "../../web/texts/index.ts";
import { gameAt, script } from "../support/games.js";

const { arena, pub, blind, tournament } = PRESETS;

/** Every hint that is due for `you` after these moves of three players, most urgent first. */
function hintsAfter(rules, moves, position, you = "A") {
  const start = gameAt(rules, 3, position);
  const view = viewOf(moves ? script(start, moves) : start);
  const situation = { rules, game: view, isOwnTurn: view.turn === you, mayRollEarly: view.turn !== you };
  const hints = {};
  for (const _ of HINTS) {
    const hint = dueHint(situation, Object.keys(hints));
    if (hint) hints[hint.name] = hint.text;
  }
  return hints;
}

beforeEach(() => loadLanguage("en"));

test.each([
  ["nothing before the first roll", [arena, ""], {}],
  ["setting aside on your own roll", [arena, "531"], { setAside: /^Tap a die/ }],
  ["only ones, where that is the rule", [pub, "531"], { setAside: /^Only ones/ }],
  ["no setting aside where no die may stay out", [pub, "532"], {}],
  ["nothing while another rolls", [arena, "531 532 down 642"], {}],
  ["the opener's limit, once it binds you", [arena, "531 532 down", {}, "B"], { limit: /two rolls/ }],
  ["no limit that a loading round set", [tournament, "531", {}, "B"], { covered: /is covered/ }],
  ["nothing on another's covered roll, and no limit after three", [arena, "531 532 642", {}, "B"], {}],
  ["a covered roll, before you choose it", [arena, "531 532"], { setAside: /^Tap/, covered: /is covered/ }],
  ["your own covered roll before setting aside", [blind, "531"], { covered: /is covered/ }],
  ["nothing on another's coasters", [arena, "531 down 642 422"], {}],
  ["your first coasters", [arena, "531 down 642 422", {}, "C"], { coasters: /the last one/ }],
  ["your first coasters where they are passed on", [pub, "531 down 642 422", {}, "C"], { coasters: /all of them/ }],
  ["the take-off", [pub, "531 down 642 422", { pile: 1, held: [6, 6] }, "C"], { takeOff: /passes coasters/ }],
  ["your knock", [arena, "531 down 642 422", { pile: 1 }, "C"], { knock: /two knocks/ }],
  ["your stroke", [pub, "531 down 642 422", { pile: 1, held: [0, 0, 12] }, "C"], { knock: /2 strokes/ }],
  ["your final", [arena, "531 down 642 422", { pile: 1, half: 2, knocks: [1] }, "C"], { final: /double/ }],
  ["rolling early, after some rounds of waiting", [arena, "531", { lastCount: { round: 3 } }, "B"], { early: /early/ }],
])("hints: %s", (_, game, lines) => {
  const expected = Object.entries(lines).map(([name, line]) => [name, expect.stringMatching(line)]);
  expect(hintsAfter(...game)).toEqual(Object.fromEntries(expected));
});
