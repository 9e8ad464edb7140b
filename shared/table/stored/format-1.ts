// A table as the first release stored it.
import * as v from "valibot";
import { Score } from "../../club/state.ts";
import { PersonId, TokenHash } from "../../wire/identity.ts";
import { AllRules, flag, Level } from "../../wire/schema.ts";
import { Match } from "../state.ts";

const id = PersonId;
const number = v.number();
const time = v.nullable(number);

export const Match1 = v.omit(Match, ["stake", "playedFor", "pausedBy", "playForAt"]);

export const Person1 = v.object({
  id,
  name: v.string(),
  bot: v.nullable(Level),
  key: v.nullable(TokenHash),
  formerKeys: v.array(TokenHash),
  seatedAt: time,
  waitingSince: time,
  goneAt: time,
  removed: flag,
  misses: number,
  away: flag,
  score: Score,
});

export const Table1 = v.object({
  format: v.literal(1),
  code: v.string(),
  changedAt: number,
  rules: AllRules,
  turnSeconds: number,
  coach: v.nullable(flag),
  locked: flag,
  host: v.nullable(id),
  standIn: v.nullable(id),
  people: v.array(Person1),
  seats: v.array(id),
  claims: v.array(v.object({ id, key: TokenHash, name: v.string(), seat: id, at: number })),
  changes: v.array(v.object({ at: number, by: id })),
  started: number,
  finished: number,
  lastLoser: v.nullable(id),
  match: v.nullable(Match1),
});

export type Table1 = v.InferOutput<typeof Table1>;
