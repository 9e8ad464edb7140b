// A key link is /t/CODE#key=KEY or /tournament/CODE#key=KEY. Some chats write its "#" as "%23".
import type { HostKey } from "../../shared/wire/host-key.ts";
import { changeEntry } from "./history-entry.ts";

const KEY_IN_LINK = /(?:#|%23)key(?:=|%3D)(\w*).*$/i;

export const hasKey = (address: string): boolean => KEY_IN_LINK.test(address);

/**
 * Moves the key from the page's address into its history entry. There it outlasts a reload, and is in no link that
 * is passed on or bookmarked.
 */
export function takeKeyFromAddress(): void {
  const hostKey = KEY_IN_LINK.exec(location.href)?.[1];
  if (hostKey !== undefined) changeEntry({ hostKey }, new URL(location.href.replace(KEY_IN_LINK, "")));
}

/** The key with which the page was opened, until it is used or declined. */
export const waitingKey = (): HostKey | undefined => history.state?.hostKey;

export const dropWaitingKey = (): void => changeEntry({ hostKey: undefined });
