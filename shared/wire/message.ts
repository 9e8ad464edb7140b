// What the messages of a table and of a tournament have in common: their envelope, and how they are refused.
import * as v from "valibot";
import type { Token } from "./identity.ts";
import { LIMITS } from "./limits.ts";
import { parseJson } from "./schema.ts";

export const text = v.pipe(
  v.string("must be text"),
  v.check((typed) => !/\p{Cs}/u.test(typed), "must be well-formed Unicode"),
);

export const token = v.pipe(
  text,
  v.check(({ length }) => length >= 16 && length <= 128, "must be 16 to 128 characters"),
  v.transform((typed) => typed as Token),
);

/** The sender's own mark on a message. The `done` or the `error` that answers it repeats the mark. */
export const ref = v.optional(
  v.pipe(text, v.maxLength(LIMITS.refCharacters, `must be at most ${LIMITS.refCharacters} characters`)),
);

export const message = <const T extends string, Fields extends v.ObjectEntries>(t: T, fields: Fields) =>
  v.object({ t: v.literal(t), ref, ...fields });

export type ErrorCode =
  | "bad_message"
  | "hello_first"
  | "not_host"
  | "not_your_turn"
  | "stale_step"
  | "illegal_move"
  | "table_full"
  | "not_now"
  | "slow_down"
  | "server_error";

export interface Refusal<Reason extends string = string> {
  code: ErrorCode;
  message: string;
  /** Narrows the code, so that a client can word the refusal in its own language. */
  reason?: Reason;
  /** The one field at fault, as a path such as `rules.seats`. */
  field?: string;
}

/**
 * Every `welcome` carries this, and a page talks only to a table or a tournament with its own number. Raise it with any
 * release that adds a message, a field or a rule which the page relies on. Programs need not look at it.
 */
export const RELEASE = 4;

/** What every `welcome` says about the server. */
export const ABOUT_SERVER = { answers: true, release: RELEASE } as const;
export type AboutServer = { answers: true; release: number };

/**
 * The last word on a message. `done` is sent only for a message with a `ref`. If that message produced something for its
 * sender, such as a key, `result` repeats the message that has just delivered it.
 */
export type Acknowledgement<Refused extends Refusal, Result> =
  { t: "done"; ref: string; result?: Result } | ({ t: "error"; ref?: string } & Refused);

export const refuse = <Reason extends string = never>(
  code: ErrorCode,
  message: string,
  reason?: Reason,
): Refusal<NoInfer<Reason>> => ({ code, message, ...(reason && { reason }) });

/** Refuses a message for what one of its fields holds. `problem` ends a sentence that begins with the field's name. */
export const refuseField = <Reason extends string = never>(
  field: string,
  problem: string,
  reason?: Reason,
): Refusal<NoInfer<Reason>> => ({ ...refuse("bad_message", `${field} ${problem}.`, reason), field });

/** What tells the sender how their message fared, if anything does. */
export function answerTo<Refused extends Refusal, Result = never>(
  ref: string | undefined,
  refusal?: Refused,
  result?: Result,
): Acknowledgement<Refused, Result> | undefined {
  if (refusal) return { t: "error", ...refusal, ...(ref !== undefined && { ref }) };
  return ref === undefined ? undefined : { t: "done", ref, ...(result && { result }) };
}

/** The `ref` of a message that may be wrong in every other way. */
export function refIn(json: string): string | undefined {
  const envelope = parseJson(v.object({ ref }), json);
  return envelope.ok ? envelope.value.ref : undefined;
}

export type ReadMessage<Message> =
  { ok: true; message: Message } | { ok: false; refusal: Refusal<"name">; ref?: string };

export function readMessage<Message>(schema: v.GenericSchema<unknown, Message>, json: string): ReadMessage<Message> {
  const parsed = parseJson(schema, json);
  if (parsed.ok) return { ok: true, message: parsed.value };
  const { problem, field } = parsed;
  const refusal = refuse("bad_message", problem, field === "name" ? field : undefined);
  return { ok: false, refusal: { ...refusal, ...(field && { field }) }, ref: refIn(json) };
}
