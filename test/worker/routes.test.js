import { env } from "cloudflare:workers";
import { describe, expect, test } from "vitest";
import { check, GameRecord } from "../../shared/fair/index.ts";
import { PRESETS, withDefaults } from "../../shared/rules/index.ts";
import { parseJson } from "../../shared/wire/schema.ts";
import { app } from "../../worker/routes/app.ts";
import { failureOf, logged, logs, ORIGIN, pass, post, request, SECOND, Table, tokenOf } from "./pub.js";

describe("opening and finding a table", () => {
  test("without a body it plays the arena rules with 30 seconds a move", async () => {
    const response = await post();
    const { code } = await response.json();
    expect([response.status, code]).toEqual([201, expect.stringMatching(/^[0-9BCDFGHJKMNPQRSTVWXYZ]{6}$/)]);
    const { view } = await new Table(code).join("Anna");
    expect([view.code, withDefaults(view.rules), view.turnSeconds]).toEqual([code, PRESETS.arena, 30]);
  });

  test("single rules override the preset, and the summary tells who sits and whether they play", async () => {
    const { table, anna } = await Table.playing({ rules: { seats: 5 }, turnSeconds: 0 });
    expect([withDefaults(anna.view.rules), anna.view.turnSeconds]).toEqual([{ ...PRESETS.blind, seats: 5 }, 0]);
    expect(await (await request(table.path)).json()).toMatchObject({
      names: ["Anna", "Ben"],
      code: table.code,
      seated: 2,
      seats: 5,
      playing: true,
    });
  });

  test("the summary says that a table is locked, and under which name it knows the token that asks", async () => {
    const table = await Table.open();
    const anna = await table.join("Anna");
    await anna.ask({ t: "lock", locked: true });
    const summary = async (who) =>
      (await request(table.path, { headers: { Authorization: `Bearer ${tokenOf(who)}` } })).json();
    const forAnyone = {
      title: null,
      hostName: "Anna",
      names: ["Anna"],
      people: [{ id: anna.id, name: "Anna" }],
      absent: [],
      code: table.code,
      seated: 1,
      seats: 4,
      playing: false,
      locked: true,
      faces: [expect.any(Number)],
      stake: "",
      language: null,
    };
    expect([await summary("Anna"), await summary("Ben")]).toEqual([
      { ...forAnyone, knownAs: "Anna", yourTurn: false, present: ["Anna"] },
      forAnyone,
    ]);
  });

  test.each([
    ['{"rules":{"seats":9}}', "rules.seats"],
    ['{"rules":{"coasters":0}}', "rules.coasters"],
    ['{"rules":{"__proto__":{}}}', "rules.__proto__"],
    ['{"preset":"casino"}', "preset"],
    ['{"turnSeconds":4}', "turnSeconds"],
    ['{"beer":1}', "beer"],
    ["[]", "JSON object"],
    ["{", "valid JSON"],
  ])("the body %s is a bad request that names %s", async (body, field) => {
    const response = await post(body);
    expect(response.status).toBe(400);
    expect(await response.json()).toMatchObject({
      error: { code: "bad_request", message: expect.stringContaining(field) },
    });
  });

  test("every route reads a code as people type it", async () => {
    await env.TABLES.getByName("B01K1X").open("B01K1X", {});
    const typed = new Table("bOi-%20kLx");
    expect(await (await request(typed.path)).json()).toMatchObject({ code: "B01K1X" });
    expect((await typed.join("Anna")).view.code).toBe("B01K1X");
    expect(await failureOf(request(`${typed.path}/games/1`))).toEqual([404, "no_such_game"]);
    expect(await (await request(`/t/${typed.code}`)).text()).toContain("B01 K1X");
  });

  test.each(["ZZZZZZ", "nonsense"])("the code %s is no table on any route", async (code) => {
    const table = new Table(code);
    for (const answer of [
      request(table.path),
      request(`${table.path}/games/1`),
      request(`${table.path}/ws`),
      table.knock(),
    ]) {
      expect(await failureOf(answer)).toEqual([404, "no_such_table"]);
    }
  });

  test("the socket's address opens a socket only for a GET that asks for one", async () => {
    const table = await Table.open();
    expect(await failureOf(request(`${table.path}/ws`))).toEqual([400, "bad_request"]);
    const head = await app.request(`${table.path}/ws`, { method: "HEAD", headers: { Upgrade: "websocket" } }, env);
    expect(head.status).toBe(400);
  });

  test("an unknown address is the page for a visitor, and a plain 404 for a script or the API", async () => {
    const headers = { Accept: "text/html" };
    for (const path of ["/nowhere", "/t/nonsense"]) {
      const response = await request(path, { headers });
      expect([response.status, await response.text()]).toEqual([404, expect.stringContaining("<html")]);
    }
    for (const path of ["/assets/gone.js", "/api/nothing"]) {
      expect(await failureOf(request(path, { headers }))).toEqual([404, "not_found"]);
    }
  });

  test.each(["/bots", "/phone/", "/learn/2", "/rules/a/b", "/bots/games/1"])("%s is the page", async (path) => {
    const response = await request(path);
    expect([response.status, await response.text()]).toEqual([200, expect.stringContaining("<html")]);
  });

  test("with a jurisdiction every route looks for its table there, and the site says so", async () => {
    // workerd has no jurisdictions, so this one is the ordinary namespace behind a door of its own.
    const TABLES = { jurisdiction: (name) => (name === "eu" ? env.TABLES : undefined) };
    const inEu = (path, init) => app.request(path, init, { ...env, TABLES, JURISDICTION: "eu" });
    const { code } = await (await inEu("/api/tables", { method: "POST" })).json();
    expect((await inEu(`/api/tables/${code}`)).status).toBe(200);
    expect((await inEu(`/api/tables/${code}/ws`, { headers: { Upgrade: "websocket" } })).status).toBe(101);
    expect(await failureOf(inEu(`/api/tables/${code}/games/1`))).toEqual([404, "no_such_game"]);
    expect(await (await inEu("/api/site")).json()).toEqual({ legal: null, storage: "eu" });
  });

  test("the legal notice is passed on only if it is a web address", async () => {
    const site = async (LEGAL_URL) => (await (await app.request("/api/site", {}, { ...env, LEGAL_URL })).json()).legal;
    expect([await site(""), await site("javascript:1"), await site(ORIGIN)]).toEqual([null, null, ORIGIN]);
  });
});

describe("records", () => {
  test("a game is served once it is over, never while it runs, and passes the check", async () => {
    const { table, anna, ben } = await Table.playing();
    expect(await failureOf(request(`${table.path}/games/1`))).toEqual([404, "no_such_game"]);
    const { game, match } = await table.finish([anna, ben]);
    await ben.ask({ t: "start" });
    const { value } = parseJson(GameRecord, await (await request(`${table.path}/games/1`)).text());
    expect(value).toMatchObject({ format: 1, number: 1, seed: match.seed, hash: match.hash, loser: game.loser });
    expect(check(value)).toEqual({ result: "consistent" });
    for (const n of ["0", "2", "51", "9".repeat(400)]) {
      expect(await failureOf(request(`${table.path}/games/${n}`))).toEqual([404, "no_such_game"]);
    }
    expect(await failureOf(request(`${table.path}/games/-1`))).toEqual([400, "bad_request"]);
  });

  test("a table keeps its last 50, in 50 rows however long it lives", async () => {
    const table = await Table.open({ rules: { coasters: 3, game: "half", blind: "none" } });
    const guests = [await table.join("Anna"), await table.join("Ben")];
    for (let game = 1; game <= 52; game++) {
      pass(2 * SECOND);
      await guests[0].ask({ t: "start" });
      await table.finish(guests);
    }
    const numberOf = async (n) => (await (await request(`${table.path}/games/${n}`)).json()).number;
    expect(await Promise.all([2, 3, 50, 52, 53].map(numberOf))).toEqual([undefined, 3, 50, 52, undefined]);
    expect(Object.keys(await table.rows()).filter((key) => key.startsWith("game:"))).toHaveLength(50);
  });
});

describe("what a browser is sent", () => {
  test("every answer has the protective headers and no cookie, failures too", async () => {
    const table = await Table.open();
    const answers = await Promise.all([
      ...["/api/health", table.path, `/t/${table.code}`, `/t/${table.code}/games/1`, "/privacy", "/x"].map((path) =>
        request(path),
      ),
      post(),
      post("x".repeat(9000)),
      new Table("ZZZZZZ").knock(),
      app.request(table.path, {}, { RATE_LIMITS: "off" }),
    ]);
    expect(answers.map(({ status }) => status)).toEqual([200, 200, 200, 200, 200, 404, 201, 413, 404, 503]);
    for (const { headers } of answers) {
      expect(Object.fromEntries(headers)).toMatchObject({
        "content-security-policy": expect.stringContaining("default-src 'none'; script-src 'self';"),
        "referrer-policy": "no-referrer",
        "x-content-type-options": "nosniff",
        "x-frame-options": "DENY",
        "x-robots-tag": "noindex",
      });
      expect(headers.get("Content-Security-Policy")).not.toContain("unsafe");
      expect(headers.has("Set-Cookie")).toBe(false);
    }
  });

  test("a table's link unfolds with who invites and who is there, as text, and takes no seat", async () => {
    const table = await Table.open();
    const spaced = `${table.code.slice(0, 3)} ${table.code.slice(3)}`;
    const pageFor = async (headers) => (await request(`/t/${table.code}`, { headers })).text();
    expect(await pageFor()).toContain(`property="og:title" content="Schocken: join table ${spaced}"`);

    await table.join('"><b>A&amp;');
    await table.join("</title>Ben");
    const rows = await table.rows();
    const page = await pageFor();
    expect(page).toContain(`"og:title" content="&quot;><b>A&amp;amp; invites you to Schocken, table ${spaced}"`);
    expect(page).toContain('"og:description" content="At the table: &quot;><b>A&amp;amp;, </title>Ben. Three dice');
    expect(page).toContain(`property="og:image" content="${ORIGIN}/preview.jpg"`);
    expect(await pageFor({ "Accept-Language": "de-DE,de;q=0.9" })).toContain(
      `<title>"&gt;&lt;b&gt;A&amp;amp; lädt dich zum Schocken ein, Tisch ${spaced}</title>`,
    );
    expect(await table.rows()).toEqual(rows);
  });

  test.each([
    ["/", "/"],
    ["/privacy?x=1", "/privacy"],
    ["/bots", "/bots"],
    ...[".", ")", "!", "🎲", "&utm_source=x", "/"].map((rubbish) => [`/t/K7M2QX${rubbish}`, "/t/K7M2QX"]),
    ["/T/k7m2qx", "/t/K7M2QX"],
    ["/t/K7M2QX/games/12).", "/t/K7M2QX/games/12"],
  ])("the preview of %s has the address %s and an absolute picture", async (path, plain) => {
    const response = await request(path);
    const page = await response.text();
    expect(response.status).toBe(200);
    expect(page).toContain(`property="og:url" content="${ORIGIN}${plain}"`);
    expect(page).toContain(`property="og:image" content="${ORIGIN}/preview.jpg"`);
    expect(response.headers.get("X-Robots-Tag")).toBe(path === "/" ? null : "noindex");
  });
});

describe("the cookie", () => {
  const token = "a token; with=odd\ncharacters ä";
  const put = (body, headers) => request("/api/me", { method: "PUT", body: JSON.stringify(body), headers });

  test("it gives the token back, is kept from scripts and other sites, and is never cached", async () => {
    expect(await failureOf(request("/api/me"))).toEqual([404, "not_found"]);
    const set = await put({ token }, { Origin: ORIGIN });
    const [cookie, ...attributes] = set.headers.get("Set-Cookie").split("; ");
    expect(attributes.sort()).toEqual(["HttpOnly", "Max-Age=34560000", "Path=/api/me", "SameSite=Strict", "Secure"]);
    const got = await request("/api/me", { headers: { Cookie: cookie, "Sec-Fetch-Site": "same-origin" } });
    expect([await got.json(), logs]).toEqual([{ token }, []]);
    for (const { headers } of [set, got]) expect(headers.get("Cache-Control")).toBe("no-store");
  });

  test("over plain http it is not Secure, or a browser would drop it", async () => {
    const set = await app.request("http://pub.test/api/me", { method: "PUT", body: JSON.stringify({ token }) }, env);
    expect(set.headers.get("Set-Cookie")).not.toContain("Secure");
  });

  test.each([{ Origin: "https://other.test" }, { Origin: "null" }, { "Sec-Fetch-Site": "same-site" }])(
    "a request with %j is refused",
    async (headers) => {
      for (const answer of [put({ token }, headers), request("/api/me", { headers })]) {
        expect(await failureOf(answer)).toEqual([403, "other_origin"]);
      }
    },
  );

  test("what is no token is neither set nor given back", async () => {
    for (const body of [{}, { token: "short" }, { token: "x".repeat(129) }, []]) {
      expect(await failureOf(put(body))).toEqual([400, "bad_request"]);
    }
    expect(await failureOf(put({ token: "x".repeat(9000) }))).toEqual([413, "too_large"]);
    expect(await failureOf(request("/api/me", { headers: { Cookie: "schocken=%E0" } }))).toEqual([404, "not_found"]);
  });
});

describe("logs", () => {
  test("refusals and errors are lines of JSON without a token, a name or an address", async () => {
    const { table, mover, other } = await Table.playing();
    await other.ask({ t: "roll", step: 0, keep: [] });
    await (await table.connect()).hello("Anna".repeat(6));
    await post('{"Anna":1}', { address: "192.0.2.7" });
    (await table.spyOnWrites()).put.mockImplementation(() => {
      throw new Error("the disk is full");
    });
    await mover.ask({ t: "roll", step: 0, keep: [] });
    expect(logged()).toEqual([
      { level: "warn", event: "refused", table: table.code, code: "not_your_turn", on: "roll" },
      { level: "warn", event: "refused", table: table.code, code: "bad_message" },
      { level: "warn", event: "refused", code: "bad_request", on: "/api/tables" },
      { level: "error", event: "message_failed", table: table.code, cause: expect.stringContaining("disk is full") },
    ]);
    for (const secret of ["Anna", "Ben", tokenOf(""), "192.0.2.7"]) expect(logs.join()).not.toContain(secret);
  });

  test("one socket's refusals are logged at most once a second, and a sound game logs nothing", async () => {
    const { table, anna, ben } = await Table.playing();
    await table.finish([anna, ben]);
    expect(logs).toEqual([]);
    for (const time of [0, 0, SECOND - 1, 1]) {
      pass(time);
      await ben.ask("{");
    }
    expect(logs).toHaveLength(2);
  });
});
