// Someone who plays the daily five, for its tests and its benchmark.
import { playDay } from "../../shared/odds/daily/turn.ts";

const KEEPS = [[], [0], [1], [2], [0, 1], [0, 2], [1, 2]];

/** For each turn and roll, the positions to keep. `choose` gets the turn's choices, best first, and its index. */
export function rollsFor(day, choose) {
  const rolls = [[], [], [], [], []];
  for (const [turn, made] of rolls.entries()) {
    while (!playDay(day, rolls)[turn].isOver) {
      const decisionAfter = (keep) => playDay(day, rolls.with(turn, [...made, keep]))[turn].decisions.at(-1);
      const wanted = `${choose(decisionAfter([]).choices, turn).kept}`;
      made.push(KEEPS.find((keep) => `${decisionAfter(keep).chosen.kept}` === wanted));
    }
  }
  return rolls;
}

export const bestRolls = (day) => rollsFor(day, ([best]) => best);

export const rollButton = (page) => page.locator(".daily .actions .roll:not([aria-disabled=true])");
export const goOnButton = (page) => page.locator(".daily .go-on:not([aria-disabled=true])");

export async function roll(page, keep) {
  await rollButton(page).waitFor();
  for (const [position, die] of (await page.locator(".daily .slot button").all()).entries()) {
    if (((await die.getAttribute("aria-pressed")) === "true") !== keep.includes(position)) await die.click();
  }
  await rollButton(page).click();
}

/** Plays these turns. `atVerdict` is awaited while each one's grade is shown. */
export async function playTurns(page, turns, atVerdict = () => {}) {
  for (const [turn, keeps] of turns.entries()) {
    for (const keep of keeps) await roll(page, keep);
    await goOnButton(page).waitFor();
    await atVerdict(turn);
    await goOnButton(page).click();
  }
}
