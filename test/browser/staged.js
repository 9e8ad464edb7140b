// A table whose dice a test chooses: the real engine and the real view, behind a mocked socket.
import { summaryOf, tableView } from "../../shared/table/index.ts";
import { ABOUT_SERVER } from "../../shared/wire/message.ts";
import { playersOf, script } from "../support/games.js";
import { NAMES, tableAt } from "../support/session.js";
import { sitDown } from "./pub.js";

/** The page sits as `you`, one of A to H. `position` is as for `gameAt`; `view` overrides fields of each view. */
export async function stagedTable(
  page,
  origin,
  { rules, count, you = "A", names = NAMES, position, view, idleFor = 0, path = "" },
) {
  const table = tableAt({ rules, count, names, position, idleFor });
  let socket;
  const sent = [];
  const show = () => socket.send(JSON.stringify({ t: "table", ...tableView(table, Date.now(), 0), ...view }));
  const summary = { ...summaryOf(table, { now: Date.now(), online: Date.now }), names: [], faces: [], people: [] };
  await page.route("**/api/tables/K7M2QX", (route) => route.fulfill({ json: summary }));
  await page.routeWebSocket(/\/ws$/, (opened) => {
    socket = opened;
    socket.onMessage((text) => {
      if (text === "ping") return socket.send("pong");
      const message = JSON.parse(text);
      sent.push(message);
      if (message.t === "hello") socket.send(JSON.stringify({ t: "welcome", you, ...ABOUT_SERVER }));
      if (message.t === "hello" || message.t === "sync") show();
      if (message.ref) socket.send(JSON.stringify({ t: "done", ref: message.ref }));
    });
  });
  if (path) await page.goto(`${origin}/t/K7M2QX${path}`);
  else await sitDown(page, `${origin}/t/K7M2QX`, names[playersOf(count).indexOf(you)] ?? "Watcher");
  await page.locator(".game").waitFor();

  return {
    sent,
    /** Any message from the table. */
    receive: (message) => socket.send(JSON.stringify(message)),
    /** Moves as in `script`. */
    play(moves) {
      for (const move of moves.split(" ")) {
        table.match.game = script(table.match.game, move);
        show();
      }
    },
  };
}

/** A new phone at a staged table. `options` are those of `pub.phone`. */
export async function staged(pub, table, options) {
  const page = await pub.phone(options);
  return { page, ...(await stagedTable(page, pub.origin, table)) };
}

/** The last thing that the page asked the table to do. */
export const lastMove = (sent) => sent.findLast(({ t }) => t !== "sync" && t !== "aside");
