import type * as v from "valibot";
import { CLOSE } from "../../shared/wire/limits.ts";
import { type Refusal, readMessage, refIn, refuse } from "../../shared/wire/message.ts";
import type { Pace } from "./connection.ts";

/** What an object accepts on its sockets. */
export interface Grammar<Message> {
  schema: v.GenericSchema<unknown, Message>;
  /** A longer frame closes the socket. */
  bytes: number;
}

export type Frame<Message> =
  | { is: "message"; message: Message }
  | { is: "refused"; refusal: Refusal<"name">; ref?: string }
  | { is: "fatal"; code: number; reason: string };

/** No character takes more than three bytes for each of its units, so a usual message need not be encoded. */
const isLongerThan = (text: string, bytes: number): boolean =>
  text.length * 3 > bytes && new TextEncoder().encode(text).length > bytes;

/** The cheap checks come first, so that a flood is never parsed. A ping never gets here: the runtime answers it. */
export function readFrame<Message>(grammar: Grammar<Message>, data: string | ArrayBuffer, pace: Pace): Frame<Message> {
  const text = typeof data === "string" ? data : new TextDecoder().decode(data);
  if (isLongerThan(text, grammar.bytes)) return { is: "fatal", code: CLOSE.tooLarge, reason: "too_large" };
  if (pace === "flood") return { is: "fatal", code: CLOSE.flood, reason: "flood" };
  if (pace === "fast") return { is: "refused", refusal: refuse("slow_down", "Too many messages."), ref: refIn(text) };
  if (typeof data !== "string") return { is: "refused", refusal: refuse("bad_message", "not a text frame") };
  const read = readMessage(grammar.schema, text);
  return read.ok ? { is: "message", message: read.message } : { is: "refused", ...read };
}
