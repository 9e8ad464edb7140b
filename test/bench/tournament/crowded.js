// What a full hall, a thousand strangers and a troublemaker cost the tables that share its server.
import { setTimeout as pause } from "node:timers/promises";
import { TOURNAMENT_WAITS } from "../../../shared/tournament/limits.ts";
import { Client, openTable } from "../../support/client.js";
import { TournamentClient } from "../../support/tournament-client.js";
import { crowd, measure, printSizes, sum } from "./measure.js";

/** Twenty characters of ten bytes each. */
const LONG_NAME = "\u{1f468}\u200d\u2695".repeat(20);
const REPEATS = 200;
const STRANGERS = 1000;

async function equalNames(server, entrants) {
  const desk = await TournamentClient.open(server.origin);
  const adding = await measure(server, () => desk.add(Array(entrants - 4).fill({ name: LONG_NAME })));
  const phones = await crowd(4, () => desk.guest({ name: LONG_NAME }));
  const renaming = await measure(server, () =>
    crowd(REPEATS, (n) => phones[n % 4].do({ t: "rename", id: phones[n % 4].known.you, name: LONG_NAME })),
  );
  const idle = await measure(server, () => crowd(REPEATS, (n) => phones[n % 4].ask({ t: "cards" })));
  for (const client of [desk, ...phones]) client.close();
  return {
    "numbering that many equal long names, CPU ms": adding.cpu,
    "a rename to one's own name, CPU ms": renaming.cpu / REPEATS,
    "a message that is refused at once, CPU ms": idle.cpu / REPEATS,
  };
}

/** The longest that a player at another table waits for an answer while `work` runs, and until its news has gone out. */
async function holdUp(bystander, work) {
  let [longest, isWorking] = [0, true];
  const working = work()
    .then(() => pause(300))
    .finally(() => (isWorking = false));
  while (isWorking) {
    const from = performance.now();
    const { view } = bystander;
    bystander.send({ t: "sync" });
    await bystander.until((now) => now !== view);
    longest = Math.max(longest, performance.now() - from);
    await pause(2);
  }
  await working;
  return longest;
}

async function fullHall(server, entrants) {
  const { origin } = server;
  const bystander = await Client.join(origin, await openTable(origin));
  const desk = await TournamentClient.open(origin, { games: 2 }, { all: true });
  // One place stays free, for someone to ask for.
  const phones = await crowd(entrants - 1, (n) => desk.guest({ name: `Player ${n}`, team: `Team ${n >> 2}` }));
  let strangers;
  // A tournament takes 2,000 sockets.
  const count = Math.min(STRANGERS, 1999 - entrants);
  const greeting = await measure(server, async () => (strangers = await crowd(count, () => desk.guest({ all: true }))));
  const everyone = [desk, ...phones, ...strangers];
  const bytes = () => sum(everyone.map((client) => client.bytes));
  const before = bytes();
  await desk.do({ t: "draw", round: 1 });
  await Promise.all(everyone.map((client) => client.until(({ status }) => status.round)));
  const figures = {
    "a stranger's hello with `all`, CPU ms": greeting.cpu / count,
    "a draw's news, MB": (bytes() - before) / 1e6,
  };

  const [[a, b], [c], [d]] = desk.known.state.rounds[0].tables.map(({ players }) => players);
  const [first, second] = [a, b].map((id) => phones.find(({ known }) => known.you === id));
  const lost = (id) => ({ t: "result", round: 1, table: 1, game: 1, halves: [id, id] });
  const messages = {
    "a result": () => first.do(lost(a)),
    "one that disagrees": () => second.ask(lost(b)),
    "a request to join": () => strangers.at(-1).ask({ t: "join", name: "Late" }),
    "a swap": () => desk.do({ t: "swap", a: c, b: d }),
    "a withdrawal": () => desk.do({ t: "withdraw", ids: [c] }),
    "new settings": () => desk.do({ t: "configure", minutes: 30 }),
  };
  // From here on, reading the news would keep this process too busy to time anything.
  const senders = [desk, first, second, strangers.at(-1)];
  for (const client of everyone) if (!senders.includes(client)) client.socket.pause();
  for (const [name, send] of Object.entries(messages)) {
    // After a lull, a change sends everyone their status at once.
    await pause(TOURNAMENT_WAITS.standings + 100);
    figures[`${name}: another table waits, ms`] = await holdUp(bystander, send);
  }
  for (const client of [bystander, ...everyone]) client.close();
  return figures;
}

export const crowded = (sizes = [256, 1024]) =>
  printSizes("Among strangers", sizes, "off", async (server, entrants) => ({
    ...(await equalNames(server, entrants)),
    ...(await fullHall(server, entrants)),
  }));
