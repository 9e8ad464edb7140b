import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { Client, openTable, startServer } from "../support/client.js";

test("the bot in docs/protocol.md plays a game to its end", async () => {
  const [, script] = readFileSync("docs/protocol.md", "utf8").match(/```js\n(.*?)```/s);
  const server = await startServer({ vars: { RATE_LIMITS: "off" } });
  onTestFinished(server.stop);
  const code = await openTable(server.origin, { turnSeconds: 0 });
  const host = await Client.join(server.origin, code, { name: "Anna" });
  const bot = spawn(process.execPath, ["--input-type=module", "--eval", script, `${server.origin}/t/${code}`]);
  onTestFinished(() => bot.kill());

  await host.until(({ seats }) => seats.length === 2);
  host.autoplay();
  host.send({ t: "start" });
  const { slate } = await host.until(({ game }) => game?.loser);
  expect(slate).toMatchObject([{ name: "Anna" }, { name: "Script", games: 1 }]);
});
