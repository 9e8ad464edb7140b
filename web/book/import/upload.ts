// Sending a list to a table's book.
import type { ImportReport } from "../../../shared/book/game.ts";
import { type Failure, type HttpResult, request } from "../../browser/api.ts";
import { ownToken } from "../../browser/token.ts";
import { clubTexts } from "../../texts/clubs.ts";
import { t } from "../../texts/index.ts";
import { csvPath, TIMEOUT } from "../api.ts";

/** `body` is in the shape of an export. Naming its encoding spares the table the guess. */
export async function upload<Report>(code: string, body: string, query: string[][] = []): Promise<HttpResult<Report>> {
  const headers = { Authorization: `Bearer ${await ownToken()}` };
  const path = `${csvPath(code, { encoding: "utf-8" })}&${new URLSearchParams(query)}`;
  return request<Report>(path, { method: "POST", body, headers }, TIMEOUT);
}

export async function copyGames(from: string, to: string): Promise<HttpResult<ImportReport>> {
  const response = await fetch(csvPath(from), { signal: AbortSignal.timeout(TIMEOUT) }).catch(() => undefined);
  if (response?.ok === false) return { ok: false, trouble: response.status === 404 ? "unknown" : "server" };
  const exported = await response?.text().catch(() => undefined);
  return exported ? upload(to, exported) : { ok: false, trouble: "offline" };
}

export function failureText({ error, trouble }: Failure): string {
  const { errors, trouble: troubles } = t().common;
  const { code = "", reason = "" } = (error ?? {}) as { code?: string; reason?: string };
  if (code === "many_imports") return clubTexts().manyImports;
  const known = [reason, code].find((name) => name in errors);
  return known ? errors[known as keyof typeof errors] : troubles[trouble].join(". ");
}
