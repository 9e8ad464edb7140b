import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../texts/index.ts";
import { IconButton } from "./icon-button.tsx";

interface NoticeProps {
  text: string;
  /** Buttons that act on the notice. */
  children?: ComponentChildren;
  /** It asks for an answer, and so cannot just be closed. */
  stays?: boolean;
}

export function Notice({ text, children, stays }: NoticeProps) {
  const [isClosed, setClosed] = useState(false);
  return isClosed ? null : (
    <div class="notice">
      <p>{text}</p>
      {children}
      {!stays && <IconButton icon="close" label={t().common.close} onClick={() => setClosed(true)} />}
    </div>
  );
}
