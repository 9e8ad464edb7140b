// From the file that the keeper has chosen to the texts that the reader takes.
import { type Encoding, encodingOf } from "../../../shared/book/csv/decode.ts";
import { BOOK_LIMITS } from "../../../shared/book/game.ts";
import { guessLayout } from "../../../shared/book/list/guess.ts";
import { missingColumns } from "../../../shared/book/list/layout.ts";
import { atOnce } from "../../../shared/slices.ts";
import type { Sheet } from "./workbook.ts";

export type OpenFile = { sheets: Sheet[]; first: number } | { bytes: Uint8Array; encoding?: Encoding };

export type FileFault = "tooLarge" | "tooManyCells" | "unreadable" | "notLoaded";

/** A workbook is a zip file. Its name is no guide, since a phone's file picker may drop the ending. */
const isZip = (bytes: Uint8Array): boolean => String.fromCharCode(...bytes.subarray(0, 4)) === "PK\x03\x04";

/** A cover sheet or the standings may come before the list. */
const hasGames = ({ lines }: Sheet): boolean => missingColumns(atOnce(guessLayout(lines)).columns).length === 0;

async function openWorkbook(bytes: Uint8Array): Promise<OpenFile | FileFault> {
  const { sheetsOf } = await import("./workbook.ts");
  try {
    const sheets = sheetsOf(bytes);
    return typeof sheets === "string" ? sheets : { sheets, first: Math.max(0, sheets.findIndex(hasGames)) };
  } catch {
    return "unreadable";
  }
}

const openText = async (bytes: Uint8Array): Promise<OpenFile> => ({ bytes, encoding: await encodingOf(bytes) });

export async function openFile(file: File): Promise<OpenFile | FileFault> {
  if (file.size > BOOK_LIMITS.fileBytes) return "tooLarge";
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!buffer) return "unreadable";
  const bytes = new Uint8Array(buffer);
  return (isZip(bytes) ? openWorkbook : openText)(bytes).catch(() => "notLoaded");
}
