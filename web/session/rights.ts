// What the person at this device may do, by the function that the table itself asks.
import type { ReadonlySignal } from "@preact/signals";
import type { TableView } from "../../shared/protocol.ts";
import { type Deed, whyNot } from "../../shared/table/rights.ts";

export function rightsOf(view: ReadonlySignal<TableView | null>, id: ReadonlySignal<string>) {
  const denial = (deed: Deed) => (view.value ? whyNot(view.value, id.value, deed) : "not_seated");
  return { denial, may: (deed: Deed): boolean => denial(deed) === undefined };
}
export type Rights = ReturnType<typeof rightsOf>;
