// Every screen of a table at every size, with long names, in both languages.
// With LAYOUT_PICTURES set to a folder, a screenshot of each is saved there.
import { PRESETS } from "../../shared/rules/index.ts";
import { tableView } from "../../shared/table/index.ts";
import { ABOUT_SERVER } from "../../shared/wire/message.ts";
import { script } from "../support/games.js";
import { tableAt } from "../support/session.js";
import { findMisfits } from "./misfits.js";
import { expect, HURRIED, test } from "./pub.js";
import { stagedTable } from "./staged.js";

const NAMES = [
  "Maximiliane-Charlott",
  "Maximiliane-Charlize",
  "Wolfeschlegelsteinha",
  "Gemütlicher Waschbär",
  "Hans-Jürgen Müller 2",
  "Hans-Jürgen Müller 3",
  "Annemarie Wohlgemuth",
  "Oberbürgermeisterinn",
];

/** Width, height and the text's size in per cent. */
const SIZES = [
  [360, 640, 100],
  [640, 360, 100],
  [844, 390, 100],
  [820, 1180, 100],
  [1280, 720, 100],
  [280, 640, 100],
  [360, 640, 130],
  [360, 640, 200],
];

const LONG_LINE = "Mach hin, das Bier wird warm, und wir wollen noch heim. ".repeat(3).slice(0, 140);

/** The views of one table. Its rules have the most buttons and ranks, and A is the host. */
function viewsOf(count) {
  const rules = { ...PRESETS.classic, jule: true };
  const others = (moves) => Array(count - 2).fill(moves);
  const view = (position, moves, changes) => {
    const table = tableAt({ rules, count, names: NAMES, position });
    table.match.game = moves.length > 0 ? script(table.match.game, moves.join(" ")) : table.match.game;
    const shown = tableView(table, Date.now(), 0);
    const slate = shown.seats.map(({ id, name, face }, at) => ({
      id,
      name,
      face,
      tonight: { games: 20, lost: (at * 5) % 12, shockOuts: at, escapes: 0 },
    }));
    return { ...shown, slate, games: 20, match: { ...shown.match, serial: position.half }, ...changes };
  };
  /** The views before and after the last of these moves. */
  const lastMove = (position, moves) => [view(position, moves.slice(0, -1)), view(position, moves)];
  const position = { pile: 2, held: [10, 1], knocks: [0, 1], half: 2 };
  // The last player ties with the others, which makes the longest sentence.
  const round = ["115 01:5 down", ...others("542 down"), "542"];
  const lastRound = { ...position, pile: 1, held: [0, 12] };
  return {
    lobby: view(position, [], { game: null, match: null, games: 0, slate: [] }),
    lastTurn: view(position, round),
    coached: view({ ...position, held: [5, 4, 3, 3, 3, 3, 3, 3] }, ["651 2:43 down", ...others("543 down"), "661"], {
      coach: true,
    }),
    counted: view({ ...position, pile: 3, held: [9, 1] }, [...round, "down"]),
    beforeCount: view({ ...position, pile: 3, held: [9, 1] }, round),
    nextRound: view({ ...position, pile: 8, held: [4, 1] }, [...round, "down", "665"]),
    lastCup: lastMove(position, ["652 652 543", ...others("542 down"), "541", "down"]),
    shockOut: lastMove({ ...position, knocks: [1] }, ["111 down", "221", ...others("652")]),
    result: view(lastRound, ["115 down", "221", ...others("542")]),
  };
}

/** Each scene is the reader's id, the views that lead to it, and what shows once it is on screen. */
function scenesOf(count) {
  const views = viewsOf(count);
  const last = "ABCDEFGH"[count - 1];
  const claims = [{ id: "XYZ", name: NAMES[3], seat: "A", approver: last }];
  const withCompanion = views.coached.seats.map((seat) => (seat.id === last ? { ...seat, with: "A" } : seat));
  return {
    "host's lobby": { you: "A", views: [views.lobby], shows: ".lobby" },
    "guest's lobby": { you: last, views: [views.lobby], shows: ".lobby" },
    "lobby with a notice": { you: last, views: [{ ...views.lobby, claims }], shows: ".notice" },
    "own turn": { you: last, views: [views.coached], shows: ".own-roll .cube" },
    tip: { you: last, views: [views.coached], shows: ".coach", taps: ".tip" },
    notice: { you: last, views: [{ ...views.lastTurn, claims }], shows: ".notice" },
    "other's turn": { you: "A", views: [views.nextRound], shows: ".seat.stage" },
    "shared phone": { you: "A", views: [{ ...views.coached, seats: withCompanion }], shows: ".mover" },
    watching: { you: "Z", views: [views.lastTurn], shows: ".watching" },
    count: { you: "A", views: [views.beforeCount, views.counted], shows: ".status.counted" },
    "after the count": { you: last, views: [views.counted], shows: ".why" },
    "last cup": { you: "A", views: views.lastCup, shows: "[data-is=lastCup]" },
    "Shock Out": { you: "A", views: views.shockOut, shows: "[data-is=shockOut]" },
    knock: { you: "A", views: views.shockOut, shows: "[data-is=knock]" },
    final: { you: "A", views: views.shockOut, shows: "[data-is=final]" },
    result: { you: "B", views: [views.result], shows: ".result" },
  };
}

/** A page whose show stands still until it is tapped on, and that is handed one scene after the other. */
async function theatre(pub, locale, { path, hasHints = false } = {}) {
  const page = await pub.phone({
    locale,
    stored: { pace: 10_000, noHints: !hasHints, waits: { ...HURRIED.waits, hint: 600_000 } },
  });
  const { receive } = await stagedTable(page, pub.origin, { rules: PRESETS.arena, count: 2, path });
  const folder = process.env.LAYOUT_PICTURES;
  // Painting takes most of the time, and only the pictures need it.
  if (!folder) await page.evaluate(() => document.body.style.setProperty("clip-path", "inset(50%)"));
  const { result, lobby } = viewsOf(2);
  return {
    page,
    receive,
    async resize([width, height, text]) {
      await page.setViewportSize({ width, height });
      await page.evaluate(async (size) => {
        document.documentElement.style.fontSize = size === 100 ? "" : `${size}%`;
        // The page learns of its new size in the next frame, and has chosen its layout after it.
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      }, text);
    },
    async show({ you, views, shows, taps = ".board" }) {
      // A view without a game ends whatever was still being shown. After a finished game, it brings no notice.
      receive({ t: "table", ...result, match: { ...result.match, serial: 0 } });
      receive({ t: "table", ...lobby, seats: [] });
      await page.waitForFunction(() => !document.querySelector(".seat .name, .result"));
      receive({ t: "welcome", you, ...ABOUT_SERVER });
      for (const view of views) receive({ t: "table", ...view });
      await page.waitForFunction(
        ([selector, control]) => {
          const part = document.querySelector(selector);
          if (!part) document.querySelector(control)?.click();
          return part && document.fonts.status === "loaded";
        },
        [shows, taps],
      );
    },
    async check(name) {
      expect.soft(await page.evaluate(findMisfits), name).toEqual([]);
      if (folder) await page.screenshot({ path: `${folder}/${locale} ${name}.png` });
    },
  };
}

/** Each number of players has a plan of its own, which these scenes fill. The others look the same at any table. */
const FULL_TABLE = ["own turn", "other's turn", "shared phone", "after the count"];

for (const locale of ["de", "en"]) {
  for (const count of locale === "de" ? [2, 3, 4, 5, 6, 7, 8] : [4, 8]) {
    test(`nothing is covered, cut or outside the screen at any size (${locale}, ${count} players)`, async ({ pub }) => {
      // A hint takes the place of the line, so only one table has them.
      const { resize, show, check } = await theatre(pub, locale, { hasHints: count === 4 });
      for (const [name, scene] of Object.entries(scenesOf(count))) {
        if (![2, 4, 8].includes(count) && !FULL_TABLE.includes(name)) continue;
        await show(scene);
        for (const size of SIZES) {
          await resize(size);
          await check(`${size.join("-")} ${count} ${name}`);
        }
      }
    });
  }

  test(`heckles and talk cover nothing at any size (${locale})`, async ({ pub }) => {
    const { page, receive, resize, show, check } = await theatre(pub, locale);
    await show(scenesOf(8)["own turn"]);
    for (const size of SIZES) {
      await resize(size);
      for (const player of "ABC") receive({ t: "react", player, reaction: "hurry" });
      await expect(page.locator(".heckle").nth(2)).toBeAttached();
      await check(`${size.join("-")} 8 reactions`);
      receive({ t: "say", player: "D", text: LONG_LINE });
      await expect(page.locator(".bubble:not(.short)")).toBeAttached();
      await check(`${size.join("-")} 8 talk`);
    }
  });

  test(`a television shows the table, the slate and the code, and no control (${locale})`, async ({ pub }) => {
    const { page, resize, show, check } = await theatre(pub, locale, { path: "?tv" });
    await resize([1920, 1080, 100]);
    for (const count of [2, 4, 8]) {
      const scenes = scenesOf(count);
      for (const name of ["guest's lobby", "other's turn", "count", "last cup", "Shock Out", "final", "result"]) {
        await show({ ...scenes[name], you: "Z" });
        await page.locator(".join-here svg").waitFor();
        await check(`television ${count} ${name}`);
        expect.soft(await page.locator("button, a, input, summary, .watching").count(), name).toEqual(0);
        await expect(page.locator(".losses li")).toHaveCount(name === "guest's lobby" ? 0 : count);
      }
    }
  });
}
