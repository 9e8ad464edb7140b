import { useState } from "preact/hooks";
import { useDevice } from "../app/device.ts";
import { t } from "../texts/index.ts";
import { Button, type ButtonProps } from "./button.tsx";
import { Dialog } from "./dialog.tsx";

export interface Question {
  question: string;
  /** The label of the button that says yes. */
  answer: string;
}

export interface ConfirmButtonProps extends ButtonProps {
  onClick: () => void;
  /** Without it, the button acts at once. */
  ask?: Question | false;
}

/** A button for what cannot be taken back. It asks first, in the half of the screen that the button is not in. */
export function ConfirmButton({ ask, onClick, ...button }: ConfirmButtonProps) {
  const { taps } = useDevice();
  const [half, setHalf] = useState<"upper" | "lower" | null>(null);
  const close = () => setHalf(null);
  function open() {
    const { top = 0, height = 0 } = taps.lastPlace ?? {};
    setHalf(top + height / 2 > innerHeight / 2 ? "upper" : "lower");
  }
  function confirm() {
    close();
    onClick();
  }
  return (
    <>
      <Button {...button} onClick={ask ? open : onClick} />
      {ask && half && (
        <Dialog class={`confirm ${half}`} label={ask.question} onClose={close}>
          <div class="column">
            <p>{ask.question}</p>
            <div class="row wrap">
              <Button onClick={close}>{t().common.cancel}</Button>
              <Button look="danger" resting={button.resting} onClick={confirm}>
                {ask.answer}
              </Button>
            </div>
          </div>
        </Dialog>
      )}
    </>
  );
}
