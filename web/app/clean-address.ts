import { linkIn } from "../../shared/wire/code.ts";

/** The fields that chats and social networks add to a link. */
const TRACKING = /^(utm_.*|fbclid|gclid|igshid|igsh)$/;

/** Takes from a table's or a tournament's address whatever a chat has stuck to it, so that it is not passed on or bookmarked. */
export function cleanAddress(): void {
  const link = linkIn(location.pathname, "t") ?? linkIn(location.pathname, "tournament");
  if (!link) return;
  const fields = location.search.slice(1).split("&");
  // A flag such as "tv" may have a full stop or a bracket stuck to it too.
  const kept = fields.map((field) => field.replace(/^([a-z]+)[^\w=][^=]*$/, "$1"));
  const query = kept.filter((field) => /^\w/.test(field) && !TRACKING.test(field.replace(/=.*/, ""))).join("&");
  history.replaceState(history.state, "", link.path + (query && `?${query}`) + location.hash);
}
