import type { FileGame } from "../../../shared/book/csv/read.ts";
import { csvHeadings, csvLines } from "../../../shared/book/csv/write.ts";
import { upload } from "./upload.ts";

/** Sends the games as the page has understood them. A label has its mark for bots already. */
export function sendGames(code: string, games: readonly FileGame[], purpose: "preview" | "add") {
  const labelled = games.map(({ day, label, players, loser }) => [{ day, players, loser }, label] as const);
  return upload(code, csvHeadings("en") + csvLines(labelled, "en"), purpose);
}
