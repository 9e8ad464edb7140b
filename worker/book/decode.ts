function encodingOf(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (first === 0xff && second === 0xfe) return "utf-16le";
  if (first === 0xfe && second === 0xff) return "utf-16be";
  // Without a byte order mark, UTF-16 shows by the zero beside each Latin letter.
  if (first !== 0 && second === 0) return "utf-16le";
  if (first === 0 && second !== 0) return "utf-16be";
  return "utf-8";
}

/** The text of a file that was saved as UTF-8, UTF-16 or Windows-1252. Bytes that mean nothing become U+FFFD. */
export function decodeFile(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  const text = new TextDecoder(encoding).decode(bytes);
  // Windows-1252 has umlauts that are not valid UTF-8, and next to never one that is. A file with both is damaged,
  // and keeps its U+FFFD so that it is refused.
  const isWindows = encoding === "utf-8" && text.includes("\ufffd") && !/[\xa0-\u017f]/.test(text);
  return isWindows ? new TextDecoder("windows-1252").decode(bytes) : text;
}
