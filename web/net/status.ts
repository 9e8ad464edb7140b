import { computed, type ReadonlySignal } from "@preact/signals";
import type { Trouble } from "../browser/api.ts";

/** Why a table or a tournament cannot be reached. The last two say which side runs the earlier release. */
export type Stop = Trouble | "blocked" | "full" | "replaced" | "unreadable" | "pageBehind" | "serverBehind";

export type Status =
  /** No view has come on the present socket, if there is one. `why` is set once the reason is known. */
  | { t: "connecting"; why?: Stop }
  /** The view is current, and a tap would arrive. */
  | { t: "live"; why?: undefined }
  /** It is not tried again. There is no `why` if this page hung up. */
  | { t: "ended"; why?: Stop };

/** What screens ask about a connection. */
export const readStatus = (status: ReadonlySignal<Status>) => ({
  isLive: computed(() => status.value.t === "live"),
  /** Why there is no connection, if that is known. */
  stop: computed(() => status.value.why ?? null),
  /** The same, but only if the page should show that instead of what it last knew. */
  deadEnd: computed(() => {
    const { t, why = null } = status.value;
    return t === "ended" || why === "serverBehind" ? why : null;
  }),
});
