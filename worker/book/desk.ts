// Answers the book's routes for one table. Both kinds of answer take a while, and the table plays on meanwhile.
import type { Book } from "../../shared/book/book.ts";
import type { FileProblem } from "../../shared/book/csv/problem.ts";
import type { Unused } from "../../shared/book/csv/read.ts";
import { dayAt } from "../../shared/book/days.ts";
import type { ImportReport } from "../../shared/book/game.ts";
import type { ImportPlan } from "../../shared/book/import.ts";
import { daysIn } from "../../shared/book/reading.ts";
import { personById } from "../../shared/club/index.ts";
import type { Refusal } from "../../shared/protocol.ts";
import { inSlices } from "../../shared/slices.ts";
import { newGuestId } from "../../shared/table/book/book.ts";
import { expiresAt, type Table } from "../../shared/table/index.ts";
import { random } from "../env.ts";
import type { FailureCode } from "../room/failure.ts";
import { headersFor } from "./headers.ts";
import { withImportPlan } from "./import-plan.ts";
import { type ListQuery, readFile } from "./read-file.ts";
import type { BookStore } from "./store.ts";
import { type BookQuery, bookText } from "./text.ts";
import { streamOf } from "./turns.ts";

export interface Upload {
  file: ReadableStream | null;
  query: ListQuery;
  isPreview: boolean;
}

export type ImportAnswer = (ImportReport & Unused) | FileProblem | FailureCode;

/** Hands the table the sender's import, or with no plan only asks whether they may import. */
export type Submit = (table: Table, plan?: ImportPlan) => Refusal | undefined;

const failureFor = ({ code }: Refusal): FailureCode =>
  code === "not_host" || code === "slow_down" ? code : "server_error";

const NO_PLAN = {
  games: "book_full",
  people: "book_full",
  bytes: "book_full",
  rows: "many_imports",
  unreadable: "unreadable",
  busy: "server_error",
} as const;

export class BookDesk {
  /** Imports wait for each other, so that only one file at a time is unpacked in memory. */
  private lastImport: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly store: BookStore,
    private readonly table: () => Table | FailureCode,
  ) {}

  read(query: BookQuery): Response | FailureCode {
    const table = this.table();
    if (typeof table === "string") return table;
    if (!this.store.current) return "unreadable";
    const { club } = table;
    const text = bookText(
      {
        current: () => this.store.current as Book,
        remembered: club.people,
        isGuest: (id) => !personById(club, id)?.key && !personById(club, id)?.bot,
        facts: { title: club.title, timeZone: club.timeZone, keptUntil: expiresAt(table) },
      },
      query,
    );
    return new Response(streamOf(text, this.store.pause), { headers: headersFor(query, club.title) });
  }

  async import(upload: Upload, submit: Submit): Promise<ImportAnswer> {
    const table = this.table();
    if (typeof table === "string") return table;
    const denied = submit(table);
    if (denied) return failureFor(denied);
    // An upload that stalls must not hold up the next try, so it joins the queue only once it is whole.
    const file = await new Response(upload.file).bytes();
    const answer = this.lastImport.then(() => this.add(table, file, upload, submit));
    this.lastImport = answer.then(
      () => {},
      () => {},
    );
    return answer;
  }

  private async add(
    atFirst: Table,
    file: Uint8Array,
    { query, isPreview }: Upload,
    submit: Submit,
  ): Promise<ImportAnswer> {
    const { store } = this;
    if (!store.current) return "unreadable";
    const today = dayAt(Date.now(), atFirst.club.timeZone);
    const days = await inSlices(
      daysIn(() => store.current as Book),
      store.pause,
    );
    const read = await readFile(file, { ...query, today, hasDay: (day) => days.has(day) }, store.pause);
    if (!read.ok) return read.problem.reason.startsWith("too_many_") ? "book_full" : read.problem;
    const { ignored, totals, blank } = read;

    const world = () => {
      const table = this.table();
      return { remembered: typeof table === "string" ? [] : table.club.people, newId: () => newGuestId(random), today };
    };
    const use = (plan: ImportPlan): { answer: ImportAnswer } => {
      const table = this.table();
      if (typeof table === "string") return { answer: table };
      const refusal = submit(table, plan);
      return { answer: refusal ? failureFor(refusal) : { ...plan.report, ignored, totals, blank } };
    };
    const result = await withImportPlan(store, { file: read.games, isPreview, world, use });
    return typeof result === "string" ? NO_PLAN[result] : result.answer;
  }
}
