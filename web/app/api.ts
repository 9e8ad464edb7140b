import type { Settings, TableSummary } from "../../shared/protocol.ts";

export type Trouble = "unknown" | "busy" | "server" | "offline";
export type Answer<T> = { ok: true; value: T } | { ok: false; trouble: Trouble; status?: number };

export async function request<T>(url: string, init?: RequestInit): Promise<Answer<T>> {
  let response: Response;
  try {
    response = await fetch(url, { ...init, signal: AbortSignal.timeout(10_000) });
  } catch {
    return { ok: false, trouble: "offline" };
  }
  const { status } = response;
  const body = await response.json().catch(() => null);
  if (response.ok && body) return { ok: true, value: body };
  // Only the Worker's own word counts: a proxy's 404, or the platform's 429 for a spent allowance, is the server's fault.
  const code: string = body?.error?.code ?? "";
  return { ok: false, status, trouble: /^no_such/.test(code) ? "unknown" : code === "slow_down" ? "busy" : "server" };
}

export const lookUp = (code: string) => request<TableSummary>(`/api/tables/${code}`);

export const createTable = (settings: Settings) =>
  request<{ code: string }>("/api/tables", { method: "POST", body: JSON.stringify(settings) });
