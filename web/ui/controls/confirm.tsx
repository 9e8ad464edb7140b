import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useDevice } from "../../browser/device.ts";
import { t } from "../../texts/index.ts";
import { Dialog } from "../page/dialog.tsx";
import { Button, type ButtonProps } from "./button.tsx";

interface Question {
  question: string;
  /** The label of the button that says yes. */
  answer: string;
}

export interface ConfirmButtonProps extends ButtonProps {
  onClick: () => void;
  /** Without it, the button acts at once. */
  ask?: Question | false;
}

interface QuestionDialogProps {
  question: string;
  onClose: () => void;
  /** The buttons beside "Cancel". */
  children: ComponentChildren;
}

/** It opens in the half of the screen that the last tap was not in. */
export function QuestionDialog({ question, onClose, children }: QuestionDialogProps) {
  const { taps } = useDevice();
  const [half] = useState(() => {
    const { top = 0, height = 0 } = taps.lastPlace ?? {};
    return top + height / 2 > innerHeight / 2 ? "upper" : "lower";
  });
  return (
    <Dialog class={`confirm ${half}`} label={question} onClose={onClose}>
      <div class="column">
        <p>{question}</p>
        <div class="row wrap">
          <Button onClick={onClose}>{t().common.cancel}</Button>
          {children}
        </div>
      </div>
    </Dialog>
  );
}

/** A button for what cannot be taken back. It asks first. */
export function ConfirmButton({ ask, onClick, ...button }: ConfirmButtonProps) {
  const [isAsking, setAsking] = useState(false);
  const close = () => setAsking(false);
  function confirm() {
    close();
    onClick();
  }
  return (
    <>
      <Button {...button} onClick={ask ? () => setAsking(true) : onClick} />
      {ask && isAsking && (
        <QuestionDialog question={ask.question} onClose={close}>
          <Button look="danger" resting={button.resting} onClick={confirm}>
            {ask.answer}
          </Button>
        </QuestionDialog>
      )}
    </>
  );
}
