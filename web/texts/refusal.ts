import type { Refusal } from "../../shared/wire/message.ts";
import { fieldProblem } from "./field-problem.ts";
import { t } from "./index.ts";

/**
 * A refusal in the reader's language. `words` has a text for each reason, field or code, and is a table's by default.
 * A later release may send one that this page does not know.
 */
export function refusalText(
  { code, reason = "", field = "" }: Refusal,
  words: Record<string, string | undefined> = t().common.errors,
): string {
  return fieldProblem(field) ?? words[reason] ?? words[field] ?? words[code] ?? t().common.errors.not_now;
}
