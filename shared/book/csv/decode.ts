import { FileError } from "./problem.ts";
import type { ListText } from "./rows.ts";

// Browsers, workerd and Node all have it, but the language's own types do not.
declare const TextDecoder: new (
  encoding: string | undefined,
  options: { fatal: true },
) => { decode(bytes: Uint8Array, options: { stream: boolean }): string };

/** What spreadsheets save in our part of the world: the detector's name for each, and the decoder's. */
const DECODER_NAMES = {
  "utf-8": "utf-8",
  "utf-16-le": "utf-16le",
  "utf-16-be": "utf-16be",
  cp1252: "windows-1252",
  "mac-roman": "macintosh",
} as const;

export const ENCODINGS = Object.values(DECODER_NAMES);
export type Encoding = (typeof ENCODINGS)[number];

/** The library is 700 kB and unpacks 24 MB of models, so it is loaded only here. Undefined for a file that is not text. */
export async function encodingOf(bytes: Uint8Array): Promise<Encoding | undefined> {
  const { chardet } = await import("jschardet");
  const options = { includeEncodings: Object.keys(DECODER_NAMES), compatNames: false, maxBytes: bytes.length };
  return DECODER_NAMES[chardet.detect(bytes, options).encoding as keyof typeof DECODER_NAMES];
}

const PIECE = 8192;

/** Decodes anew for each pass, because the whole text can take twice the memory of its bytes. */
export const decoded = (bytes: Uint8Array, encoding?: Encoding): ListText => ({
  *[Symbol.iterator]() {
    const decoder = new TextDecoder(encoding, { fatal: true });
    try {
      for (let end = PIECE; end - PIECE < bytes.length; end += PIECE)
        yield decoder.decode(bytes.subarray(end - PIECE, end), { stream: end < bytes.length });
    } catch {
      throw new FileError(1, "encoding");
    }
  },
});
