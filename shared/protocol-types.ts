// What the package exports as `schocken/protocol`: the types of everything that a program sends and receives.
import type { InferInput } from "valibot";
import type * as table from "./protocol.ts";
import type * as tournament from "./tournament/protocol.ts";

// What is sent has its type from before the server cleans it and fills in defaults, so a token is any string.
export type ClientMessage = InferInput<typeof table.ClientMessage>;
export type Settings = InferInput<typeof table.Settings>;
export type TournamentMessage = InferInput<typeof tournament.TournamentMessage>;
export type NewTournament = InferInput<typeof tournament.NewTournament>;

export type { ImportPreview, ImportReport, ServedBook } from "./book/game.ts";
export type {
  ErrorCode,
  MatchView,
  Refusal,
  RoundLine,
  Seat,
  ServerMessage,
  TableSummary,
  TableView,
} from "./protocol.ts";
export type { Count, GameView, Rules } from "./rules/index.ts";
export type { TournamentNews, TournamentState } from "./tournament/protocol.ts";
