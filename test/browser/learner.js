// Someone who takes the lesson, for its tests and for the measure of its length.

const BUTTONS = { roll: ".actions .roll", cupDown: ".actions .cup-down", goOn: ".actions .go-on" };

/** A button of the lesson by its name in the guide's cues, or a die by its position. */
export const control = (page, target) =>
  page.locator(`.lesson ${BUTTONS[target] ?? `.slot:nth-child(${Number(target) + 1}) button`}`);

/**
 * Waits until the lesson wants a tap. Gives what the guide points at, or the one if it leaves the choice to the learner,
 * or "end".
 */
export async function nextTarget(page) {
  const target = await page.waitForFunction(() => {
    if (document.querySelector(".lesson .result")) return "end";
    if (!document.querySelector(".lesson .actions button:not([aria-disabled=true])")) return false;
    const one = [...document.querySelectorAll(".lesson .slot .cube")].findIndex(({ dataset }) => dataset.face === "1");
    return document.querySelector(".lesson [data-target]")?.dataset.target ?? `${one}`;
  });
  return target.jsonValue();
}

/** Taps, and waits until the guide has answered. */
export async function tap(page, target) {
  const before = await page.locator(".guide").textContent();
  await control(page, target).click();
  await page.waitForFunction((text) => document.querySelector(".guide")?.textContent !== text, before);
}

/** Does as the guide says until the lesson is over. `beforeTap` is awaited each time that it wants a tap. */
export async function followGuide(page, beforeTap = () => {}) {
  for (let target = await nextTarget(page); target !== "end"; target = await nextTarget(page)) {
    await beforeTap();
    await tap(page, target);
  }
}
