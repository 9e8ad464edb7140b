import { useState } from "preact/hooks";
import { spacedCode } from "../../shared/code.ts";
import { lazy } from "../app/lazy.tsx";
import { linkTo } from "../app/router.ts";
import { t } from "../texts/index.ts";
import { Button } from "../ui/button.tsx";

const Qr = lazy(async () => (await import("../ui/qr.tsx")).Qr);

/** A plain-http page has no `navigator.clipboard`, and a chat app's browser may refuse it. */
function copyFrom(field: HTMLInputElement | null): void {
  field?.select();
  document.execCommand("copy");
}

export function Invite({ code, withQr }: { code: string; withQr: boolean }) {
  const words = t().lobby;
  const [copied, setCopied] = useState(false);
  const [triesByHand, setTries] = useState(0);
  const [qrChoice, setQr] = useState<boolean>();
  const showsQr = qrChoice ?? withQr;
  const url = linkTo(code);

  async function copy() {
    try {
      await navigator.clipboard.writeText(url);
      setCopied(true);
    } catch {
      setTries(triesByHand + 1);
    }
  }

  const share = () =>
    navigator
      .share({ title: "Schocken", text: words.invitation(spacedCode(code)), url })
      .catch(({ name }) => (name === "AbortError" ? undefined : copy()));

  return (
    <section class="invite" aria-label={words.invite}>
      <p class="big-code">
        <span>{t().home.roomCode}</span>
        <b>{spacedCode(code)}</b>
      </p>
      {showsQr && (
        <div class="qr">
          <Qr url={url} />
        </div>
      )}
      <div class="row wrap" aria-live="polite">
        {"share" in navigator && (
          <Button look="small" onClick={share}>
            {t().common.share}
          </Button>
        )}
        <Button look="small" onClick={copy}>
          {copied ? words.copied : words.copyLink}
        </Button>
        <Button look="small" onClick={() => setQr(!showsQr)} pressed={showsQr}>
          {words.qrCode}
        </Button>
      </div>
      {triesByHand > 0 && (
        <label class="field" key={triesByHand}>
          {words.copyByHand}
          <input readOnly value={url} ref={copyFrom} onClick={({ currentTarget }) => copyFrom(currentTarget)} />
        </label>
      )}
    </section>
  );
}
