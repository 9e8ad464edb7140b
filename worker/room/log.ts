/** Only these fields are ever logged, and none of them holds a token, a name or an address. */
interface Details {
  table?: string;
  tournament?: string;
  code?: string;
  /** The kind of message, or the route's pattern. */
  on?: string;
  problem?: string;
}

export const logRefusal = (details: Details): void =>
  console.warn(JSON.stringify({ level: "warn", event: "refused", ...details }));

export function logError(event: string, details: Details, error?: unknown): void {
  const cause = error instanceof Error ? (error.stack ?? error.message) : undefined;
  console.error(JSON.stringify({ level: "error", event, ...details, cause }));
}
