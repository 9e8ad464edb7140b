// Cloudflare's price list for Workers and SQLite-backed Durable Objects.
import { TIMES } from "../../../shared/wire/limits.ts";
import { messagesOf, rowsOf } from "./evening.js";

/** On the bill. Whether the free plan's daily cap counts the same way is not documented. */
export const MESSAGES_A_REQUEST = 20;
const OBJECT_GB = 0.128;
const DAYS_KEPT = TIMES.life / 86_400_000;

export const requestsOf = (count, messagesARequest = MESSAGES_A_REQUEST) =>
  count.objectRequests + count.alarms + messagesOf(count) / messagesARequest;

/** Each item's amount in a count, its dollars a million on the paid plan, and its free amount a day. */
export const ITEMS = {
  "rows written": { of: rowsOf, dollars: 1, free: 100_000 },
  "object requests": { of: requestsOf, dollars: 0.15, free: 100_000 },
  "Worker requests": { of: (count) => count.workerRequests, dollars: 0.3, free: 100_000 },
  "GB-seconds": { of: (count) => (count.handlerMs / 1000) * OBJECT_GB, dollars: 12.5, free: 13_000 },
  "rows read": { of: (count) => count.rowsRead, dollars: 0.001, free: 5_000_000 },
  // 5 GB are free at any one time, and a table stays for its whole life.
  "GB-months": {
    of: ({ bytes = 0 }) => ((bytes / 1e9) * DAYS_KEPT) / 30,
    dollars: 200_000,
    free: 5 / 30,
  },
};

export const dollarsAMillion = (count) =>
  Object.values(ITEMS).reduce((total, { of, dollars }) => total + of(count) * dollars, 0);

/** How often a day the free plan allows this, and the item that runs out first. */
export const freeADay = (count, messagesARequest) =>
  Object.entries(ITEMS)
    .map(([item, { of, free }]) => ({ item, times: Math.floor(free / of(count, messagesARequest)) }))
    .sort((a, b) => a.times - b.times)[0];
