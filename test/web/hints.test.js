import { beforeEach, expect, test } from "vitest";
import { PRESETS, viewOf } from "../../shared/rules/index.ts";
import { dueHint, HINTS } from "../../web/learn/due-hints.ts";
import { restingPicture } from "../../web/session/picture.ts";
import { loadLanguage } from "../../web/texts/index.ts";
import { gameAt, script } from "../support/games.js";

const { arena, pub, blind, tournament } = PRESETS;

/** Every hint that is due for A after these moves of three players, most urgent first. */
function hintsAfter(rules, moves, position) {
  const start = gameAt(rules, 3, position);
  const view = viewOf(moves ? script(start, moves) : start);
  const situation = { rules, picture: restingPicture(rules, view), isOwnTurn: view.turn === "A" };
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
  ["no setting aside on another's roll, and the opener's limit", [arena, "531 532 down 642"], { limit: /two rolls/ }],
  ["no limit that a loading round set", [tournament, "531"], { covered: /covered roll/ }],
  ["a covered roll, and no limit after three rolls", [arena, "531 532 642"], { covered: /covered roll/ }],
  ["your own covered roll before setting aside", [blind, "531"], { covered: /covered roll/ }],
  ["the first coasters", [arena, "531 down 642 422"], { coasters: /takes the last one/ }],
  ["the first coasters where they are passed on", [pub, "531 down 642 422"], { coasters: /all of them/ }],
  ["the take-off", [pub, "531 down 642 422", { pile: 1, held: [6, 6] }], { takeOff: /passes coasters/ }],
  ["the knock", [arena, "531 down 642 422", { pile: 1 }], { knock: /two knocks/ }],
  ["the stroke", [pub, "531 down 642 422", { pile: 1, held: [0, 0, 12] }], { knock: /2 strokes/ }],
  ["the final", [arena, "531 down 642 422", { pile: 1, half: 2, knocks: [1] }], { final: /double/ }],
])("hints: %s", (_, game, lines) => {
  const expected = Object.entries(lines).map(([name, line]) => [name, expect.stringMatching(line)]);
  expect(hintsAfter(...game)).toEqual(Object.fromEntries(expected));
});
