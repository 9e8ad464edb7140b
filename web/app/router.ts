import { signal } from "@preact/signals";
import { historyState } from "./saved.ts";

export const path = signal(location.pathname);

addEventListener("popstate", () => {
  path.value = location.pathname;
});

export function go(to: string): void {
  history.pushState(historyState(), "", to);
  path.value = location.pathname;
  scrollTo(0, 0);
}

/** For a link inside the app. Loading a page afresh would lose the seat of a browser whose storage is blocked. */
export function follow(event: MouseEvent): void {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go((event.currentTarget as HTMLAnchorElement).href);
}

export const linkTo = (code: string): string => `${location.origin}/t/${code}`;
