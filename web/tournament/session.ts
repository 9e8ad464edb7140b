// One visit to a tournament: what the page knows, and the results that it has yet to deliver.
import { computed, signal } from "@preact/signals";
import { afterNews, type Following, NOTHING_KNOWN } from "../../shared/tournament/following.ts";
import type {
  Refusal,
  Results,
  TournamentNews,
  TournamentState,
  TypedMessage,
} from "../../shared/tournament/protocol.ts";
import { activeIds } from "../../shared/tournament/score/progress.ts";
import type { Waits } from "../browser/device.ts";
import { waitingKey } from "../browser/key-in-link.ts";
import { randomToken } from "../browser/saved.ts";
import type { Schedule } from "../browser/schedule.ts";
import { ownToken, renewCookie } from "../browser/token.ts";
import { noteVisit } from "../browser/visits.ts";
import { createConnection } from "../net/connection.ts";
import { replyTo } from "../net/requests.ts";
import { readStatus } from "../net/status.ts";
import { createResultQueue } from "../net/waiting-results.ts";
import { isWrongKey, settleKey } from "../table/keys/key-keeping.ts";
import { apiPathOf, fetchState } from "./api.ts";
import { forget, note, notesOn } from "./notes.ts";

/** What the page has come for. A wall has a token of its own, so that it is never the organiser whose browser it shares. */
export type Purpose = { t: "page" } | { t: "wall" } | { t: "card"; table: number; secret: string };

/** What a phone knew of its table when it last had a signal, so that it can enter results after a reload without one. */
function lastKnown(code: string, purpose: Purpose): Following {
  const { lastSeen } = notesOn(code);
  if (!lastSeen || purpose.t === "wall") return NOTHING_KNOWN;
  const isSameTable = lastSeen.card === (purpose.t === "card" ? purpose.table : undefined);
  return isSameTable ? { ...NOTHING_KNOWN, ...lastSeen.known } : NOTHING_KNOWN;
}

export function createTournamentSession(code: string, purpose: Purpose, waits: Waits, schedule: Schedule) {
  const known = signal(lastKnown(code, purpose));
  /** The last thing that went wrong, until the reader closes it or tries something else. */
  const failure = signal<Refusal | "lost" | "badKey" | null>(null);
  /** The entrant whom someone without a place of their own has picked from the list. */
  const follows = signal(purpose.t === "page" ? notesOn(code).follows : undefined);
  /** How often the organiser has turned down this page's request to join. */
  const declined = signal(0);
  let token = purpose.t === "wall" ? randomToken() : undefined;
  let wantsAll = purpose.t === "wall" || (purpose.t === "page" && (notesOn(code).wantsAll ?? false));
  /** What has come on this socket. It is shown once the hello has been answered in full. */
  let heard = NOTHING_KNOWN;

  const connection = createConnection<TypedMessage, TournamentNews, Refusal, Results[keyof Results]>({
    path: `${apiPathOf(code)}/ws`,
    waits,
    schedule,
    async hello() {
      heard = NOTHING_KNOWN;
      token ??= await ownToken();
      const table = purpose.t === "card" ? purpose.table : undefined;
      return { t: "hello", v: 1, token, all: wantsAll, hostKey: waitingKey(), entrant: follows.peek(), table };
    },
    timeOfView: (news) => (news.t === "status" ? news.now : undefined),
    lookUp: () => fetchState(code),
    received,
  });

  const results = createResultQueue(code, connection, schedule, purpose.t !== "wall");

  /** The whole state as it was last fetched, for a page whose socket is not sent it. */
  const fetched = signal<TournamentState | null>(null);
  const hasFetchFailed = signal(false);
  const state = computed(() => known.value.state ?? fetched.value);
  let fetching: Promise<TournamentState | null> | undefined;

  /** Null if it could not be fetched. */
  function refreshState(): Promise<TournamentState | null> {
    fetching ??= fetchState(code).then((answer) => {
      fetching = undefined;
      hasFetchFailed.value = !answer.ok;
      if (answer.ok) fetched.value = answer.value;
      return answer.ok ? answer.value : null;
    });
    return fetching;
  }

  function received(news: TournamentNews): void {
    if (news.t === "declined") declined.value++;
    heard = afterNews(heard, news);
    if (!heard.status) return;
    // Only the answer to a hello shows who needs the whole state, and a socket can say hello only once.
    if (!wantsAll && purpose.t === "page" && (heard.organiser || heard.settings?.dice === "online")) {
      wantsAll = true;
      note(code, { wantsAll });
      connection.reopen();
      return;
    }
    // The status may come seconds after the list that it counts.
    if (heard.state) heard = { ...heard, status: { ...heard.status, entrants: activeIds(heard.state).length } };
    known.value = heard;
    // Any message says that a player who has missed a round is here again. An open socket alone may be a dead one.
    if (news.t === "status" && news.entrant?.away && news.entrant.id === heard.you) request({ t: "follow" });
    if (purpose.t !== "wall" && news.t !== "entrants" && news.t !== "desk") remember(news);
  }

  function presentKey(): void {
    const key = waitingKey();
    if (key === undefined || purpose.t !== "page") return;
    connection.send({ t: "useHostKey", key }, (reply) => {
      if (reply.t === "refused") failure.value = isWrongKey(reply.refusal) ? "badKey" : reply.refusal;
      settleKey(code, reply);
    });
  }

  let hasNotedVisit = false;
  function remember(news: TournamentNews): void {
    const { you, organiser, settings, status, table } = heard;
    const card = purpose.t === "card" ? purpose.table : undefined;
    if (!settings || !(you || organiser || card || follows.peek())) return;
    const entersResults = settings.dice === "real" && (card || !organiser);
    if (entersResults) note(code, { lastSeen: { card, known: { you, settings, status, table } } });
    if (hasNotedVisit && news.t !== "settings") return;
    hasNotedVisit = true;
    noteVisit({ code, title: settings.title, names: [], at: Date.now(), sat: true, watch: false, tournament: true });
    if (token && (you || organiser)) renewCookie(token, Date.now());
  }

  const request = (message: TypedMessage) =>
    replyTo<Refusal, Results[keyof Results]>((onReply) => connection.send(message, onReply));

  /** True if it was done. Otherwise `failure` says why not. */
  async function act(message: TypedMessage): Promise<boolean> {
    failure.value = null;
    const reply = await request(message);
    if (reply.t !== "done") failure.value = reply.t === "lost" ? "lost" : reply.refusal;
    return reply.t === "done";
  }

  /** Without an id, the page goes back to following its own entrant, or nobody. */
  function follow(entrant?: string): void {
    follows.value = entrant;
    note(code, { follows: entrant });
    request({ t: "follow", entrant });
  }

  connection.status.subscribe(({ t, why }) => {
    if (t === "live") presentKey();
    if (why === "unknown") forget(code);
  });
  connection.open();

  return {
    code,
    known,
    ...readStatus(connection.status),
    failure,
    follows,
    declined,
    results,
    state,
    hasFetchFailed,
    refreshState,
    /** Everyone's name by id, as far as this page has been told. */
    names: computed(() => {
      const listed = state.value?.entrants.map(({ id, name }) => [id, name] as const) ?? [];
      return new Map<string, string>([...listed, ...Object.entries(known.value.table?.names ?? {})]);
    }),
    now: connection.now,
    request,
    act,
    follow,
    close: connection.close,
  };
}
export type TournamentSession = ReturnType<typeof createTournamentSession>;
