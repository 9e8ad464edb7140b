import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { PRESETS, viewOf } from "../../shared/rules/index.ts";
import { createWitness, witnessOf } from "../../web/session/online/witnesses.ts";
import { gameAt, script } from "../support/games.js";

const ROLL = { t: "roll", keep: [] };
const start = gameAt(PRESETS.arena, 2);
const match = { serial: 1, hash: "hash", chain: "chain" };
const [before, after] = [start, script(start, "652")].map((game) => ({ t: "table", match, game: viewOf(game) }));
const refusal = (code, step = 0) => ({ code, step });

beforeEach(() => {
  const stored = new Map();
  vi.stubGlobal("localStorage", { getItem: (key) => stored.get(key), setItem: (key, text) => stored.set(key, text) });
  vi.stubGlobal("addEventListener", () => {});
});
afterEach(() => vi.unstubAllGlobals());

test.each([
  ["played", "the game moves on", [after]],
  ["played", "another roll is refused afterwards", [after, refusal("stale_step", 7)]],
  ["overtaken", "it is refused because another move came first", [after, refusal("stale_step")]],
  ["none", "the game has moved on by the next connection", [{ t: "welcome" }, after]],
  ["none", "it is refused before the game moves on", [refusal("not_now"), after]],
])("a roll's answer is %s when %s", (answer, _, messages) => {
  const witness = createWitness("K7M2QX");
  witness.received(before);
  const entropy = witness.entropyFor(ROLL);
  for (const message of messages) {
    if (message.code) witness.refused(message.step, message);
    else witness.received(message);
  }
  expect(witnessOf("K7M2QX", 1).sent[0]).toMatchObject({ entropy, answer });
});

test("a tab that only watches keeps the rolls that another tab has noted", () => {
  const [rolling, watching] = [createWitness("K7M2QX"), createWitness("K7M2QX")];
  for (const tab of [rolling, watching]) tab.received(before);
  const entropy = rolling.entropyFor(ROLL);
  for (const tab of [rolling, watching]) tab.received(after);
  expect(witnessOf("K7M2QX", 1).sent[0]).toMatchObject({ entropy, answer: "played" });
});
