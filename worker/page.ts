import { spacedCode, type TableLink } from "../shared/code.ts";
import type { Env } from "./env.ts";
import { addHomeScreen } from "./home-page.ts";

const INVITATIONS = {
  en: { title: "Schocken: join table", text: "Three dice, thirteen coasters, one loser. Tap to sit down." },
  de: { title: "Schocken: komm an Tisch", text: "Drei Würfel, dreizehn Deckel, einer verliert. Setz dich dazu." },
};

/** The address's `lang`, or else the first of the two that the browser asks for, as the client chooses too. */
function languageOf({ url, headers }: Request): keyof typeof INVITATIONS {
  const wishes = `${new URL(url).searchParams.get("lang")},${headers.get("Accept-Language")}`;
  return wishes.toLowerCase().match(/(?:^|,)\s*(de|en)\b/)?.[1] === "de" ? "de" : "en";
}

/** Has the texts fetched beside the script that imports them, which saves a slow phone a round trip. */
const preload: HTMLRewriterElementContentHandlers = {
  element: (tag) =>
    void tag.replace(`<link rel="modulepreload" href="${tag.getAttribute("content")}">`, { html: true }),
};

/** `setAttribute` escapes quotation marks, but not ampersands. */
const content = (value: string): HTMLRewriterElementContentHandlers => ({
  element: (tag) => void tag.setAttribute("content", value.replaceAll("&", "&amp;")),
});

/**
 * False for a person's browser, which need not wait for the table to give its title. iMessage draws previews with a
 * browser that calls itself a bot.
 */
export const mayBeForPreview = ({ headers }: Request): boolean =>
  !headers.has("Sec-Fetch-Dest") || /bot|preview/i.test(headers.get("User-Agent") ?? "");

/**
 * The client's page, with the tags from which a chat draws its preview. A table's are made from its code and its
 * title, so a chat's server learns no player's name.
 */
export async function page(
  request: Request,
  env: Env,
  status: number,
  link?: TableLink & { title: string | null },
): Promise<Response> {
  const url = new URL(request.url);
  const shell = await env.ASSETS.fetch(new URL("/", url));
  const language = languageOf(request);
  const rewriter = new HTMLRewriter()
    .on(`meta[name="texts-${language}"]`, preload)
    .on('meta[property="og:url"]', content(url.origin + (link?.path ?? url.pathname)))
    .on('meta[property="og:image"]', content(`${url.origin}/preview.jpg`));
  if (url.pathname === "/") await addHomeScreen(rewriter, env, url, language);
  if (link) {
    const invitation = INVITATIONS[language];
    const title = link.title ? `${link.title} · Schocken` : `${invitation.title} ${spacedCode(link.code)}`;
    rewriter
      .on("title", { element: (tag) => void tag.setInnerContent(title) })
      .on('meta[property="og:title"]', content(title))
      .on('meta[property="og:description"], meta[name="description"]', content(invitation.text));
  }
  const headers = { "Content-Type": "text/html; charset=utf-8", "Cache-Control": "no-cache", Vary: "Accept-Language" };
  return rewriter.transform(new Response(shell.body, { status, headers }));
}
