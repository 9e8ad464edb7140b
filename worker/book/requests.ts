// Answers the book's routes for one table. Both kinds of answer take a while, and the table plays on meanwhile.
import type { Book } from "../../shared/book/book.ts";
import { decoded, encodingOf } from "../../shared/book/csv/decode.ts";
import type { FileProblem } from "../../shared/book/csv/problem.ts";
import { dayAt } from "../../shared/book/days.ts";
import type { ImportReport } from "../../shared/book/game.ts";
import type { ImportPlan, OpenChange } from "../../shared/book/import.ts";
import { readList, type Unused } from "../../shared/book/list/read.ts";
import { Names } from "../../shared/book/names.ts";
import { daysIn } from "../../shared/book/reading.ts";
import { personById } from "../../shared/club/index.ts";
import type { Refusal } from "../../shared/protocol.ts";
import { inSlices } from "../../shared/slices.ts";
import { newPersonId } from "../../shared/table/book/book.ts";
import { expiresAt, type Table } from "../../shared/table/index.ts";
import { random } from "../env.ts";
import type { FailureCode } from "../room/failure.ts";
import { headersFor } from "./headers.ts";
import { withImportPlan } from "./import-plan.ts";
import type { ImportQuery } from "./import-query.ts";
import type { BookStore } from "./store.ts";
import { type BookQuery, bookText } from "./text.ts";
import { streamOf } from "./turns.ts";
import { withUpload } from "./uploads.ts";

export interface Upload {
  file: ReadableStream | null;
  query: ImportQuery;
  isPreview: boolean;
}

type Ambiguous = OpenChange & { message: string; reason: "ambiguous"; value: string };

export type ImportAnswer = (ImportReport & Unused) | FileProblem | Ambiguous | FailureCode;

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
  busy: "busy",
} as const;

const ambiguous = ({ line, was }: OpenChange): Ambiguous => ({
  message: `On line ${line}: This game may be a correction of the one that "${was.loser}" lost on ${was.day}, which the list no longer has. Add ?changed=correct or ?changed=add.`,
  line,
  reason: "ambiguous",
  value: was.loser,
  was,
});

export class BookRequests {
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
        isGuest: (id) => !personById(club, id)?.tokenHash && !personById(club, id)?.bot,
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
    return withUpload(upload.file, upload.query.size, (file) => this.add(table, file, upload, submit));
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
    const names = new Names(atFirst.club.people, store.current.root.people);
    const known = { hasDay: (day: string) => days.has(day), knows: (name: string) => Boolean(names.meantBy(name)) };
    const text = decoded(file, query.encoding ?? (await encodingOf(file)));
    await store.pause();
    const read = await inSlices(readList(text, { ...query, ...known, today }), store.pause);
    if (!read.ok) return read.problem.reason.startsWith("too_many_") ? "book_full" : read.problem;
    const { ignored, totals, blank, notes } = read;

    const world = () => {
      const table = this.table();
      return {
        remembered: typeof table === "string" ? [] : table.club.people,
        newId: () => newPersonId(random),
        today,
      };
    };
    const use = (plan: ImportPlan): { answer: ImportAnswer } => {
      const table = this.table();
      if (typeof table === "string") return { answer: table };
      const refusal = submit(table, plan);
      const report = { ...plan.report, ...(isPreview && { ...plan.comparison, batch: null }) };
      return { answer: refusal ? failureFor(refusal) : { ...report, ignored, totals, blank, notes } };
    };
    const result = await withImportPlan(store, { file: read.games, answers: query, isPreview, world, use });
    if (typeof result === "string") return NO_PLAN[result];
    return "answer" in result ? result.answer : ambiguous(result);
  }
}
