/**
 * The first parts of the paths at which the client has a page. The Worker serves the client there, the service worker
 * answers for them without a connection, and a section without a screen in web/app/routes.tsx is a type error.
 */
export const SECTIONS = ["t", "bots", "phone", "daily", "learn", "rules", "book", "tournament", "privacy"] as const;
export type Section = (typeof SECTIONS)[number];

export const isSection = (name: string): name is Section => SECTIONS.some((section) => section === name);

/** The pages that a search engine may list, with their paths. The Worker serves them with their content. */
export const PUBLIC_PAGES = { home: "/", rules: "/learn/rules" };
export type PublicPage = keyof typeof PUBLIC_PAGES;

export const publicPageAt = (path: string): PublicPage | undefined =>
  (Object.keys(PUBLIC_PAGES) as PublicPage[]).find((name) => PUBLIC_PAGES[name] === path.replace(/(.)\/$/, "$1"));

/** The day in a path of the daily five, whatever a chat has stuck to it. The calendar may not have it. */
export const dayInPath = (path: string): string | undefined => /^\/daily\/(\d{4}-\d\d-\d\d)(?!\d)/.exec(path)?.[1];
