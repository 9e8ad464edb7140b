import { describe, expect, test } from "vitest";
import { ORIGIN, request, Table, tokenOf } from "./pub.js";

const pageAt = async (path, headers) => (await request(path, { headers })).text();
const tagIn = (page, property) => page.match(new RegExp(`property="og:${property}" content="([^"]*)"`))?.[1];

async function openTournament(settings) {
  const headers = { Authorization: `Bearer ${tokenOf("Olga")}` };
  const response = await request("/api/tournaments", { method: "POST", headers, body: JSON.stringify(settings) });
  return (await response.json()).code;
}

describe("a search engine", () => {
  const listed = async () => [...(await pageAt("/sitemap.xml")).matchAll(/<loc>(.*?)<\/loc>/g)].map(([, url]) => url);

  test("is kept from nothing, so that it sees each noindex, and is told of the sitemap", async () => {
    expect(await pageAt("/robots.txt")).toBe(`User-agent: *\nAllow: /\n\nSitemap: ${ORIGIN}/sitemap.xml\n`);
    expect(await listed()).toEqual(
      ["/", "/learn/rules"].flatMap((path) => ["", "?lang=de", "?lang=en"].map((query) => ORIGIN + path + query)),
    );
  });

  test("may list every page of the sitemap, which is its own canonical address and names its other languages", async () => {
    for (const address of await listed()) {
      const { pathname, search } = new URL(address);
      const response = await request(`${pathname}${search || "?"}&utm_source=x`);
      const page = await response.text();
      expect([response.status, response.headers.get("X-Robots-Tag")]).toEqual([200, null]);
      expect(page.match(/<link rel="canonical"[^>]*>/g)).toEqual([`<link rel="canonical" href="${address}">`]);
      expect(page).toContain(`hreflang="de" href="${ORIGIN}${pathname}?lang=de"`);
      expect(page).toContain(`hreflang="x-default" href="${ORIGIN}${pathname}"`);
    }
  });

  test.each([
    ["en", "Schocken rules", "Shock Out", "Play now"],
    ["de", "Schocken-Regeln", "Schock aus", "Jetzt spielen"],
  ])("reads the rules in %s without a script", async (language, title, hand, play) => {
    const page = await pageAt(`/learn/rules/?lang=${language}`);
    const body = page.slice(page.indexOf("<body"));
    expect(page).toContain(`<html lang="${language}">`);
    expect(page).toContain(`<title>${title}: `);
    for (const part of [hand, "Mörkeln", 'aria-label="1, 1, 1"']) expect(body).toContain(part);
    expect(body).toMatch(new RegExp(`<a [^>]*href="/bots\\?play"[^>]*>${play}</a>`));
  });

  test("may list no table, book, tournament or answer of the API", async () => {
    const table = await Table.open();
    const tournament = await openTournament({ title: "Cup" });
    const paths = [`/t/${table.code}`, `/t/${table.code}/book`, `/tournament/${tournament}`, "/learn/rules/more"];
    for (const path of [...paths, table.path, `/api/tournaments/${tournament}/results.csv`]) {
      const response = await request(path);
      expect([path, response.status, response.headers.get("X-Robots-Tag")]).toEqual([path, 200, "noindex"]);
      expect(await response.text()).not.toContain("canonical");
    }
  });
});

describe("a link's preview", () => {
  test.each([
    [undefined, "Anna lädt dich", "Wer verliert, spült &amp; trocknet ab. Am Tisch: Anna."],
    ["*", "Anna lädt dich", "Wer verliert, "],
    ["fr-FR", "Anna lädt dich", "Wer verliert, "],
    ["en-GB,de;q=0.5", "Anna invites you", "The loser spült &amp; trocknet ab. At the table: Anna."],
  ])("of a German table with a stake, asked for in %s", async (asked, title, description) => {
    const table = await Table.open({ language: "de", stake: "spült & trocknet ab" });
    await table.join("Anna");
    const page = await pageAt(`/t/${table.code}`, asked && { "Accept-Language": asked });
    expect(tagIn(page, "title")).toContain(title);
    expect(tagIn(page, "description")).toContain(description);
  });

  test("of a tournament has its title and its language, and opens without either", async () => {
    const code = await openTournament({ title: 'Der "Pokal"', language: "de" });
    const spaced = `${code.slice(0, 3)} ${code.slice(3)}`;
    for (const path of [`/tournament/${code}`, `/tournament/${code.toLowerCase()}/table/3`]) {
      expect(tagIn(await pageAt(path), "title")).toBe(`Der &quot;Pokal&quot; · Schockturnier ${spaced}`);
    }
    expect(tagIn(await pageAt(`/tournament/${code}?lang=en`), "title")).toContain(`Schocken tournament ${spaced}`);
    expect(tagIn(await pageAt("/tournament/k7m2px"), "title")).toBe("Schocken tournament K7M 2PX");
    expect(tagIn(await pageAt("/tournament/x"), "title")).toBe("Schocken");
  });

  test.each([
    ["/daily", undefined, "Schocken: the daily five"],
    ["/daily/2027-02-01", undefined, "Schocken: the daily five #32"],
    ["/daily/2027-02-01?de", undefined, "Schocken: Die Fünf des Tages #32"],
    ["/daily/2027-02-01?de", "en", "Schocken: the daily five #32"],
    ["/daily/2027-02-01%23Anna-1x", "de", "Schocken: Die Fünf des Tages #32"],
    ["/daily/2027-02-30", undefined, "Schocken: the daily five"],
  ])("of %s, asked for in %s", async (path, asked, title) => {
    expect(tagIn(await pageAt(path, asked && { "Accept-Language": asked }), "title")).toBe(title);
  });
});

test("only the daily five's own address has its files fetched beside the script", async () => {
  expect(await pageAt("/daily/2027-01-02")).toMatch(/<link rel="modulepreload" href="\/assets\/daily-page-[^"]+\.js">/);
  expect(await pageAt("/t/K7M2QX")).not.toContain("daily");
});
