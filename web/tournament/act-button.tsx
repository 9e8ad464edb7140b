import { useState } from "preact/hooks";
import type { TypedMessage } from "../../shared/tournament/protocol.ts";
import { ConfirmButton, type ConfirmButtonProps } from "../ui/controls/confirm.tsx";
import { useTournament } from "./context.ts";

interface ActButtonProps extends Omit<ConfirmButtonProps, "onClick"> {
  message: TypedMessage;
  onDone?: () => void;
}

/** Sends one message to the tournament. It rests without a connection, and until the answer has come. */
export function ActButton({ message, onDone, resting, ...button }: ActButtonProps) {
  const { act, isLive } = useTournament();
  const [isUnderWay, setUnderWay] = useState(false);
  async function send() {
    setUnderWay(true);
    const isDone = await act(message);
    setUnderWay(false);
    if (isDone) onDone?.();
  }
  return <ConfirmButton {...button} resting={resting || isUnderWay || !isLive.value} onClick={send} />;
}
