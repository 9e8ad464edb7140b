import { LIMITS } from "../../shared/wire/limits.ts";

/** Whether a table's message or settings are past their limit. A note, own hands or a game for the book need more room. */
export const isTooLarge = (text: string): boolean =>
  new TextEncoder().encode(text).length >
  (/"(note|hands|loser)"/.test(text) ? LIMITS.settingsBytes : LIMITS.messageBytes);
