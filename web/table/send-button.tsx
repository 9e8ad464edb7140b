import { useRef } from "preact/hooks";
import type { ClientMessage } from "../../shared/protocol.ts";
import { useSession } from "../session/context.ts";
import { t } from "../texts/index.ts";
import { ConfirmButton, type ConfirmButtonProps } from "../ui/controls/confirm.tsx";

export interface SendButtonProps extends Omit<ConfirmButtonProps, "onClick" | "onResting"> {
  /** Several are sent in this order. */
  message: ClientMessage | ClientMessage[];
  /** On a shared phone, the id of the person who sends it. */
  as?: string;
  /** The table would refuse it, for this reason. The button rests, and a tap says so. */
  whyNot?: string | false;
  /** Called once the table has done it. Until the answer comes, further taps send nothing. */
  onDone?: () => void;
}

/** A button that sends to the table. It rests while there is no connection. */
export function SendButton({ message, as, whyNot, onDone, resting, ...button }: SendButtonProps) {
  const { act, isLive, showToast } = useSession();
  const objection = isLive.value ? whyNot : t().room.notSent;
  const isUnderWay = useRef(false);
  async function send() {
    if (onDone && isUnderWay.current) return;
    isUnderWay.current = true;
    const outcomes = await Promise.all([message].flat().map((each) => act(each, as)));
    isUnderWay.current = false;
    if (outcomes.every(Boolean)) onDone?.();
  }
  return (
    <ConfirmButton
      {...button}
      resting={resting || Boolean(objection)}
      onResting={() => objection && showToast(objection)}
      onClick={send}
    />
  );
}
