import type { Trouble } from "../browser/api.ts";

/** Why a table cannot be reached. */
export type Stop = Trouble | "blocked" | "full" | "replaced" | "unreadable" | "outdated";

export type Connection =
  /** No view has come yet. `why` is known once a look-up has explained the delay. */
  | { t: "connecting"; why?: Stop }
  /** The view is current, and a tap would reach the table. */
  | { t: "live" }
  /** It was live, and is being tried again. */
  | { t: "lost"; why?: Stop }
  /** It is not tried again. There is no `why` if this page hung up. */
  | { t: "ended"; why?: Stop };
