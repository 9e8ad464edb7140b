import "../room/sheets.css";

export { Privacy } from "../home/about.tsx";
export { Home, JoinForm } from "../home/home.tsx";
export { Newcomers, SeatTools } from "../lobby/newcomers.tsx";
export { Claim } from "../room/claims.tsx";
export { Panel } from "../room/sheets.tsx";
export { Slate } from "../room/slate.tsx";
export { RulesEditor } from "../rules/editor.tsx";
export { RulesSummary } from "../rules/summary.tsx";
