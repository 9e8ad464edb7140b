import { randomBytes } from "node:crypto";
import { idOf } from "../../../shared/club/index.ts";
import { timeoutMove } from "../../../shared/rules/index.ts";
import { apply, newTable, tableView } from "../../../shared/table/index.ts";
import { NAMES, SETTINGS } from "./table-client.js";

const GAMES = 20;

/** What a real table sends over some games, for the floor to replay. After the last it goes back to `loop`. */
export function recordTape() {
  const now = Date.now();
  let table = newTable("BCDFGH", SETTINGS, now);
  const views = [];
  const send = (name, message) => {
    const event = { t: "message", from: { tokenHash: name, name }, message };
    table = apply(table, event, { now, online: () => now, random: randomBytes }).table;
    const view = tableView(table, now, 0);
    views.push(JSON.stringify({ t: "table", ...view }));
    return view;
  };

  for (const name of NAMES) send(name, { t: "hello", name });
  const lobby = views.splice(0).at(-1);
  const ids = NAMES.map((name) => idOf(table.club, name));
  const starts = [];
  while (table.completed < GAMES) {
    starts.push(views.length);
    let { game } = send(NAMES[0], { t: "start" });
    while (game.loser === null) {
      ({ game } = send(NAMES[ids.indexOf(game.turn)], { ...timeoutMove(table.rules, game), step: game.step }));
    }
  }
  return { ids, lobby, views, loop: starts[1] };
}
