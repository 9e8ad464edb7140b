// Keeps the page's copy of a book up to date: its latest year, and whichever others are being looked at.
import { batch, signal } from "@preact/signals";
import { yearOf } from "../../shared/book/days.ts";
import type { Glance } from "../../shared/book/year.ts";
import type { TableView } from "../../shared/protocol.ts";
import type { Schedule } from "../browser/schedule.ts";
import { createBackoff } from "../net/backoff.ts";
import { type BookCopy, isStale, withYear, yearsOf } from "../table/scores/book-years.ts";
import { type FirstAnswer, fetchYear } from "./api.ts";
import { keepCopy, readCopy } from "./copies.ts";

/** The first wait after a failure, in milliseconds. */
const FETCH_AGAIN = 15_000;

function isBehind(book: BookCopy, { bookRevision, title, timeZone, seats, slate }: TableView): boolean {
  const names = new Map(book.people.map(({ id, name }) => [id, name]));
  const isRenamed = [...seats, ...slate].some(({ id, name }) => (names.get(id) ?? name) !== name);
  return book.revision < bookRevision || book.title !== title || book.timeZone !== timeZone || isRenamed;
}

interface FetcherOptions {
  code: string;
  schedule: Schedule;
  /** A fetch that is under way already. */
  firstAnswer?: FirstAnswer;
  onGone(): void;
}

export function createFetcher({ code, schedule, firstAnswer, onGone }: FetcherOptions) {
  /** Until a fetch has worked, this is the browser's copy or null. */
  const book = signal<BookCopy | null>(null);
  const glance = signal<Glance | null>(null);
  const fetched = signal<"not yet" | "failed" | "yes">("not yet");
  /** A year, "" for all of them, or undefined for only the latest. */
  let wanted: string | undefined;
  /** A view that the copy has not been compared with yet. */
  let news: TableView | undefined;
  let isFetching = true;
  let isClosed = false;
  const retry = createBackoff(schedule, FETCH_AGAIN);

  /** The year "" stands for the latest, whichever that is. */
  function dueYears(): string[] {
    const copy = book.peek();
    if (!copy) return [""];
    const years = yearsOf(copy);
    const latest = years.at(-1) ?? "";
    const stale = years.filter((year) => (year === latest || year === wanted || wanted === "") && isStale(copy, year));
    if (stale.length > 0) return stale;
    const isOutlineDue = fetched.peek() !== "yes" || (news !== undefined && isBehind(copy, news));
    news = undefined;
    return isOutlineDue ? [latest] : [];
  }

  function take(answers: Awaited<FirstAnswer>[]): void {
    isFetching = false;
    if (isClosed) return;
    const failure = answers.find((answer) => !answer.ok);
    batch(() => {
      for (const answer of answers) {
        if (!answer.ok) continue;
        if ("standings" in answer.value) glance.value = answer.value;
        else {
          book.value = withYear(book.peek(), answer.value);
          fetched.value = "yes";
        }
      }
      if (failure) fetched.value = "failed";
    });
    if (failure?.trouble === "unknown") onGone();
    else if (failure) retry.later(refresh);
    else {
      retry.reset();
      const copy = book.peek();
      if (copy) keepCopy(code, copy);
      refresh();
    }
  }

  async function refresh(): Promise<void> {
    const years = isFetching || isClosed ? [] : dueYears();
    if (years.length === 0) return;
    retry.cancel();
    isFetching = true;
    take(await Promise.all(years.map((year) => fetchYear(code, year, book.peek()?.fetched[year]?.revision))));
  }

  async function start(): Promise<void> {
    book.value = (await readCopy(code)) ?? null;
    take([await (firstAnswer ?? fetchYear(code, ""))]);
  }
  start();

  return {
    book,
    glance,
    fetched,
    /** Says which period is being looked at. */
    show(period: string): void {
      wanted = yearOf(period);
      refresh();
    },
    hear(view: TableView): void {
      news = view;
      refresh();
    },
    close(): void {
      isClosed = true;
      retry.cancel();
    },
  };
}
