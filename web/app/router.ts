// The page's address, and what the Back button does.
import { type ReadonlySignal, signal } from "@preact/signals";
import { historyState } from "./saved.ts";

const ADDRESS_CHANGED = "schocken-address";

const openDialogs = () => [...document.querySelectorAll<HTMLDialogElement>("dialog[open]")];

/** Adds a history entry for Back to take, so that Back closes a dialog instead of leaving the page. */
export function catchBack(): void {
  if (!history.state?.catchesBack) history.pushState({ ...historyState(), catchesBack: true }, "");
}

/** Back has taken the entry of `catchBack`. If the dialog was closed in another way, the player means to leave. */
function backCaught(): void {
  const dialogs = openDialogs();
  if (dialogs.length === 0) history.back();
  if (dialogs.length > 1) catchBack();
  dialogs.at(-1)?.close();
}

/** The path of the page's address, from now on. */
export function watchPath(): ReadonlySignal<string> {
  const path = signal(location.pathname);
  const update = () => {
    path.value = location.pathname;
  };
  addEventListener(ADDRESS_CHANGED, update);
  addEventListener("popstate", () => {
    history.replaceState({ ...history.state, ...historyState() }, "");
    if (location.pathname === path.value && !history.state.catchesBack) backCaught();
    update();
  });
  return path;
}

export function go(to: string): void {
  history[history.state?.catchesBack ? "replaceState" : "pushState"](historyState(), "", to);
  dispatchEvent(new Event(ADDRESS_CHANGED));
  scrollTo(0, 0);
}

/** Whether the address has this flag, as in `/bots?play`. The flag is removed, so that a reload does not act on it again. */
export function takeFlag(name: string): boolean {
  const address = new URL(location.href);
  if (!address.searchParams.has(name)) return false;
  address.searchParams.delete(name);
  history.replaceState(history.state, "", address);
  return true;
}

export const linkTo = (code: string): string => `${location.origin}/t/${code}`;
