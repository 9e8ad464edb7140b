// When there are more people than seats.
import type { TableView } from "../../../shared/protocol.ts";
import { RANGES } from "../../../shared/rules/index.ts";
import { useSession } from "../../session/context.ts";
import { t } from "../../texts/index.ts";
import { Switch } from "../../ui/controls/controls.tsx";

/** More people want to play than the largest table holds. */
export const isOverfull = ({ seats, waiting }: TableView): boolean => seats.length + waiting.length > RANGES.seats[1];

export function LoserLeaves({ table }: { table: TableView }) {
  const { act, isLive } = useSession();
  return (
    <Switch
      label={t().lobby.loserLeaves}
      checked={table.loserLeaves}
      resting={!isLive.value}
      onChange={(loserLeaves) => act({ t: "configure", loserLeaves })}
    />
  );
}
