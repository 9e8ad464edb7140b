// Having the table play for someone at this device, and ending that.
import type { ClientMessage, Seat } from "../../../shared/protocol.ts";
import { useSession } from "../../session/context.ts";
import { t } from "../../texts/index.ts";
import { listOf } from "../../texts/names.ts";
import { isolated } from "../../texts/sentences.ts";
import { SendButton, type SendButtonProps } from "../send-button.tsx";

type Props = { seats: Seat[] } & Omit<SendButtonProps, "message">;

const forEach = (seats: Seat[], type: "away" | "back"): ClientMessage[] =>
  seats.map((seat) => ({ t: type, as: seat.with && seat.id }));

export function StepOutButton({ seats, ...button }: Props) {
  const words = t().presence;
  const { isShared } = useSession();
  const forOne = isShared.value ? words.stepOutFor(isolated(seats[0]?.name ?? "")) : words.stepOut;
  return (
    <SendButton {...button} message={forEach(seats, "away")}>
      {seats.length > 1 ? words.stepOutTogether : forOne}
    </SendButton>
  );
}

export function BackButton({ seats, ...button }: Props) {
  const { isShared } = useSession();
  const names = seats.map(({ name }) => name);
  return (
    <SendButton {...button} message={forEach(seats, "back")}>
      {isShared.value ? t().presence.areBack(listOf(names), names.length) : t().game.imBack}
    </SendButton>
  );
}
