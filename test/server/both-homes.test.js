// One scripted game through the page's two transports: to a table in workerd, and to a table in the page.

import { randomBytes } from "node:crypto";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { WebSocket } from "ws";
import { SEED_BYTES } from "../../shared/fair/dice.ts";
import { legalMoves } from "../../shared/rules/index.ts";
import { WAITS } from "../../web/browser/device.ts";
import { save } from "../../web/browser/saved.ts";
import { realSchedule } from "../../web/browser/schedule.ts";
import { localTransport } from "../../web/session/local/transport.ts";
import { onlineTransport } from "../../web/session/online/transport.ts";
import { openTable, startServer } from "../support/client.js";
import { pick, seeded } from "../support/games.js";

const SETTINGS = { preset: "classic", turnSeconds: 0 };
let server;

beforeAll(async () => {
  server = await startServer({ vars: { RATE_LIMITS: "off" } });
  const events = { addEventListener() {}, removeEventListener() {} };
  const page = { location: new URL(server.origin), document: events, ...events, WebSocket };
  for (const [name, value] of Object.entries(page)) vi.stubGlobal(name, value);
});
afterAll(() => server.stop());

function opened(transport) {
  const views = [];
  const received = (message) => message.t === "table" && views.push(message);
  transport.open({ received });
  const until = (holds) => vi.waitUntil(() => views.findLast(holds), { timeout: 20_000, interval: 1 });
  return { ...transport, views, until };
}

/** Plays seeded moves to the end, and gives the host's view after each. */
async function playThrough(host, send) {
  const random = seeded(10);
  await host.until(({ seats }) => seats.length === 2);
  host.send({ t: "start" });
  const views = [];
  for (let step = 0; ; step++) {
    const view = await host.until(({ game }) => game?.step === step);
    views.push(view);
    if (view.game.loser) return views;
    await send({ ...pick(random, legalMoves(view.match.rules, view.game)), step }, view);
  }
}

/** Without what must differ between two tables: the code, the ids and their faces, the time, and the book that only one has. */
function comparable({ code, now, bookRevision, ...view }) {
  const json = JSON.stringify(view, (key, value) => (/At$|Until$|^face$/.test(key) ? undefined : value));
  return JSON.parse(view.seats.reduce((text, { id, name }) => text.replaceAll(id, name), json));
}

test("the same game gives the same views in both homes", async () => {
  const code = await openTable(server.origin, SETTINGS);
  const phones = {};
  for (const name of ["Anna", "Ben"]) {
    save("token", randomBytes(16).toString("hex"));
    phones[name] = opened(onlineTransport({ code, name, watch: false }, WAITS, realSchedule));
    await phones[name].until(() => true);
  }
  const online = await playThrough(phones.Anna, async (move, { game, seats }) => {
    const phone = phones[seats.find(({ id }) => id === game.turn).name];
    await phone.until((view) => view.game?.step === move.step);
    phone.send(move);
  });
  for (const phone of Object.values(phones)) phone.close();

  // The dice follow from the table's seed and the players' bytes, so the table in the page gets the same ones.
  const { seed, moves } = await (await fetch(`${server.origin}/api/tables/${code}/games/1`)).json();
  const ben = { t: "hello", v: 1, token: randomBytes(16).toString("hex"), name: "Ben" };
  const phone = opened(
    localTransport({
      mode: "phone",
      store: { open() {}, isOwn: () => true, save: () => true, close() {} },
      fresh: { settings: SETTINGS, name: "Anna", initialMessages: [ben] },
      now: Date.now,
      random: (bytes) => (bytes === SEED_BYTES ? Buffer.from(seed, "hex") : randomBytes(bytes)),
      schedule: realSchedule,
    }),
  );
  const local = await playThrough(phone, (move, { game }) =>
    phone.send({ ...move, entropy: moves[move.step].entropy }, game.turn),
  );

  expect(local.at(-1).slate.map(({ lost }) => lost)).toContain(1);
  expect(local.map(comparable)).toEqual(online.map(comparable));
});
