import { h } from "preact";
import { renderToString } from "preact-render-to-string";
import { expect, test } from "vitest";
import { reviewMove } from "../../shared/odds/index.ts";
import { PRESETS, viewOf } from "../../shared/rules/index.ts";
import { Remark } from "../../web/replay/round.tsx";
import { loadLanguage } from "../../web/texts/index.ts";
import { gameAt, script } from "../support/games.js";

test.each([
  ["en", /Better: Cup down\..*It pays to lose this round cheaply\. Only the last coaster loses the half/],
  [
    "de",
    /Besser: Stehen lassen\..*Diese Runde verliert man am besten billig\. Erst der letzte Deckel kostet die Hälfte/,
  ],
])("in %s the replay explains a cheap loss", async (language, text) => {
  await loadLanguage(language);
  const rules = PRESETS.arena;
  const view = viewOf(script(gameAt(rules, 2), "331 543 down 322"));
  const move = { t: "roll", keep: [1, 2], by: "player" };
  const flag = { ...reviewMove(rules, view, move), view, move };
  expect(renderToString(h(Remark, { rules, flag }))).toMatch(text);
});
