export { apply, type Outcome, type TableEvent } from "./apply.ts";
export { expiresAt, wakeAt } from "./clock.ts";
export { refuse, type Visitor, type World } from "./context.ts";
export { type Audience, deliver } from "./delivery.ts";
export { hasLostPlace, idOf, keyOf, personByKey, seated } from "./people.ts";
export { newTable, type SeatRequest, type Table } from "./state.ts";
export { readRecord, readTable } from "./stored.ts";
export { summaryOf, tableView } from "./view.ts";
export type { Waits } from "./waits.ts";
