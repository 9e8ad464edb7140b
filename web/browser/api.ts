import type { Language } from "../../shared/languages.ts";
import type { Settings, TableSummary } from "../../shared/protocol.ts";
import { ownTimeZone } from "./time-zone.ts";

export type Trouble = "unknown" | "busy" | "server" | "offline";
/** `error` is the Worker's own account of it. */
export type Failure = { ok: false; trouble: Trouble; status?: number; error?: unknown };
export type HttpResult<T> = { ok: true; value: T } | Failure;

export async function request<T>(url: string, init?: RequestInit, timeout = 10_000): Promise<HttpResult<T>> {
  let response: Response;
  try {
    response = await fetch(url, { ...init, signal: AbortSignal.timeout(timeout) });
  } catch {
    return { ok: false, trouble: "offline" };
  }
  const { status } = response;
  const body = await response.json().catch(() => null);
  if (response.ok && body) return { ok: true, value: body };
  // Only the Worker's own word counts: a proxy's 404, or the platform's 429 for a spent allowance, is the server's fault.
  const code: string = body?.error?.code ?? "";
  const trouble = /^no_such/.test(code) ? "unknown" : code === "slow_down" ? "busy" : "server";
  return { ok: false, status, trouble, error: body?.error };
}

/** With a token, the answer also says whether the table knows it. */
export const lookUp = (code: string, token?: string) =>
  request<TableSummary>(`/api/tables/${code}`, token ? { headers: { Authorization: `Bearer ${token}` } } : {});

/** `language` is that of the link's preview in a chat that names none. */
export async function createTable(settings: Settings, language: Language): Promise<HttpResult<{ code: string }>> {
  const post = (body: Settings) =>
    request<{ code: string }>("/api/tables", { method: "POST", body: JSON.stringify({ ...body, language }) });
  const answer = await post({ ...settings, timeZone: ownTimeZone() });
  // The server may not know a time zone that this device knows.
  return !answer.ok && answer.status === 400 ? post(settings) : answer;
}
