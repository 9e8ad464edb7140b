import { afterAll, beforeAll, expect, test } from "vitest";
import { Client, openTable, startServer } from "../support/client.js";
import { setSeed, startSeededServer } from "../support/seeds.js";

let deployed;
let seeded;
beforeAll(async () => {
  const vars = { SEED: "one", seed: "one", WAITS: { seed: "one" } };
  [deployed, seeded] = await Promise.all([startServer({ vars }), startSeededServer()]);
});
afterAll(() => Promise.all([deployed.stop(), seeded.stop()]));

/** The hash of the seed of a new table's first game. */
async function hashAfterAskingFor(seed, { origin }) {
  const code = await openTable(origin);
  await setSeed(origin, code, seed);
  const anna = await Client.join(origin, code, { name: "Anna", seed });
  anna.send({ t: "addBot", level: "easy" });
  anna.send({ t: "start", seed });
  const { match } = await anna.until(({ game }) => game);
  anna.close();
  return match.hash;
}

const hashesAt = (server) => Promise.all(["one", "one", "two"].map((seed) => hashAfterAskingFor(seed, server)));

test("a test chooses the dice of each table", async () => {
  const [first, again, other] = await hashesAt(seeded);
  expect([again === first, other === first]).toEqual([true, false]);
});

test("the Worker that is deployed takes a seed from no setting, request or message", async () => {
  expect(new Set(await hashesAt(deployed)).size).toBe(3);
});
