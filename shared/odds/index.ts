export type { Level } from "../wire/schema.ts";
export { type Advice, adviceOf, type Reason } from "./advice.ts";
export { type ChanceToBeat, chancesToBeat } from "./beating.ts";
export { botMove } from "./bot.ts";
export { isSolved } from "./goal.ts";
export { luckOf, type Step } from "./luck.ts";
export { type Odds, oddsOf } from "./moves.ts";
export { type Review, reviewMove } from "./review.ts";
export type { Gain, Why } from "./why.ts";
