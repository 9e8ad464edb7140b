import { expect, test } from "vitest";
import { MONTHS_OUTCOMES, simulateMonths } from "./months.js";
import { RUDE_OUTCOMES, simulateRudeGuest } from "./rude-guest.js";
import { OUTCOMES, simulate } from "./simulation.js";

test("seeded evenings keep every promise, and meet every kind of message and refusal", () => {
  const missed = new Set(OUTCOMES);
  // Which seed meets a rare outcome changes with the bots' play, so after ten it goes on until each has come up.
  for (let seed = 0; seed < 10 || (missed.size > 0 && seed < 80); seed++) {
    for (const name of simulate(seed).met) missed.delete(name);
  }
  expect([...missed]).toEqual([]);
});

test("a rude guest with any number of tokens costs nobody a place or a score, and can be shut out", () => {
  const missed = new Set(RUDE_OUTCOMES);
  for (let seed = 0; seed < 4 || (missed.size > 0 && seed < 40); seed++) {
    for (const name of simulateRudeGuest(seed).met) missed.delete(name);
  }
  expect([...missed]).toEqual([]);
});

test("over months, with lost tokens and a rude guest, the six properties of people hold", () => {
  const missed = new Set(MONTHS_OUTCOMES);
  for (let seed = 0; seed < 10 || (missed.size > 0 && seed < 80); seed++) {
    for (const name of simulateMonths(seed).met) missed.delete(name);
  }
  expect([...missed]).toEqual([]);
});
