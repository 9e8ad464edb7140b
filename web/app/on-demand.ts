// Everything that a guest does not need for their first roll, and so is not in the first download.
import { lazy } from "./lazy.tsx";

export const extras = () => import("./extras.ts");

export const Home = lazy(async () => (await extras()).Home);
export const JoinForm = lazy(async () => (await extras()).JoinForm);
export const Claim = lazy(async () => (await extras()).Claim);
export const RulesSummary = lazy(async () => (await extras()).RulesSummary);
export const Privacy = lazy(async () => (await extras()).Privacy);
export const Panel = lazy(async () => (await extras()).Panel);
export const RulesEditor = lazy(async () => (await extras()).RulesEditor);
export const SeatTools = lazy(async () => (await extras()).SeatTools);
export const Newcomers = lazy(async () => (await extras()).Newcomers);
export const Slate = lazy(async () => (await extras()).Slate);
export const Qr = lazy(async () => (await import("../ui/qr.tsx")).Qr);
export const JoinHere = lazy(async () => (await import("../room/television.tsx")).JoinHere);
export const Coach = lazy(async () => (await import("../learn/coach.tsx")).Coach);
export const DiceCheck = lazy(async () => (await import("../replay/dice-check.tsx")).DiceCheck);
export const Replay = lazy(async () => (await import("../replay/replay.tsx")).Replay);
