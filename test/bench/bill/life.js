import { TIMES } from "../../../shared/wire/limits.ts";
import { Evening } from "./evening.js";

/** The counts of each stage in the life of a table of four, at which `bots` of them are strong bots. */
export async function lifeOfTable(server, { bots = 0, watchers = 0, idleMinutes = 0 } = {}) {
  const evening = await Evening.at(server);
  const firstVisit = await evening.count(() => evening.firstVisit("/"));
  const gathering = await evening.count(async () => {
    await evening.open();
    for (let bot = 0; bot < bots; bot++) await evening.send(evening.clients[0], { t: "addBot", level: "strong" });
    while (evening.view.seats.length < 4) await evening.arrive();
  });
  const lobby = await evening.count(() => evening.wait(idleMinutes * 60_000));
  const watching = await evening.count(async () => {
    for (let watcher = 0; watcher < watchers; watcher++) await evening.arrive({ watch: true });
  });
  const game = await evening.count(() => evening.play());
  const idle = await evening.count(() => evening.wait(idleMinutes * 60_000));
  const { bytes } = evening;
  const watchersLeaving = await evening.count(async () => {
    for (let watcher = 0; watcher < watchers; watcher++) await evening.leave();
  });
  const parting = await evening.count(async () => {
    while (evening.clients.length > 0) await evening.leave();
    await evening.wait(TIMES.life + 86_400_000);
  });
  return { firstVisit, gathering, lobby, watching, game, idle, watchersLeaving, parting, bytes };
}
