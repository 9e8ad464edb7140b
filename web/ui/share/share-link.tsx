import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../texts/index.ts";
import { Button } from "../controls/button.tsx";

/** A plain-http page has no `navigator.clipboard`, and a chat app's browser may refuse it. */
function copyFrom(field: HTMLInputElement | null): void {
  field?.select();
  document.execCommand("copy");
}

export interface ShareLinkProps {
  url: string;
  /** What a chat shows beside the link. */
  text: string;
  /** In place of "Share" and "Copy link", where a screen has more than one link. */
  labels?: { share: string; copy: string };
  /** Copying is offered only where there is no share sheet. */
  isOneButton?: boolean;
  /** The text is the point, and is copied with the link. */
  copiesText?: boolean;
  /** It is the next thing to do. */
  isMain?: boolean;
  /** Further buttons of the same row. */
  children?: ComponentChildren;
}

/** The buttons that hand a link to the share sheet or the clipboard. */
export function ShareLink({ url, text, labels, copiesText, isOneButton, isMain, children }: ShareLinkProps) {
  const words = t().lobby;
  const canShare = "share" in navigator;
  const toCopy = copiesText ? `${text} ${url}` : url;
  const [copied, setCopied] = useState<string>();
  const [byHand, setByHand] = useState({ url: "", tries: 0 });

  async function copy() {
    try {
      await navigator.clipboard.writeText(toCopy);
      setCopied(url);
    } catch {
      setByHand({ url, tries: byHand.tries + 1 });
    }
  }

  const share = () =>
    navigator.share({ title: "Schocken", text, url }).catch(({ name }) => (name === "AbortError" ? undefined : copy()));

  return (
    <>
      <div class="row wrap" aria-live="polite">
        {canShare && (
          <Button look={isMain ? "smallMain" : "small"} onClick={share}>
            {labels?.share ?? t().common.share}
          </Button>
        )}
        {(!canShare || !isOneButton || copied === url) && (
          <Button look={isMain && !canShare ? "smallMain" : "small"} onClick={copy}>
            {copied === url ? words.copied : (labels?.copy ?? words.copyLink)}
          </Button>
        )}
        {children}
      </div>
      {byHand.url === url && (
        <label class="field" key={byHand.tries}>
          {words.copyByHand}
          <input readOnly value={toCopy} ref={copyFrom} onClick={({ currentTarget }) => copyFrom(currentTarget)} />
        </label>
      )}
    </>
  );
}
