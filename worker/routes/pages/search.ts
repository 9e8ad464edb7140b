// What a search engine gets: the public pages with their content, an address for each language, and a sitemap.
import { LANGUAGE_TAGS, type Language } from "../../../shared/languages.ts";
import { PUBLIC_PAGES, type PublicPage } from "../../../shared/routes.ts";
import type { Env } from "../../env.ts";

/** What the build has written for a page in one language; see web/app/served.tsx. */
interface Served {
  title: string;
  description: string;
  html: string;
}

export async function servedPage(env: Env, url: URL, name: PublicPage, language: Language): Promise<Served> {
  const file = await env.ASSETS.fetch(new URL(`/served/${name}-${language}.json`, url));
  return file.json();
}

/** A search engine asks for no language, so each has an address of its own beside the plain one. */
export const addressOf = ({ origin }: URL, name: PublicPage, language?: Language): string =>
  encodeURI(origin + PUBLIC_PAGES[name] + (language ? `?lang=${language}` : "")).replaceAll("&", "%26");

const VERSIONS = [undefined, ...LANGUAGE_TAGS];

export const alternatesOf = (url: URL, name: PublicPage): string =>
  VERSIONS.map(
    (language) =>
      `<link rel="alternate" hreflang="${language ?? "x-default"}" href="${addressOf(url, name, language)}">`,
  ).join("");

export function sitemap(url: URL): string {
  const entries = (Object.keys(PUBLIC_PAGES) as PublicPage[]).flatMap((name) =>
    VERSIONS.map((language) => `<url><loc>${addressOf(url, name, language)}</loc></url>\n`),
  );
  return `<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
${entries.join("")}</urlset>
`;
}

/** Nothing is disallowed. A crawler that may not fetch an address never sees its "noindex", nor a chat its preview. */
export const robots = ({ origin }: URL): string => `User-agent: *\nAllow: /\n\nSitemap: ${origin}/sitemap.xml\n`;
