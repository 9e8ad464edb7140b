import type { TableView } from "../../shared/protocol.ts";
import { useSession } from "../session/context.ts";
import { RulesEditor } from "./editor.tsx";
import { RulesSummary } from "./summary.tsx";
import { TableSets } from "./table-sets.tsx";

/** What the lobby's line of rules opens. Between games the host changes them here. */
export function RulesSheet({ table }: { table: TableView }) {
  const { may, isPlaying } = useSession();
  return (
    <div class="column">
      {may("configure") && !isPlaying.value && <RulesEditor table={table} />}
      <RulesSummary table={table} />
      {!isPlaying.value && <TableSets table={table} />}
    </div>
  );
}
