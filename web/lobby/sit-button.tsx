import type { TableView } from "../../shared/protocol.ts";
import { SendButton, type SendButtonProps } from "../room/send-button.tsx";
import { t } from "../texts/index.ts";

/** For someone without a seat. At a full table it asks for one. */
export const SitButton = ({ table, ...button }: { table: TableView } & Omit<SendButtonProps, "message">) => (
  <SendButton {...button} message={{ t: "sit", wait: true }}>
    {table.seats.length < table.rules.seats ? t().common.sitDown : t().lobby.askSeat}
  </SendButton>
);
