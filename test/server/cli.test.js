import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { networkInterfaces, tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { renderUnicodeCompact } from "uqr";
import { afterEach, beforeEach, expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { killLaunched, launch } from "../support/cli-process.js";
import { Client, openTable } from "../support/client.js";

const COMMAND = fileURLToPath(new URL("../../bin/schocken.js", import.meta.url));

let cwd;
beforeEach(() => {
  cwd = mkdtempSync(join(tmpdir(), "schocken-cli-"));
});
afterEach(() => {
  killLaunched();
  rmSync(cwd, { recursive: true, force: true, maxRetries: 5 });
});

const schocken = (...args) => launch(process.execPath, [COMMAND, ...args], { cwd });

test("--help names every flag, and --version prints the package's", async () => {
  const [help, version] = [schocken("--help"), schocken("--version")];
  expect(await Promise.all([help.ended, version.ended])).toEqual([0, 0]);
  for (const flag of ["port", "data", "lan", "trust-proxy", "legal", "legal-text", "no-limits", "version"])
    expect(help.output).toContain(`--${flag}`);
  expect(version.output).toBe(`${manifest.version}\n`);
  expect(existsSync(join(cwd, ".schocken"))).toBe(false);
});

test.for([
  ["--colour", /Unknown option '--colour'[\s\S]*See schocken --help/],
  ["--port", /argument missing/],
  ["--port=eighty", /--port must be a number from 0 to 65535, not "eighty"/],
  ["--port=65536", /--port must be a number/],
  ["--data=", /--data must name a folder/],
  ["--legal=imprint.html", /--legal must start with https/],
  ["--legal-text=missing.txt", /--legal-text cannot read missing.txt/],
  ["restore", /there is no command "restore"/],
  ["backup", /backup takes one folder/],
])("%s is refused with the reason", async ([flag, reason]) => {
  const run = schocken(flag);
  expect(await run.ended).toBe(2);
  expect(run.errors).toMatch(reason);
  expect(run.output).toBe("");
});

test("the operator's key comes from the environment and is never printed, and their address from a file", async () => {
  const key = "sixteen or more characters";
  writeFileSync(join(cwd, "legal.txt"), "\ufeffKegelklub Süd\r\n1 Example Street\r\n");
  const env = { ...process.env, OPERATOR_KEY: key };
  const run = launch(process.execPath, [COMMAND, "--port=0", "--legal-text=legal.txt"], { cwd, env });
  const origin = await run.origin();
  expect((await (await fetch(`${origin}/api/site`)).json()).legalText).toBe("Kegelklub Süd\r\n1 Example Street");
  const table = `${origin}/api/tables/${await openTable(origin)}`;
  const statusWith = async (key) =>
    (await fetch(table, { method: "DELETE", headers: { Authorization: `Bearer ${key}` } })).status;
  expect([await statusWith(`${key}!`), await statusWith(key), await statusWith(key)]).toEqual([403, 204, 404]);
  run.child.kill("SIGTERM");
  await run.ended;
  expect(run.output + run.errors).toContain("not_operator");
  expect(run.output + run.errors).not.toContain(key);
});

test.for([
  ["that is not UTF-8", Buffer.from("Süd", "latin1"), /Save it as plain text in UTF-8/],
  ["that is too long", "x".repeat(5001), /takes up to 5000 bytes/],
])("a legal text %s is refused with the reason", async ([, content, reason]) => {
  writeFileSync(join(cwd, "legal.txt"), content);
  const run = schocken("--legal-text=legal.txt");
  expect(await run.ended).toBe(2);
  expect(run.errors).toMatch(reason);
});

test("a port in use gets one clear line", async () => {
  const other = createServer().listen(0, "127.0.0.1");
  await once(other, "listening");
  const { port } = other.address();
  const run = schocken("--port", String(port));
  const status = await run.ended;
  other.close();
  expect(status).toBe(1);
  expect(run.errors).toBe(`schocken: port ${port} is in use. Choose another with --port.\n`);
});

test("a data folder that cannot be made gets one clear line", async () => {
  writeFileSync(join(cwd, "file"), "");
  const run = schocken("--port", "0", "--data", "file/tables");
  expect(await run.ended).toBe(1);
  expect(run.errors).toMatch(/^schocken: cannot keep tables in .*tables\. .*--data\.\n$/);
});

test("SIGINT and SIGTERM stop it with no process left, and its tables outlast a restart", async () => {
  const stop = async (run, signal) => {
    run.child.kill(signal);
    expect(await run.ended).toBe(0);
    expect(run.signalGroup(0)).toBe(false);
    expect(run.errors).toBe("");
  };
  const first = schocken("--port", "0", "--data", "tables");
  const code = await openTable(await first.origin());
  const anna = await Client.join(await first.origin(), code, { name: "Anna" });
  await stop(first, "SIGINT");

  const second = schocken("--port", "0", "--data", "tables");
  const again = await Client.join(await second.origin(), code, { token: anna.token });
  expect(again.view.seats).toMatchObject([{ id: anna.id, name: "Anna" }]);
  await stop(second, "SIGTERM");
});

test("--lan prints the network's address with its QR code, and --legal reaches the Worker", async () => {
  const run = schocken("--port", "0", "--lan", "--legal", "https://example.org/imprint");
  const origin = await run.origin();
  await run.printed(/Ctrl-C stops/);
  expect(await (await fetch(`${origin}/api/site`)).json()).toEqual({ legal: "https://example.org/imprint" });

  const urls = Object.values(networkInterfaces())
    .flat()
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => origin.replace("127.0.0.1", address));
  const printed = run.output.match(/On the local network: (.*)/)?.[1].split(" or ") ?? [];
  expect(printed.toSorted()).toEqual(urls.toSorted());
  expect(run.output).toContain(printed[0] ? renderUnicodeCompact(printed[0], { border: 2 }) : "on no local network");
});

test.runIf(process.platform === "linux")("only --lan listens beyond loopback", async () => {
  const listensOn = async (...flags) => {
    const port = Number(new URL(await schocken("--port", "0", ...flags).origin()).port);
    const hex = port.toString(16).toUpperCase().padStart(4, "0");
    return readFileSync("/proc/net/tcp", "utf8").match(new RegExp(`(\\w{8}):${hex} 0{8}:0000 0A`))[1];
  };
  expect(await Promise.all([listensOn(), listensOn("--lan", "--data", "other")])).toEqual(["0100007F", "00000000"]);
});
