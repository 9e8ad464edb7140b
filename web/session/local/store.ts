// Where a table in the page is kept: in this browser's storage, in the same formats as on the server.
import { type GameRecord, type PackedRecord, unpackRecord } from "../../../shared/fair/record.ts";
import { knowsRules } from "../../../shared/rules/index.ts";
import type { Table } from "../../../shared/table/state.ts";
import { readRecord, readTable } from "../../../shared/table/stored/index.ts";
import { LIMITS } from "../../../shared/wire/limits.ts";
import { type LocalMode, load, randomHex, save, storageKey } from "../../browser/saved.ts";

export interface LocalStore {
  /** Takes the table over for this tab. `onTaken` is called when another tab does the same. */
  open(onTaken: () => void): Table | "unreadable" | undefined;
  /** False once another tab has taken the table over. */
  isOwn(): boolean;
  /** False if the browser would not store all of it. */
  save(table: Table, record?: PackedRecord): boolean;
  close(): void;
}

/** Records share a ring of keys, so the newest replaces the oldest. */
const recordKey = (mode: LocalMode, number: number) => `record.${mode}.${number % LIMITS.records}` as const;

/** Reading a table or a record drops options of a newer release, and the page would then go by other rules. */
function hasKnownRules(stored: string): boolean {
  const { rules, match } = JSON.parse(stored);
  return knowsRules(rules) && knowsRules(match?.game.rules ?? {});
}

/** One tab plays a table at a time. Two would each move the bots, and could write over each other's moves. */
export function browserStore(mode: LocalMode): LocalStore {
  const tab = randomHex();
  const listening = new AbortController();
  const isOwn = () => (load(`tab.${mode}`) ?? tab) === tab;
  return {
    isOwn,
    open(onTaken) {
      save(`tab.${mode}`, tab);
      const onStorage = ({ key }: StorageEvent) => key === storageKey(`tab.${mode}`) && !isOwn() && onTaken();
      addEventListener("storage", onStorage, { signal: listening.signal });
      const stored = load(`table.${mode}`);
      if (!stored) return undefined;
      const read = readTable(stored);
      return read.ok && hasKnownRules(stored) ? read.value : "unreadable";
    },
    save(table, record) {
      const hasRecord = !record || save(recordKey(mode, record.number), JSON.stringify(record));
      return save(`table.${mode}`, JSON.stringify(table)) && hasRecord;
    },
    close: () => listening.abort(),
  };
}

/** Gives up a stored table, so that the next visit starts a new one. */
export const discardTable = (mode: LocalMode): void => void save(`table.${mode}`, "");

export function localRecord(mode: LocalMode, number: number): GameRecord | "unknown" | "unreadable" {
  const stored = load(recordKey(mode, number));
  if (!stored) return "unknown";
  const read = readRecord(stored);
  if (!read.ok || !hasKnownRules(stored)) return "unreadable";
  return read.value.number === number ? unpackRecord(read.value) : "unknown";
}
