// The client's one document, filled in for an address.
import { firstLanguage, LANGUAGE_TAGS } from "../../../shared/languages.ts";
import { publicPageAt } from "../../../shared/routes.ts";
import type { Env } from "../../env.ts";
import type { Preview } from "./previews.ts";
import { addressOf, alternatesOf, servedPage } from "./search.ts";

type Handlers = HTMLRewriterElementContentHandlers;

/** Has a file fetched beside the script that imports it, which saves a slow phone a round trip. */
const preload: Handlers = {
  element(tag) {
    const file = tag.getAttribute("content") ?? "";
    const kind = file.endsWith(".css") ? 'rel="preload" as="style" crossorigin' : 'rel="modulepreload"';
    tag.replace(`<link ${kind} href="${file}">`, { html: true });
  },
};

/** `setAttribute` escapes quotation marks, but not ampersands. */
const content = (value: string): Handlers => ({
  element: (tag) => void tag.setAttribute("content", value.replaceAll("&", "&amp;")),
});

interface PageOptions {
  status?: number;
  /** In place of the request's own, which a chat may have mangled. */
  path?: string;
  preview?: Preview;
}

export async function page(request: Request, env: Env, { status = 200, path, preview }: PageOptions = {}) {
  const url = new URL(request.url);
  const named = LANGUAGE_TAGS.find((tag) => tag === url.searchParams.get("lang"));
  const language = firstLanguage([
    url.searchParams.get("lang"),
    ...(request.headers.get("Accept-Language") ?? "").split(","),
    preview?.language,
  ]);
  const name = publicPageAt(url.pathname);
  const [shell, served] = await Promise.all([
    env.ASSETS.fetch(new URL("/", url)),
    name && servedPage(env, url, name, language),
  ]);
  const address = name ? addressOf(url, name, named) : url.origin + (path ?? url.pathname);
  const rewriter = new HTMLRewriter()
    .on("html", { element: (tag) => void tag.setAttribute("lang", language) })
    .on(`meta[name="texts-${language}"]`, preload)
    .on(
      'meta[name="screen-daily"]',
      url.pathname.startsWith("/daily") ? preload : { element: (tag) => void tag.remove() },
    )
    .on('meta[property="og:url"]', content(address))
    .on('meta[property="og:image"]', content(`${url.origin}/preview.jpg`));
  if (name && served) {
    const links = `<link rel="canonical" href="${address}">${alternatesOf(url, name)}`;
    rewriter
      .on("head", { element: (tag) => void tag.append(links, { html: true }) })
      .on("#app", { element: (tag) => void tag.setInnerContent(served.html, { html: true }) });
  }
  const texts = served ?? preview?.textsIn(language);
  if (texts) {
    rewriter
      .on("title", { element: (tag) => void tag.setInnerContent(texts.title) })
      .on('meta[property="og:title"]', content(texts.title))
      .on('meta[property="og:description"], meta[name="description"]', content(texts.description));
  }
  const headers = { "Content-Type": "text/html; charset=utf-8", "Cache-Control": "no-cache", Vary: "Accept-Language" };
  return rewriter.transform(new Response(shell.body, { status, headers }));
}
