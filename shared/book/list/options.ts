import type { DateOrder } from "./dates.ts";
import type { Layout } from "./layout.ts";
import type { LineRange } from "./lines.ts";
import type { EmptyMeaning, Mark } from "./marks.ts";

/** What the keeper has said about a list, in the page or in the route's query. */
export interface ListAnswers {
  /** These three count only where the list itself does not tell. `year` is that of the first date without one. */
  empty?: EmptyMeaning;
  dates?: DateOrder;
  year?: number;
  marks?: ReadonlyMap<string, Mark>;
  /** Where a game has a line for each player, skipping its first line skips the game. */
  skip?: readonly LineRange[];
  /** Headings of columns that are not to be used. */
  ignore?: readonly string[];
  /** Headings that are people, although nothing stands under them. */
  players?: readonly string[];
  /** Names in the list that stand for other names. */
  aliases?: ReadonlyMap<string, string>;
}

export interface ListOptions extends ListAnswers {
  /** No day may be later. */
  today: string;
  /** In place of the guess. */
  layout?: Layout;
  /** Whether the book has a game on that day. It tells which way round a spreadsheet wrote the dates of an export. */
  hasDay?: (day: string) => boolean;
  /** Whether the table or its book knows someone of that name. */
  knows?: (name: string) => boolean;
}
