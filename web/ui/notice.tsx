import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../texts/index.ts";
import { Button } from "./button.tsx";
import { IconButton } from "./pieces.tsx";

interface NoticeProps {
  text: string;
  action?: string | false;
  onAction?: () => void;
  /** Closing hides a notice, unless it is an answer. */
  onClose?: () => void;
  children?: ComponentChildren;
}

export function Notice({ text, action, onAction, onClose, children }: NoticeProps) {
  const [isClosed, setClosed] = useState(false);
  return isClosed ? null : (
    <div class="notice">
      <p>{text}</p>
      {action && onAction && (
        <Button class="button small gold" onClick={onAction}>
          {action}
        </Button>
      )}
      {children ?? <IconButton icon="close" label={t().close} onClick={onClose ?? (() => setClosed(true))} />}
    </div>
  );
}
