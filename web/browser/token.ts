// The secret by which tables know this browser. It is kept in storage, with a copy in a cookie, because Safari deletes
// what scripts have stored after as little as a week. Only tables on the server need it.
import type { Token } from "../../shared/wire/identity.ts";
import { request } from "./api.ts";
import { load, randomToken, save } from "./saved.ts";

const COOKIE_ADDRESS = "/api/me";
const RENEW_AFTER = 86_400_000;

/** Another tab may have stored a token while this one was asking. The first one counts. */
function keep(token: Token): Token {
  const kept = load("token") ?? token;
  save("token", kept);
  return kept;
}

/**
 * The stored token, or else the cookie's, or a new one if there is no cookie. Undefined if the server did not say,
 * since a new token would later replace the cookie, and with it the player's place at every table.
 */
export async function findToken(): Promise<Token | undefined> {
  const stored = load("token");
  if (stored) return stored;
  const answer = await request<{ token: Token }>(COOKIE_ADDRESS);
  if (answer.ok && typeof answer.value.token === "string") return keep(answer.value.token);
  return !answer.ok && answer.status === 404 ? keep(randomToken()) : undefined;
}

/** For when the server is known to be there. If it still fails twice, something blocks the cookie's address. */
export const ownToken = async (): Promise<Token> => (await findToken()) ?? (await findToken()) ?? keep(randomToken());

/** Sets the cookie, unless that was done within the last day. */
export async function renewCookie(token: Token, now: number): Promise<void> {
  if (Math.abs(now - (load("cookieAt") ?? 0)) < RENEW_AFTER) return;
  const answer = await request(COOKIE_ADDRESS, { method: "PUT", body: JSON.stringify({ token }) });
  if (answer.ok) save("cookieAt", now);
}
