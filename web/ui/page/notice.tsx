import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../texts/index.ts";
import { IconButton } from "../controls/icon-button.tsx";

interface NoticeProps {
  text: string;
  /** Buttons that act on the notice. */
  children?: ComponentChildren;
  /** It asks for an answer, and so cannot just be closed. */
  stays?: boolean;
  onClose?: () => void;
}

export function Notice({ text, children, stays, onClose }: NoticeProps) {
  const [isClosed, setClosed] = useState(false);
  function close() {
    setClosed(true);
    onClose?.();
  }
  return isClosed ? null : (
    <div class="notice">
      <p>{text}</p>
      {children}
      {!stays && <IconButton icon="close" label={t().common.close} onClick={close} />}
    </div>
  );
}
