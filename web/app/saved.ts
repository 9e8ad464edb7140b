// What this browser keeps. The keys and shapes are a stored format: add to them, and migrate rather than change.
import type { Witness } from "../../shared/fair/witness.ts";
import type { Settings } from "../../shared/protocol.ts";

export interface Visit {
  code: string;
  names: string[];
  at: number;
  /** Has had a seat there. */
  sat: boolean;
  watch: boolean;
}

interface Saved {
  token: string;
  name: string;
  language: string;
  muted: boolean;
  noShortcuts: boolean;
  tables: Visit[];
  settings: Settings;
  witnesses: Witness[];
  aside: { turn: string; keep: number[] };
}

/** Where storage is blocked or full, the history entry stands in: it outlasts a reload and is in no URL. */
const fallback: Partial<Saved> = globalThis.history?.state?.saved ?? {};

export const historyState = () => ({ saved: fallback });

export function load<Key extends keyof Saved>(key: Key): Saved[Key] | undefined {
  try {
    return fallback[key] ?? JSON.parse(localStorage.getItem(`schocken.${key}`) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

export function save<Key extends keyof Saved>(key: Key, value: Saved[Key]): void {
  try {
    localStorage.setItem(`schocken.${key}`, JSON.stringify(value));
    delete fallback[key];
  } catch {
    fallback[key] = value;
    try {
      history.replaceState(historyState(), "");
    } catch {
      // Safari limits how often the entry may change. The value is still held in memory.
    }
  }
}

/** Not `crypto.randomUUID`, which a page on a plain-http address does not have. */
export const randomHex = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");

export function ownToken(): string {
  const token = load("token") ?? randomHex();
  save("token", token);
  return token;
}

export const visits = (): Visit[] => load("tables") ?? [];

export const visitAt = (code: string): Visit | undefined => visits().find((visit) => visit.code === code);

const otherVisits = (code: string): Visit[] => visits().filter((visit) => visit.code !== code);

export const noteVisit = (visit: Visit): void => save("tables", [visit, ...otherVisits(visit.code)].slice(0, 30));

export const forgetVisit = (code: string): void => save("tables", otherVisits(code));
