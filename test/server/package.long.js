// `npm run test:package`: the ways in which a user gets the game, each outside this checkout. It installs packages
// several times over, which is too slow for `npm test`.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath, pathToFileURL } from "node:url";
import { WebSocket } from "ws";
import { killLaunched, launch, playGame } from "../support/cli-process.js";
import { Client, openTable } from "../support/client.js";

const root = fileURLToPath(new URL("../..", import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), "schocken-package-"));
const [repository, clone] = [join(scratch, "repository"), join(scratch, "clone")];
const slow = { timeout: 600_000 };

// Without what `npm run` adds, which would lend this checkout's tools and settings to the others.
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(npm_|NODE_TEST|INIT_CWD)/.test(name))),
  PATH: process.env.PATH.split(":")
    .filter((folder) => !folder.includes("node_modules"))
    .join(":"),
  NO_COLOR: "1",
};
const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, env, encoding: "utf8", stdio: "pipe" });

/** Each expected error proves that a type has arrived, and has not decayed to `any`. */
const TYPED = `
  import { check, type GameRecord } from "schocken/fair";
  import { adviceOf } from "schocken/odds";
  import type { ClientMessage, ServerMessage, TournamentMessage, TournamentNews } from "schocken/protocol";
  import { type GameView, PRESETS, startGame, viewOf } from "schocken/rules";

  const view: GameView = viewOf(startGame(PRESETS.classic, ["a", "b"], () => 1, "a"));
  const chance: number | undefined = adviceOf(PRESETS.classic, view)?.loseRound;
  // @ts-expect-error
  startGame(PRESETS.classic, ["a", "b"], () => 7);
  // @ts-expect-error
  adviceOf(PRESETS.classic, "view");
  // @ts-expect-error
  (record: GameRecord) => check({ ...record, number: "1" });

  const hello: ClientMessage & TournamentMessage = { t: "hello", v: 1, token: "any string will do" };
  // @ts-expect-error
  const roll: ClientMessage = { t: "roll", keep: [] };
  // @ts-expect-error
  const join: TournamentMessage = { t: "join", name: 1 };
  // @ts-expect-error
  (message: ServerMessage) => message.t === "table" && message.game?.players[0].cup;
  // @ts-expect-error
  (news: TournamentNews) => news.t === "state" && news.state.entrants[0].token;
`;

async function eventually(what, holds) {
  for (let tries = 0; tries < 600; tries++) {
    if (await holds()) return;
    await sleep(100);
  }
  assert.fail(`never saw ${what}`);
}

const allEnded = (server) => eventually("every process end", () => !server.signalGroup(0));

before(() => {
  // The files as they are now, committed or not.
  const files = run(root, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0");
  for (const file of files.filter((file) => file && existsSync(join(root, file)))) {
    cpSync(join(root, file), join(repository, file));
  }
  const git = (...args) => run(repository, "git", "-c", "user.name=Test", "-c", "user.email=test@example.org", ...args);
  git("init");
  git("add", ".");
  git("-c", "commit.gpgsign=false", "commit", "--message", "All");
  git("clone", ".", clone);
});
afterEach(killLaunched);
after(() => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }));

async function servesTheGame(origin) {
  const page = await (await fetch(origin)).text();
  assert.match(page, /<title>Schocken/);
  for (const [file] of page.matchAll(/\/assets\/[^"]+/g)) assert.equal((await fetch(origin + file)).status, 200, file);
  const { code, view } = await playGame(origin);
  const record = await (await fetch(`${origin}/api/tables/${code}/games/1`)).json();
  assert.equal(record.loser, view.game.loser);
  return code;
}

async function installsAndServes(source, name) {
  const home = join(scratch, name);
  mkdirSync(home);
  writeFileSync(join(home, "package.json"), "{}");
  run(home, "npm", "install", "--prefer-offline", "--no-audit", source);
  assert.equal(existsSync(join(home, "node_modules", "wrangler")), false);

  const server = launch("npx", ["--no", "--", "schocken", "--port", "0"], { cwd: home, env });
  await servesTheGame(await server.origin());
  server.child.kill("SIGTERM");
  await allEnded(server);
  return home;
}

/** Every export of the source, the examples of docs/package.md, and their types under both kinds of resolution. */
async function importsTheModules(home) {
  for (const name of ["rules", "odds", "fair"]) {
    const list = `console.log(JSON.stringify(Object.keys(await import("schocken/${name}"))))`;
    const installed = JSON.parse(run(home, process.execPath, "--input-type=module", "--eval", list));
    assert.deepEqual(installed, Object.keys(await import(`../../shared/${name}/index.ts`)).sort());
  }

  const manual = readFileSync(join(root, "docs", "package.md"), "utf8");
  const [game, audit, daily] = [...manual.matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);
  writeFileSync(join(home, "game.mjs"), game);
  assert.match(run(home, process.execPath, "game.mjs"), /^(anna|bernd) loses after \d+ moves\.\n$/);
  writeFileSync(join(home, "audit.mjs"), audit);
  const record = join(root, "test", "fixtures", "format-1", "served-record.json");
  assert.equal(run(home, process.execPath, "audit.mjs", record), "The dice follow from the seed.\n");
  writeFileSync(join(home, "daily.mjs"), daily);
  assert.equal(run(home, process.execPath, "daily.mjs"), "You have 621, and must beat 651.\n");

  // It has only types, but an import that a compiler leaves behind must find it.
  run(home, process.execPath, "--input-type=module", "--eval", 'import {} from "schocken/protocol"');
  writeFileSync(join(home, "typed.mts"), TYPED);
  writeFileSync(join(home, "reply.mts"), manual.match(/```ts\n(.*?)```/s)[1]);
  const tsc = [join(root, "node_modules", "typescript", "bin", "tsc"), "--strict", "--noEmit", "--types", ""];
  for (const module of ["nodenext", "preserve"])
    run(home, process.execPath, ...tsc, "--module", module, "typed.mts", "reply.mts");
}

test("npm start sets a fresh clone up, keeps its tables, and stops on SIGTERM and on Ctrl-C", slow, async () => {
  const start = () => launch("npm", ["start", "--", "--port", "0"], { cwd: clone, env });
  const first = start();
  const code = await servesTheGame(await first.origin());
  first.child.kill("SIGTERM");
  await allEnded(first);

  const second = start();
  assert.equal((await fetch(`${await second.origin()}/api/tables/${code}`)).status, 200);
  assert.doesNotMatch(second.output + second.errors, /Installing|Building/);
  second.signalGroup("SIGINT");
  await allEnded(second);
  assert.equal(run(clone, "git", "status", "--porcelain"), "");
});

test("the tarball of npm pack installs, serves a game, and exports its modules with types", slow, async () => {
  const tarball = run(clone, "npm", "pack", "--pack-destination", scratch).trim().split("\n").at(-1);
  await importsTheModules(await installsAndServes(join(scratch, tarball), "from-tarball"));
});

test("a git URL installs and serves a game", slow, async () => {
  await installsAndServes(`git+${pathToFileURL(repository)}`, "from-git");
});

test("npm run dev serves tables, reloads the page and the Worker on a change, and stops", slow, async () => {
  const edit = (file, from, to) =>
    writeFileSync(join(clone, file), readFileSync(join(clone, file), "utf8").replace(from, to));
  const dev = launch("npm", ["run", "dev"], { cwd: clone, env });
  const origin = await dev.origin();
  const code = await openTable(origin);
  (await Client.join(origin, code)).close();
  assert.match(await (await fetch(`${origin}/t/${code}`)).text(), /@vite\/client/);

  const browser = new WebSocket(origin.replace("http", "ws"), "vite-hmr");
  let told = "";
  browser.on("message", (message) => (told += message));
  await once(browser, "open");
  edit("web/index.html", "</title>", " anew</title>");
  await eventually("the page reload", () => told.includes("full-reload"));
  browser.terminate();

  edit("worker/routes/app.ts", "{ ok: true }", '{ ok: "anew" }');
  const health = async () => (await fetch(`${origin}/api/health`)).text();
  await eventually("the new Worker", async () => (await health()).includes("anew"));

  dev.child.kill("SIGTERM");
  await allEnded(dev);
});
