// Frames dropped while a watcher of four players is shown their rolls and counts.
import { Client, openTable } from "../../support/client.js";
import { figure } from "../markdown.js";
import { newPhone, slowTab } from "./phone.js";

const ROUNDS = 20;
const FRAME = 1000 / 60;

/** Notes the gap before every frame in which something is being shown. Frames of a table at rest do not count. */
function noteGaps() {
  window.gaps = [];
  let last = performance.now();
  requestAnimationFrame(function note(time) {
    if (document.querySelector(".game:not([data-moment=waiting])")) window.gaps.push(time - last);
    last = time;
    requestAnimationFrame(note);
  });
}

export async function frames(browser, origin) {
  const code = await openTable(origin);
  const players = [];
  for (let seat = 0; seat < 4; seat++) players.push(await Client.join(origin, code));
  const [host] = players;
  const phone = await newPhone(browser, "en");
  const page = await slowTab(phone);
  await page.goto(`${origin}/t/${code}`);
  await page.getByRole("button", { name: "Just watch" }).click();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.evaluate(noteGaps);

  for (let rounds = 0; rounds < ROUNDS; ) {
    const { view } = host;
    if (view.game?.loser !== null) host.send({ t: "start" });
    else for (const player of players) player.move();
    const { game } = await host.until((next) => next !== view);
    const isCount = game.step > 0 && game.lastCount?.round !== view.game.lastCount?.round;
    rounds += Number(isCount);
    await new Promise((resolve) => setTimeout(resolve, isCount ? 5000 : 1000));
  }
  const gaps = await page.evaluate(() => window.gaps);
  await phone.close();
  for (const player of players) player.close();

  const dropped = gaps.reduce((sum, gap) => sum + Math.max(0, Math.round(gap / FRAME) - 1), 0);
  const all = gaps.length + dropped;
  console.log(
    `${ROUNDS} rounds: ${dropped} of ${figure(all)} frames dropped (${figure((100 * dropped) / all)}%).`,
    `The longest gap was ${figure(Math.max(...gaps))} ms.\n`,
  );
}
