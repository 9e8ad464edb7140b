// What a client knows of a tournament, and how each message from the socket adds to it.
import type { PersonId } from "../wire/identity.ts";
import type {
  Desk,
  FollowedTable,
  OwnQuestion,
  Settings,
  Status,
  TableView,
  TournamentNews,
  TournamentState,
} from "./protocol.ts";
import { phaseOf } from "./score/progress.ts";
import { standingsOf } from "./score/standings.ts";

type News<T extends TournamentNews["t"]> = Extract<TournamentNews, { t: T }>;

export interface Following {
  you: PersonId | null;
  organiser: boolean;
  /** Whether the socket keeps `state` up to date. */
  all: boolean;
  settings: Settings | null;
  /** It is the last thing that a `hello` is answered with, so all else is there once this is. */
  status: Status | null;
  /** That of the latest status. */
  revision: number;
  table: FollowedTable | null;
  state: TournamentState | null;
  desk: Desk;
  questions: OwnQuestion[];
  /** The entrant's seat at an online table of the present round. */
  seat: Omit<News<"seat">, "t"> | null;
}

export const NOTHING_KNOWN: Following = {
  you: null,
  organiser: false,
  all: false,
  settings: null,
  status: null,
  revision: 0,
  table: null,
  state: null,
  desk: { disputes: [], asking: [], unreachable: [], absent: [], hasHostKey: false },
  questions: [],
  seat: null,
};

/** The server sends changes only. What follows from them is worked out here, with the code that the server uses. */
const workedOut = (state: TournamentState): TournamentState => ({
  ...state,
  phase: phaseOf(state),
  standings: standingsOf(state),
});

function withTable(
  state: TournamentState,
  { revision, round, table }: News<"game" | "tableChanged">,
  change: (table: TableView) => TableView,
): TournamentState {
  const rounds = state.rounds.map((old, at) =>
    at === round - 1 ? { ...old, tables: old.tables.map((one, at) => (at === table - 1 ? change(one) : one)) } : old,
  );
  return workedOut({ ...state, revision, rounds });
}

function withGame<Table extends TableView>(table: Table, news: News<"game">): Table {
  const { t: _t, revision: _revision, round: _round, table: _table, game, done, ...result } = news;
  return { ...table, games: table.games.toSpliced(game - 1, 1, result), done };
}

function withChanges<Item extends { id: PersonId }>(
  list: Item[],
  news: { changed: Item[]; removed: PersonId[] },
): Item[] {
  const items = new Map([...list, ...news.changed].map((item) => [item.id, item]));
  for (const id of news.removed) items.delete(id);
  return [...items.values()];
}

/** Gives `known` itself back for a message that only answers a question. */
export function afterNews(known: Following, news: TournamentNews): Following {
  const { state, table, seat } = known;
  switch (news.t) {
    case "welcome":
      return { ...known, you: news.you, organiser: news.organiser, all: news.all, state: news.all ? state : null };
    case "settings":
      return { ...known, settings: news.settings };
    case "status": {
      const { t: _, now: _now, revision, ...status } = news;
      const { locked, held, drawAt, round } = status;
      const isSeatValid = seat?.round === round?.number;
      return {
        ...known,
        status,
        revision,
        state: state && { ...state, revision, locked, held, drawAt },
        seat: isSeatValid ? seat : null,
      };
    }
    case "followed":
      // After a swap or a new draw, the table of that seat is deleted.
      return {
        ...known,
        table: news.table,
        seat: news.table?.players.some((id) => id === known.you) && news.table.code !== seat?.code ? null : seat,
      };
    case "game": {
      const isFollowed = table?.round === news.round && table.table === news.table;
      return {
        ...known,
        table: isFollowed ? withGame(table, news) : table,
        state: state && withTable(state, news, (old) => withGame(old, news)),
      };
    }
    case "state":
      return { ...known, state: news.state };
    case "entrants":
      return {
        ...known,
        state: state && workedOut({ ...state, revision: news.revision, entrants: withChanges(state.entrants, news) }),
      };
    case "tableChanged":
      return { ...known, state: state && withTable(state, news, () => news.to) };
    case "desk": {
      const { t: _, ...parts } = news;
      return { ...known, desk: { ...known.desk, ...parts } };
    }
    case "asking":
      return { ...known, desk: { ...known.desk, asking: withChanges(known.desk.asking, news) } };
    case "questions":
      return { ...known, questions: news.questions };
    case "seat":
      return { ...known, seat: { round: news.round, code: news.code, token: news.token } };
    default:
      return known;
  }
}
