// The page's address, and what the Back button does.
import { type ReadonlySignal, signal } from "@preact/signals";
import { historyState } from "./saved.ts";

const ADDRESS_CHANGED = "schocken-address";

/** What Back closes before it leaves the page, with the topmost last. See dialog.tsx and side-page.tsx in ui/page. */
export const openLayers = () => [...document.querySelectorAll("[data-side-page], dialog[open]")];

/** Adds a history entry for Back to take, so that Back closes a dialog instead of leaving the page. */
export function catchBack(): void {
  if (!history.state?.catchesBack) history.pushState({ ...historyState(), catchesBack: true }, "");
}

/** Back has taken the entry of `catchBack`. If the dialog was closed in another way, the player means to leave. */
function backCaught(): void {
  const layers = openLayers();
  const top = layers.at(-1);
  if (!top) history.back();
  if (layers.length > 1) catchBack();
  if (top instanceof HTMLDialogElement) top.close();
  else top?.dispatchEvent(new Event("close"));
}

/** The path and the fragment. A rule set's link differs from another only in the fragment. */
const addressNow = (): string => location.pathname + location.hash;

/** The page's address, from now on. */
export function watchAddress(): ReadonlySignal<string> {
  const address = signal(addressNow());
  const update = () => {
    address.value = addressNow();
  };
  addEventListener(ADDRESS_CHANGED, update);
  addEventListener("popstate", () => {
    history.replaceState({ ...history.state, ...historyState() }, "");
    if (addressNow() === address.value && !history.state.catchesBack) backCaught();
    update();
  });
  return address;
}

export function go(to: string): void {
  history[history.state?.catchesBack ? "replaceState" : "pushState"](historyState(), "", to);
  dispatchEvent(new Event(ADDRESS_CHANGED));
  scrollTo(0, 0);
}

/** A value of the address's query, or null. It is removed, so that a reload does not act on it again. */
export function takeParameter(name: string): string | null {
  const address = new URL(location.href);
  const value = address.searchParams.get(name);
  if (value === null) return null;
  address.searchParams.delete(name);
  history.replaceState(history.state, "", address);
  return value;
}

/** Takes a flag, as in `/bots?play`. */
export const takeFlag = (name: string): boolean => takeParameter(name) !== null;

export const linkTo = (code: string): string => `${location.origin}/t/${code}`;
