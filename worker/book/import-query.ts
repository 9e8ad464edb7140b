// What the sender of an import says about the file, where the file cannot.
import * as v from "valibot";
import { ENCODINGS, type Encoding } from "../../shared/book/csv/decode.ts";
import { CHANGED_ANSWERS, type ImportAnswers } from "../../shared/book/import.ts";
import { DATE_ORDERS } from "../../shared/book/list/dates.ts";
import type { LineRange } from "../../shared/book/list/lines.ts";
import { EMPTY_MEANINGS, type Mark } from "../../shared/book/list/marks.ts";
import type { ListAnswers } from "../../shared/book/list/options.ts";
import { cleanName, fitsName } from "../../shared/wire/name.ts";

export interface ImportQuery extends ListAnswers, ImportAnswers {
  encoding?: Encoding;
  /** The file's length in bytes, if the request states it. */
  size?: number;
}

/** Every line of a file is compared with each of them. */
const MOST_RANGES = 200;

const once = <Output>(schema: v.GenericSchema<string, Output>) =>
  v.optional(
    v.pipe(
      v.array(v.string()),
      v.transform(([first = ""]) => first),
      schema,
    ),
  );
const choice = <const Choice extends string>(choices: readonly Choice[]) =>
  once(v.picklist(choices, `must be ${choices.join(" or ")}`));
const written = <Output>(pattern: RegExp, problem: string, read: (text: string) => Output) =>
  once(v.pipe(v.string(), v.regex(pattern, problem), v.transform(read)));
const many = v.optional(v.array(v.string()), []);
const name = v.pipe(
  v.string(),
  v.transform(cleanName),
  v.check((typed) => typed !== "" && fitsName(typed), "must be a name"),
);

function rangeIn(text: string): LineRange {
  const [first, last = first] = text.split("-");
  return [Number(first), Number(last || Infinity)];
}

const Query = v.object({
  encoding: choice(ENCODINGS),
  empty: choice(EMPTY_MEANINGS),
  dates: choice(DATE_ORDERS),
  changed: choice(CHANGED_ANSWERS),
  year: written(/^(19|20)\d\d$/, "must have four digits", Number),
  skip: written(
    new RegExp(`^\\d+(-\\d*)?(,\\d+(-\\d*)?){0,${MOST_RANGES - 1}}$`),
    `must list at most ${MOST_RANGES} lines or ranges, as in 3,7-9,20-`,
    (text) => text.split(",").map(rangeIn),
  ),
  add: written(/^\d+(,\d+)*$/, "must list lines, as in 3,7", (text) => text.split(",").map(Number)),
  lost: many,
  played: many,
  absent: many,
  ignore: many,
  player: many,
  name: v.optional(v.array(name), []),
  is: v.optional(v.array(name), []),
});

/** A string says what is wrong with the query. */
export function importQuery(query: Record<string, string[]>): ImportQuery | string {
  const { issues, output, success } = v.safeParse(Query, query, { abortEarly: true });
  if (!success) return `${issues[0].path?.[0].key} ${issues[0].message}`;
  const { lost, played, absent, player: players, name: names, is, ...answers } = output;
  if (names.length !== is.length) return "each name needs its is";
  const marks = Object.entries({ lost, played, absent }).flatMap(([mark, cells]) =>
    cells.map((cell) => [cell, mark as Mark] as const),
  );
  const aliases = new Map(names.map((alias, at) => [alias, is[at] as string]));
  return { ...answers, players, marks: new Map(marks), aliases };
}
