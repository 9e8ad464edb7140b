import { codeInPath, spacedCode } from "../shared/code.ts";
import type { Env } from "./env.ts";

const INVITATIONS = {
  en: { title: "Schocken: join table", text: "Three dice, thirteen coasters, one loser. Tap to sit down." },
  de: { title: "Schocken: komm an Tisch", text: "Drei Würfel, dreizehn Deckel, einer verliert. Setz dich dazu." },
};

/** The first of the two that the browser asks for, as the client chooses too. */
const languageOf = (request: Request): keyof typeof INVITATIONS =>
  request.headers
    .get("Accept-Language")
    ?.toLowerCase()
    .match(/(?:^|,)\s*(de|en)\b/)?.[1] === "de"
    ? "de"
    : "en";

/** Has the texts fetched beside the script that imports them, which saves a slow phone a round trip. */
const preload: HTMLRewriterElementContentHandlers = {
  element: (tag) =>
    void tag.replace(`<link rel="modulepreload" href="${tag.getAttribute("content")}">`, { html: true }),
};

const content = (value: string): HTMLRewriterElementContentHandlers => ({
  element: (tag) => void tag.setAttribute("content", value),
});

interface TableLink {
  code: string;
  /** Without whatever a chat has stuck to it. */
  path: string;
}

/** Reads the address of a table, of one of its replays or of its book. */
export function tableLinkIn(pathname: string): TableLink | undefined {
  const below = pathname.match(/\/(games\/\d+|book\b)/);
  const code = codeInPath(pathname.slice(0, below?.index));
  return code ? { code, path: `/t/${code}${below?.[0] ?? ""}` } : undefined;
}

/**
 * The client's page, with the tags from which a chat draws its preview. A table's are made from the code alone:
 * a chat's server learns no name, and its visit wakes no table.
 */
export async function page(request: Request, env: Env, status: number, link?: TableLink): Promise<Response> {
  const url = new URL(request.url);
  const shell = await env.ASSETS.fetch(new URL("/", url));
  const language = languageOf(request);
  const rewriter = new HTMLRewriter()
    .on(`meta[name="texts-${language}"]`, preload)
    .on('meta[property="og:url"]', content(url.origin + (link?.path ?? url.pathname)))
    .on('meta[property="og:image"]', content(`${url.origin}/preview.jpg`));
  if (link) {
    const invitation = INVITATIONS[language];
    const title = `${invitation.title} ${spacedCode(link.code)}`;
    rewriter
      .on("title", { element: (tag) => void tag.setInnerContent(title) })
      .on('meta[property="og:title"]', content(title))
      .on('meta[property="og:description"], meta[name="description"]', content(invitation.text));
  }
  const headers = { "Content-Type": "text/html; charset=utf-8", "Cache-Control": "no-cache" };
  return rewriter.transform(new Response(shell.body, { status, headers }));
}
