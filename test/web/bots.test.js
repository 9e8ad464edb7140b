// A real table makes its bots' moves in one go, and the page still has to show each of them.
import { randomBytes } from "node:crypto";
import { expect, test } from "vitest";
import { timeoutMove } from "../../shared/rules/index.ts";
import { localTransport } from "../../web/session/local/transport.ts";
import { manualClock, sessionOver } from "../support/session.js";

test.each([1, 3, 7])("every move of %i bots is shown, in order and unhurried", async (bots) => {
  const clock = manualClock();
  const initialMessages = [...Array(bots).fill({ t: "addBot", level: "easy" }), { t: "start" }];
  const transport = localTransport({
    mode: "bots",
    store: { open() {}, isOwn: () => true, save: () => true, close() {} },
    fresh: { settings: { preset: "pub", rules: { seats: 8 } }, name: "Anna", initialMessages },
    now: () => clock.now,
    random: randomBytes,
    seed: "",
    schedule: clock.schedule,
  });
  const session = sessionOver(transport, { clock, pace: 1 });
  const [steps, tempos] = [new Set(), new Set()];
  session.show.scene.subscribe((scene) => {
    steps.add(scene.view.game.step);
    tempos.add(session.show.tempo.peek());
  });
  for (clock.pass(); session.latest.value.game.loser === null; clock.pass()) {
    const { game, match } = session.latest.value;
    await session.request({ ...timeoutMove(match.rules, game), step: game.step });
  }
  expect([...steps]).toEqual(Array.from({ length: session.latest.value.game.step + 1 }, (_, step) => step));
  expect([...tempos]).toEqual([1]);
  session.close();
});
