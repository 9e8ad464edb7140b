// Putting people's names and several texts into one line.
import type { Named } from "../../shared/protocol.ts";

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** A right-to-left name is wrapped in isolation marks, or it would reorder the words around it. */
export const isolated = (name: string): string => (RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name);

/** The name that goes with an id, ready for a sentence. */
export const nameIn = (people: Named[], id: string | null): string =>
  isolated(people.find((person) => person.id === id)?.name ?? "");

export const asSentence = (text: string): string => (/[.!?]$/.test(text) ? text : `${text}.`);

/** Joins the texts that are there. */
export const sentences = (...parts: (string | false | null | undefined)[]): string => parts.filter(Boolean).join(" ");
