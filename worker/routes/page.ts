import { firstLanguage, type Language } from "../../shared/languages.ts";
import type { TableSummary } from "../../shared/protocol.ts";
import { readCode, spacedCode, type TableLink } from "../../shared/wire/code.ts";
import type { Env } from "../env.ts";
import { addHomeScreen } from "./home-page.ts";

const INVITATIONS = {
  en: {
    title: (code: string) => `Schocken: join table ${code}`,
    from: (host: string, code: string) => `${host} invites you to Schocken, table ${code}`,
    invites: (host: string) => `${host} invites you.`,
    seated: (names: string) => `At the table: ${names}.`,
    tournament: (code: string) => `Schocken tournament ${code}`,
    enter: "Tap to enter, find your table and follow the standings.",
    text: "Three dice, thirteen coasters, one loser. Tap to sit down.",
  },
  de: {
    title: (code: string) => `Schocken: komm an Tisch ${code}`,
    from: (host: string, code: string) => `${host} lädt dich zum Schocken ein, Tisch ${code}`,
    invites: (host: string) => `${host} lädt dich ein.`,
    seated: (names: string) => `Am Tisch: ${names}.`,
    tournament: (code: string) => `Schockturnier ${code}`,
    enter: "Hier meldest du dich an, findest deinen Tisch und siehst, wie es steht.",
    text: "Drei Würfel, dreizehn Deckel, einer verliert. Setz dich dazu.",
  },
};

/** A table's link, with the table's look-up if that was made and answered. */
type Invitation = TableLink & { table: TableSummary | null };

/** What a chat shows of a table's link: who invites, and who is there. */
function previewOf({ code, table }: Invitation, language: Language) {
  const words = INVITATIONS[language];
  const { title, hostName, names = [] } = table ?? {};
  const plainTitle = hostName ? words.from(hostName, spacedCode(code)) : words.title(spacedCode(code));
  const sentences = [
    title && hostName && words.invites(hostName),
    names.length > 0 && words.seated(names.join(", ")),
    words.text,
  ];
  return { title: title ? `${title} · Schocken` : plainTitle, description: sentences.filter(Boolean).join(" ") };
}

function tournamentPreviewOf({ pathname }: URL, language: Language) {
  const [, section, typed = ""] = pathname.split("/");
  const code = section === "tournament" && readCode(typed);
  const { tournament, enter } = INVITATIONS[language];
  return code && { title: tournament(spacedCode(code)), description: enter };
}

/** The address's `lang`, or else the first that the browser asks for, as the client chooses too. */
const languageOf = ({ url, headers }: Request): Language =>
  firstLanguage([new URL(url).searchParams.get("lang"), ...(headers.get("Accept-Language") ?? "").split(",")]);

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
 * False for a person's browser, which need not wait for the table to be looked up. iMessage draws previews with a
 * browser that calls itself a bot.
 */
export const mayBeForPreview = ({ headers }: Request): boolean =>
  !headers.has("Sec-Fetch-Dest") || /bot|preview/i.test(headers.get("User-Agent") ?? "");

/** The client's page, with the tags from which a chat draws its preview. */
export async function page(request: Request, env: Env, status: number, link?: Invitation): Promise<Response> {
  const url = new URL(request.url);
  const shell = await env.ASSETS.fetch(new URL("/", url));
  const language = languageOf(request);
  const rewriter = new HTMLRewriter()
    .on(`meta[name="texts-${language}"]`, preload)
    .on('meta[property="og:url"]', content(url.origin + (link?.path ?? url.pathname)))
    .on('meta[property="og:image"]', content(`${url.origin}/preview.jpg`));
  if (url.pathname === "/") await addHomeScreen(rewriter, env, url, language);
  const preview = link ? previewOf(link, language) : tournamentPreviewOf(url, language);
  if (preview) {
    const { title, description } = preview;
    rewriter
      .on("title", { element: (tag) => void tag.setInnerContent(title) })
      .on('meta[property="og:title"]', content(title))
      .on('meta[property="og:description"], meta[name="description"]', content(description));
  }
  const headers = { "Content-Type": "text/html; charset=utf-8", "Cache-Control": "no-cache", Vary: "Accept-Language" };
  return rewriter.transform(new Response(shell.body, { status, headers }));
}
