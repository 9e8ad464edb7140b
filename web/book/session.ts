// One visit to a book. Its games come by HTTP. A socket to the table says when they have changed, and takes changes.
import { computed, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { DEFAULT_TIME_ZONE } from "../../shared/book/days.ts";
import type { ServerMessage, TableView } from "../../shared/protocol.ts";
import type { Waits } from "../browser/device.ts";
import type { Schedule } from "../browser/schedule.ts";
import { forgetVisit, visitAt } from "../browser/visits.ts";
import { readStatus } from "../net/status.ts";
import { createOutbox } from "../session/online/outbox.ts";
import { createRequester } from "../session/requests.ts";
import { rightsOf } from "../session/rights.ts";
import type { Transport } from "../session/transport.ts";
import { gamesOf } from "../table/scores/book-years.ts";
import { refusalText } from "../texts/refusal.ts";
import type { FirstAnswer } from "./api.ts";
import { dropOldCopies } from "./copies.ts";
import { createFetcher } from "./fetching.ts";
import { peopleOf, withEntries } from "./listing.ts";

const MINUTE = 60_000;

/** `firstAnswer` is a fetch of the book that is under way already. */
export function createBookSession(
  code: string,
  transport: Transport,
  waits: Waits,
  schedule: Schedule,
  firstAnswer?: FirstAnswer,
) {
  const visit = visitAt(code);
  const outbox = createOutbox(code, transport, schedule);
  const requester = createRequester(transport.send, schedule, waits.toast);
  const { isLive, deadEnd } = readStatus(transport.status);
  const isGone = signal(false);
  const fetcher = createFetcher({ code, schedule, firstAnswer, onGone });
  const { book } = fetcher;
  const view = signal<TableView | null>(null);
  const you = signal("");
  /** How far the table's clock is ahead of this device's, which unlike a timer also runs while the device sleeps. */
  let clockAhead = 0;
  /** Changes every minute, so that a page left open notices a new evening. */
  const minute = signal(0);
  let cancelTick = () => {};

  function onGone(): void {
    isGone.value = true;
    forgetVisit(code);
    dropOldCopies();
  }

  function tick(): void {
    minute.value++;
    cancelTick = schedule(MINUTE, tick);
  }

  /** The table's time. Whatever is drawn from it is drawn again every minute. */
  function now(): number {
    minute.value;
    return Date.now() + clockAhead;
  }

  function received(message: ServerMessage): void {
    if (message.t === "welcome") you.value = message.you;
    if (message.t === "error") requester.showToast(refusalText(message));
    if (message.t !== "table") return;
    view.value = message;
    clockAhead = message.now - Date.now();
    fetcher.hear(message);
    outbox.refresh();
  }

  function close(): void {
    for (const end of [fetcher.close, cancelTick, transport.close]) end();
  }

  tick();
  deadEnd.subscribe((why) => why === "unknown" && onGone());
  transport.open({ received });

  const rights = rightsOf(view, you);
  const fetchedGames = computed(() => (book.value ? gamesOf(book.value) : []));
  const games = computed(() => withEntries(book.value, fetchedGames.value, outbox.arrived.value, outbox.waiting.value));
  return {
    code,
    book,
    glance: fetcher.glance,
    fetched: fetcher.fetched,
    show: fetcher.show,
    view,
    you,
    isLive,
    deadEnd: computed(() => (isGone.value ? "unknown" : deadEnd.value)),
    outbox,
    /** Those of the latest year, and of the periods that `show` was called for. */
    games,
    people: computed(() => peopleOf(games.value, book.value, view.value, visit?.names)),
    title: computed(() => (view.value ?? book.value ?? fetcher.glance.value ?? visit)?.title ?? null),
    timeZone: computed(() => (view.value ?? book.value)?.timeZone ?? DEFAULT_TIME_ZONE),
    ...rights,
    /** Without a view, as without a signal, it goes by whether this browser has had a seat. */
    mayEnter: computed(() => (view.value ? rights.may("writeInBook") : (visit?.sat ?? false))),
    now,
    ...requester,
    close,
  };
}
export type BookSession = ReturnType<typeof createBookSession>;

export const BookContext = createContext<BookSession | null>(null);

export const useBook = (): BookSession => useContext(BookContext) as BookSession;
