import { expect, test } from "./pub.js";

test("without a script the rules are a page with its title, the hands as pictures and a way to play", async ({
  pub,
}) => {
  const page = await pub.phone({ javaScriptEnabled: false });
  await page.goto(`${pub.origin}/learn/rules?lang=de`);
  await expect(page).toHaveTitle(/^Schocken-Regeln/);
  await expect(page.getByRole("img", { name: "1, 1, 1" }).locator("svg").first()).toBeVisible();
  await expect(page.getByRole("link", { name: "Jetzt spielen" })).toBeInViewport();
  await expect(page.getByText("Spielart")).toBeHidden();
});

test("the served rules stay in view until the script's own have arrived", async ({ pub }) => {
  const page = await pub.phone();
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/assets/help-page-*.js", (route) => released.then(() => route.continue()));
  const isAsked = page.waitForRequest("**/assets/help-page-*.js");
  await page.goto(`${pub.origin}/learn/rules`, { waitUntil: "commit" });
  await isAsked;
  await expect(page.locator(".served .hand-list")).toBeVisible();
  release();
  await expect(page.locator("#app > .page .hand-list")).toBeVisible();
  await expect(page).toHaveTitle(/^Schocken rules/);
});
