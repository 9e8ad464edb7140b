import * as v from "valibot";
import { CHOICES, isOwnHandDice, OWN_HANDS, PLACES, RANGES, type Rules, withDefaults } from "../rules/index.ts";
import { Rank } from "../rules/state.ts";
import { cleanName, fitsText } from "./name.ts";

export const wholeNumber = (least: number, most = Number.MAX_SAFE_INTEGER) =>
  v.pipe(
    v.number("must be a number"),
    v.check((n) => Number.isInteger(n) && n >= least && n <= most, `must be a whole number from ${least} to ${most}`),
  );

export const oneOf = <const Values extends readonly string[]>(values: Values) =>
  v.picklist(values, `must be one of ${values.join(", ")}`);

export const flag = v.boolean("must be true or false");

export const hex = (bytes: number) =>
  v.pipe(
    v.string("must be text"),
    v.regex(new RegExp(`^[0-9a-f]{${bytes * 2}}$`), `must be ${bytes * 2} lower-case hex digits`),
  );

export const Level = oneOf(["easy", "strong"]);
export type Level = v.InferOutput<typeof Level>;

/** One round of a game, as the list of rounds tells it. */
export const RoundLine = v.object({
  round: v.number(),
  half: v.number(),
  winner: v.string(),
  best: Rank,
  loser: v.nullable(v.string()),
  /** Null if the loser had no hand, or there was no loser. */
  worst: v.nullable(Rank),
  coasters: v.number(),
  knock: flag,
});
export type RoundLine = v.InferOutput<typeof RoundLine>;

const OwnHand = v.strictObject(
  {
    dice: v.pipe(
      v.number("must be a number"),
      v.check(isOwnHandDice, "must be three dice read downwards, such as 421, and no Shock Out"),
    ),
    name: v.pipe(
      v.string("must be text"),
      v.check((typed) => !/\p{Cs}/u.test(typed), "must be well-formed Unicode"),
      v.transform(cleanName),
      v.check(
        (name) => name !== "" && fitsText(name, OWN_HANDS.nameCharacters, OWN_HANDS.nameBytes),
        `must be 1 to ${OWN_HANDS.nameCharacters} characters and at most ${OWN_HANDS.nameBytes} bytes`,
      ),
    ),
    above: oneOf(PLACES),
    worth: wholeNumber(...OWN_HANDS.worth),
  },
  "must be an object",
);

const OwnHands = v.pipe(
  v.array(OwnHand, "must be a list"),
  v.maxLength(OWN_HANDS.most, `must list at most ${OWN_HANDS.most} hands`),
  v.checkItems(
    (hand, at, hands) => hands.findIndex(({ dice }) => dice === hand.dice) === at,
    "has the same dice as an earlier hand",
  ),
);

export const RULE_OPTIONS = {
  seats: wholeNumber(...RANGES.seats),
  coasters: wholeNumber(...RANGES.coasters),
  setAside: oneOf(CHOICES.setAside),
  takeBack: flag,
  blind: oneOf(CHOICES.blind),
  fromHand: flag,
  handWinsTies: flag,
  shockOut: oneOf(CHOICES.shockOut),
  suddenShockOut: flag,
  half: oneOf(CHOICES.half),
  game: oneOf(CHOICES.game),
  finalDoubles: flag,
  turnSixes: flag,
  jule: flag,
  lowShockTwo: flag,
  buildGeneral: flag,
  mostOpens: flag,
  load: v.optional(oneOf(CHOICES.load)),
  tiesByTurn: v.optional(flag),
  sixesFirstOnly: v.optional(flag),
  hands: v.optional(OwnHands),
  finalOpener: v.optional(oneOf(CHOICES.finalOpener)),
} satisfies { [Option in keyof Required<Rules>]: v.GenericSchema<Rules[Option]> };

/** A whole rule set as it was written: club options that were left out stay out. */
export const WrittenRules = v.object(RULE_OPTIONS);

/** A whole rule set, with the defaults of club options that were left out. */
export const AllRules = v.pipe(
  WrittenRules,
  v.transform((rules): Rules => withDefaults(rules)),
);

export type Parsed<T> = { ok: true; value: T } | { ok: false; problem: string; field?: string };

function problemOf(issue: v.BaseIssue<unknown>): string {
  if (issue.expected === "never") return "is not known";
  return issue.input === undefined ? "is missing" : issue.message;
}

/** Reads JSON text. The problem names the first field at fault, and never repeats its value. */
export function parseJson<T>(schema: v.GenericSchema<unknown, T>, text: string): Parsed<T> {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return { ok: false, problem: "not valid JSON" };
  }
  if (typeof json !== "object" || json === null || Array.isArray(json)) {
    return { ok: false, problem: "not a JSON object" };
  }
  const result = v.safeParse(schema, json, { abortEarly: true, message: "is not valid" });
  if (result.success) return { ok: true, value: result.output };
  const [issue] = result.issues;
  const field = (v.getDotPath(issue) ?? "").slice(0, 64);
  return { ok: false, field, problem: `${field} ${problemOf(issue)}`.trim() };
}

export type DeepReadonly<T> = T extends string | number | boolean | null | undefined
  ? T
  : { readonly [K in keyof T]: DeepReadonly<T[K]> };

/**
 * An object of which a draft has a shallow copy. Its fields can be assigned to, but what they hold is shared with the
 * original, and so is read-only. The fields named in `Apart` keep their types.
 */
export type Shallow<T, Apart extends keyof T = never> = { [K in keyof T]: K extends Apart ? T[K] : DeepReadonly<T[K]> };
